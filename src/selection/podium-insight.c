#include "selection/podium-insight.h"

#include "learn/podium-projection.h"
#include "learn/podium-trees.h"
#include "selection/podium-analysis-private.h"
#include "stats/podium-ranks.h"

#include <math.h>

#define N_IMPORTANCE_TREES 200
#define MAX_IMPORTANCE_SAMPLE 10000

/* A curve is averaged over several masks where one is noisy and cheap. */
#define CURVE_RATES "0.9 0.75 0.5 0.25 0"
#define CURVE_FOLDS 5
#define SMALL_CURVE_ROWS 500

/* Once this many rows are tested, further folds would hardly narrow its band. */
#define ENOUGH_TESTED_ROWS 1000

/* The rows of one problem, and all that they tell. */
static PodiumLesson *
make_lesson (PodiumScenario *scenario, const PodiumProblem *problem, GArray *rows)
{
  g_autoptr (PodiumPool) pool = podium_pool_new (scenario, rows, problem, NULL, 1);
  g_autoptr (GArray) columns = podium_pool_list_columns (pool, NULL);
  g_autoptr (GPtrArray) no_queries = g_ptr_array_new ();

  return podium_lesson_new (pool, &(PodiumConditions){ 0 }, columns, no_queries);
}

/* Adds shares that sum to the number of the lesson's rows. */
static void
add_importance (const PodiumLesson *lesson, double *importance, PodiumWork *work)
{
  int n_rows = lesson->features->n_rows, n_features = lesson->features->n_columns;
  g_autoptr (PodiumLayouts) layouts =
      podium_layouts_new (lesson->features, lesson->queries, PODIUM_CUTS_RANDOM, 1);
  g_autoptr (PodiumMatrix) targets = podium_lesson_dup_additive_costs (lesson);
  g_autofree double *gains = g_new0 (double, n_features);
  g_autoptr (PodiumTrees) forest = NULL;
  PodiumTreeOptions options = {
    .n_trees = N_IMPORTANCE_TREES,
    .n_tried = (n_features + 1) / 2,
    .smallest_node = MIN (10, n_rows / 4),
    .share = 0.7,
    .max_drawn = MAX_IMPORTANCE_SAMPLE,
    .n_checked = MIN (n_rows, 1000),
  };
  double mean;

  podium_matrix_centre_rows (targets);
  forest = podium_trees_grow (layouts, targets, &options, work);
  podium_trees_add_importance (forest, gains);
  mean = podium_mean (gains, n_features);
  for (int j = 0; mean > 0 && j < n_features; j++)
    importance[podium_indices_get (lesson->columns, j)] += n_rows * gains[j] / (mean * n_features);
}

double *
podium_scenario_dup_importance (PodiumScenario *self, PodiumWork *work)
{
  g_autoptr (GHashTable) done = g_hash_table_new (NULL, NULL);
  double *importance = g_new0 (double, self->n_features);
  double total;

  for (int first = 0; first < self->n_rows; first++)
    if (g_hash_table_add (done, (gpointer) self->rows[first].problem))
      {
        g_autoptr (GArray) rows = podium_indices_new ();
        g_autoptr (PodiumLesson) lesson = NULL;

        for (int row = first; row < self->n_rows; row++)
          if (self->rows[row].problem == self->rows[first].problem)
            g_array_append_val (rows, row);
        lesson = make_lesson (self, self->rows[first].problem, rows);
        if (lesson->features->n_columns > 0)
          add_importance (lesson, importance, work);
      }
  total = podium_mean (importance, self->n_features) * self->n_features;
  for (int j = 0; total > 0 && j < self->n_features; j++)
    importance[j] /= total;
  return importance;
}

