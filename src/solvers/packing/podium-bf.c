#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumBf, podium_bf, PODIUM, BF, PodiumFitSolver)

struct _PodiumBf
{
  PodiumFitSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumBf, podium_bf, PODIUM_TYPE_FIT_SOLVER)

static void
podium_bf_class_init (PodiumBfClass *klass)
{
  PODIUM_FIT_SOLVER_CLASS (klass)->fit = PODIUM_FIT_BEST;
  podium_component_class_describe (klass, "bf", N_ ("Best fit"),
                                   N_ ("Puts each item into the fullest bin with room"));
}

static void
podium_bf_init (PodiumBf *self)
{
}
