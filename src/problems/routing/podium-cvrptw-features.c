#include "problems/podium-feature-set.h"
#include "problems/routing/podium-routing-instance.h"
#include "stats/podium-summary.h"

#include <glib/gi18n.h>

static const PodiumFeature features[] = {
  { "horizon", "basic", N_ ("Time for which the depot is open"), &podium_problem_cvrptw },
  { "service-mean", "basic", N_ ("Mean service time"), &podium_problem_cvrptw },
  { "window-min", "basic", N_ ("Smallest width of a time window"), &podium_problem_cvrptw },
  { "window-mean", "basic", N_ ("Mean width of a time window"), &podium_problem_cvrptw },
  { "window-max", "basic", N_ ("Largest width of a time window"), &podium_problem_cvrptw },
  { "window-sd", "basic", N_ ("Standard deviation of the width of a time window"),
    &podium_problem_cvrptw },
  { "window-median", "basic", N_ ("Median width of a time window"), &podium_problem_cvrptw },
  { "ready-min", "basic", N_ ("Earliest ready time"), &podium_problem_cvrptw },
  { "ready-mean", "basic", N_ ("Mean ready time"), &podium_problem_cvrptw },
  { "ready-max", "basic", N_ ("Latest ready time"), &podium_problem_cvrptw },
  { "ready-sd", "basic", N_ ("Standard deviation of the ready time"), &podium_problem_cvrptw },
  { "ready-median", "basic", N_ ("Median ready time"), &podium_problem_cvrptw },
  { "due-min", "basic", N_ ("Earliest due time"), &podium_problem_cvrptw },
  { "due-mean", "basic", N_ ("Mean due time"), &podium_problem_cvrptw },
  { "due-max", "basic", N_ ("Latest due time"), &podium_problem_cvrptw },
  { "due-sd", "basic", N_ ("Standard deviation of the due time"), &podium_problem_cvrptw },
  { "due-median", "basic", N_ ("Median due time"), &podium_problem_cvrptw },
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  int n_customers = routing->n_nodes - 1;
  g_autofree double *widths = g_new (double, n_customers);
  double *spreads = values + 2;

  for (int i = 0; i < n_customers; i++)
    widths[i] = routing->due[i + 1] - routing->ready[i + 1];
  values[0] = routing->due[0] - routing->ready[0];
  values[1] = routing->service != NULL ? podium_mean (routing->service + 1, n_customers) : 0;
  podium_spread_describe (widths, n_customers, spreads);
  podium_spread_describe (routing->ready + 1, n_customers, spreads + PODIUM_SPREAD_SIZE);
  podium_spread_describe (routing->due + 1, n_customers, spreads + 2 * PODIUM_SPREAD_SIZE);
}

const PodiumFeatureSet podium_cvrptw_features = { features, G_N_ELEMENTS (features), compute };
