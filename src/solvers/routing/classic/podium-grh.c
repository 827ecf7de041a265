#include "solvers/routing/classic/podium-construction.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumGrh, podium_grh, PODIUM, GRH, PodiumRoutingSolver)

struct _PodiumGrh
{
  PodiumRoutingSolver parent_instance;
  int n_choices;
};

G_DEFINE_FINAL_TYPE (PodiumGrh, podium_grh, PODIUM_TYPE_ROUTING_SOLVER)

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  return podium_construct (search, PODIUM_GRH (solver)->n_choices);
}

static void
podium_grh_class_init (PodiumGrhClass *klass)
{
  podium_component_class_describe (
      klass, "grh", N_ ("Greedy randomised heuristic"),
      N_ ("Drives to one of the nearest customers that can be served, at random"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 2;
  podium_construction_add_parameter (klass, G_STRUCT_OFFSET (PodiumGrh, n_choices));
}

static void
podium_grh_init (PodiumGrh *self)
{
}
