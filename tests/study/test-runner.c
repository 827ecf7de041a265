#include "base/podium-list.h"
#include "solvers/podium-registry.h"
#include "study/podium-advice.h"
#include "study/podium-test-study.h"

#include <math.h>
#include <stdatomic.h>

/* Plays `ls`, and fails or presses Stop at the run that the test chooses. */
G_DECLARE_FINAL_TYPE (TestFickle, test_fickle, TEST, FICKLE, PodiumSolver)

struct _TestFickle
{
  PodiumSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (TestFickle, test_fickle, PODIUM_TYPE_SOLVER)

static atomic_int runs_until_stop;
static atomic_int runs_to_fail;

static gboolean
test_fickle_solve (PodiumSolver *self,
                   PodiumInstance *instance,
                   PodiumRequest *request,
                   PodiumOutcome *outcome,
                   GError **error)
{
  g_autoptr (PodiumSolver) real = podium_registry_create (podium_solver_registry, "ls", NULL);

  if (runs_to_fail-- > 0)
    return podium_fail (error, PODIUM_ERROR_TIMEOUT, "too slow");
  if (--runs_until_stop == 0)
    g_cancellable_cancel (request->budget.cancellable);
  return PODIUM_SOLVER_GET_CLASS (real)->solve (real, instance, request, outcome, error);
}

static void
test_fickle_class_init (TestFickleClass *klass)
{
  podium_component_class_describe (klass, "fickle", "Fickle", "Fickle");
  PODIUM_SOLVER_CLASS (klass)->problems = "routing";
  PODIUM_SOLVER_CLASS (klass)->solve = test_fickle_solve;
}

static void
test_fickle_init (TestFickle *self)
{
}

static PodiumExperiment *
fickle_experiment_new (int until_stop, int to_fail)
{
  PodiumExperiment *experiment = podium_test_parse_experiment (PODIUM_TEST_EXPERIMENT);

  podium_list_append_take (experiment->solvers, g_object_new (test_fickle_get_type (), NULL));
  runs_until_stop = until_stop;
  runs_to_fail = to_fail;
  return experiment;
}

static void
test_threads_and_stops_change_nothing (void)
{
  g_autoptr (PodiumExperiment) experiment = fickle_experiment_new (0, 0);
  g_autoptr (PodiumStudy) calm = podium_test_create_study ("calm.podium");
  g_autoptr (PodiumStudy) stopped = podium_test_create_study ("stopped.podium");
  g_autoptr (PodiumScenario) expected = podium_test_run (calm, experiment, 1, NULL);
  g_autoptr (PodiumPlan) plan = podium_test_plan (stopped, experiment);
  g_autoptr (PodiumWork) work = podium_work_new (4);
  g_autoptr (PodiumScenario) resumed = NULL;
  g_autoptr (GError) error = NULL;
  gint64 n_new;

  runs_until_stop = 18;
  g_assert_false (podium_study_run (stopped, plan, work, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  resumed = podium_test_run (stopped, experiment, 4, &n_new);
  g_assert_cmpint (n_new, ==, podium_plan_get_counts (plan).n_new);
  g_assert_cmpint (n_new, >, 0);
  g_assert_cmpint (n_new, <, 120);
  podium_test_assert_same_results (expected, resumed);
}

static gint64
count_new_after (PodiumStudy *study,
                 PodiumExperiment *experiment,
                 const char *name,
                 const char *text)
{
  g_autoptr (PodiumScenario) scenario = NULL;
  gint64 n_new;

  g_assert_true (podium_component_set (experiment, name, text, NULL));
  scenario = podium_test_run (study, experiment, 2, &n_new);
  g_assert_cmpint (scenario->n_rows % 12, ==, 0);
  return n_new;
}

static void
test_only_what_is_new_runs (void)
{
  g_autoptr (PodiumExperiment) experiment = podium_test_parse_experiment (PODIUM_TEST_EXPERIMENT);
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");

  g_assert_cmpint (count_new_after (study, experiment, "name", "a"), ==, 12 * 7);
  g_assert_cmpint (count_new_after (study, experiment, "name", "b"), ==, 0);
  g_assert_cmpint (count_new_after (study, experiment, "repetitions", "4"), ==, 12 * 2);
  g_assert_cmpint (count_new_after (study, experiment, "seed", "9"), ==, 12 * 8);
  g_assert_cmpint (count_new_after (study, experiment, "iterations", "5"), ==, 12 * 9);
  g_assert_cmpint (count_new_after (study, experiment, "iterations", "5 7"), ==, 12 * 9);

  podium_list_append_take (experiment->solvers,
                           podium_registry_create (podium_solver_registry, "ls", NULL));
  g_assert_cmpint (count_new_after (study, experiment, "name", "twin solvers"), ==, 0);
}

static void
test_a_share_is_even_and_tops_up (void)
{
  g_autoptr (PodiumExperiment) experiment = fickle_experiment_new (0, 0);
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumScenario) half = NULL;
  int per_solver[4] = { 0 };
  gint64 n_runs;

  g_object_set (experiment, "share", 0.5, NULL);
  half = podium_test_run (study, experiment, 2, &n_runs);
  for (int row = 0; row < 12; row++)
    {
      int per_row = 0;

      for (int s = 0; s < 4; s++)
        {
          per_row += half->statuses[row * 4 + s] == PODIUM_STATUS_OK;
          per_solver[s] += !isnan (half->results[row * 4 + s]);
        }
      g_assert_cmpint (per_row, ==, 2);
    }
  for (int s = 0; s < 4; s++)
    g_assert_cmpint (per_solver[s], ==, 6);

  n_runs += count_new_after (study, experiment, "share", "0.7");
  n_runs += count_new_after (study, experiment, "share", "1");
  g_assert_cmpint (n_runs, ==, 12 * 10);
}

static void
test_failures_are_kept_and_retried (void)
{
  g_autoptr (PodiumExperiment) experiment = fickle_experiment_new (0, 3);
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumScenario) scenario = podium_test_run (study, experiment, 1, NULL);
  g_autoptr (PodiumPlan) plan = podium_test_plan (study, experiment);
  g_autoptr (PodiumOutcome) failed = podium_study_load_outcome (study, plan, 0, 3, NULL);
  g_autoptr (PodiumPlan) retry = podium_study_plan (
      study, experiment, &(PodiumPlanOptions){ .retry_failed = TRUE }, NULL, NULL);
  g_autoptr (PodiumOutcome) solved = NULL;
  g_autoptr (PodiumInstance) instance = NULL;
  g_autoptr (PodiumVerdict) verdict = NULL;
  g_autoptr (PodiumEntry) entry = g_list_model_get_item (podium_plan_get_entries (plan), 0);

  g_assert_cmpint (scenario->statuses[3], ==, PODIUM_STATUS_TIMEOUT);
  g_assert_true (isnan (scenario->results[3]));
  g_assert_cmpstr (failed->message, ==, "too slow");
  g_assert_cmpint (podium_plan_get_counts (plan).n_failed, ==, 3);
  g_assert_cmpint (podium_plan_get_counts (retry).n_new, ==, 3);

  g_assert_true (podium_study_run (study, retry, NULL, NULL));
  solved = podium_study_load_outcome (study, retry, 0, 3, NULL);
  instance = podium_study_load_instance (study, entry, NULL);
  verdict = podium_instance_check (instance, solved->solution);
  g_assert_cmpuint (verdict->violations->len, ==, 0);
  g_assert_cmpfloat (verdict->cost, ==, solved->cost);
}

static void
note_cost (PodiumSolution *solution, double cost, gpointer user_data)
{
  double *best = user_data;

  g_assert_cmpfloat (cost, <, *best);
  *best = cost;
}

static void
test_more_threads_solve_no_worse (void)
{
  g_autoptr (PodiumExperiment) experiment = podium_test_parse_experiment (PODIUM_TEST_EXPERIMENT);
  PodiumSet *set = podium_list_peek (experiment->sets, 0);
  g_autoptr (PodiumInstance) instance =
      podium_source_generate (podium_list_peek (set->sources, 0), 1);
  g_autoptr (GPtrArray) solvers = g_ptr_array_new_with_free_func (g_object_unref);
  double reported = INFINITY;
  PodiumRequest quiet = { 1, podium_budget_start (0, 5, NULL) };
  PodiumRequest watched = { 1, podium_budget_start (0, 5, NULL), note_cost, &reported };
  g_autoptr (PodiumOutcome) one = NULL;
  g_autoptr (PodiumOutcome) many = NULL;
  PodiumSolver *winner;

  g_ptr_array_add (solvers, podium_registry_create (podium_solver_registry, "lns", NULL));
  one = podium_solve_best_of (solvers, instance, &quiet, 1, &winner);
  many = podium_solve_best_of (solvers, instance, &watched, 16, &winner);
  g_assert_true (winner == solvers->pdata[0]);
  g_assert_cmpfloat (many->cost, <=, one->cost);
  g_assert_cmpfloat (many->cost, <=, reported + 1e-9);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/runner/repeatable", test_threads_and_stops_change_nothing);
  g_test_add_func ("/runner/only-new", test_only_what_is_new_runs);
  g_test_add_func ("/runner/share", test_a_share_is_even_and_tops_up);
  g_test_add_func ("/runner/failures", test_failures_are_kept_and_retried);
  g_test_add_func ("/runner/best-of", test_more_threads_solve_no_worse);
  return g_test_run ();
}
