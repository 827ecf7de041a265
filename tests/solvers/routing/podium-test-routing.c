#include "solvers/routing/podium-test-routing.h"

#include "base/podium-random.h"
#include "solvers/podium-registry.h"

#include <math.h>

#define SIDE 100
#define HORIZON 1000
#define FARTHEST 150

static double *
draw (PodiumRandom *random, int count, int low, int high)
{
  double *values = g_new (double, count);

  for (int i = 0; i < count; i++)
    values[i] = low + podium_random_below (random, high - low + 1);
  return values;
}

static void
add_vehicles (PodiumRouting *routing, PodiumTestTraits traits, PodiumRandom *random)
{
  int n = routing->n_nodes;

  routing->max_vehicles = 0;
  routing->capacity = 40 + podium_random_below (random, 100);
  routing->demand = g_new0 (gint64, n);
  for (int node = 1; node < n; node++)
    routing->demand[node] = podium_random_below (random, 25);
  if (traits & (PODIUM_TEST_WINDOWS | PODIUM_TEST_LENGTH))
    {
      routing->service = draw (random, n, 0, 10);
      routing->service[0] = 0;
    }
  if (traits & PODIUM_TEST_LENGTH)
    routing->max_route_length = 2 * FARTHEST + 10;
  if (traits & PODIUM_TEST_WINDOWS)
    {
      routing->ready = draw (random, n, FARTHEST, HORIZON - 2 * FARTHEST);
      routing->due = draw (random, n, 0, 300);
      for (int node = 1; node < n; node++)
        routing->due[node] += routing->ready[node];
      routing->ready[0] = 0;
      routing->due[0] = HORIZON;
    }
}

PodiumRouting
podium_test_routing_new (int n_nodes, PodiumTestTraits traits, guint64 seed)
{
  PodiumRandom random = podium_random_from_seed (seed);
  PodiumRouting routing = {
    .n_nodes = n_nodes,
    .rounding = traits & PODIUM_TEST_EXACT ? PODIUM_ROUNDING_EXACT : PODIUM_ROUNDING_NINT,
    .symmetric = !(traits & PODIUM_TEST_ASYMMETRIC),
    .max_route_length = INFINITY,
    .max_vehicles = 1,
  };

  routing.x = draw (&random, n_nodes, 0, SIDE);
  routing.y = draw (&random, n_nodes, 0, SIDE);
  if (traits & PODIUM_TEST_ASYMMETRIC)
    {
      routing.metric = PODIUM_METRIC_EXPLICIT;
      routing.matrix = draw (&random, n_nodes * n_nodes, 1, FARTHEST);
      for (int node = 0; node < n_nodes; node++)
        routing.matrix[node * n_nodes + node] = 0;
    }
  if (traits & PODIUM_TEST_CAPACITY)
    add_vehicles (&routing, traits, &random);
  return routing;
}

PodiumInstance *
podium_test_instance_new (int n_nodes, PodiumTestTraits traits, guint64 seed)
{
  PodiumRouting routing = podium_test_routing_new (n_nodes, traits, seed);

  return podium_routing_instance_new_take ("random", &routing);
}

PodiumOutcome *
podium_test_solve (const char *id, PodiumInstance *instance, gint64 iterations, guint64 seed)
{
  g_autoptr (PodiumSolver) solver = podium_registry_create (podium_solver_registry, id, NULL);
  PodiumRequest request = { seed, podium_budget_start (0, iterations, NULL) };

  return podium_solver_run (solver, instance, &request);
}

double
podium_test_get_cost (const char *id, PodiumInstance *instance, gint64 iterations, guint64 seed)
{
  g_autoptr (PodiumOutcome) outcome = podium_test_solve (id, instance, iterations, seed);

  if (outcome->status != PODIUM_STATUS_OK)
    g_error ("%s with seed %d: %s", id, (int) seed, outcome->message);
  return outcome->cost;
}
