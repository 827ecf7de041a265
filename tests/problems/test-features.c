#include "solvers/packing/support.h"

#include "problems/podium-feature.h"
#include "problems/routing/podium-routing-instance.h"

#include <math.h>

typedef struct
{
  const char *id;
  double value;
} Expected;

static double
get_feature (const double *values, const char *id)
{
  int count;
  const PodiumFeature *features = podium_feature_get_all (&count);

  for (int i = 0; i < count; i++)
    if (g_str_equal (features[i].id, id))
      return values[i];
  g_error ("No feature is called %s", id);
}

static void
assert_features (const char *text, const Expected *expected, guint count)
{
  g_autoptr (PodiumInstance) instance = read_text (text, NULL);
  g_autofree double *values = podium_instance_compute_features (instance);

  for (guint i = 0; i < count; i++)
    {
      g_test_message ("%s", expected[i].id);
      g_assert_cmpfloat_with_epsilon (get_feature (values, expected[i].id), expected[i].value,
                                      1e-9);
    }
}

static void
test_tree (void)
{
  g_assert_true (podium_problem_find ("CVRPTW") == &podium_problem_cvrptw);
  g_assert_true (podium_problem_find_shared (&podium_problem_cvrptw, &podium_problem_cvrp)
                 == &podium_problem_cvrp);
  g_assert_true (podium_problem_find_shared (&podium_problem_tsp, &podium_problem_cvrptw)
                 == &podium_problem_routing);
  g_assert_null (podium_problem_find_shared (&podium_problem_tsp, &podium_problem_bpp));
  g_assert_false (podium_problem_is_a (&podium_problem_vrp, &podium_problem_cvrp));
}

/* A 3 by 4 rectangle, whose distances are 3, 3, 4, 4, 5 and 5. */
static void
test_routing_by_hand (void)
{
  const Expected expected[] = {
    { "nodes", 4 },
    { "distance-min", 3 },
    { "distance-mean", 4 },
    { "distance-max", 5 },
    { "distance-sd", sqrt (2.0 / 3) },
    { "distance-median", 4 },
    { "fewest-vehicles", 2 },
    { "depot-distance-max", 5 },
    { "capacity", 10 },
    { "tightness", 0.6 },
    { "demand-median", 3 },
    { "horizon", 90 },
    { "service-mean", 2 },
    { "window-mean", 20 },
    { "ready-max", 50 },
    { "due-min", 20 },
  };

  assert_features ("VEHICLE\n3 10\nCUSTOMER\n0 0 0 0 10 100 0\n1 0 3 1 10 20 1\n2 4 3 3 20 50 2\n3 "
                   "4 0 8 50 70 3",
                   expected, G_N_ELEMENTS (expected));
}

static void
test_tsp_by_hand (void)
{
  static const Expected expected[] = {
    { "nearest-min", 1 },
    { "nearest-mean", 3 },
    { "nearest-max", 5 },
    { "distance-mean", 3.5 },
  };

  assert_features (
      "DIMENSION: 3\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 1 2 3 0 4 5 6 0",
      expected, G_N_ELEMENTS (expected));
}

/* The runs that an item cuts short are 30 16, 16 32 2 and 32 2 20. */
static void
test_packing_by_hand (void)
{
  static const Expected expected[] = {
    { "length", 20.0 / 32 },
    { "small", 1.0 / 6 },
    { "large", 5.0 / 6 },
    { "items", 6 },
    { "length-max", 0.5 },
    { "spare-room", 8.0 / 64 },
    { "last-gap", 22.0 / 64 },
    { "first-gap", 18.0 / 64 },
    { "first-gap-left", 16.0 / 64 },
    { "pressure-last", 20.0 / 28 },
    { "pressure-max", 20.0 / 28 },
    { "shortest-ahead", 8.0 / 64 },
    { "run-gap", 14.0 / 64 },
    { "full-runs", 0 },
  };

  assert_features ("6 64\n30 16 32 2 20 20", expected, G_N_ELEMENTS (expected));
}

static void
test_each_problem_has_its_own (void)
{
  static const char *const recipes[] = {
    "routing problem=tsp sizes=3",
    "routing problem=cvrp",
    "routing problem=cvrptw",
    "packing sizes=3 capacity=1",
  };
  int count;
  const PodiumFeature *features = podium_feature_get_all (&count);

  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++)
    {
      g_autoptr (PodiumInstance) instance = generate (recipes[i], 0);
      g_autofree double *values = podium_instance_compute_features (instance);

      for (int f = 0; f < count; f++)
        g_assert_cmpint (
            isfinite (values[f]) != 0, ==,
            podium_problem_is_a (podium_instance_get_problem (instance), features[f].problem));
    }
  for (int f = 0; f < count; f++)
    for (int other = 0; other < f; other++)
      g_assert_cmpstr (features[f].id, !=, features[other].id);
}

static void
test_sample_is_close (void)
{
  g_autoptr (PodiumInstance) instance =
      generate ("routing problem=tsp sizes=2100 layouts=clustered", 0);
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  g_autofree double *values = podium_instance_compute_features (instance);
  g_autofree double *again = podium_instance_compute_features (instance);
  double mean = 0;

  for (int from = 0; from < routing->n_nodes; from++)
    for (int to = 0; to < from; to++)
      mean += podium_routing_get_distance (routing, from, to) / (2100 * 2099 / 2.0);
  g_assert_cmpfloat_with_epsilon (get_feature (values, "distance-mean"), mean, 0.01 * mean);
  g_assert_cmpfloat (get_feature (values, "distance-mean"), ==,
                     get_feature (again, "distance-mean"));
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/features/tree", test_tree);
  g_test_add_func ("/features/routing-by-hand", test_routing_by_hand);
  g_test_add_func ("/features/tsp-by-hand", test_tsp_by_hand);
  g_test_add_func ("/features/packing-by-hand", test_packing_by_hand);
  g_test_add_func ("/features/each-problem-has-its-own", test_each_problem_has_its_own);
  g_test_add_func ("/features/sample-is-close", test_sample_is_close);
  return g_test_run ();
}
