#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumBfd, podium_bfd, PODIUM, BFD, PodiumFitSolver)

struct _PodiumBfd
{
  PodiumFitSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumBfd, podium_bfd, PODIUM_TYPE_FIT_SOLVER)

static void
podium_bfd_class_init (PodiumBfdClass *klass)
{
  PODIUM_FIT_SOLVER_CLASS (klass)->fit = PODIUM_FIT_BEST;
  PODIUM_FIT_SOLVER_CLASS (klass)->decreasing = TRUE;
  podium_component_class_describe (klass, "bfd", N_ ("Best fit decreasing"),
                                   N_ ("Best fit, from the longest item to the shortest"));
}

static void
podium_bfd_init (PodiumBfd *self)
{
}