PodiumContribution *
podium_scenario_dup_contributions (PodiumScenario *self, const int *rows, int count)
{
  PodiumContribution *contributions = g_new0 (PodiumContribution, self->n_solvers);
  g_autofree double *costs = g_new (double, self->n_solvers);
  g_autofree int *order = g_new (int, self->n_solvers);
  int n_rows = 0;

  for (int i = 0; self->n_solvers > 0 && i < count; i++)
    {
      double best, lead;

      podium_scenario_get_costs (self, rows[i], costs);
      podium_sort_order (costs, self->n_solvers, order);
      best = costs[order[0]];
      lead = self->n_solvers > 1 ? costs[order[1]] - best : (double) NAN;
      n_rows += !isnan (best);
      if (self->cutoff > 0 && best >= PODIUM_TIMEOUT_PENALTY * self->cutoff)
        continue;
      for (int solver = 0; solver < self->n_solvers; solver++)
        contributions[solver].n_best += costs[solver] == best;
      if (lead > 0)
        {
          contributions[order[0]].n_only_best++;
          contributions[order[0]].loss +=
              podium_scenario_is_relative (self) && best > 0 ? lead / best : lead;
        }
    }
  for (int solver = 0; solver < self->n_solvers; solver++)
    contributions[solver].loss /= MAX (n_rows, 1);
  return contributions;
}

PodiumMatrix *
podium_scenario_dup_map (PodiumScenario *self, double explained[2])
{
  const PodiumMatrix features = { self->n_rows, self->n_features, self->features };
  g_autoptr (PodiumMatrix) centred = podium_matrix_new (self->n_rows, self->n_features);
  g_autofree double *ranks = g_new (double, self->n_rows);

  for (int j = 0; j < self->n_features; j++)
    {
      double mean, deviation;

      if (g_str_equal (self->columns[j].group, PODIUM_PROBE_GROUP))
        continue;
      podium_matrix_get_column (&features, j, ranks);
      podium_rank (ranks, self->n_rows, ranks);
      mean = podium_mean (ranks, self->n_rows);
      deviation = podium_standard_deviation (ranks, self->n_rows);
      for (int i = 0; deviation > 0 && i < self->n_rows; i++)
        podium_matrix_row (centred, i)[j] = isnan (ranks[i]) ? 0 : (ranks[i] - mean) / deviation;
    }
  return podium_project (centred, 2, explained);
}

static double
get_share_run (PodiumScenario *self)
{
  gsize n_cells = (gsize) self->n_rows * self->n_solvers, n_run = 0;

  for (gsize i = 0; i < n_cells; i++)
    n_run += self->statuses[i] != PODIUM_STATUS_NOT_RUN;
  return (double) n_run / (double) n_cells;
}

GArray *
podium_scenario_dup_learning_curve (PodiumScenario *self, PodiumWork *work, GError **error)
{
  int n_seeds = self->n_rows <= SMALL_CURVE_ROWS ? 3 : 1;
  g_auto (GStrv) rates = g_strsplit (CURVE_RATES, " ", -1);
  g_autoptr (PodiumAnalysis) analysis = podium_analysis_new_default ("");
  g_autoptr (PodiumEvaluation) evaluation = NULL;
  GArray *curve;

  g_object_set (analysis, "rates", rates, "folds", CURVE_FOLDS, "seeds", n_seeds, NULL);
  analysis->tested_folds = 1 + (CURVE_FOLDS * ENOUGH_TESTED_ROWS - 1) / MAX (self->n_rows, 1);
  evaluation = podium_analysis_run (analysis, self, 1, work, error);
  if (evaluation == NULL)
    return NULL;
  curve = g_array_new (FALSE, FALSE, sizeof (PodiumCurvePoint));
  for (int i = 0; rates[i] != NULL; i++)
    {
      const PodiumTrial *trial = evaluation->trials->pdata[i * n_seeds];
      g_autoptr (GPtrArray) repeats = podium_evaluation_list_repeats (evaluation, trial);
      PodiumCurvePoint point = { get_share_run (self) * (1 - trial->rate),
                                 podium_evaluation_summarise (evaluation, repeats,
                                                              PODIUM_ROWS_ALL) };

      g_array_append_val (curve, point);
    }
  return curve;
}
