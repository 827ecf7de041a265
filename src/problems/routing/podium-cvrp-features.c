#include "problems/podium-feature-set.h"
#include "problems/routing/podium-routing-instance.h"

#include <glib/gi18n.h>

static const PodiumFeature features[] = {
  { "capacity", "basic", N_ ("Capacity of a vehicle"), &podium_problem_cvrp },
  { "tightness", "basic", N_ ("Total demand as a share of what the fewest vehicles carry"),
    &podium_problem_cvrp },
  { "demand-min", "basic", N_ ("Smallest demand"), &podium_problem_cvrp },
  { "demand-mean", "basic", N_ ("Mean demand"), &podium_problem_cvrp },
  { "demand-max", "basic", N_ ("Largest demand"), &podium_problem_cvrp },
  { "demand-sd", "basic", N_ ("Standard deviation of the demand"), &podium_problem_cvrp },
  { "demand-median", "basic", N_ ("Median demand"), &podium_problem_cvrp },
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  int n_customers = routing->n_nodes - 1;
  g_autofree double *demands = g_new (double, n_customers);
  double capacity = (double) routing->capacity;
  double total = 0;

  for (int i = 0; i < n_customers; i++)
    {
      demands[i] = (double) routing->demand[i + 1];
      total += demands[i];
    }
  values[0] = capacity;
  values[1] = total / (capacity * podium_routing_count_fewest_vehicles (routing));
  podium_spread_describe (demands, n_customers, values + 2);
}

const PodiumFeatureSet podium_cvrp_features = { features, G_N_ELEMENTS (features), compute };
