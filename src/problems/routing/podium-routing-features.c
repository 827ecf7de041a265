#include "base/podium-random.h"
#include "problems/podium-feature-set.h"
#include "problems/routing/podium-routing-instance.h"

#include <glib/gi18n.h>

/* The median needs a list, so it comes from the sample as soon as there are more pairs than that.
 */
#define MAX_NODES_FOR_ALL_PAIRS 2000
#define SAMPLE_SIZE 50000
#define SAMPLE_SEED 1

static const PodiumFeature features[] = {
  { "nodes", "basic", N_ ("Number of nodes"), &podium_problem_routing },
  { "distance-min", "basic", N_ ("Shortest distance between nodes"), &podium_problem_routing },
  { "distance-mean", "basic", N_ ("Mean distance between nodes"), &podium_problem_routing },
  { "distance-max", "basic", N_ ("Longest distance between nodes"), &podium_problem_routing },
  { "distance-sd", "basic", N_ ("Standard deviation of the distance between nodes"),
    &podium_problem_routing },
  { "distance-median", "basic", N_ ("Median distance between nodes"), &podium_problem_routing },
};

/* Tallies every pair, in both directions where they differ, and lists them if @list is given. */
static void
visit_pairs (const PodiumRouting *routing, PodiumTally *tally, double *list)
{
  for (int from = 0; from < routing->n_nodes; from++)
    for (int to = routing->symmetric ? from + 1 : 0; to < routing->n_nodes; to++)
      if (to != from)
        {
          double distance = podium_routing_get_distance (routing, from, to);

          podium_tally_add (tally, distance);
          if (list != NULL)
            *list++ = distance;
        }
}

static void
sample_pairs (const PodiumRouting *routing, double *list)
{
  PodiumRandom random = podium_random_from_seed (SAMPLE_SEED);

  for (int i = 0; i < SAMPLE_SIZE; i++)
    {
      int from = podium_random_below (&random, routing->n_nodes);
      int to = podium_random_below (&random, routing->n_nodes - 1);

      list[i] = podium_routing_get_distance (routing, from, to + (to >= from));
    }
}

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumRouting *routing =
      podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  gint64 n_pairs =
      (gint64) routing->n_nodes * (routing->n_nodes - 1) / (routing->symmetric ? 2 : 1);
  int n_listed = (int) MIN (n_pairs, SAMPLE_SIZE);
  g_autofree double *list = g_new (double, n_listed);
  PodiumTally tally = { 0 };

  values[0] = routing->n_nodes;
  if (routing->n_nodes <= MAX_NODES_FOR_ALL_PAIRS)
    visit_pairs (routing, &tally, n_listed == n_pairs ? list : NULL);
  if (n_listed < n_pairs)
    sample_pairs (routing, list);
  podium_spread_describe (list, n_listed, values + 1);
  if (tally.count > 0)
    podium_tally_describe (&tally, values + 1);
}

const PodiumFeatureSet podium_routing_features = { features, G_N_ELEMENTS (features), compute };
