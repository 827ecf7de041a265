#pragma once

#include "learn/podium-lanes.h"

/* The inner loops of trees: the cuts of eight neighbouring features at once. */

/* Random cuts take targets in groups of this many. */
#define PODIUM_TARGET_GROUP 4

/* The examples of one node. */
typedef struct
{
  int count;
  const float **lines; /* their levels */
  float weight;        /* of them all */

  /* For best cuts, two numbers an example: its weighted target and its weight. For random cuts, its
   * targets. Either way the node's mean has been taken off. */
  float *targets;
  int width;

  int n_levels;
  float *histogram;  /* 2 x 8 numbers a level, all zero between calls */
  PodiumInts *sides; /* room for each example */
} PodiumNodeSample;

/* Levels up to the threshold go left. The gain is the fall in squared error over the node's weight,
 * or negative where the feature is constant. */
typedef struct
{
  PodiumFloats gain;
  PodiumFloats threshold;
} PodiumCutLanes;

void podium_find_best_cuts (const PodiumNodeSample *sample, int place, PodiumCutLanes *cuts);
void podium_draw_random_cuts (const PodiumNodeSample *sample,
                              int place,
                              guint64 random_bits,
                              PodiumCutLanes *cuts);
