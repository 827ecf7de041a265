#include "selection/podium-lesson.h"

#include "base/podium-random.h"
#include "stats/podium-ranks.h"
#include "stats/podium-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHORTEST_TIME 0.01

const PodiumChoice podium_tie_rules[] = {
  { "best-mean", N_ ("The best on average") },
  { "first", N_ ("The first listed") },
  { "random", N_ ("One at random") },
  { NULL },
};

/* Removes the columns of @matrix whose flag is not set. */
static void
keep_columns (PodiumMatrix *matrix, const gboolean *kept)
{
  double *target = matrix->values;
  int n_kept = 0;

  for (int i = 0; i < matrix->n_rows; i++)
    for (int j = 0; j < matrix->n_columns; j++)
      if (kept[j])
        *target++ = podium_matrix_row (matrix, i)[j];
  for (int j = 0; j < matrix->n_columns; j++)
    n_kept += kept[j];
  matrix->n_columns = n_kept;
}

static GArray *
list_kept (GArray *indices, const gboolean *kept)
{
  GArray *list = podium_indices_new ();

  for (guint i = 0; i < indices->len; i++)
    if (kept[i])
      g_array_append_val (list, g_array_index (indices, int, i));
  return list;
}

static void
take_costs (PodiumLesson *self, const PodiumPool *pool)
{
  g_autofree gboolean *known = g_new0 (gboolean, pool->solvers->len);
  g_autofree double *means = NULL;

  self->costs = podium_pool_dup_costs (pool, &self->conditions.mask);
  means = podium_matrix_dup_means (self->costs);
  for (guint j = 0; j < pool->solvers->len; j++)
    known[j] = !isnan (means[j]);
  keep_columns (self->costs, known);
  self->solvers = list_kept (pool->solvers, known);
  self->rows = g_array_copy (pool->rows);
  podium_treatment_apply (self->conditions.treatment, self->costs, self->rows, self->cutoff);
}

static void
copy_features (const double *line, GArray *columns, double *target)
{
  for (guint j = 0; j < columns->len; j++)
    {
      double value = line[podium_indices_get (columns, j)];

      target[j] = isfinite (value) ? value : (double) NAN;
    }
}

/* Fills the gaps of a feature, and says whether it tells any training rows apart. */
static gboolean
complete_feature (PodiumLesson *self, int column, double *values)
{
  double lowest = INFINITY, highest = -INFINITY, median;

  podium_matrix_get_column (self->features, column, values);
  for (int i = 0; i < self->features->n_rows; i++)
    {
      lowest = values[i] < lowest ? values[i] : lowest;
      highest = values[i] > highest ? values[i] : highest;
    }
  median = podium_median (values, self->features->n_rows);
  podium_matrix_fill_column (self->features, column, median);
  podium_matrix_fill_column (self->queries, column, median);
  return lowest < highest;
}

static void
take_features (PodiumLesson *self, PodiumScenario *scenario, GArray *columns, GPtrArray *queries)
{
  g_autofree gboolean *varies = g_new0 (gboolean, columns->len);
  g_autofree double *values = g_new (double, self->rows->len);

  self->features = podium_matrix_new (self->rows->len, columns->len);
  self->queries = podium_matrix_new (queries->len, columns->len);
  for (guint i = 0; columns->len > 0 && i < self->rows->len; i++)
    copy_features (scenario->features
                       + (gsize) podium_indices_get (self->rows, i) * scenario->n_features,
                   columns, podium_matrix_row (self->features, i));
  for (guint i = 0; i < queries->len; i++)
    copy_features (queries->pdata[i], columns, podium_matrix_row (self->queries, i));
  for (guint j = 0; j < columns->len; j++)
    varies[j] = complete_feature (self, j, values);
  keep_columns (self->features, varies);
  keep_columns (self->queries, varies);
  self->columns = list_kept (columns, varies);
}

static void
take_means (PodiumLesson *self)
{
  g_autoptr (PodiumMatrix) centred = podium_matrix_copy (self->costs);
  g_autoptr (PodiumMatrix) ranks = podium_lesson_dup_ranks (self);

  podium_matrix_centre_rows (centred);
  self->mean_costs = podium_matrix_dup_means (centred);
  self->mean_ranks = podium_matrix_dup_means (ranks);
}

