#pragma once

#include "problems/routing/podium-routing-instance.h"

/* A value of EDGE_WEIGHT_TYPE. */
typedef struct
{
  const char *name;
  PodiumMetric metric;
  int n_axes;
  gboolean declares_rounding;
  PodiumRounding rounding;
} PodiumTsplibWeightType;

/* Ends with a NULL name. */
extern const PodiumTsplibWeightType podium_tsplib_weight_types[];
