#include "solvers/packing/support.h"

#include "problems/routing/podium-routing-instance.h"

/* A vehicle for each customer works if anything does. */
static void
assert_servable (PodiumInstance *instance)
{
  int n_customers = podium_instance_get_size (instance) - 1;
  g_autoptr (PodiumSolution) solution = podium_solution_new (n_customers, n_customers);
  g_autoptr (PodiumVerdict) verdict = NULL;

  for (int i = 0; i < n_customers; i++)
    {
      solution->starts[i] = i;
      solution->members[i] = i + 1;
    }
  verdict = podium_instance_check (instance, solution);
  g_assert_cmpuint (verdict->violations->len, ==, 0);
}

static void
test_routing (gconstpointer problem)
{
  static const int sizes[] = { 3, 25, 100, 400, 1000 };
  g_autofree char *recipe =
      g_strdup_printf ("routing problem=%s sizes=3,25,100,400,1000", (const char *) problem);
  gboolean is_tsp = g_str_equal (problem, "tsp");

  for (int index = 0; index < 90; index++)
    {
      g_autoptr (PodiumInstance) instance = generate (recipe, index);
      g_autoptr (PodiumInstance) again = generate (recipe, index);

      g_assert_cmpstr (podium_instance_get_problem (instance)->id, ==, problem);
      g_assert_cmpint (podium_instance_get_size (instance), ==, sizes[index % 5] + !is_tsp);
      assert_same_instance (instance, again);
      assert_round_trip (instance);
      if (!is_tsp)
        assert_servable (instance);
    }
}

static void
test_packing (void)
{
  g_autoptr (PodiumInstance) uniform =
      generate ("packing sizes=500 capacity=50 families=uniform,triplets", 0);
  g_autoptr (PodiumInstance) triplets = generate ("packing sizes=500 families=uniform,triplets", 1);

  for (int i = 0; i < 498; i++)
    {
      g_assert_true (get_packing (uniform)->weights[i] >= 20
                     && get_packing (uniform)->weights[i] <= 50);
      g_assert_true (get_packing (triplets)->weights[i] >= 250
                     && get_packing (triplets)->weights[i] < 500);
    }
  g_assert_cmpint (podium_packing_sum_weights (get_packing (triplets)), ==, 166 * 1000);
  assert_round_trip (uniform);
}

static void
test_evolved (gconstpointer aim)
{
  static const char *const heuristics[] = { "ff", "bf", "wf", "awf" };
  g_autofree char *recipe = g_strconcat ("evolved aim=", aim, NULL);
  double usage[4][4] = { 0 };

  for (int index = 0; index < 40; index++)
    {
      g_autoptr (PodiumInstance) instance = generate (recipe, index);

      for (int h = 0; h < 4; h++)
        {
          g_autoptr (PodiumOutcome) outcome = solve (heuristics[h], instance, 0);

          usage[index % 4][h] += outcome->usage / 10;
        }
    }
  for (int target = 0; target < 4; target++)
    for (int rival = 0; rival < 4; rival++)
      if (rival != target)
        g_assert_cmpfloat ((usage[target][target] - usage[target][rival])
                               * (g_str_equal (aim, "hard") ? -1 : 1),
                           >, 0.01);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_data_func ("/generators/tsp", "tsp", test_routing);
  g_test_add_data_func ("/generators/cvrp", "cvrp", test_routing);
  g_test_add_data_func ("/generators/cvrptw", "cvrptw", test_routing);
  g_test_add_func ("/generators/packing", test_packing);
  g_test_add_data_func ("/generators/evolved-hard", "hard", test_evolved);
  g_test_add_data_func ("/generators/evolved-favouring", "favouring", test_evolved);
  return g_test_run ();
}
