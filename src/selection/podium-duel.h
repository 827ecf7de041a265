#pragma once

#include "learn/podium-trees.h"

/* Cost-sensitive forests that each decide between two solvers. A tree draws an instance as often
 * as a wrong choice on it would cost. */
typedef struct
{
  const PodiumLayouts *layouts; /* for best cuts */
  const PodiumMatrix *costs;
  int n_trees;
  int max_drawn; /* 0: no limit */
  guint64 seed;
} PodiumDuels;

/* For each query, from 1 where all trees prefer solver @a to -1 where all prefer @b. */
double *podium_duels_dup_leads (const PodiumDuels *self, int a, int b, PodiumWork *work);
