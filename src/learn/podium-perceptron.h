#pragma once

#include "base/podium-work.h"
#include "learn/podium-network.h"

/* A classifier trained by L-BFGS. Without hidden layers it is multinomial logistic regression, with
 * alpha = 1 / C. A class that no example has gets no output. */
typedef struct
{
  const int *hidden_sizes;
  int n_hidden;
  double alpha;
  int max_iterations;
  double tolerance; /* it stops when no part of the gradient is larger */
  guint64 seed;
} PodiumPerceptronOptions;

typedef struct
{
  PodiumNetwork *network;
  double *parameters;
  double loss;
  int n_classes;
  int *outputs; /* by class; -1 for none */
} PodiumPerceptron;

PodiumPerceptron *podium_perceptron_new (const PodiumMatrix *examples,
                                         const int *labels,
                                         int n_classes,
                                         const PodiumPerceptronOptions *options,
                                         PodiumWork *work);
/* The probability of each class, one line a query. */
PodiumMatrix *podium_perceptron_predict (PodiumPerceptron *self, const PodiumMatrix *queries);
void podium_perceptron_free (PodiumPerceptron *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumPerceptron, podium_perceptron_free)

/* Scales the features, trains and predicts. */
PodiumMatrix *podium_perceptron_classify (const PodiumMatrix *examples,
                                          const int *labels,
                                          int n_classes,
                                          PodiumScale scale,
                                          const PodiumPerceptronOptions *options,
                                          const PodiumMatrix *queries,
                                          PodiumWork *work);
