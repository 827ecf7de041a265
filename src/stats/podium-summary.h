#pragma once

#include <glib.h>

/* Everything here leaves out NAN, and gives NAN when nothing else remains. */

double podium_mean (const double *values, int count);
/* Of a sample: the sum of squares is divided by n - 1. 0 for one value. */
double podium_standard_deviation (const double *values, int count);

/* The quantile at @share, interpolated linearly, in linear time. Both overwrite @values with the
 * same numbers in another order. */
double podium_quantile (double *values, int count, double share);
double podium_median (double *values, int count);

/* Tukey's box. A whisker ends at the furthest value within 1.5 box lengths; the values outside the
 * whiskers are the outliers. */
typedef struct
{
  int count;
  double mean;
  double minimum;
  double low_whisker;
  double q1;
  double median;
  double q3;
  double high_whisker;
  double maximum;
} PodiumBox;

PodiumBox podium_box (const double *values, int count);

/* An estimate with its 95 % percentile bootstrap interval. */
typedef struct
{
  double value;
  double low;
  double high;
} PodiumInterval;

PodiumInterval podium_bootstrap_mean (const double *values, int count, guint64 seed);
/* Of the sum of @numerators over that of @denominators, resampled in pairs. */
PodiumInterval podium_bootstrap_ratio (const double *numerators,
                                       const double *denominators,
                                       int count,
                                       guint64 seed);
