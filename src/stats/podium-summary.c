#include "stats/podium-summary.h"

#include "base/podium-random.h"

#include <math.h>

#define N_RESAMPLES 1000

double
podium_mean (const double *values, int count)
{
  double sum = 0;
  int n = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (values[i]))
      {
        sum += values[i];
        n++;
      }
  return n > 0 ? sum / n : (double) NAN;
}

double
podium_standard_deviation (const double *values, int count)
{
  double mean = podium_mean (values, count);
  double squares = 0;
  int n = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (values[i]))
      {
        squares += (values[i] - mean) * (values[i] - mean);
        n++;
      }
  return n > 0 ? sqrt (squares / MAX (n - 1, 1)) : (double) NAN;
}

/* Moves the values that pass to the front, without branching on them, and counts them. */
static inline int
move_to_front (double *values, int count, double pivot, gboolean or_equal)
{
  int n = 0;

  for (int i = 0; i < count; i++)
    {
      double value = values[i];

      values[i] = values[n];
      values[n] = value;
      n += or_equal ? value <= pivot : value < pivot;
    }
  return n;
}

/* Quickselect: puts the value of rank @k at @k, with none smaller after it. */
static void
select_rank (double *values, int count, int k)
{
  for (guint64 state = 1; count > 1;)
    {
      double pivot;
      int n_below;

      state = state * 6364136223846793005U + 1442695040888963407U;
      pivot = values[((state >> 32) * (guint64) count) >> 32];
      n_below = move_to_front (values, count, pivot, FALSE);
      if (k < n_below)
        {
          count = n_below;
          continue;
        }
      if (n_below == 0)
        n_below = move_to_front (values, count, pivot, TRUE);
      if (k < n_below)
        return;
      values += n_below;
      count -= n_below;
      k -= n_below;
    }
}

double
podium_quantile (double *values, int count, double share)
{
  int n = move_to_front (values, count, INFINITY, TRUE);
  double position = share * (n - 1);
  double next = INFINITY;
  int k = (int) position;

  if (n == 0)
    return NAN;
  select_rank (values, n, k);
  if (position == k)
    return values[k];
  for (int i = k + 1; i < n; i++)
    next = MIN (next, values[i]);
  return values[k] + (position - k) * (next - values[k]);
}

double
podium_median (double *values, int count)
{
  return podium_quantile (values, count, 0.5);
}

PodiumBox
podium_box (const double *values, int count)
{
  g_autofree double *copy = g_memdup2 (values, count * sizeof *values);
  PodiumBox box = { .mean = podium_mean (values, count) };
  double reach;

  box.minimum = box.low_whisker = box.q1 = podium_quantile (copy, count, 0.25);
  box.median = podium_median (copy, count);
  box.maximum = box.high_whisker = box.q3 = podium_quantile (copy, count, 0.75);
  reach = 1.5 * (box.q3 - box.q1);
  for (int i = 0; i < count; i++)
    {
      if (isnan (values[i]))
        continue;
      box.count++;
      box.minimum = MIN (box.minimum, values[i]);
      box.maximum = MAX (box.maximum, values[i]);
      if (values[i] >= box.q1 - reach && values[i] <= box.q3 + reach)
        {
          box.low_whisker = MIN (box.low_whisker, values[i]);
          box.high_whisker = MAX (box.high_whisker, values[i]);
        }
    }
  return box;
}

typedef struct
{
  double numerator;
  double denominator;
} Ratio;

static double
divide (Ratio ratio)
{
  return ratio.denominator != 0 ? ratio.numerator / ratio.denominator : (double) NAN;
}

PodiumInterval
podium_bootstrap_ratio (const double *numerators,
                        const double *denominators,
                        int count,
                        guint64 seed)
{
  g_autofree Ratio *terms = g_new (Ratio, count);
  PodiumRandom random = podium_random_from_seed (seed);
  double estimates[N_RESAMPLES];
  Ratio total = { 0, 0 };
  int n = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (numerators[i]) && !isnan (denominators[i]))
      {
        terms[n++] = (Ratio){ numerators[i], denominators[i] };
        total.numerator += numerators[i];
        total.denominator += denominators[i];
      }
  for (int resample = 0; resample < N_RESAMPLES; resample++)
    {
      Ratio sum = { 0, 0 };

      for (int i = 0; i < n; i++)
        {
          Ratio term = terms[podium_random_below (&random, n)];

          sum.numerator += term.numerator;
          sum.denominator += term.denominator;
        }
      estimates[resample] = divide (sum);
    }
  return (PodiumInterval){ divide (total), podium_quantile (estimates, N_RESAMPLES, 0.025),
                           podium_quantile (estimates, N_RESAMPLES, 0.975) };
}

PodiumInterval
podium_bootstrap_mean (const double *values, int count, guint64 seed)
{
  g_autofree double *ones = g_new (double, count);

  for (int i = 0; i < count; i++)
    ones[i] = 1;
  return podium_bootstrap_ratio (values, ones, count, seed);
}
