#pragma once

#include "problems/routing/podium-routing-instance.h"
#include "solvers/podium-solver.h"

typedef enum
{
  PODIUM_TEST_CAPACITY = 1 << 0,
  PODIUM_TEST_WINDOWS = 1 << 1,
  PODIUM_TEST_LENGTH = 1 << 2,
  PODIUM_TEST_ASYMMETRIC = 1 << 3, /* and far from the triangle inequality */
  PODIUM_TEST_EXACT = 1 << 4,
  PODIUM_TEST_ALL_TRAITS = (1 << 5) - 1,
} PodiumTestTraits;

/* A random instance in which each customer can be served alone. Without a capacity it is a TSP,
 * and has neither windows nor a length limit. */
PodiumRouting podium_test_routing_new (int n_nodes, PodiumTestTraits traits, guint64 seed);
PodiumInstance *podium_test_instance_new (int n_nodes, PodiumTestTraits traits, guint64 seed);

/* One run under an iteration budget, with the default parameters. */
PodiumOutcome *
podium_test_solve (const char *id, PodiumInstance *instance, gint64 iterations, guint64 seed);
/* Its cost, which the checker must have found feasible. */
double
podium_test_get_cost (const char *id, PodiumInstance *instance, gint64 iterations, guint64 seed);
