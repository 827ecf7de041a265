#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumFf, podium_ff, PODIUM, FF, PodiumFitSolver)

struct _PodiumFf
{
  PodiumFitSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumFf, podium_ff, PODIUM_TYPE_FIT_SOLVER)

static void
podium_ff_class_init (PodiumFfClass *klass)
{
  PODIUM_FIT_SOLVER_CLASS (klass)->fit = PODIUM_FIT_FIRST;
  podium_component_class_describe (klass, "ff", N_ ("First fit"),
                                   N_ ("Puts each item into the earliest bin with room"));
}

static void
podium_ff_init (PodiumFf *self)
{
}
