#pragma once

#include "problems/podium-feature.h"

/* Features of one problem that are computed together. A file podium-NAME.c defines the set
 * podium_NAME, and the line 'FOLDER/NAME' in this folder's meson.build registers it. */
typedef struct
{
  const PodiumFeature *features;
  int n_features;
  /* Sets one finite value for each feature. @instance is of their problem, or of one below it. */
  void (*compute) (PodiumInstance *instance, double *values);
} PodiumFeatureSet;

/* The five features that describe a list of numbers, in the order they are listed. */
enum
{
  PODIUM_SPREAD_MIN,
  PODIUM_SPREAD_MEAN,
  PODIUM_SPREAD_MAX,
  PODIUM_SPREAD_SD,
  PODIUM_SPREAD_MEDIAN,
  PODIUM_SPREAD_SIZE,
};

/* Keeps all but the median of numbers that pass by. Start it as zeros. */
typedef struct
{
  double count;
  double first; /* the sums are taken around it, which keeps their precision */
  double sum;
  double squares;
  double min;
  double max;
} PodiumTally;

static inline void
podium_tally_add (PodiumTally *tally, double number)
{
  if (tally->count++ == 0)
    tally->first = tally->min = tally->max = number;
  tally->sum += number - tally->first;
  tally->squares += (number - tally->first) * (number - tally->first);
  tally->min = MIN (tally->min, number);
  tally->max = MAX (tally->max, number);
}

/* The standard deviation is that of a whole population. */
void podium_tally_describe (const PodiumTally *tally, double spread[PODIUM_SPREAD_SIZE]);
void podium_spread_describe (const double *numbers, int count, double spread[PODIUM_SPREAD_SIZE]);
