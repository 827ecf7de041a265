#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumFfd, podium_ffd, PODIUM, FFD, PodiumFitSolver)

struct _PodiumFfd
{
  PodiumFitSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumFfd, podium_ffd, PODIUM_TYPE_FIT_SOLVER)

static void
podium_ffd_class_init (PodiumFfdClass *klass)
{
  PODIUM_FIT_SOLVER_CLASS (klass)->fit = PODIUM_FIT_FIRST;
  PODIUM_FIT_SOLVER_CLASS (klass)->decreasing = TRUE;
  podium_component_class_describe (klass, "ffd", N_ ("First fit decreasing"),
                                   N_ ("First fit, from the longest item to the shortest"));
}

static void
podium_ffd_init (PodiumFfd *self)
{
}
