#include "stats/podium-ranks.h"

#include <math.h>

/* Rankings of solvers are short and many, so they are sorted in place and kept on the stack. */
#define SHORT_LIST 48

static inline gboolean
is_before (double a, double b)
{
  return a < b || (isnan (b) && !isnan (a));
}

static int
compare_positions (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const double *values = user_data;
  double x = values[*(const int *) a];
  double y = values[*(const int *) b];

  return is_before (y, x) - is_before (x, y);
}

void
podium_sort_order (const double *values, int count, int *order)
{
  if (count > SHORT_LIST)
    {
      for (int i = 0; i < count; i++)
        order[i] = i;
      g_qsort_with_data (order, count, sizeof *order, compare_positions, (gpointer) values);
      return;
    }
  for (int i = 0; i < count; i++)
    {
      int place = i;

      for (; place > 0 && is_before (values[i], values[order[place - 1]]); place--)
        order[place] = order[place - 1];
      order[place] = i;
    }
}

double
podium_rank (const double *values, int count, double *ranks)
{
  int short_order[SHORT_LIST];
  g_autofree int *long_order = count > SHORT_LIST ? g_new (int, count) : NULL;
  int *order = long_order != NULL ? long_order : short_order;
  double ties = 0;

  podium_sort_order (values, count, order);
  for (int first = 0, end = 0; first < count; first = end)
    {
      double value = values[order[first]];
      double size;

      for (end = first + 1; end < count && values[order[end]] == value;)
        end++;
      for (int i = first; i < end; i++)
        ranks[order[i]] = isnan (value) ? value : (first + end + 1) / 2.0;
      size = end - first;
      ties += size * size * size - size;
    }
  return ties;
}

double
podium_pearson (const double *x, const double *y, int count)
{
  double mean_x = 0, mean_y = 0, xx = 0, yy = 0, xy = 0;

  for (int i = 0; i < count; i++)
    {
      mean_x += x[i];
      mean_y += y[i];
    }
  mean_x /= count;
  mean_y /= count;
  for (int i = 0; i < count; i++)
    {
      xx += (x[i] - mean_x) * (x[i] - mean_x);
      yy += (y[i] - mean_y) * (y[i] - mean_y);
      xy += (x[i] - mean_x) * (y[i] - mean_y);
    }
  return xx > 0 && yy > 0 ? xy / sqrt (xx * yy) : (double) NAN;
}

PodiumSpearman
podium_spearman (const double *x, const double *y, int count)
{
  double short_ranks[2 * SHORT_LIST];
  g_autofree double *long_ranks = count > SHORT_LIST ? g_new (double, 2 * (gsize) count) : NULL;
  double *a = long_ranks != NULL ? long_ranks : short_ranks;
  double *b = a + count;
  double squares = 0;
  int n = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (x[i]) && !isnan (y[i]))
      {
        a[n] = x[i];
        b[n++] = y[i];
      }
  if (n < 2)
    return (PodiumSpearman){ NAN, NAN };
  podium_rank (a, n, a);
  podium_rank (b, n, b);
  for (int i = 0; i < n; i++)
    squares += (a[i] - b[i]) * (a[i] - b[i]);
  return (PodiumSpearman){ podium_pearson (a, b, n), 1 - 6 * squares / (n * ((double) n * n - 1)) };
}
