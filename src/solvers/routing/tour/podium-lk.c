#include "solvers/routing/tour/podium-chains.h"
#include "solvers/routing/tour/podium-greedy-tour.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumLk, podium_lk, PODIUM, LK, PodiumRoutingSolver)

struct _PodiumLk
{
  PodiumRoutingSolver parent_instance;
  int depth;
};

G_DEFINE_FINAL_TYPE (PodiumLk, podium_lk, PODIUM_TYPE_ROUTING_SOLVER)

#define DEFAULT_KICKS 5000

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  g_autoptr (PodiumGraph) graph = podium_graph_new (search->model);
  g_autoptr (PodiumChains) chains = podium_chains_new (graph, search, PODIUM_LK (solver)->depth);
  g_autofree int *order = g_new (int, graph->n_nodes);

  podium_greedy_tour (graph, &search->random, 0, order);
  podium_graph_report (graph, search, order);
  podium_chains_optimise (chains, order);
  podium_chains_kick (chains, 0, G_MAXINT64, DEFAULT_KICKS);
  podium_chains_get_order (chains, order);
  return podium_graph_to_solution (graph, order);
}

static void
podium_lk_class_init (PodiumLkClass *klass)
{
  podium_component_class_describe (
      klass, "lk", N_ ("Chained Lin-Kernighan"),
      N_ ("Exchanges long chains of edges, and kicks the tour out of each local optimum"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 1;
  PODIUM_SOLVER_CLASS (klass)->probe_iterations = 50;
  PODIUM_SOLVER_CLASS (klass)->problems = "tsp";
  PODIUM_SOLVER_CLASS (klass)->anytime = TRUE;
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumLk, depth),
      g_param_spec_int ("depth", N_ ("Depth"),
                        N_ ("The most moves, of three edges each, in a chain"), 1, 100, 6,
                        G_PARAM_READWRITE));
}

static void
podium_lk_init (PodiumLk *self)
{
}
