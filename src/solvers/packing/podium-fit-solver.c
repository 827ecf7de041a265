#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (PodiumFitSolver, podium_fit_solver, PODIUM_TYPE_SOLVER)

static gboolean
podium_fit_solver_solve (PodiumSolver *solver,
                         PodiumInstance *instance,
                         PodiumRequest *request,
                         PodiumOutcome *outcome,
                         GError **error)
{
  PodiumFitSolverClass *klass = PODIUM_FIT_SOLVER_GET_CLASS (solver);
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
  PodiumFit fit = klass->get_fit != NULL ? klass->get_fit (PODIUM_FIT_SOLVER (solver)) : klass->fit;
  g_autofree int *bin_of_item = g_new (int, packing->n_items);
  int n_bins = klass->decreasing ? podium_fit_pack_decreasing (packing, fit, bin_of_item)
                                 : podium_fit_pack (packing, fit, bin_of_item);

  outcome->solution = podium_solution_new_from_bins (bin_of_item, packing->n_items, n_bins);
  outcome->lower_bound = podium_packing_count_fewest_bins (packing);
  return TRUE;
}

static void
podium_fit_solver_class_init (PodiumFitSolverClass *klass)
{
  PodiumSolverClass *solver_class = PODIUM_SOLVER_CLASS (klass);

  solver_class->problems = "bpp";
  solver_class->deterministic = TRUE;
  solver_class->probe_runs = 1;
  solver_class->solve = podium_fit_solver_solve;
}

static void
podium_fit_solver_init (PodiumFitSolver *self)
{
}

GParamSpec *
podium_awf_rule_parameter_new (const char *name)
{
  static const PodiumChoice rules[] = {
    { "second", N_ ("The second emptiest bin") },
    { "tables", N_ ("The emptiest bin before the emptiest one") },
    { NULL },
  };

  return podium_parameter_new_choice (
      name, N_ ("Almost worst fit takes"),
      N_ ("“second” is the usual rule; “tables” matches the public result tables"), rules,
      "second");
}

PodiumFit
podium_awf_rule_to_fit (const char *id)
{
  return g_str_equal (id, "tables") ? PODIUM_FIT_WORST_BEFORE_WORST : PODIUM_FIT_SECOND_WORST;
}
