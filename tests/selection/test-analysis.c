#include "selection/podium-judge.h"
#include "selection/podium-made-up.h"
#include "selection/podium-recommendation.h"

static void
set_text (char **field, const char *text)
{
  g_free (*field);
  *field = g_strdup (text);
}

/* 20 TSP rows, 20 CVRP rows and 20 CVRPTW rows, in sets of those names. The features belong to
 * routing, CVRP and CVRPTW, and the costs of the three problems differ in scale. */
static PodiumScenario *
make_routing_scenario (void)
{
  const PodiumProblem *problems[] = { &podium_problem_tsp, &podium_problem_cvrp,
                                      &podium_problem_cvrptw };
  PodiumScenario *scenario = podium_made_up_scenario (60, 0);

  for (int i = 0; i < 60; i++)
    {
      scenario->rows[i].problem = problems[i / 20];
      set_text (&scenario->rows[i].set, problems[i / 20]->id);
      for (int j = 0; j < 3; j++)
        scenario->results[3 * i + j] *= i < 20 ? 1e6 : 1;
    }
  for (int j = 0; j < 3; j++)
    scenario->columns[j].problem = j == 0 ? &podium_problem_routing : problems[j];
  return scenario;
}

static void
assert_source (const PodiumTrial *trial, const char *trained_on, const char *node, int n_features)
{
  g_assert_cmpstr (trial->trained_on, ==, trained_on);
  g_assert_cmpstr (trial->node, ==, node);
  g_assert_cmpint (trial->n_features, ==, n_features);
}

static void
test_cold_start_climbs (void)
{
  g_autoptr (PodiumScenario) scenario = make_routing_scenario ();
  g_autoptr (PodiumEvaluation) apart =
      podium_made_up_evaluation (scenario, "knn", "train=tsp cvrp,test=cvrptw", 1);
  g_autoptr (PodiumEvaluation) pooled =
      podium_made_up_evaluation (scenario, "knn", "test=cvrptw", 1);
  g_autoptr (PodiumEvaluation) demanding =
      podium_made_up_evaluation (scenario, "knn", "test=cvrptw,min-instances=21", 1);
  PodiumTrial *from_tsp = podium_evaluation_find_trial (apart, PODIUM_ROLE_SELECTOR, "knn", "tsp");

  assert_source (from_tsp, "tsp", "routing", 1);
  g_assert_cmpfloat (podium_trial_get_mean_rho (from_tsp, PODIUM_ROWS_ALL), >, 0.8);
  assert_source (podium_evaluation_find_trial (apart, PODIUM_ROLE_SELECTOR, "knn", "cvrp"), "cvrp",
                 "cvrp", 2);
  assert_source (pooled->trials->pdata[0], "cvrp", "cvrp", 2);
  assert_source (demanding->trials->pdata[0], "routing", "routing", 1);
  g_assert_cmpint (((PodiumTrial *) demanding->trials->pdata[0])->n_training_rows, ==, 40);
}

static void
test_foreign_solver_is_never_chosen (void)
{
  g_autoptr (PodiumScenario) scenario = make_routing_scenario ();
  g_autoptr (PodiumEvaluation) evaluation = NULL;

  for (int i = 40; i < 60; i++)
    scenario->statuses[3 * i + 1] = PODIUM_STATUS_NOT_RUN;
  evaluation = podium_made_up_evaluation (scenario, "knn", "min-instances=30", 1);
  for (guint t = 0; t < evaluation->trials->len; t++)
    {
      const PodiumTrial *trial = evaluation->trials->pdata[t];

      for (int i = 40; trial->role != PODIUM_ROLE_SOLVER && i < 60; i++)
        g_assert_cmpint (podium_made_up_decision (trial, i)->chosen, !=, 1);
    }
}

