#include "solvers/routing/classic/podium-construction.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumGh, podium_gh, PODIUM, GH, PodiumRoutingSolver)

struct _PodiumGh
{
  PodiumRoutingSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumGh, podium_gh, PODIUM_TYPE_ROUTING_SOLVER)

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  return podium_construct (search, 1);
}

static void
podium_gh_class_init (PodiumGhClass *klass)
{
  podium_component_class_describe (klass, "gh", N_ ("Greedy heuristic"),
                                   N_ ("Always drives to the nearest customer that can be served"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 1;
  PODIUM_SOLVER_CLASS (klass)->deterministic = TRUE;
}

static void
podium_gh_init (PodiumGh *self)
{
}
