/* From a study's runs to a scenario. */

#include "base/podium-list.h"
#include "problems/podium-feature.h"
#include "selection/podium-analysis.h"
#include "study/download/podium-catalogue.h"
#include "study/podium-measurement.h"
#include "study/podium-study-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* The results of one cell. */
typedef struct
{
  PodiumStatus status;
  double mean;
  double halves[2];
  double seconds;
} Cell;

/* Wide sums make the mean of equal results equal to them, which keeps ties tied. */
typedef struct
{
  PodiumPlan *plan;
  Cell *cells;
  Cell *current;
  long double sums[2];
  int n_solved[2];
  int n_runs;
} Tally;

static gint64
get_cell_index (PodiumPlan *plan, PodiumTask task)
{
  return podium_plan_get_slot (plan, task) / plan->experiment->repetitions;
}

static void
tally_run (const PodiumStoredRun *run, gpointer user_data)
{
  Tally *tally = user_data;
  Cell *cell = &tally->cells[get_cell_index (tally->plan, run->task)];
  int half = run->task.repetition % 2;

  if (cell != tally->current)
    *tally = (Tally){ tally->plan, tally->cells, cell };
  cell->seconds += (run->cpu_seconds - cell->seconds) / ++tally->n_runs;
  if (cell->status != PODIUM_STATUS_OK)
    cell->status = run->status;
  if (run->status != PODIUM_STATUS_OK)
    return;
  /* A program that gives only a number has no usage or fill. */
  if (isnan (run->result))
    {
      cell->status = PODIUM_STATUS_INVALID;
      return;
    }

  tally->sums[half] += run->result;
  tally->n_solved[half]++;
  cell->mean =
      (double) ((tally->sums[0] + tally->sums[1]) / (tally->n_solved[0] + tally->n_solved[1]));
  cell->halves[half] = (double) (tally->sums[half] / tally->n_solved[half]);
  if (PODIUM_SOLVER_GET_CLASS (tally->plan->solvers[run->task.solver])->deterministic)
    cell->halves[1] = cell->mean;
}

static gboolean
fill_results (PodiumStudy *study, PodiumPlan *plan, PodiumScenario *scenario, GError **error)
{
  gint64 n_cells = plan->n_slots / plan->experiment->repetitions;
  g_autofree Cell *cells = g_new (Cell, n_cells);
  Tally tally = { plan, cells };

  for (gint64 i = 0; i < n_cells; i++)
    cells[i] = (Cell){ PODIUM_STATUS_NOT_RUN, NAN, { NAN, NAN }, 0 };
  if (!podium_study_scan_runs (study, plan, tally_run, &tally, error))
    return FALSE;

  for (int half = 0; half < 2 && plan->experiment->repetitions > 1; half++)
    scenario->halves[half] = g_new (double, (gsize) scenario->n_rows * scenario->n_solvers);
  for (int row = 0; row < scenario->n_rows; row++)
    for (int s = 0; s < scenario->n_solvers; s++)
      {
        const Cell *cell = &cells[get_cell_index (plan, podium_plan_locate_cell (plan, row, s))];
        gsize at = (gsize) row * scenario->n_solvers + s;

        scenario->statuses[at] = cell->status;
        scenario->results[at] = cell->mean;
        scenario->seconds[at] = cell->status != PODIUM_STATUS_NOT_RUN ? cell->seconds : NAN;
        for (int half = 0; half < 2 && scenario->halves[half] != NULL; half++)
          scenario->halves[half][at] = cell->halves[half];
      }
  return TRUE;
}

static void
describe_rows (PodiumPlan *plan, PodiumScenario *scenario)
{
  static const char *const measures[] = { "cost", "usage", "fill" };

  scenario->name = g_strdup (podium_component_get_label (plan->experiment));
  scenario->measure = g_strdup (measures[plan->measure]);
  scenario->maximize = plan->measure != PODIUM_MEASURE_COST;
  for (int s = 0; s < plan->n_solvers; s++)
    scenario->solvers[s] = g_strdup (podium_component_get_label (plan->solvers[s]));

  for (int r = 0; r < scenario->n_rows; r++)
    {
      PodiumEntry *entry = plan->entries->pdata[r / plan->n_limits];
      PodiumRow *row = &scenario->rows[r];

      row->name = g_strdup (entry->name);
      row->group = g_strdup (entry->fingerprint);
      row->set = g_strdup (entry->set);
      row->problem = entry->problem;
      row->size = entry->size;
      row->budget = podium_limit_to_string (plan->limits[r % plan->n_limits]);
      row->convention = g_strdup (entry->convention);
      if (plan->measure == PODIUM_MEASURE_COST)
        row->best_known = podium_find_best_known (entry->file_sha256, entry->convention);
    }
}