static void
test_recommendation (void)
{
  g_autoptr (PodiumScenario) scenario = make_routing_scenario ();
  g_autoptr (PodiumSelector) knn = podium_registry_create (podium_selector_registry, "knn", NULL);
  const double features[] = { 0.95, NAN, NAN };
  PodiumQuery query = { &podium_problem_vrp, features };
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumRecommendation) own = NULL;
  g_autoptr (PodiumRecommendation) advice =
      podium_recommendation_new (knn, scenario, &query, NULL, &error);

  g_assert_no_error (error);
  for (int place = 0; place < 3; place++)
    g_assert_cmpint (podium_indices_get (advice->ranking, place), ==, 2 - place);
  g_assert_true (advice->trained_on == &podium_problem_cvrp);
  g_assert_true (advice->node == &podium_problem_vrp);
  g_assert_cmpint (advice->n_training_rows, ==, 40);
  g_assert_cmpint (g_array_index (advice->similar, PodiumSimilarRow, 0).best_solver, ==, 2);

  query.problem = &podium_problem_cvrp;
  own = podium_recommendation_new (knn, scenario, &query, NULL, &error);
  g_assert_cmpint (own->n_training_rows, ==, 20);

  query.problem = &podium_problem_bpp;
  g_assert_null (podium_recommendation_new (knn, scenario, &query, NULL, &error));
  g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_UNSUPPORTED);
}

static void
test_folds_keep_groups_whole (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (60, 0);
  g_autoptr (PodiumEvaluation) evaluation = NULL;
  int sizes[6] = { 0 };

  for (int i = 30; i < 60; i++)
    set_text (&scenario->rows[i].group, scenario->rows[i - 30].group);
  evaluation = podium_made_up_evaluation (scenario, "knn", "folds=5", 1);
  for (int i = 0; i < 30; i++)
    {
      int fold = podium_made_up_decision (evaluation->trials->pdata[0], i)->fold;

      g_assert_cmpint (podium_made_up_decision (evaluation->trials->pdata[0], i + 30)->fold, ==,
                       fold);
      sizes[fold]++;
    }
  for (int fold = 1; fold <= 5; fold++)
    g_assert_cmpint (sizes[fold], ==, 6);
}

static void
test_summary_of_unseen_rows (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (90, 0);
  g_autoptr (PodiumEvaluation) evaluation = NULL;
  g_autoptr (GPtrArray) repeats = NULL;
  PodiumSummary summary;

  for (int i = 60; i < 70; i++)
    set_text (&scenario->rows[i].group, scenario->rows[i - 60].group);
  evaluation = podium_made_up_evaluation (scenario, "knn", "test=test,seeds=3", 1);
  repeats = podium_evaluation_list_repeats (evaluation, evaluation->trials->pdata[0]);
  summary = podium_evaluation_summarise (evaluation, repeats, PODIUM_ROWS_UNSEEN);
  g_assert_cmpuint (repeats->len, ==, 3);
  g_assert_cmpint (summary.n_rows, ==, 20);
  g_assert_cmpfloat_with_epsilon (
      summary.gap_closed.value,
      (summary.single_best - summary.score) / (summary.single_best - summary.oracle), 1e-12);
  g_assert_cmpfloat (summary.gap_closed.low, <=, summary.gap_closed.value);
  g_assert_cmpfloat (summary.gap_closed.high, <=, 1);
}

static void
test_rate_zero_is_fitted_once (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (60, 0);
  g_autoptr (PodiumEvaluation) evaluation = podium_made_up_evaluation (
      scenario, "knn", "test=test,missing=mcar mnar,rates=0 0.25,treatments=none complete", 1);
  PodiumTrial **trials = (PodiumTrial **) evaluation->trials->pdata;

  g_assert_cmpuint (evaluation->trials->len, ==, 8 + N_MADE_UP_SOLVERS + 3);
  g_assert_true (trials[0]->decisions == trials[5]->decisions);
  g_assert_cmpstr (trials[5]->missing, ==, "mnar");
  g_assert_cmpstr (trials[5]->treatment, ==, "complete");
  g_assert_cmpint (trials[5]->n_training_rows, ==, 40);
  g_assert_cmpint (trials[3]->n_training_rows, <, 30);
}

static void
test_schedule_costs (void)
{
  const PodiumSchedule schedule = { 2, { { 0, 10 }, { 1, 90 } } };

  g_assert_cmpfloat (podium_schedule_get_cost (&schedule, (double[]){ 10, 1 }, 100, 0), ==, 10);
  g_assert_cmpfloat (podium_schedule_get_cost (&schedule, (double[]){ 11, 5 }, 100, 0), ==, 15);
  g_assert_cmpfloat (podium_schedule_get_cost (&schedule, (double[]){ 11, 91 }, 100, 0), ==, 1000);
  g_assert_cmpfloat (podium_schedule_get_cost (&schedule, (double[]){ 11, 89 }, 100, 2), ==, 1000);
}

