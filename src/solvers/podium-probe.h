#pragma once

#include "solvers/podium-solver.h"

/* A few short runs that foresee what a whole run would give. The outcome holds their mean cost,
 * usage and fill, their total time and no solution. It is "not run" for a solver without a probe.
 * Its seeds are its own: no run of a study uses them. */
PodiumOutcome *podium_solver_probe (PodiumSolver *solver,
                                    PodiumInstance *instance,
                                    guint64 seed,
                                    GCancellable *cancellable);
