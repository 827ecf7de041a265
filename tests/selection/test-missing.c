#include "selection/podium-made-up.h"

#define N_ROWS 200

static PodiumMatrix *
hide (PodiumScenario *scenario, PodiumMechanism mechanism, double rate)
{
  g_autoptr (GArray) rows = podium_indices_new_range (scenario->n_rows);
  g_autoptr (PodiumPool) pool = podium_pool_new (scenario, rows, NULL, NULL, 1);

  return podium_pool_dup_costs (pool, &(PodiumMask){ mechanism, rate, .column = 1, .seed = 1 });
}

static void
test_rates_are_exact_and_nested (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (N_ROWS, 0);

  for (int mechanism = 0; podium_mechanisms[mechanism].id != NULL; mechanism++)
    {
      g_autoptr (PodiumMatrix) few = hide (scenario, mechanism, 0.051);
      g_autoptr (PodiumMatrix) many = hide (scenario, mechanism, 0.25);
      int n_few = 0, n_many = 0;

      for (int i = 0; i < 3 * N_ROWS; i++)
        {
          n_few += isnan (few->values[i]) && isnan (many->values[i]);
          n_many += isnan (many->values[i]) != 0;
        }
      g_assert_cmpint (n_few, ==, 31);
      g_assert_cmpint (n_many, ==, 150);
    }
}

static void
test_mechanisms (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (N_ROWS, 0);
  g_autoptr (PodiumMatrix) by_feature = hide (scenario, PODIUM_MECHANISM_MAR, 0.25);
  g_autoptr (PodiumMatrix) by_result = hide (scenario, PODIUM_MECHANISM_MNAR, 0.25);
  double best_hidden = INFINITY, worst_kept = 0;
  int n_high = 0;

  for (int i = 0; i < 3 * N_ROWS; i++)
    {
      n_high += isnan (by_feature->values[i]) && scenario->features[i / 3 * 3 + 1] > 0.5;
      if (isnan (by_result->values[i]))
        best_hidden = MIN (best_hidden, scenario->results[i]);
      else
        worst_kept = MAX (worst_kept, scenario->results[i]);
    }
  g_assert_cmpint (n_high, >, 95);
  g_assert_cmpfloat (best_hidden, >=, worst_kept);
}

static void
test_treatments (void)
{
  static const struct
  {
    PodiumTreatment treatment;
    int n_rows;
    double first;
  } cases[] = {
    { PODIUM_TREATMENT_NONE, 4, NAN },   { PODIUM_TREATMENT_OBSERVED, 4, NAN },
    { PODIUM_TREATMENT_COMPLETE, 3, 1 }, { PODIUM_TREATMENT_MEDIAN, 5, 2 },
    { PODIUM_TREATMENT_WORST, 5, 9 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PodiumMatrix costs = { 5, 2, (double[]){ NAN, 4, NAN, NAN, 1, 9, 2, 5, 6, 7 } };
      g_autoptr (GArray) rows = podium_indices_new_range (5);

      podium_treatment_apply (cases[i].treatment, &costs, rows, 0);
      g_assert_cmpint (costs.n_rows, ==, cases[i].n_rows);
      g_assert_cmpint (podium_indices_get (rows, costs.n_rows - 1), ==, 4);
      g_assert_true (isnan (cases[i].first) ? isnan (costs.values[0])
                                            : costs.values[0] == cases[i].first);
    }
}

static void
test_tie_rules (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (N_ROWS, 0);
  g_autoptr (GArray) rows = podium_indices_new_range (N_ROWS);
  g_autoptr (PodiumPool) pool = podium_pool_new (scenario, rows, NULL, NULL, 1);
  g_autoptr (GArray) columns = podium_indices_new ();
  g_autoptr (GPtrArray) queries = g_ptr_array_new ();
  int counts[3][3] = { { 0 } };

  /* The last two solvers tie, except on one row, where the third wins. */
  for (int i = 0; i < 3 * N_ROWS; i++)
    scenario->results[i] = i % 3 == 0 ? 9 : i == 2 ? 1 : 2;
  for (int ties = 0; ties < 3; ties++)
    {
      g_autoptr (PodiumLesson) lesson =
          podium_lesson_new (pool, &(PodiumConditions){ .ties = ties }, columns, queries);
      g_autofree int *labels = podium_lesson_dup_labels (lesson);

      for (int i = 0; i < N_ROWS; i++)
        counts[ties][labels[i]]++;
    }
  g_assert_cmpint (counts[PODIUM_TIES_BEST_MEAN][2], ==, N_ROWS);
  g_assert_cmpint (counts[PODIUM_TIES_FIRST][1], ==, N_ROWS - 1);
  g_assert_cmpint (counts[PODIUM_TIES_RANDOM][0], ==, 0);
  g_assert_cmpint (ABS (counts[PODIUM_TIES_RANDOM][1] - N_ROWS / 2), <, 25);
}

static void
test_a_failure_is_bad_and_no_run_is_unknown (void)
{
  g_autoptr (PodiumScenario) scenario = podium_made_up_scenario (1, 0);
  double costs[3];

  scenario->maximize = TRUE;
  memcpy (scenario->results, (double[]){ 5, NAN, NAN }, sizeof costs);
  scenario->statuses[1] = PODIUM_STATUS_CRASHED;
  scenario->statuses[2] = PODIUM_STATUS_NOT_RUN;
  podium_scenario_get_costs (scenario, 0, costs);
  g_assert_cmpfloat (costs[0], ==, -5);
  g_assert_cmpfloat (costs[1], ==, -4.5);
  g_assert_true (isnan (costs[2]));
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/missing/rates-are-exact-and-nested", test_rates_are_exact_and_nested);
  g_test_add_func ("/missing/mechanisms", test_mechanisms);
  g_test_add_func ("/missing/treatments", test_treatments);
  g_test_add_func ("/missing/tie-rules", test_tie_rules);
  g_test_add_func ("/missing/reasons", test_a_failure_is_bad_and_no_run_is_unknown);
  return g_test_run ();
}
