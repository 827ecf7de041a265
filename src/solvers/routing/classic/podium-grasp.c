#include "solvers/routing/classic/podium-construction.h"
#include "solvers/routing/classic/podium-swaps.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumGrasp, podium_grasp, PODIUM, GRASP, PodiumRoutingSolver)

struct _PodiumGrasp
{
  PodiumRoutingSolver parent_instance;
  int n_choices;
  int n_starts;
};

G_DEFINE_FINAL_TYPE (PodiumGrasp, podium_grasp, PODIUM_TYPE_ROUTING_SOLVER)

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  PodiumGrasp *self = PODIUM_GRASP (solver);
  gint64 starts_left = podium_search_get_iterations (search, self->n_starts);
  g_autoptr (PodiumRoutes) best = NULL;

  do
    {
      g_autoptr (PodiumRoutes) routes = podium_construct_routes (search, self->n_choices);

      podium_swaps_descend (routes, search, G_MAXINT64);
      if (best == NULL || podium_totals_are_better (search->model, routes->totals, best->totals))
        {
          g_clear_pointer (&best, podium_routes_free);
          best = g_steal_pointer (&routes);
          podium_routes_report (best, search);
        }
    }
  while (--starts_left > 0 && !podium_search_is_over (search, best->n_nodes));
  return podium_routes_to_solution (best);
}

/* It has no probe: a few of its starts would only repeat the probe of local search. */
static void
podium_grasp_class_init (PodiumGraspClass *klass)
{
  podium_component_class_describe (
      klass, "grasp", N_ ("GRASP"),
      N_ ("Keeps the best of several local searches from random greedy starts"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  podium_construction_add_parameter (klass, G_STRUCT_OFFSET (PodiumGrasp, n_choices));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumGrasp, n_starts),
                                        g_param_spec_int ("starts", N_ ("Starts"),
                                                          N_ ("How many local searches to run"), 1,
                                                          G_MAXINT, 10, G_PARAM_READWRITE));
}

static void
podium_grasp_init (PodiumGrasp *self)
{
}
