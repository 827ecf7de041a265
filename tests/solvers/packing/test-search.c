#include "solvers/packing/support.h"

#include "base/podium-random.h"
#include "solvers/packing/podium-pattern-bound.h"

/* For each set of items, the fewest bins and then the lightest last bin, as one number. */
static int
find_optimum (const PodiumPacking *packing)
{
  gint64 unit = packing->capacity + 1;
  int n_sets = 1 << packing->n_items;
  g_autofree gint64 *best = g_new (gint64, n_sets);

  best[0] = unit;
  for (int set = 1; set < n_sets; set++)
    {
      best[set] = G_MAXINT64;
      for (int item = 0; item < packing->n_items; item++)
        if (set & 1 << item)
          {
            gint64 before = best[set ^ 1 << item];
            gint64 weight = packing->weights[item];
            gint64 after = before % unit + weight < unit ? before + weight
                                                         : (before / unit + 1) * unit + weight;

            best[set] = MIN (best[set], after);
          }
    }
  return (int) (best[n_sets - 1] / unit);
}

static int
find_pattern_bound (const PodiumPacking *packing, int optimum)
{
  g_auto (PodiumItemTypes) types = podium_item_types_find (packing);
  PodiumBudget budget = podium_budget_start (0, 0, NULL);
  g_autofree double *shares = NULL;
  int bound = podium_pattern_bound_find (&types, packing->capacity, 0, G_MAXINT, &budget, &shares);

  g_assert_cmpint (bound, <=, optimum);
  return bound;
}

static void
test_against_exhaustive (void)
{
  static const int capacities[] = { 12, 100, 1000, 100000000 };
  PodiumRandom random = podium_random_from_seed (3);
  int n_proved = 0;

  for (int round = 0; round < 1500; round++)
    {
      int n_items = 1 + podium_random_below (&random, 12);
      int capacity = capacities[round % 4];
      int low = 1 + podium_random_below (&random, capacity / 3);
      int span = 1 + podium_random_below (&random, capacity / 2);
      PodiumPacking packing = { n_items, g_new (gint64, n_items), capacity };
      g_autoptr (PodiumInstance) instance = NULL;
      g_autoptr (PodiumOutcome) outcome = NULL;

      for (int i = 0; i < n_items; i++)
        packing.weights[i] = low + podium_random_below (&random, span);
      instance = podium_packing_instance_new_take ("small", &packing);
      outcome = solve ("bin-search", instance, 10);
      g_assert_cmpfloat (outcome->cost, ==, find_optimum (get_packing (instance)));
      g_assert_cmpfloat (outcome->lower_bound, <=, outcome->cost);
      n_proved += find_pattern_bound (get_packing (instance), (int) outcome->cost) == outcome->cost;
    }
  g_assert_cmpint (n_proved, >, 1450);
}

static void
test_triplets (void)
{
  for (int index = 0; index < 6; index++)
    {
      g_autoptr (PodiumInstance) instance =
          generate ("packing families=triplets sizes=60,120,249", index);
      g_autoptr (PodiumOutcome) outcome = solve ("bin-search", instance, 10000);

      g_assert_cmpfloat (3 * outcome->cost, ==, podium_instance_get_size (instance));
      g_assert_cmpfloat (outcome->lower_bound, ==, outcome->cost);
    }
}

/* Nearly every bin needs seven of these, which no greedy start gives. */
static void
test_similar_lengths (void)
{
  for (int index = 0; index < 4; index++)
    {
      g_autoptr (PodiumInstance) instance =
          generate ("packing sizes=500 capacity=1000 smallest=114 largest=171", index);
      g_autoptr (PodiumOutcome) outcome = solve ("bin-search", instance, 500);

      g_assert_cmpfloat (outcome->cost, ==, outcome->lower_bound);
    }
}

static void
test_any_shape_stays_feasible (void)
{
  static const char *const recipes[] = {
    "packing sizes=3000 capacity=100000 smallest=500 largest=2000",
    "packing sizes=40,400,4000 capacity=1000000000 smallest=1 largest=700000000",
    "packing sizes=30,300 capacity=1000 smallest=90 largest=140",
    "packing sizes=20000",
  };

  for (int index = 0; index < 12; index++)
    {
      g_autoptr (PodiumInstance) instance = generate (recipes[index % 4], index / 4);
      g_autoptr (PodiumOutcome) greedy = solve ("ffd", instance, 0);
      g_autoptr (PodiumOutcome) outcome = solve ("bin-search", instance, 50);

      g_assert_cmpfloat (outcome->cost, <=, greedy->cost);
      g_assert_cmpfloat (outcome->lower_bound, >=, greedy->lower_bound);
      g_assert_cmpfloat (outcome->lower_bound, <=, outcome->cost);
    }
}

static void
test_stop (void)
{
  g_autoptr (PodiumInstance) instance = generate ("packing families=triplets sizes=501", 0);
  g_autoptr (PodiumSolver) solver = create_component (podium_solver_registry, "bin-search");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  PodiumRequest request = { 1, podium_budget_start (1000, 0, cancellable) };
  g_autoptr (PodiumOutcome) outcome = NULL;

  g_cancellable_cancel (cancellable);
  outcome = podium_solver_run (solver, instance, &request);
  g_assert_cmpint (outcome->status, ==, PODIUM_STATUS_OK);
  g_assert_cmpfloat (outcome->cost, >, 167);
}

static void
test_published_optima (void)
{
  g_autoptr (GFile) data = podium_test_dup_benchmark (".");
  g_autoptr (GBytes) table = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  int n_files = 0;
  int n_optimal = 0;

  if (data == NULL)
    return;
  table = load_below (data, "best-known.csv");
  rows = split_table (table);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      g_autoptr (PodiumInstance) instance = NULL;
      g_autoptr (PodiumOutcome) outcome = NULL;

      if (!g_str_has_prefix (row[0], "bpp/falkenauer") && !g_str_has_prefix (row[0], "bpp/scholl"))
        continue;
      instance = read_below (data, row[0], NULL);
      outcome = solve ("bin-search", instance, 0);
      g_assert_cmpfloat (outcome->lower_bound, <=, atoi (row[1]));
      g_assert_cmpfloat (outcome->cost, <=, atoi (row[1]) + 1);
      n_optimal += outcome->cost == atoi (row[1]);
      n_files++;
    }
  g_assert_cmpint (n_files, >=, 40);
  g_assert_cmpfloat (n_optimal, >=, 0.95 * n_files);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/search/against-exhaustive", test_against_exhaustive);
  g_test_add_func ("/search/triplets", test_triplets);
  g_test_add_func ("/search/similar-lengths", test_similar_lengths);
  g_test_add_func ("/search/any-shape-stays-feasible", test_any_shape_stays_feasible);
  g_test_add_func ("/search/stop", test_stop);
  g_test_add_func ("/search/published-optima", test_published_optima);
  return g_test_run ();
}
