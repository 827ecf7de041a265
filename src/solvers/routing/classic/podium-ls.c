#include "solvers/routing/classic/podium-construction.h"
#include "solvers/routing/classic/podium-swaps.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumLs, podium_ls, PODIUM, LS, PodiumRoutingSolver)

struct _PodiumLs
{
  PodiumRoutingSolver parent_instance;
  int n_choices;
};

G_DEFINE_FINAL_TYPE (PodiumLs, podium_ls, PODIUM_TYPE_ROUTING_SOLVER)

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  g_autoptr (PodiumRoutes) routes = podium_construct_routes (search, PODIUM_LS (solver)->n_choices);

  podium_swaps_descend (routes, search, podium_search_get_iterations (search, G_MAXINT64));
  return podium_routes_to_solution (routes);
}

static void
podium_ls_class_init (PodiumLsClass *klass)
{
  podium_component_class_describe (
      klass, "ls", N_ ("Local search"),
      N_ ("Applies the best exchange of two customers until none improves"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 4;
  podium_construction_add_parameter (klass, G_STRUCT_OFFSET (PodiumLs, n_choices));
}

static void
podium_ls_init (PodiumLs *self)
{
}
