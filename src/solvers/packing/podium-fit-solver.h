#pragma once

#include "base/podium-parameter.h"
#include "solvers/packing/podium-fit.h"
#include "solvers/podium-solver.h"

/* A solver that packs each item once, by a rule. A subclass fills in the class. */
#define PODIUM_TYPE_FIT_SOLVER (podium_fit_solver_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumFitSolver, podium_fit_solver, PODIUM, FIT_SOLVER, PodiumSolver)

struct _PodiumFitSolverClass
{
  PodiumSolverClass parent_class;
  PodiumFit fit;
  gboolean decreasing;
  /* Optional: replaces @fit where a parameter decides it. */
  PodiumFit (*get_fit) (PodiumFitSolver *self);
};

/* The two readings of almost worst fit: a parameter called @name, and the rule for its value. */
GParamSpec *podium_awf_rule_parameter_new (const char *name);
PodiumFit podium_awf_rule_to_fit (const char *id);
