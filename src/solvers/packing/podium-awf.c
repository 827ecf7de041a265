#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumAwf, podium_awf, PODIUM, AWF, PodiumFitSolver)

struct _PodiumAwf
{
  PodiumFitSolver parent_instance;
  char *rule;
};

G_DEFINE_FINAL_TYPE (PodiumAwf, podium_awf, PODIUM_TYPE_FIT_SOLVER)

static PodiumFit
podium_awf_get_fit (PodiumFitSolver *self)
{
  return podium_awf_rule_to_fit (PODIUM_AWF (self)->rule);
}

static void
podium_awf_class_init (PodiumAwfClass *klass)
{
  PODIUM_FIT_SOLVER_CLASS (klass)->get_fit = podium_awf_get_fit;
  podium_component_class_describe (klass, "awf", N_ ("Almost worst fit"),
                                   N_ ("Puts each item into the second emptiest bin with room"));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumAwf, rule),
                                        podium_awf_rule_parameter_new ("rule"));
}

static void
podium_awf_init (PodiumAwf *self)
{
}
