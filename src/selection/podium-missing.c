#include "selection/podium-missing.h"

#include "base/podium-random.h"
#include "stats/podium-ranks.h"
#include "stats/podium-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define SMALLEST_COST 1e-9

const PodiumChoice podium_mechanisms[] = {
  { "mcar", N_ ("Completely at random") },
  { "mar", N_ ("More often as a feature grows") },
  { "mnar", N_ ("The worst results first") },
  { NULL },
};

const PodiumChoice podium_treatments[] = {
  { "observed", N_ ("Learn from the observed results") },
  { "none", N_ ("No treatment") },
  { "complete", N_ ("Complete cases") },
  { "median", N_ ("Median imputation") },
  { "worst", N_ ("Count as the worst") },
  { NULL },
};

/* @hidden has a flag for each cell, or is NULL. A hidden result does not even set a penalty. */
static PodiumMatrix *
read_costs (const PodiumPool *pool, const guint8 *hidden)
{
  PodiumScenario *scenario = pool->scenario;
  PodiumMatrix *costs = podium_matrix_new (pool->rows->len, pool->solvers->len);
  g_autofree guint8 *statuses = g_new0 (guint8, scenario->n_solvers);
  g_autofree double *all = g_new (double, scenario->n_solvers);

  for (int i = 0; i < costs->n_rows; i++)
    {
      int row = podium_indices_get (pool->rows, i);

      for (int j = 0; j < costs->n_columns; j++)
        {
          int solver = podium_indices_get (pool->solvers, j);

          statuses[solver] = hidden != NULL && hidden[(gsize) i * costs->n_columns + j]
                                 ? PODIUM_STATUS_NOT_RUN
                                 : scenario->statuses[(gsize) row * scenario->n_solvers + solver];
        }
      podium_scenario_get_costs_given (scenario, row, statuses, all);
      for (int j = 0; j < costs->n_columns; j++)
        podium_matrix_row (costs, i)[j] = all[podium_indices_get (pool->solvers, j)];
    }
  if (podium_scenario_is_relative (scenario))
    {
      for (gsize i = 0; i < podium_matrix_size (costs); i++)
        costs->values[i] =
            log (costs->values[i] < SMALLEST_COST ? SMALLEST_COST : costs->values[i]);
      podium_matrix_centre_rows (costs);
    }
  return costs;
}

/* How likely each row's cells are to go: in proportion to the rank of its feature under MAR. */
static double *
dup_row_odds (const PodiumPool *pool, const PodiumMask *mask)
{
  PodiumScenario *scenario = pool->scenario;
  int n_rows = pool->rows->len;
  double *odds = g_new0 (double, n_rows);

  for (int i = 0; mask->mechanism == PODIUM_MECHANISM_MAR && i < n_rows; i++)
    odds[i] = scenario->features[(gsize) podium_indices_get (pool->rows, i) * scenario->n_features
                                 + mask->column];
  podium_rank (odds, n_rows, odds);
  for (int i = 0; i < n_rows; i++)
    odds[i] = isnan (odds[i]) ? n_rows / 2.0 : odds[i];
  return odds;
}

/* Every run gets a key, and the lowest keys go. Exponential keys over the odds make that a weighted
 * draw without replacement. */
static guint8 *
choose_hidden (const PodiumPool *pool, const PodiumMatrix *costs, const PodiumMask *mask)
{
  PodiumRandom random = podium_random_from_seed (podium_seed_mix_text (mask->seed, "mask"));
  gsize size = podium_matrix_size (costs);
  g_autofree double *odds = dup_row_odds (pool, mask);
  g_autoptr (GArray) cells = podium_indices_new ();
  g_autofree double *keys = g_new (double, size);
  g_autofree int *order = g_new (int, size);
  guint8 *hidden = g_new0 (guint8, size);

  for (int cell = 0; cell < (int) size; cell++)
    if (!isnan (costs->values[cell]))
      g_array_append_val (cells, cell);

  /* The shuffle settles ties between equally bad results. */
  podium_random_shuffle (&random, (int *) (gpointer) cells->data, cells->len);
  for (guint i = 0; i < cells->len; i++)
    {
      int cell = podium_indices_get (cells, i);

      keys[i] = mask->mechanism == PODIUM_MECHANISM_MNAR
                    ? -costs->values[cell]
                    : -log (1 - podium_random_unit (&random)) / odds[cell / costs->n_columns];
    }
  podium_sort_order (keys, cells->len, order);
  for (long i = lround (mask->rate * cells->len) - 1; i >= 0; i--)
    hidden[podium_indices_get (cells, order[i])] = TRUE;
  return hidden;
}

PodiumMatrix *
podium_pool_dup_costs (const PodiumPool *pool, const PodiumMask *mask)
{
  g_autoptr (PodiumMatrix) costs = read_costs (pool, NULL);
  g_autofree guint8 *hidden = NULL;

  if (mask->rate <= 0)
    return g_steal_pointer (&costs);
  hidden = choose_hidden (pool, costs, mask);
  return read_costs (pool, hidden);
}

static void
keep_rows_with (PodiumMatrix *costs, GArray *rows, int fewest_results)
{
  int n_kept = 0;

  for (int i = 0; i < costs->n_rows; i++)
    {
      int n_results = 0;

      for (int j = 0; j < costs->n_columns; j++)
        n_results += !isnan (podium_matrix_row (costs, i)[j]);
      if (n_results < fewest_results)
        continue;
      memmove (podium_matrix_row (costs, n_kept), podium_matrix_row (costs, i),
               costs->n_columns * sizeof (double));
      g_array_index (rows, int, n_kept++) = podium_indices_get (rows, i);
    }
  costs->n_rows = n_kept;
  g_array_set_size (rows, n_kept);
}

static void
fill_with_medians (PodiumMatrix *costs)
{
  g_autofree double *column = g_new (double, costs->n_rows);

  for (int j = 0; j < costs->n_columns; j++)
    {
      podium_matrix_get_column (costs, j, column);
      podium_matrix_fill_column (costs, j, podium_median (column, costs->n_rows));
    }
}

static void
fill_with_worst (PodiumMatrix *costs, double cutoff)
{
  double worst = cutoff > 0 ? PODIUM_TIMEOUT_PENALTY * cutoff : -INFINITY;

  for (gsize i = 0; i < podium_matrix_size (costs); i++)
    worst = fmax (worst, costs->values[i]);
  for (int j = 0; j < costs->n_columns; j++)
    podium_matrix_fill_column (costs, j, worst);
}

void
podium_treatment_apply (PodiumTreatment treatment, PodiumMatrix *costs, GArray *rows, double cutoff)
{
  if (treatment == PODIUM_TREATMENT_MEDIAN)
    fill_with_medians (costs);
  else if (treatment == PODIUM_TREATMENT_WORST)
    fill_with_worst (costs, cutoff);
  keep_rows_with (costs, rows,
                  treatment == PODIUM_TREATMENT_COMPLETE ? MAX (costs->n_columns, 1) : 1);
}
