#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumWf, podium_wf, PODIUM, WF, PodiumFitSolver)

struct _PodiumWf
{
  PodiumFitSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumWf, podium_wf, PODIUM_TYPE_FIT_SOLVER)

static void
podium_wf_class_init (PodiumWfClass *klass)
{
  PODIUM_FIT_SOLVER_CLASS (klass)->fit = PODIUM_FIT_WORST;
  podium_component_class_describe (klass, "wf", N_ ("Worst fit"),
                                   N_ ("Puts each item into the emptiest bin with room"));
}

static void
podium_wf_init (PodiumWf *self)
{
}
