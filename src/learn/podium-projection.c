#include "learn/podium-projection.h"

#include "base/podium-random.h"

#include <math.h>

#define N_POWER_STEPS 300

static double
dot (const double *a, const double *b, int count)
{
  double sum = 0;

  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

static void
add_outer_product (PodiumMatrix *square, const double *vector, double factor)
{
  for (int i = 0; i < square->n_rows; i++)
    for (int j = 0; j < square->n_rows; j++)
      podium_matrix_row (square, i)[j] += factor * vector[i] * vector[j];
}

/* The power method. Returns the largest eigenvalue. */
static double
find_main_axis (const PodiumMatrix *scatter, double *axis)
{
  int size = scatter->n_rows;
  g_autofree double *image = g_new (double, size);
  PodiumRandom random = podium_random_from_seed (1);
  double length = 0;

  for (int i = 0; i < size; i++)
    axis[i] = podium_random_unit (&random);
  for (int step = 0; step < N_POWER_STEPS; step++)
    {
      for (int i = 0; i < size; i++)
        image[i] = dot (podium_matrix_row (scatter, i), axis, size);
      length = sqrt (dot (image, image, size));
      for (int i = 0; i < size; i++)
        axis[i] = length > 1e-9 ? image[i] / length : 0;
    }
  return length;
}

PodiumMatrix *
podium_project (const PodiumMatrix *centred, int n_axes, double *explained)
{
  int size = centred->n_columns;
  g_autoptr (PodiumMatrix) scatter = podium_matrix_new (size, size);
  g_autofree double *axis = g_new (double, size);
  PodiumMatrix *points = podium_matrix_new (centred->n_rows, n_axes);
  double total = 0;

  for (int i = 0; i < centred->n_rows; i++)
    add_outer_product (scatter, podium_matrix_row (centred, i), 1);
  for (int j = 0; j < size; j++)
    total += podium_matrix_row (scatter, j)[j];
  for (int k = 0; k < n_axes; k++)
    {
      double variance = find_main_axis (scatter, axis);

      explained[k] = total > 0 ? variance / total : 0;
      for (int i = 0; i < centred->n_rows; i++)
        podium_matrix_row (points, i)[k] = dot (podium_matrix_row (centred, i), axis, size);
      add_outer_product (scatter, axis, -variance);
    }
  return points;
}
