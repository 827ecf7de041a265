#include "learn/podium-matrix.h"

#include "stats/podium-summary.h"

#include <math.h>

#define N_FITTING_ROUNDS 12

PodiumMatrix *
podium_matrix_new (int n_rows, int n_columns)
{
  PodiumMatrix *self = g_new (PodiumMatrix, 1);

  self->n_rows = n_rows;
  self->n_columns = n_columns;
  self->values = g_new0 (double, MAX (podium_matrix_size (self), 1));
  return self;
}

PodiumMatrix *
podium_matrix_copy (const PodiumMatrix *self)
{
  PodiumMatrix *copy = podium_matrix_new (self->n_rows, self->n_columns);

  memcpy (copy->values, self->values, podium_matrix_size (self) * sizeof (double));
  return copy;
}

void
podium_matrix_free (PodiumMatrix *self)
{
  g_free (self->values);
  g_free (self);
}

void
podium_matrix_get_column (const PodiumMatrix *self, int column, double *values)
{
  for (int i = 0; i < self->n_rows; i++)
    values[i] = podium_matrix_row (self, i)[column];
}

void
podium_matrix_fill_column (PodiumMatrix *self, int column, double value)
{
  for (int i = 0; i < self->n_rows; i++)
    if (isnan (podium_matrix_row (self, i)[column]))
      podium_matrix_row (self, i)[column] = value;
}

/* The columns' means after taking @row_levels, which may be NULL, from their rows. */
static double *
dup_column_levels (const PodiumMatrix *self, const double *row_levels)
{
  g_autofree int *counts = g_new0 (int, self->n_columns);
  double *levels = g_new0 (double, self->n_columns);

  for (int i = 0; i < self->n_rows; i++)
    {
      const double *row = podium_matrix_row (self, i);

      for (int j = 0; j < self->n_columns; j++)
        if (!isnan (row[j]))
          {
            levels[j] += row[j] - (row_levels != NULL ? row_levels[i] : 0);
            counts[j]++;
          }
    }
  for (int j = 0; j < self->n_columns; j++)
    levels[j] = counts[j] > 0 ? levels[j] / counts[j] : (double) NAN;
  return levels;
}

double *
podium_matrix_dup_means (const PodiumMatrix *self)
{
  return dup_column_levels (self, NULL);
}

gboolean
podium_matrix_has_gaps (const PodiumMatrix *self)
{
  for (gsize i = 0; i < podium_matrix_size (self); i++)
    if (isnan (self->values[i]))
      return TRUE;
  return FALSE;
}

/* Least squares by turns. Without gaps the rows' means are the answer. */
static double *
dup_row_levels (const PodiumMatrix *self)
{
  g_autofree double *column_levels = g_new0 (double, self->n_columns);
  g_autofree double *rest = g_new (double, self->n_columns);
  double *levels = g_new0 (double, self->n_rows);

  for (int round = podium_matrix_has_gaps (self) ? N_FITTING_ROUNDS : 1; round > 0; round--)
    {
      for (int i = 0; i < self->n_rows; i++)
        {
          for (int j = 0; j < self->n_columns; j++)
            rest[j] = podium_matrix_row (self, i)[j] - column_levels[j];
          levels[i] = podium_mean (rest, self->n_columns);
        }
      g_free (column_levels);
      column_levels = dup_column_levels (self, levels);
    }
  return levels;
}

void
podium_matrix_centre_rows (PodiumMatrix *self)
{
  g_autofree double *levels = dup_row_levels (self);

  for (int i = 0; i < self->n_rows; i++)
    for (int j = 0; j < self->n_columns; j++)
      podium_matrix_row (self, i)[j] -= levels[i];
}

void
podium_matrix_estimate_gaps (PodiumMatrix *self)
{
  g_autofree double *row_levels = dup_row_levels (self);
  g_autofree double *column_levels = dup_column_levels (self, row_levels);

  for (int i = 0; i < self->n_rows; i++)
    for (int j = 0; j < self->n_columns; j++)
      if (isnan (podium_matrix_row (self, i)[j]))
        podium_matrix_row (self, i)[j] = row_levels[i] + column_levels[j];
}

typedef struct
{
  double origin;
  double unit;
} Axis;

static Axis
fit_axis (const double *values, int count, PodiumScale scale)
{
  double lowest = INFINITY, highest = -INFINITY;

  for (int i = 0; i < count; i++)
    {
      lowest = MIN (lowest, values[i]);
      highest = MAX (highest, values[i]);
    }
  if (scale == PODIUM_SCALE_LARGE && lowest >= -1 && highest <= 1)
    return (Axis){ 0, 1 };
  if (!(highest > lowest))
    return (Axis){ lowest, 1 };
  if (scale == PODIUM_SCALE_RANGE)
    return (Axis){ lowest, highest - lowest };
  return (Axis){ podium_mean (values, count),
                 podium_standard_deviation (values, count) * sqrt (1 - 1.0 / count) };
}

PodiumMatrix *
podium_matrix_scale (const PodiumMatrix *self, const PodiumMatrix *reference, PodiumScale scale)
{
  g_autofree double *column = g_new (double, reference->n_rows);
  PodiumMatrix *scaled = podium_matrix_new (self->n_rows, self->n_columns);

  for (int j = 0; j < self->n_columns; j++)
    {
      Axis axis;

      podium_matrix_get_column (reference, j, column);
      axis = fit_axis (column, reference->n_rows, scale);
      for (int i = 0; i < self->n_rows; i++)
        podium_matrix_row (scaled, i)[j] =
            (podium_matrix_row (self, i)[j] - axis.origin) / axis.unit;
    }
  return scaled;
}
