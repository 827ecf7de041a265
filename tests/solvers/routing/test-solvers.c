/* What holds for whole runs. podium_solver_run() has the checker judge every one. */

#include "formats/podium-formats.h"
#include "solvers/podium-registry.h"
#include "solvers/routing/podium-test-routing.h"
#include "support/podium-test.h"

#include <math.h>

#define WITH_WINDOWS (PODIUM_TEST_CAPACITY | PODIUM_TEST_WINDOWS)

typedef struct
{
  const char *id;
  gboolean takes_tours;
  gboolean takes_vehicles;
  gboolean is_strong;
  gint64 iterations; /* a short run */
} Entrant;

static const Entrant entrants[] = {
  { "gh", TRUE, TRUE, FALSE, 0 },      { "grh", TRUE, TRUE, FALSE, 0 },
  { "ls", TRUE, TRUE, FALSE, 50 },     { "grasp", TRUE, TRUE, FALSE, 2 },
  { "sa", TRUE, TRUE, FALSE, 3000 },   { "lns", TRUE, TRUE, FALSE, 100 },
  { "sisr", FALSE, TRUE, TRUE, 2000 }, { "hgs", FALSE, TRUE, TRUE, 30 },
  { "lk", TRUE, FALSE, TRUE, 200 },    { "eax", TRUE, FALSE, TRUE, 1000 },
};

static gboolean
takes (const Entrant *entrant, PodiumTestTraits traits)
{
  if (traits & PODIUM_TEST_CAPACITY)
    return entrant->takes_vehicles;
  return entrant->takes_tours && !(traits & (PODIUM_TEST_WINDOWS | PODIUM_TEST_LENGTH));
}

static PodiumTestTraits
get_usual_traits (const Entrant *entrant)
{
  return entrant->takes_vehicles ? WITH_WINDOWS : 0;
}

static void
test_constraints (gconstpointer data)
{
  const Entrant *entrant = data;
  const int sizes[] = { 2, 3, 4, 5, 7, 40 };

  for (int traits = 0; traits <= PODIUM_TEST_ALL_TRAITS; traits++)
    for (guint i = 0; i < G_N_ELEMENTS (sizes) && takes (entrant, traits); i++)
      {
        g_autoptr (PodiumInstance) instance =
            podium_test_instance_new (sizes[i], traits, traits + i);

        g_assert_cmpfloat (podium_test_get_cost (entrant->id, instance, entrant->iterations, i), >,
                           0);
      }
}

/* Past the size up to which distances are kept in a matrix. */
static void
test_computed_distances (gconstpointer data)
{
  const Entrant *entrant = data;
  PodiumRouting routing = podium_test_routing_new (1300, get_usual_traits (entrant), 1);
  g_autoptr (PodiumInstance) instance = NULL;

  routing.rounding = PODIUM_ROUNDING_TRUNC1;
  instance = podium_routing_instance_new_take ("large", &routing);
  g_assert_cmpfloat (podium_test_get_cost (entrant->id, instance, 1, 1), >, 0);
}

static void
test_same_seed (gconstpointer data)
{
  const Entrant *entrant = data;
  g_autoptr (PodiumInstance) instance =
      podium_test_instance_new (120, get_usual_traits (entrant), 2);
  g_autoptr (PodiumOutcome) first =
      podium_test_solve (entrant->id, instance, entrant->iterations, 7);
  g_autoptr (PodiumOutcome) again =
      podium_test_solve (entrant->id, instance, entrant->iterations, 7);
  g_autoptr (GBytes) first_bytes = podium_solution_to_bytes (first->solution);
  g_autoptr (GBytes) again_bytes = podium_solution_to_bytes (again->solution);

  g_assert_true (g_bytes_equal (first_bytes, again_bytes));
}

typedef struct
{
  PodiumInstance *instance;
  GCancellable *cancellable;
  double cost;
} Watcher;

static void
stop_on_report (PodiumSolution *solution, double cost, gpointer data)
{
  Watcher *watcher = data;
  g_autoptr (PodiumVerdict) verdict = podium_instance_check (watcher->instance, solution);

  g_assert_cmpuint (verdict->violations->len, ==, 0);
  g_assert_cmpfloat (verdict->cost, ==, cost);
  watcher->cost = cost;
  g_cancellable_cancel (watcher->cancellable);
}

