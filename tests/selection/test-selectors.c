#include "selection/podium-insight.h"
#include "selection/podium-made-up.h"

#define N_ROWS 150
#define CUTOFF 40

/* For "probed" the features become probes that are right up to an offset. */
static PodiumScenario *
make_scenario (const char *id, int n_rows, double cutoff)
{
  PodiumScenario *scenario = podium_made_up_scenario (n_rows, cutoff);
  g_autoptr (PodiumScenario) whole = podium_made_up_scenario (n_rows, 0);

  for (int j = 0; g_str_equal (id, "probed") && j < 3; j++)
    {
      g_free (scenario->columns[j].name);
      g_free (scenario->columns[j].group);
      scenario->columns[j].name = g_strconcat (PODIUM_PROBE_PREFIX, scenario->solvers[j], NULL);
      scenario->columns[j].group = g_strdup (PODIUM_PROBE_GROUP);
      for (int i = 0; i < n_rows; i++)
        scenario->features[3 * i + j] = whole->results[3 * i + j] + 30 * j;
    }
  return scenario;
}

static void
test_learns (gconstpointer id)
{
  g_autoptr (PodiumScenario) scenario = make_scenario (id, N_ROWS, 0);
  g_autoptr (PodiumEvaluation) evaluation =
      podium_made_up_evaluation (scenario, id, "test=test,rates=0 0.2", 1);

  for (int i = 0; i < 2; i++)
    g_assert_cmpfloat (podium_evaluation_get_gap_closed (evaluation, evaluation->trials->pdata[i],
                                                         PODIUM_ROWS_ALL),
                       >, i == 0 ? 0.85 : 0.6);
}

static gboolean
is_same_choice (const PodiumTrial *x, const PodiumTrial *y, guint position)
{
  const PodiumDecision *p = podium_made_up_decision (x, position);
  const PodiumDecision *q = podium_made_up_decision (y, position);

  for (int k = 0; k < MIN (p->n_slices, q->n_slices); k++)
    {
      PodiumSlice a = g_array_index (x->slices, PodiumSlice, p->first_slice + k);
      PodiumSlice b = g_array_index (y->slices, PodiumSlice, q->first_slice + k);

      if (a.solver != b.solver || a.seconds != b.seconds)
        return FALSE;
    }
  return p->chosen == q->chosen && p->n_slices == q->n_slices;
}

static int
count_changed_choices (PodiumEvaluation *a, PodiumEvaluation *b, int fold)
{
  int count = 0;

  for (guint t = 0; t < a->trials->len; t++)
    {
      const PodiumTrial *x = a->trials->pdata[t], *y = b->trials->pdata[t];

      for (guint i = 0; !g_str_equal (x->selector, PODIUM_ORACLE) && i < x->decisions->len; i++)
        count += podium_made_up_decision (x, i)->fold == fold && !is_same_choice (x, y, i);
    }
  return count;
}

/* Changing the results of a fold's instances never changes the choices made for them, though it
 * does change those for the fold that learns from them. */
static void
test_no_leak (gconstpointer id)
{
  static const char settings[] =
      "missing=mcar mar mnar,rates=0 0.3,treatments=observed none complete median worst";

  for (int cutoff = 0; cutoff <= CUTOFF; cutoff += CUTOFF)
    {
      g_autoptr (PodiumScenario) scenario = make_scenario (id, 40, cutoff);
      g_autoptr (PodiumEvaluation) before = NULL;
      g_autoptr (PodiumEvaluation) after = NULL;

      for (int i = 0; i < 40; i++)
        scenario->rows[i].fold = 1 + i % 2;
      before = podium_made_up_evaluation (scenario, id, settings, 1);
      for (int cell = 0; cell < 3 * 40; cell++)
        if (scenario->rows[cell / 3].fold == 1)
          {
            scenario->results[cell] = cell % 3 == 0 ? 1e-3 : 1e9;
            scenario->statuses[cell] = cell % 3 == 1 ? PODIUM_STATUS_CRASHED : PODIUM_STATUS_OK;
          }
      after = podium_made_up_evaluation (scenario, id, settings, 1);
      g_assert_cmpint (count_changed_choices (before, after, 1), ==, 0);
      g_assert_cmpint (count_changed_choices (before, after, 2), >, 100);
    }
}

