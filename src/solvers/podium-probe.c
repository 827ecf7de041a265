#include "solvers/podium-probe.h"

#include "base/podium-random.h"

PodiumOutcome *
podium_solver_probe (PodiumSolver *solver,
                     PodiumInstance *instance,
                     guint64 seed,
                     GCancellable *cancellable)
{
  PodiumSolverClass *klass = PODIUM_SOLVER_GET_CLASS (solver);
  PodiumOutcome *mean = podium_outcome_new ();
  double cost = 0;
  double usage = 0;
  double fill = 0;
  int n_solved = 0;

  for (int i = 0; i < klass->probe_runs; i++)
    {
      PodiumRequest request = {
        .seed = podium_seed_mix (podium_seed_mix_text (seed, "probe"), i),
        .budget = podium_budget_start (0, klass->probe_iterations, cancellable),
      };
      g_autoptr (PodiumOutcome) outcome = podium_solver_run (solver, instance, &request);

      mean->cpu_seconds += outcome->cpu_seconds;
      if (outcome->status != PODIUM_STATUS_OK)
        continue;
      cost += outcome->cost;
      usage += outcome->usage;
      fill += outcome->fill;
      n_solved++;
    }

  if (n_solved > 0)
    {
      mean->status = PODIUM_STATUS_OK;
      mean->cost = cost / n_solved;
      mean->usage = usage / n_solved;
      mean->fill = fill / n_solved;
    }
  return mean;
}
