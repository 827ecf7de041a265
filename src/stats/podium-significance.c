#include "stats/podium-significance.h"

#include "stats/podium-ranks.h"

#include <math.h>

#define MAX_AUTOMATIC_EXACT 50

static gboolean
is_exact (PodiumTestMethod method, int n)
{
  return method == PODIUM_TEST_EXACT
         || (method == PODIUM_TEST_AUTOMATIC && n <= MAX_AUTOMATIC_EXACT);
}

static double
normal_p (double deviation, double variance, PodiumTestMethod method)
{
  double distance = fabs (deviation) - (method == PODIUM_TEST_CONTINUITY ? 0.5 : 0);

  return distance > 0 && variance > 0 ? erfc (distance / sqrt (2 * variance)) : 1;
}

/* Twice the smaller tail at @observed, of a distribution given as @weights of 0 to @last. */
static double
two_sided_p (const double *weights, int last, int observed)
{
  double below = 0, above = 0;

  for (int i = 0; i < observed; i++)
    below += weights[i];
  for (int i = observed + 1; i <= last; i++)
    above += weights[i];
  return MIN (1,
              2 * (MIN (below, above) + weights[observed]) / (below + above + weights[observed]));
}

/* Mid-ranks are whole when doubled, so the exact distributions count doubled sums. */
static double
exact_signed_rank_p (const double *ranks, int n, double statistic)
{
  g_autofree double *odds = g_new0 (double, n *(n + 1) + 1);
  int last = 0;

  odds[0] = 1;
  for (int i = 0; i < n; i++)
    {
      int step = (int) (2 * ranks[i]);

      last += step;
      for (int sum = last; sum >= 0; sum--)
        odds[sum] = (odds[sum] + (sum >= step ? odds[sum - step] : 0)) / 2;
    }
  return two_sided_p (odds, last, (int) (2 * statistic));
}

static double
exact_rank_sum_p (const double *ranks, int n, int n_chosen, double rank_sum)
{
  gsize width = 2 * (gsize) n * n_chosen + 1;
  g_autofree double *ways = g_new0 (double, width *(n_chosen + 1));

  ways[0] = 1;
  for (int i = 0; i < n; i++)
    for (int size = MIN (i + 1, n_chosen); size > 0; size--)
      for (gsize step = (gsize) (2 * ranks[i]), sum = step; sum < width; sum++)
        ways[size * width + sum] += ways[(size - 1) * width + sum - step];
  return two_sided_p (ways + n_chosen * width, (int) width - 1, (int) (2 * rank_sum));
}

PodiumTestResult
podium_signed_rank_test (const double *x, const double *y, int count, PodiumTestMethod method)
{
  g_autofree double *differences = g_new (double, count);
  g_autofree double *ranks = g_new0 (double, count);
  PodiumTestResult result = { .p = 1 };
  double total = 0, squares = 0;
  int n = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (x[i] - y[i]) && (x[i] != y[i] || method == PODIUM_TEST_PRATT))
      {
        differences[n] = x[i] - y[i];
        ranks[n++] = fabs (x[i] - y[i]);
      }
  podium_rank (ranks, n, ranks);
  for (int i = 0; i < n; i++)
    if (differences[i] != 0)
      {
        result.n++;
        result.statistic += differences[i] > 0 ? ranks[i] : 0;
        total += ranks[i];
        squares += ranks[i] * ranks[i];
      }
  if (result.n == 0)
    return result;
  result.effect = 2 * result.statistic / total - 1;
  result.p = is_exact (method, n) ? exact_signed_rank_p (ranks, n, result.statistic)
                                  : normal_p (result.statistic - total / 2, squares / 4, method);
  return result;
}

static int
copy_numbers (double *target, const double *values, int count)
{
  int n = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (values[i]))
      target[n++] = values[i];
  return n;
}

PodiumTestResult
podium_rank_sum_test (const double *x, int n_x, const double *y, int n_y, PodiumTestMethod method)
{
  g_autofree double *ranks = g_new (double, n_x + n_y + 1);
  int n_first = copy_numbers (ranks, x, n_x);
  int n = n_first + copy_numbers (ranks + n_first, y, n_y);
  double pairs = (double) n_first * (n - n_first);
  double ties = podium_rank (ranks, n, ranks);
  PodiumTestResult result = { .n = n, .p = 1 };
  double rank_sum = 0;

  if (pairs == 0)
    return result;
  for (int i = 0; i < n_first; i++)
    rank_sum += ranks[i];
  result.statistic = rank_sum - n_first * (n_first + 1.0) / 2;
  result.effect = 2 * result.statistic / pairs - 1;
  if (is_exact (method, n))
    result.p = exact_rank_sum_p (ranks, n, n_first, rank_sum);
  else
    result.p = normal_p (result.statistic - pairs / 2,
                         pairs / 12 * (n + 1 - ties / (n * (n - 1.0))), method);
  return result;
}

void
podium_holm (const double *p, int count, double *adjusted)
{
  g_autofree int *order = g_new (int, count);
  double highest = 0;

  podium_sort_order (p, count, order);
  for (int i = 0; i < count; i++)
    {
      highest = MAX (highest, (count - i) * p[order[i]]);
      adjusted[order[i]] = MIN (1, highest);
    }
}

/* With whole degrees of freedom the upper tail is a finite sum. */
static double
chi_square_tail (double statistic, int degrees)
{
  double half = statistic / 2;
  double tail = degrees % 2 == 1 ? erfc (sqrt (half)) : 0;
  double log_term = degrees % 2 == 1 ? log (2 * sqrt (half / G_PI)) - half : -half;

  if (statistic <= 0)
    return 1;
  for (int k = degrees % 2 + 2; k <= degrees; k += 2)
    {
      tail += exp (log_term);
      log_term += log (statistic / k);
    }
  return MIN (1, tail);
}

PodiumFriedman
podium_friedman_test (const double *values, int n_rows, int n_columns, double *mean_ranks)
{
  g_autofree double *ranks = g_new (double, n_columns);
  PodiumFriedman result = { 0, NAN, NAN };
  double middle = (n_columns + 1) / 2.0;
  double between = 0, within = 0;

  memset (mean_ranks, 0, n_columns * sizeof *mean_ranks);
  for (int row = 0; row < n_rows; row++)
    {
      if (copy_numbers (ranks, values + (gsize) row * n_columns, n_columns) < n_columns)
        continue;
      result.n++;
      podium_rank (ranks, n_columns, ranks);
      for (int j = 0; j < n_columns; j++)
        {
          mean_ranks[j] += ranks[j];
          within += (ranks[j] - middle) * (ranks[j] - middle);
        }
    }
  for (int j = 0; j < n_columns; j++)
    {
      between += pow (mean_ranks[j] - result.n * middle, 2);
      mean_ranks[j] /= result.n;
    }
  if (within > 0)
    {
      result.chi_square = (n_columns - 1) * between / within;
      result.p = chi_square_tail (result.chi_square, n_columns - 1);
    }
  return result;
}
