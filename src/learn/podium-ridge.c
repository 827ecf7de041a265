#include "learn/podium-ridge.h"

#include "stats/podium-summary.h"

#include <math.h>

#define N_ROUNDS 100

typedef struct
{
  double *values; /* less their mean, for the examples that have a target */
  double mean;
  double lowest;
  double highest;
  double squares;
  double slope;
} Feature;

/* Returns how many values it kept. */
static int
keep_known (double *values, const double *targets, int count)
{
  int n_kept = 0;

  for (int i = 0; i < count; i++)
    if (!isnan (targets[i]))
      values[n_kept++] = values[i];
  return n_kept;
}

static Feature
centre (double *values, int count)
{
  Feature feature = { values, podium_mean (values, count), INFINITY, -INFINITY };

  for (int i = 0; i < count; i++)
    {
      values[i] -= feature.mean;
      feature.lowest = MIN (feature.lowest, values[i]);
      feature.highest = MAX (feature.highest, values[i]);
      feature.squares += values[i] * values[i];
    }
  return feature;
}

/* One step of coordinate descent. */
static void
refit (Feature *feature, double *residuals, int count, double stiffness)
{
  double step = -stiffness * feature->slope;

  for (int i = 0; i < count; i++)
    step += feature->values[i] * residuals[i];
  step /= feature->squares + stiffness;
  feature->slope += step;
  for (int i = 0; i < count; i++)
    residuals[i] -= step * feature->values[i];
}

double *
podium_ridge_dup_predictions (const PodiumMatrix *examples,
                              const double *targets,
                              double penalty,
                              const PodiumMatrix *queries)
{
  int n_features = examples->n_columns;
  g_autoptr (PodiumMatrix) columns = podium_matrix_new (n_features, examples->n_rows);
  g_autofree Feature *features = g_new0 (Feature, n_features);
  g_autofree double *residuals = g_memdup2 (targets, examples->n_rows * sizeof *targets);
  int count = keep_known (residuals, targets, examples->n_rows);
  double level = centre (residuals, count).mean, stiffness = 0;
  double *predictions = g_new (double, queries->n_rows);

  for (int j = 0; j < n_features; j++)
    {
      double *values = podium_matrix_row (columns, j);

      podium_matrix_get_column (examples, j, values);
      features[j] = centre (values, keep_known (values, targets, examples->n_rows));
      stiffness += penalty * features[j].squares / n_features;
    }
  for (int round = 0; stiffness > 0 && round < N_ROUNDS; round++)
    for (int j = 0; j < n_features; j++)
      refit (&features[j], residuals, count, stiffness);
  for (int query = 0; query < queries->n_rows; query++)
    {
      predictions[query] = level;
      for (int j = 0; j < n_features; j++)
        {
          double value = podium_matrix_row (queries, query)[j] - features[j].mean;

          predictions[query] +=
              features[j].slope * CLAMP (value, features[j].lowest, features[j].highest);
        }
    }
  return predictions;
}