PodiumLesson *
podium_lesson_new (const PodiumPool *pool,
                   const PodiumConditions *conditions,
                   GArray *columns,
                   GPtrArray *queries)
{
  PodiumScenario *scenario = pool->scenario;
  PodiumLesson *self = g_new0 (PodiumLesson, 1);

  self->conditions = *conditions;
  self->cutoff = scenario->cutoff;
  take_costs (self, pool);
  take_features (self, scenario, columns, queries);
  take_means (self);
  self->feature_names = g_ptr_array_new ();
  self->solver_names = g_ptr_array_new ();
  for (guint i = 0; i < self->columns->len; i++)
    g_ptr_array_add (self->feature_names,
                     scenario->columns[podium_indices_get (self->columns, i)].name);
  for (guint i = 0; i < self->solvers->len; i++)
    g_ptr_array_add (self->solver_names, scenario->solvers[podium_indices_get (self->solvers, i)]);
  return self;
}

void
podium_lesson_free (PodiumLesson *self)
{
  podium_matrix_free (self->costs);
  podium_matrix_free (self->features);
  podium_matrix_free (self->queries);
  g_free (self->mean_costs);
  g_free (self->mean_ranks);
  g_array_unref (self->rows);
  g_array_unref (self->columns);
  g_array_unref (self->solvers);
  g_ptr_array_unref (self->feature_names);
  g_ptr_array_unref (self->solver_names);
  g_free (self);
}

PodiumMatrix *
podium_lesson_dup_additive_costs (const PodiumLesson *self)
{
  PodiumMatrix *costs = podium_matrix_copy (self->costs);

  for (gsize i = 0; self->cutoff > 0 && i < podium_matrix_size (costs); i++)
    costs->values[i] = log10 (costs->values[i] < SHORTEST_TIME ? SHORTEST_TIME : costs->values[i]);
  return costs;
}

double
podium_lesson_undo_additive (const PodiumLesson *self, double value)
{
  double seconds = pow (10, value);

  if (self->cutoff <= 0)
    return value;
  return seconds <= self->cutoff ? seconds : PODIUM_TIMEOUT_PENALTY * self->cutoff;
}

static PodiumMatrix *
dup_costs_to_order (const PodiumLesson *self)
{
  PodiumMatrix *costs = podium_lesson_dup_additive_costs (self);

  if (self->conditions.treatment == PODIUM_TREATMENT_OBSERVED)
    podium_matrix_estimate_gaps (costs);
  return costs;
}

PodiumMatrix *
podium_lesson_dup_ranks (const PodiumLesson *self)
{
  PodiumMatrix *ranks = dup_costs_to_order (self);
  double middle = (ranks->n_columns + 1) / 2.0;

  for (int i = 0; i < ranks->n_rows; i++)
    {
      double *row = podium_matrix_row (ranks, i);
      double stretch;

      podium_rank (row, ranks->n_columns, row);
      stretch = middle / podium_mean (row, ranks->n_columns);
      for (int j = 0; j < ranks->n_columns; j++)
        row[j] = isnan (row[j]) ? middle : row[j] * stretch;
    }
  return ranks;
}

int *
podium_lesson_dup_labels (const PodiumLesson *self)
{
  g_autoptr (PodiumMatrix) costs = dup_costs_to_order (self);
  g_autofree int *preference = g_new (int, costs->n_columns);
  PodiumRandom random =
      podium_random_from_seed (podium_seed_mix_text (self->conditions.seed, "ties"));
  int *labels = g_new (int, costs->n_rows);

  for (int j = 0; j < costs->n_columns; j++)
    preference[j] = j;
  if (self->conditions.ties == PODIUM_TIES_BEST_MEAN)
    podium_sort_order (self->mean_costs, costs->n_columns, preference);
  for (int i = 0; i < costs->n_rows; i++)
    {
      const double *row = podium_matrix_row (costs, i);

      if (self->conditions.ties == PODIUM_TIES_RANDOM)
        podium_random_shuffle (&random, preference, costs->n_columns);
      labels[i] = preference[0];
      for (int j = 1; j < costs->n_columns; j++)
        if (row[preference[j]] < row[labels[i]] || isnan (row[labels[i]]))
          labels[i] = preference[j];
    }
  return labels;
}
