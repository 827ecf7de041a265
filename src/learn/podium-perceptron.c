#include "learn/podium-perceptron.h"

#include <lbfgs.h>
#include <math.h>

#define N_CORRECTIONS 10

/* A build of liblbfgs for SSE2 wants the variables in whole, aligned blocks. */
#define BLOCK 8

typedef struct
{
  PodiumNetwork *network;
  const PodiumMatrix *examples;
  const int *labels;
  const PodiumPerceptronOptions *options;
  PodiumWork *work;
} Training;

static double
evaluate (void *user_data, const double *parameters, double *gradient, int count, double step)
{
  const Training *training = user_data;

  for (int i = podium_network_get_n_parameters (training->network); i < count; i++)
    gradient[i] = 0;
  return podium_network_get_loss (training->network, parameters, training->examples,
                                  training->labels, training->options->alpha, gradient);
}

static int
should_stop (void *user_data,
             const double *parameters,
             const double *gradient,
             double loss,
             double parameter_norm,
             double gradient_norm,
             double step,
             int count,
             int iteration,
             int n_evaluations)
{
  const Training *training = user_data;

  for (int i = 0; i < count; i++)
    if (fabs (gradient[i]) > training->options->tolerance)
      return !podium_work_check (training->work, NULL);
  return TRUE;
}

static void
minimise (PodiumPerceptron *self, Training *training)
{
  int count = (podium_network_get_n_parameters (self->network) + BLOCK - 1) / BLOCK * BLOCK;
  g_autofree double *gradient = g_new (double, count);
  lbfgs_parameter_t settings;

  self->parameters = g_aligned_alloc0 (count, sizeof (double), 64);
  if (training->options->n_hidden > 0)
    podium_network_draw_parameters (self->network, training->options->seed, self->parameters);
  lbfgs_parameter_init (&settings);
  settings.m = N_CORRECTIONS;
  settings.epsilon = 1e-12;
  settings.max_iterations = training->options->max_iterations;

  /* Rectified units put kinks in the loss, at which a search for a flat point would give up. */
  settings.linesearch = LBFGS_LINESEARCH_BACKTRACKING_WOLFE;

  /* However it ends, the parameters are the last that were accepted. */
  lbfgs (count, self->parameters, NULL, evaluate, should_stop, training, &settings);
  self->loss = evaluate (training, self->parameters, gradient, count, 0);
}

static int
number_outputs (PodiumPerceptron *self, const int *labels, int count)
{
  int n_outputs = 0;

  self->outputs = g_new0 (int, self->n_classes);
  for (int i = 0; i < count; i++)
    self->outputs[labels[i]] = TRUE;
  for (int label = 0; label < self->n_classes; label++)
    self->outputs[label] = self->outputs[label] ? n_outputs++ : -1;
  return n_outputs;
}

PodiumPerceptron *
podium_perceptron_new (const PodiumMatrix *examples,
                       const int *labels,
                       int n_classes,
                       const PodiumPerceptronOptions *options,
                       PodiumWork *work)
{
  PodiumPerceptron *self = g_new0 (PodiumPerceptron, 1);
  g_autofree int *sizes = g_new (int, options->n_hidden + 2);
  g_autofree int *outputs = g_new (int, examples->n_rows);

  self->n_classes = n_classes;
  sizes[0] = examples->n_columns;
  for (int i = 0; i < options->n_hidden; i++)
    sizes[i + 1] = options->hidden_sizes[i];
  sizes[options->n_hidden + 1] = number_outputs (self, labels, examples->n_rows);
  for (int i = 0; i < examples->n_rows; i++)
    outputs[i] = self->outputs[labels[i]];
  self->network = podium_network_new (sizes, options->n_hidden + 2);
  minimise (self, &(Training){ self->network, examples, outputs, options, work });
  return self;
}

PodiumMatrix *
podium_perceptron_predict (PodiumPerceptron *self, const PodiumMatrix *queries)
{
  g_autoptr (PodiumMatrix) outputs =
      podium_network_predict (self->network, self->parameters, queries);
  PodiumMatrix *probabilities = podium_matrix_new (queries->n_rows, self->n_classes);

  for (int i = 0; i < queries->n_rows; i++)
    for (int label = 0; label < self->n_classes; label++)
      if (self->outputs[label] >= 0)
        podium_matrix_row (probabilities, i)[label] =
            podium_matrix_row (outputs, i)[self->outputs[label]];
  return probabilities;
}

void
podium_perceptron_free (PodiumPerceptron *self)
{
  podium_network_free (self->network);
  g_aligned_free (self->parameters);
  g_free (self->outputs);
  g_free (self);
}

PodiumMatrix *
podium_perceptron_classify (const PodiumMatrix *examples,
                            const int *labels,
                            int n_classes,
                            PodiumScale scale,
                            const PodiumPerceptronOptions *options,
                            const PodiumMatrix *queries,
                            PodiumWork *work)
{
  g_autoptr (PodiumMatrix) x = podium_matrix_scale (examples, examples, scale);
  g_autoptr (PodiumMatrix) y = podium_matrix_scale (queries, examples, scale);
  g_autoptr (PodiumPerceptron) self = podium_perceptron_new (x, labels, n_classes, options, work);

  return podium_perceptron_predict (self, y);
}
