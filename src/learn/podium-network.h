#pragma once

#include "learn/podium-matrix.h"

/* The arithmetic of a layered network with rectified hidden units and a softmax at the end. Its
 * parameters are, layer by layer, the weights from each input to each unit and then the biases.
 * It holds its own working space, so it serves one thread. */
typedef struct _PodiumNetwork PodiumNetwork;

/* @sizes are those of the input, the hidden layers and the output. */
PodiumNetwork *podium_network_new (const int *sizes, int n_sizes);
int podium_network_get_n_parameters (const PodiumNetwork *self);
void podium_network_free (PodiumNetwork *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumNetwork, podium_network_free)

/* Glorot's uniform start. */
void podium_network_draw_parameters (const PodiumNetwork *self, guint64 seed, double *parameters);

/* The mean cross-entropy plus @alpha / 2n times the squared weights. */
double podium_network_get_loss (PodiumNetwork *self,
                                const double *parameters,
                                const PodiumMatrix *examples,
                                const int *labels,
                                double alpha,
                                double *gradient);

/* The probability of each class, one line a query. */
PodiumMatrix *
podium_network_predict (PodiumNetwork *self, const double *parameters, const PodiumMatrix *queries);
