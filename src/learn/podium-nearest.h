#pragma once

#include "base/podium-work.h"
#include "learn/podium-matrix.h"

typedef struct
{
  int row;
  double distance;
} PodiumNearRow;

/* For each query, the @k nearest of at least as many @examples, nearest first and the earlier one
 * on a tie. Distances are Euclidean, after scaling each column to the examples' range. */
PodiumNearRow *podium_find_nearest (const PodiumMatrix *examples,
                                    const PodiumMatrix *queries,
                                    int k,
                                    PodiumWork *work);