/* The budget is endless, so only Stop ends the run: before it starts, or at its first report. */
static void
test_stop (gconstpointer data)
{
  const Entrant *entrant = data;
  g_autoptr (PodiumInstance) instance =
      podium_test_instance_new (60, get_usual_traits (entrant), 3);
  g_autoptr (PodiumSolver) solver =
      podium_registry_create (podium_solver_registry, entrant->id, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Watcher watcher = { instance, cancellable, INFINITY };

  for (int round = 0; round < 2; round++)
    {
      PodiumRequest request = { 1, podium_budget_start (0, G_MAXINT, cancellable), stop_on_report,
                                &watcher };
      g_autoptr (PodiumOutcome) outcome = podium_solver_run (solver, instance, &request);

      g_assert_cmpint (outcome->status, ==, PODIUM_STATUS_OK);
      g_assert_cmpfloat (outcome->cost, <=, watcher.cost);
      watcher.cost = INFINITY;
    }
  g_assert_true (!entrant->is_strong || g_cancellable_is_cancelled (cancellable));
}

/* The least cost of any order of the customers, cut into routes in any way. */
static double
try_all (PodiumInstance *instance, PodiumSolution *solution, int n_placed, int n_customers)
{
  int *members = solution->members;
  double best = INFINITY;

  if (n_placed == n_customers)
    {
      g_autoptr (PodiumVerdict) verdict = NULL;

      solution->starts[solution->n_groups] = n_customers;
      verdict = podium_instance_check (instance, solution);
      return verdict->violations->len == 0 ? verdict->cost : INFINITY;
    }
  for (int i = n_placed; i < n_customers; i++)
    {
      int customer = members[i];

      members[i] = members[n_placed];
      members[n_placed] = customer;
      best = fmin (best, try_all (instance, solution, n_placed + 1, n_customers));
      if (n_placed > 0)
        {
          solution->starts[solution->n_groups++] = n_placed;
          best = fmin (best, try_all (instance, solution, n_placed + 1, n_customers));
          solution->n_groups--;
        }
      members[n_placed] = members[i];
      members[i] = customer;
    }
  return best;
}

static void
test_tiny_optimum (gconstpointer data)
{
  const Entrant *entrant = data;
  const int n_customers = 5;

  for (int traits = 0; traits <= PODIUM_TEST_ALL_TRAITS; traits++)
    if (takes (entrant, traits))
      {
        g_autoptr (PodiumInstance) instance =
            podium_test_instance_new (n_customers + 1, traits, traits);
        g_autoptr (PodiumSolution) solution = podium_solution_new (n_customers, n_customers);

        for (int i = 0; i < n_customers; i++)
          solution->members[i] = i + 1;
        solution->n_groups = 1;
        g_assert_cmpfloat_with_epsilon (
            podium_test_get_cost (entrant->id, instance, entrant->iterations, 1),
            try_all (instance, solution, 0, n_customers), 1e-4);
      }
}

/* Pairs of customers with demands 60 and 40 fill each vehicle, but those of 40 lie together. */
static PodiumInstance *
new_tight_instance (int n_pairs, int n_vehicles)
{
  PodiumRouting routing = podium_test_routing_new (2 * n_pairs + 1, PODIUM_TEST_CAPACITY, 4);

  routing.capacity = 100;
  routing.max_vehicles = n_vehicles;
  for (int node = 1; node < routing.n_nodes; node++)
    {
      routing.demand[node] = node <= n_pairs ? 60 : 40;
      routing.x[node] += node <= n_pairs ? -200 : 200;
    }
  return podium_routing_instance_new_take ("tight", &routing);
}

static void
assert_refused (const char *id, PodiumInstance *instance, const char *reason)
{
  g_autoptr (PodiumOutcome) outcome = podium_test_solve (id, instance, 20, 1);

  g_assert_cmpint (outcome->status, ==, PODIUM_STATUS_INVALID);
  g_assert_nonnull (strstr (outcome->message, reason));
}

static void
test_fleet (void)
{
  g_autoptr (PodiumInstance) tight = new_tight_instance (10, 10);
  g_autoptr (PodiumInstance) short_of_one = new_tight_instance (10, 9);

  g_assert_cmpfloat (podium_test_get_cost ("sisr", tight, 2000, 1), >, 0);
  g_assert_cmpfloat (podium_test_get_cost ("hgs", tight, 30, 1), >, 0);
  assert_refused ("gh", tight, "more routes (15) than the fleet of 10");
  assert_refused ("sisr", short_of_one, "total demand");
}

static void
test_reasons (void)
{
  const char *reasons[] = { "node 4 is over the capacity", "node 4 already misses a time window",
                            "node 4 is already over the length limit", "than the fleet of 8" };

  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    {
      PodiumRouting routing = podium_test_routing_new (10, WITH_WINDOWS | PODIUM_TEST_LENGTH, 5);
      g_autoptr (PodiumInstance) instance = NULL;

      routing.demand[3] += i == 0 ? routing.capacity + 1 : 0;
      routing.service[3] += i == 1 ? routing.due[0] : i == 2 ? routing.max_route_length : 0;
      for (int node = 1; node < routing.n_nodes && i == 3; node++)
        routing.demand[node] = routing.capacity / 2 + 1;
      routing.max_vehicles = 8;
      instance = podium_routing_instance_new_take ("hopeless", &routing);
      assert_refused ("lns", instance, reasons[i]);
      assert_refused ("sisr", instance, reasons[i]);
      assert_refused ("hgs", instance, reasons[i]);
    }
}

/* However large the mark of a forbidden edge, the other distances keep their precision. */
static void
test_forbidden_edges (void)
{
  const double marks[] = { 1e4, 1e15 };
  double costs[G_N_ELEMENTS (marks)];

  for (guint i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      PodiumRouting routing = podium_test_routing_new (12, PODIUM_TEST_ASYMMETRIC, 6);
      g_autoptr (PodiumInstance) instance = NULL;

      for (int node = 1; node < routing.n_nodes; node++)
        routing.matrix[node * routing.n_nodes + node - 1] = marks[i];
      instance = podium_routing_instance_new_take ("one-way", &routing);
      costs[i] = podium_test_get_cost ("eax", instance, 1000, 1);
    }
  g_assert_cmpfloat (costs[0], ==, costs[1]);
}

static void
test_one_place (gconstpointer data)
{
  const Entrant *entrant = data;
  PodiumRouting routing = podium_test_routing_new (30, get_usual_traits (entrant), 1);
  g_autoptr (PodiumInstance) instance = NULL;

  for (int node = 0; node < routing.n_nodes; node++)
    routing.x[node] = routing.y[node] = 1;
  instance = podium_routing_instance_new_take ("point", &routing);
  g_assert_cmpfloat (podium_test_get_cost (entrant->id, instance, entrant->iterations, 1), ==, 0);
}

/* From 0, the nearest in turn are at 1, 3 and -4; the vehicle is then full. */
static void
test_greedy_by_hand (void)
{
  PodiumRouting routing = podium_test_routing_new (5, PODIUM_TEST_CAPACITY, 1);
  const double x[] = { 0, -4, 3, 20, 1 };
  const int expected[] = { 4, 2, 1, 3 };
  g_autoptr (PodiumInstance) instance = NULL;
  g_autoptr (PodiumOutcome) outcome = NULL;

  for (int node = 0; node < routing.n_nodes; node++)
    {
      routing.x[node] = x[node];
      routing.y[node] = 0;
      routing.demand[node] = node > 0;
    }
  routing.capacity = 3;
  instance = podium_routing_instance_new_take ("line", &routing);
  outcome = podium_test_solve ("gh", instance, 0, 1);
  g_assert_cmpmem (outcome->solution->members, sizeof expected, expected, sizeof expected);
  g_assert_cmpfloat (outcome->cost, ==, 14 + 40);
}

typedef struct
{
  const char *id;
  const char *file;
  gint64 iterations;
  double optimum;
} Published;

static const Published published[] = {
  { "lk", "tsplib/kroA100.tsp", 500, 21282 },
  { "lk", "tsplib/att48.tsp", 500, 10628 },
  { "lk", "tsplib/ftv33.atsp", 2000, 1286 },
  { "eax", "tsplib/gr120.tsp", 5000, 6942 },
  { "eax", "tsplib/gr137.tsp", 5000, 69853 },
  { "eax", "tsplib/a280.tsp", 5000, 2579 },
  { "eax", "tsplib/ftv33.atsp", 3000, 1286 },
  { "sisr", "augerat/A/A-n32-k5.vrp", 20000, 784 },
  { "sisr", "cvrp-other/A034-02f.vrp", 100000, 1406 },
  { "sisr", "solomon/100/C101.txt", 20000, 827.3 },
  { "hgs", "cvrp-other/E-n51-k5.vrp", 500, 521 },
  { "hgs", "solomon/25/R101.txt", 100, 617.1 },
};

static void
test_published_optimum (gconstpointer data)
{
  const Published *row = data;
  g_autoptr (GFile) file = podium_test_dup_benchmark (row->file);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GPtrArray) instances = NULL;

  if (file == NULL)
    return;
  bytes = podium_formats_load (file, NULL, NULL);
  instances = podium_formats_read_instances (bytes, row->file, NULL, NULL);
  g_assert_cmpfloat (podium_test_get_cost (row->id, instances->pdata[0], row->iterations, 1), ==,
                     row->optimum);
}

static void
add_test (const char *id, const char *name, gconstpointer data, GTestDataFunc func)
{
  g_autofree char *path = g_strdup_printf ("/routing/%s/%s", id, name);

  g_test_add_data_func (path, data, func);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/routing/fleet", test_fleet);
  g_test_add_func ("/routing/reasons", test_reasons);
  g_test_add_func ("/routing/forbidden-edges", test_forbidden_edges);
  g_test_add_func ("/routing/gh/by-hand", test_greedy_by_hand);
  for (const Entrant *entrant = entrants; entrant < entrants + G_N_ELEMENTS (entrants); entrant++)
    {
      add_test (entrant->id, "constraints", entrant, test_constraints);
      add_test (entrant->id, "computed-distances", entrant, test_computed_distances);
      add_test (entrant->id, "one-place", entrant, test_one_place);
      add_test (entrant->id, "same-seed", entrant, test_same_seed);
      add_test (entrant->id, "stop", entrant, test_stop);
      if (entrant->is_strong)
        add_test (entrant->id, "tiny-optimum", entrant, test_tiny_optimum);
    }
  for (guint i = 0; i < G_N_ELEMENTS (published); i++)
    add_test (published[i].id, published[i].file, &published[i], test_published_optimum);
  return g_test_run ();
}
