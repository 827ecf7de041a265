#pragma once

#include "problems/podium-instance.h"

/* A number that describes an instance. A problem has its own features and its ancestors'. */
typedef struct
{
  const char *id;      /* unique, such as "distance-mean" */
  const char *group;   /* "basic" (the papers'), "distribution" or "order" */
  const char *summary; /* one line, marked with N_() */
  const PodiumProblem *problem;
} PodiumFeature;

/* Every feature of every problem, in a fixed order. */
const PodiumFeature *podium_feature_get_all (int *n_features);

/* One value for each of podium_feature_get_all(): NAN where the instance's problem lacks it. */
double *podium_instance_compute_features (PodiumInstance *instance);
