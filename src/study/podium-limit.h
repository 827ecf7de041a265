#pragma once

#include <glib.h>

/* One budget of an experiment. Zero stands for no limit. */
typedef struct
{
  double seconds;
  gint64 iterations;
} PodiumLimit;

#define PODIUM_N_LIMIT_FEATURES 3

extern const char *const podium_limit_features[PODIUM_N_LIMIT_FEATURES];

/* The features of a budget, and of the @size of the instance on which it is spent. */
void
podium_limit_compute_features (PodiumLimit limit, int size, double values[PODIUM_N_LIMIT_FEATURES]);

/* Empty without a limit. */
char *podium_limit_to_string (PodiumLimit limit);