static void
test_threads_change_nothing (gconstpointer id)
{
  g_autoptr (PodiumScenario) scenario = make_scenario (id, N_ROWS, CUTOFF);
  g_autoptr (PodiumEvaluation) one = podium_made_up_evaluation (scenario, id, "test=test", 1);
  g_autoptr (PodiumEvaluation) many = podium_made_up_evaluation (scenario, id, "test=test", 8);
  g_autoptr (GBytes) a = podium_evaluation_to_bytes (one);
  g_autoptr (GBytes) b = podium_evaluation_to_bytes (many);

  g_assert_true (g_bytes_equal (a, b));
}

static void
test_scant_data (gconstpointer id)
{
  for (int n_rows = 2; n_rows <= 5; n_rows++)
    {
      g_autoptr (PodiumScenario) scenario = make_scenario (id, n_rows, n_rows % 2 * CUTOFF);
      g_autoptr (PodiumEvaluation) evaluation = NULL;

      scenario->features[1] = NAN;
      scenario->features[2] = INFINITY;
      evaluation = podium_made_up_evaluation (
          scenario, id, "rates=0 0.6 1,treatments=observed none complete median worst", 1);
      for (guint t = 0; t < evaluation->trials->len; t++)
        for (int i = 0; i < n_rows; i++)
          g_assert_true (
              isfinite (podium_made_up_decision (evaluation->trials->pdata[t], i)->score));
    }
}

/* The third solver is a little better on average, and the features say nothing. */
static void
test_auto_ignores_useless_features (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (300, 0);
  g_autoptr (PodiumEvaluation) evaluation = NULL;
  PodiumRandom random = podium_random_from_seed (2);

  for (int cell = 0; cell < 3 * 300; cell++)
    scenario->results[cell] = podium_random_unit (&random) - (cell % 3 == 2 ? 0.1 : 0);
  evaluation = podium_made_up_evaluation (scenario, "auto", "test=test", 1);
  for (int i = 0; i < 100; i++)
    g_assert_cmpint (podium_made_up_decision (evaluation->trials->pdata[0], i)->chosen, ==, 2);
}

/* One solver, which no feature foretells, is quick on each instance, and the others time out. */
static void
test_auto_schedules (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (90, 100);
  g_autoptr (PodiumEvaluation) scheduled = NULL;
  g_autoptr (PodiumEvaluation) single = NULL;
  const PodiumTrial *trial;

  for (int cell = 0; cell < 3 * 90; cell++)
    {
      scenario->statuses[cell] =
          cell / 3 % 3 == cell % 3 ? PODIUM_STATUS_OK : PODIUM_STATUS_TIMEOUT;
      scenario->results[cell] = 10;
    }
  scheduled = podium_made_up_evaluation (scenario, "auto", "test=test", 1);
  single = podium_made_up_evaluation (scenario, "auto", "test=test,single=true", 1);
  trial = scheduled->trials->pdata[0];
  for (int i = 0; i < 30; i++)
    {
      const PodiumDecision *decision = podium_made_up_decision (trial, i);
      double seconds = 0;

      for (int k = 0; k < decision->n_slices; k++)
        seconds += g_array_index (trial->slices, PodiumSlice, decision->first_slice + k).seconds;
      g_assert_cmpfloat_with_epsilon (seconds, 100, 1e-9);
      g_assert_cmpfloat (decision->score, <=, 100);
      g_assert_cmpint (podium_made_up_decision (single->trials->pdata[0], i)->n_slices, ==, 0);
    }
}

