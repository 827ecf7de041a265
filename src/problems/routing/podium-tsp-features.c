#include "problems/podium-feature-set.h"
#include "problems/routing/podium-neighbours.h"
#include "problems/routing/podium-routing-instance.h"

#include <glib/gi18n.h>

static const PodiumFeature features[] = {
  { "nearest-min", "basic", N_ ("Shortest distance to the nearest neighbour"),
    &podium_problem_tsp },
  { "nearest-mean", "basic", N_ ("Mean distance to the nearest neighbour"), &podium_problem_tsp },
  { "nearest-max", "basic", N_ ("Longest distance to the nearest neighbour"), &podium_problem_tsp },
  { "nearest-sd", "basic", N_ ("Standard deviation of the distance to the nearest neighbour"),
    &podium_problem_tsp },
  { "nearest-median", "basic", N_ ("Median distance to the nearest neighbour"),
    &podium_problem_tsp },
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  g_autofree int *nearest = podium_neighbours_find (routing, 1);
  g_autofree double *distances = g_new (double, routing->n_nodes);

  for (int node = 0; node < routing->n_nodes; node++)
    distances[node] = podium_routing_get_distance (routing, node, nearest[node]);
  podium_spread_describe (distances, routing->n_nodes, values);
}

const PodiumFeatureSet podium_tsp_features = { features, G_N_ELEMENTS (features), compute };