/* The positions of the features that some instance of the plan has. */
static GArray *
list_features (PodiumPlan *plan)
{
  GArray *used = g_array_new (FALSE, FALSE, sizeof (int));
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);

  for (int f = 0; f < n_features; f++)
    for (int i = 0; i < (int) plan->instances->len; i++)
      if (podium_problem_is_a (podium_plan_get_instance (plan, i)->problem, features[f].problem))
        {
          g_array_append_val (used, f);
          break;
        }
  return used;
}

static const double *
get_line (PodiumPlan *plan, const double *lines, int width, int row)
{
  return lines + (gsize) plan->instance_of_entry[row / plan->n_limits] * width;
}

static double *
get_features (PodiumScenario *scenario, int row)
{
  return scenario->features + (gsize) row * scenario->n_features;
}

static void
fill_features (PodiumPlan *plan, PodiumScenario *scenario, GArray *used, const double *lines)
{
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);

  for (guint c = 0; c < used->len; c++)
    {
      const PodiumFeature *feature = &features[g_array_index (used, int, c)];

      scenario->columns[c] =
          (PodiumColumn){ g_strdup (feature->id), g_strdup (feature->group), feature->problem };
    }
  for (int row = 0; row < scenario->n_rows; row++)
    {
      const double *line = get_line (plan, lines, n_features + 1, row);

      for (guint c = 0; c < used->len; c++)
        get_features (scenario, row)[c] = line[g_array_index (used, int, c)];
      scenario->rows[row].feature_seconds = line[n_features];
    }
}

static void
fill_budgets (PodiumPlan *plan, PodiumScenario *scenario, int column)
{
  for (int f = 0; f < PODIUM_N_LIMIT_FEATURES; f++)
    scenario->columns[column + f] =
        (PodiumColumn){ g_strdup (podium_limit_features[f]), g_strdup ("budget") };
  for (int row = 0; row < scenario->n_rows; row++)
    podium_limit_compute_features (plan->limits[row % plan->n_limits], scenario->rows[row].size,
                                   get_features (scenario, row) + column);
}

static void
fill_probes (PodiumPlan *plan, PodiumScenario *scenario, int column, const double *lines)
{
  double sign = scenario->maximize ? -1 : 1;

  for (int s = 0; s < plan->n_solvers; s++)
    scenario->columns[column + s] =
        (PodiumColumn){ g_strconcat ("probe-", scenario->solvers[s], NULL), g_strdup ("probes") };

  for (int row = 0; row < scenario->n_rows; row++)
    {
      const double *line = get_line (plan, lines, plan->n_solvers + 1, row);
      double *values = get_features (scenario, row) + column;
      double sum = 0;
      int count = 0;

      for (int s = 0; s < plan->n_solvers; s++)
        if (line[s] > 0)
          {
            values[s] = sign * log (line[s]);
            sum += values[s];
            count++;
          }
      for (int s = 0; s < plan->n_solvers && count > 0; s++)
        values[s] -= sum / count;
      scenario->rows[row].probe_seconds = line[plan->n_solvers];
    }
}

static gboolean
needs_probes (PodiumPlan *plan)
{
  for (int a = 0; a < podium_list_count (plan->experiment->analyses); a++)
    if (podium_analysis_needs_probes (podium_list_peek (plan->experiment->analyses, a)))
      return TRUE;
  return FALSE;
}

static PodiumScenario *
tabulate (PodiumStudy *study, PodiumPlan *plan, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumScenario) scenario = NULL;
  g_autoptr (GArray) used = list_features (plan);
  g_autofree double *features = podium_study_measure_features (study, plan, work, error);
  g_autofree double *probes = NULL;
  int first_probe = (int) used->len + (plan->n_limits > 1 ? PODIUM_N_LIMIT_FEATURES : 0);

  if (features == NULL)
    return NULL;
  if (needs_probes (plan)
      && (probes = podium_study_measure_probes (study, plan, work, error)) == NULL)
    return NULL;

  scenario =
      podium_scenario_new ((int) plan->entries->len * plan->n_limits,
                           first_probe + (probes != NULL ? plan->n_solvers : 0), plan->n_solvers);
  describe_rows (plan, scenario);
  fill_features (plan, scenario, used, features);
  if (plan->n_limits > 1)
    fill_budgets (plan, scenario, (int) used->len);
  if (probes != NULL)
    fill_probes (plan, scenario, first_probe, probes);
  return fill_results (study, plan, scenario, error) ? g_steal_pointer (&scenario) : NULL;
}

PodiumScenario *
podium_study_build_scenario (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error)
{
  if (podium_study_is_imported (self))
    return podium_study_load_imported (self, error);
  if (plan->entries->len > 0 && plan->n_solvers > 0)
    return tabulate (self, plan, work, error);
  podium_fail (error, PODIUM_ERROR_INVALID, _ ("The study needs instances and solvers"));
  return NULL;
}