/* Under a cutoff that no run comes near, any solver in an opening slice would finish there. */
static void
test_auto_under_a_generous_cutoff (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (N_ROWS, 1e6);
  g_autoptr (PodiumEvaluation) evaluation =
      podium_made_up_evaluation (scenario, "auto", "test=test", 1);

  g_assert_cmpfloat (
      podium_evaluation_get_gap_closed (evaluation, evaluation->trials->pdata[0], PODIUM_ROWS_ALL),
      >, 0.85);
}

/* Falling back on the single best solver would close nothing. */
static void
test_auto_learns_from_twenty_instances (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (20, 0);
  g_autoptr (PodiumEvaluation) evaluation =
      podium_made_up_evaluation (scenario, "auto", "folds=5", 1);

  g_assert_cmpfloat (
      podium_evaluation_get_gap_closed (evaluation, evaluation->trials->pdata[0], PODIUM_ROWS_ALL),
      >, 0.25);
}

static void
test_insight (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (60, 0);
  g_autofree double *importance = podium_scenario_dup_importance (scenario, NULL);
  g_autoptr (GArray) rows = podium_indices_new_range (60);
  g_autofree PodiumContribution *contributions =
      podium_scenario_dup_contributions (scenario, &g_array_index (rows, int, 0), 60);
  g_autoptr (GArray) curve = podium_scenario_dup_learning_curve (scenario, NULL, NULL);
  const PodiumCurvePoint *first = &g_array_index (curve, PodiumCurvePoint, 0);
  const PodiumCurvePoint *last = first + curve->len - 1;
  double explained[2], loss = 0;
  g_autoptr (PodiumMatrix) map = podium_scenario_dup_map (scenario, explained);

  g_assert_cmpfloat (importance[0], >, 0.7);
  g_assert_cmpfloat_with_epsilon (importance[0] + importance[1] + importance[2], 1, 1e-9);
  for (int i = 0; i < 60; i++)
    loss += MAX (0, scenario->results[3 * i + 1] - scenario->results[3 * i]);
  g_assert_cmpfloat_with_epsilon (contributions[0].loss, loss / 60, 1e-9);
  g_assert_cmpint (contributions[0].n_best + contributions[1].n_best + contributions[2].n_best, ==,
                   60);
  g_assert_cmpfloat (last->share, ==, 1);
  g_assert_cmpfloat (first->summary.gap_closed.value, <, last->summary.gap_closed.value);
  g_assert_cmpint (map->n_rows, ==, 60);
  g_assert_cmpfloat (explained[0], >=, explained[1]);
}

static void
test_large_learning_curve (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (5000, 0);
  g_autoptr (GArray) curve = podium_scenario_dup_learning_curve (scenario, NULL, NULL);
  const PodiumSummary *last = &g_array_index (curve, PodiumCurvePoint, curve->len - 1).summary;

  g_assert_cmpint (last->n_rows, ==, 1000);
  g_assert_cmpfloat (last->gap_closed.value, >, 0.95);
}

static void
add_test (const char *id, const char *name, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/selectors/%s/%s", id, name);

  g_test_add_data_func (path, id, test);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  for (const PodiumTypeFunc *type = podium_selector_registry; *type != NULL; type++)
    {
      g_autoptr (GObject) selector = g_object_new ((*type) (), NULL);
      const char *id = podium_component_get_id (selector);

      add_test (id, "learns", test_learns);
      add_test (id, "no-leak", test_no_leak);
      add_test (id, "threads-change-nothing", test_threads_change_nothing);
      add_test (id, "scant-data", test_scant_data);
    }
  g_test_add_func ("/selectors/auto/ignores-useless-features", test_auto_ignores_useless_features);
  g_test_add_func ("/selectors/auto/schedules", test_auto_schedules);
  g_test_add_func ("/selectors/auto/generous-cutoff", test_auto_under_a_generous_cutoff);
  g_test_add_func ("/selectors/auto/twenty-instances", test_auto_learns_from_twenty_instances);
  g_test_add_func ("/selectors/insight", test_insight);
  g_test_add_func ("/selectors/large-learning-curve", test_large_learning_curve);
  return g_test_run ();
}
