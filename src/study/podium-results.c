/* What a study's runs come to: its report, and single outcomes. */

#include "config.h"

#include "base/podium-list.h"
#include "selection/podium-analysis.h"
#include "study/podium-experiment-private.h"
#include "study/podium-plan-private.h"
#include "study/podium-study-private.h"

#include <math.h>

/* Beyond the study's own analyses, so that undoing an edit finds its evaluation again. */
#define SPARE_EVALUATIONS 8

static char *
dup_evaluation_key (PodiumPlan *plan, PodiumAnalysis *analysis, const char *scenario_checksum)
{
  g_autofree char *settings = podium_experiment_describe_part (analysis);

  return g_strdup_printf ("%s %s %d %s", PODIUM_VERSION, scenario_checksum, plan->experiment->seed,
                          settings);
}

/* The cache only saves time, so its failures are not reported. */
static PodiumEvaluation *
load_evaluation (PodiumStudy *self, PodiumScenario *scenario, const char *key)
{
  g_autoptr (GBytes) bytes = NULL;

  podium_database_begin_read (self->database);
  bytes = podium_database_dup_bytes (self->database, "SELECT bytes FROM evaluations WHERE key = ?",
                                     "s", key);
  podium_database_end (self->database, NULL);
  return bytes != NULL ? podium_evaluation_new_from_bytes (scenario, bytes) : NULL;
}

static void
store_evaluation (PodiumStudy *self, PodiumEvaluation *evaluation, const char *key, int n_kept)
{
  g_autoptr (GBytes) bytes = podium_evaluation_to_bytes (evaluation);

  podium_database_begin_write (self->database);
  podium_database_run (self->database, "INSERT OR REPLACE INTO evaluations VALUES (NULL, ?, ?)",
                       "sb", key, bytes);
  podium_database_run (self->database, "DELETE FROM evaluations WHERE id <= ?", "l",
                       podium_database_get_last_id (self->database) - n_kept);
  podium_database_end (self->database, NULL);
}

PodiumReport *
podium_study_build_report (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error)
{
  GListStore *analyses = plan->experiment->analyses;
  g_autoptr (PodiumScenario) scenario = podium_study_build_scenario (self, plan, work, error);
  g_autoptr (GPtrArray) evaluations = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GBytes) table = NULL;
  g_autofree char *checksum = NULL;

  if (scenario == NULL)
    return NULL;
  table = podium_scenario_to_bytes (scenario);
  checksum = g_compute_checksum_for_bytes (G_CHECKSUM_MD5, table);

  for (int a = 0; a < podium_list_count (analyses); a++)
    {
      PodiumAnalysis *analysis = podium_list_peek (analyses, a);
      g_autofree char *key = dup_evaluation_key (plan, analysis, checksum);
      PodiumEvaluation *evaluation = load_evaluation (self, scenario, key);

      if (evaluation == NULL)
        {
          evaluation =
              podium_analysis_run (analysis, scenario, plan->experiment->seed, work, error);
          if (evaluation == NULL)
            {
              g_prefix_error (error, "%s: ", podium_component_get_label (analysis));
              return NULL;
            }
          store_evaluation (self, evaluation, key,
                            podium_list_count (analyses) + SPARE_EVALUATIONS);
        }
      g_ptr_array_add (evaluations, evaluation);
    }
  return podium_report_new (scenario, evaluations);
}

PodiumOutcome *
podium_study_load_outcome (PodiumStudy *self, PodiumPlan *plan, int row, int solver, GError **error)
{
  PodiumTask task = podium_plan_locate_cell (plan, row, solver);
  g_autoptr (PodiumOutcome) outcome = podium_outcome_new ();
  sqlite3_stmt *run;

  podium_database_begin_read (self->database);
  run = podium_database_query (
      self->database,
      "SELECT status, cost, usage, fill, lower_bound, cpu_seconds, bytes, message FROM runs "
      "JOIN solutions ON solutions.id = solution "
      "WHERE instance = ? AND setup = (SELECT id FROM setups WHERE key = ?) AND repetition < ? "
      "ORDER BY status, cost, usage DESC, repetition LIMIT 1",
      "lsi", podium_plan_get_instance (plan, task.instance)->instance_id,
      plan->setup_keys[task.limit * plan->n_solvers + task.solver], plan->experiment->repetitions);
  if (podium_database_next (self->database, run))
    {
      g_autoptr (GBytes) solution = podium_column_dup_bytes (run, 6);
      const char *message = podium_column_get_text (run, 7);

      outcome->status =
          CLAMP (sqlite3_column_int (run, 0), PODIUM_STATUS_OK, PODIUM_STATUS_INVALID);
      outcome->cost = podium_column_get_double (run, 1);
      outcome->usage = podium_column_get_double (run, 2);
      outcome->fill = podium_column_get_double (run, 3);
      outcome->lower_bound = podium_column_get_double (run, 4);
      outcome->cpu_seconds = podium_column_get_double (run, 5);
      outcome->solution = solution != NULL ? podium_solution_new_from_bytes (solution) : NULL;
      outcome->message = *message != '\0' ? g_utf8_make_valid (message, -1) : NULL;
    }
  return podium_database_end (self->database, error) ? g_steal_pointer (&outcome) : NULL;
}
