#include "problems/podium-feature-set.h"
#include "problems/routing/podium-routing-instance.h"

#include <glib/gi18n.h>

static const PodiumFeature features[] = {
  { "fewest-vehicles", "basic", N_ ("Fewest vehicles that can carry the total demand"),
    &podium_problem_vrp },
  { "depot-distance-min", "basic", N_ ("Shortest distance from the depot to a customer"),
    &podium_problem_vrp },
  { "depot-distance-mean", "basic", N_ ("Mean distance from the depot to a customer"),
    &podium_problem_vrp },
  { "depot-distance-max", "basic", N_ ("Longest distance from the depot to a customer"),
    &podium_problem_vrp },
  { "depot-distance-sd", "basic",
    N_ ("Standard deviation of the distance from the depot to a customer"), &podium_problem_vrp },
  { "depot-distance-median", "basic", N_ ("Median distance from the depot to a customer"),
    &podium_problem_vrp },
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  int n_customers = routing->n_nodes - 1;
  g_autofree double *distances = g_new (double, n_customers);

  for (int i = 0; i < n_customers; i++)
    distances[i] = podium_routing_get_distance (routing, 0, i + 1);
  values[0] = podium_routing_count_fewest_vehicles (routing);
  podium_spread_describe (distances, n_customers, values + 1);
}

const PodiumFeatureSet podium_vrp_features = { features, G_N_ELEMENTS (features), compute };