static void
test_feature_costs_fall_on_selectors_only (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (60, 1000);
  g_autoptr (PodiumEvaluation) free = NULL;
  g_autoptr (PodiumEvaluation) charged = NULL;

  for (int i = 0; i < 60; i++)
    scenario->rows[i].feature_seconds = 2;
  free = podium_made_up_evaluation (scenario, "knn", "", 1);
  charged = podium_made_up_evaluation (scenario, "knn", "charge=true", 1);
  g_assert_true (charged->costs_charged && !free->costs_charged);
  for (guint i = 0; i < free->trials->len; i++)
    g_assert_cmpfloat_with_epsilon (
        podium_trial_get_mean_score (charged->trials->pdata[i], PODIUM_ROWS_ALL),
        podium_trial_get_mean_score (free->trials->pdata[i], PODIUM_ROWS_ALL) + (i == 0 ? 2 : 0),
        1e-9);
}

static void
test_stored_forms (void)
{
  g_autoptr (PodiumScenario) scenario = make_routing_scenario ();
  g_autoptr (PodiumScenario) smaller = podium_made_up_scenario (5, 0);
  g_autoptr (PodiumEvaluation) evaluation =
      podium_made_up_evaluation (scenario, "knn", "rates=0 0.1,treatments=none median", 1);
  g_autoptr (GBytes) table = podium_scenario_to_bytes (scenario);
  g_autoptr (GBytes) trials = podium_evaluation_to_bytes (evaluation);
  g_autoptr (PodiumScenario) scenario_copy = podium_scenario_new_from_bytes (table, NULL);
  g_autoptr (PodiumEvaluation) evaluation_copy =
      podium_evaluation_new_from_bytes (scenario, trials);
  g_autoptr (GBytes) table_again = podium_scenario_to_bytes (scenario_copy);
  g_autoptr (GBytes) trials_again = podium_evaluation_to_bytes (evaluation_copy);
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (table, 0, g_bytes_get_size (table) / 2);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_bytes_equal (table, table_again));
  g_assert_true (g_bytes_equal (trials, trials_again));
  g_assert_true (scenario_copy->rows[59].problem == &podium_problem_cvrptw);
  g_assert_null (podium_evaluation_new_from_bytes (smaller, trials));
  g_assert_null (podium_evaluation_new_from_bytes (scenario, table));
  g_assert_null (podium_scenario_new_from_bytes (cut, &error));
  g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_INVALID);
}

static void
test_mistakes_are_named (void)
{
  static const char *const mistakes[][2] = {
    { "test=tset", "tset" },       { "train=trian", "trian" },
    { "features=fancy", "fancy" }, { "missing=mar,rates=0.1,mar-feature=f9", "f9" },
    { "folds=1", "two folds" },
  };
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (12, 0);

  for (guint i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autoptr (PodiumAnalysis) analysis = podium_made_up_analysis ("knn", mistakes[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (podium_analysis_run (analysis, scenario, 1, NULL, &error));
      g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, mistakes[i][1]));
    }
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/analysis/cold-start-climbs", test_cold_start_climbs);
  g_test_add_func ("/analysis/foreign-solver-is-never-chosen", test_foreign_solver_is_never_chosen);
  g_test_add_func ("/analysis/recommendation", test_recommendation);
  g_test_add_func ("/analysis/folds-keep-groups-whole", test_folds_keep_groups_whole);
  g_test_add_func ("/analysis/summary-of-unseen-rows", test_summary_of_unseen_rows);
  g_test_add_func ("/analysis/rate-zero-is-fitted-once", test_rate_zero_is_fitted_once);
  g_test_add_func ("/analysis/schedule-costs", test_schedule_costs);
  g_test_add_func ("/analysis/feature-costs", test_feature_costs_fall_on_selectors_only);
  g_test_add_func ("/analysis/stored-forms", test_stored_forms);
  g_test_add_func ("/analysis/mistakes-are-named", test_mistakes_are_named);
  return g_test_run ();
}
