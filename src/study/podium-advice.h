#pragma once

#include "study/podium-study.h"

typedef struct
{
  char *name;
  double distance; /* in scaled features */
  char *best_solver;
} PodiumNeighbour;

/* Which solvers to run on an instance, and why. */
typedef struct
{
  GPtrArray *ranking;              /* PodiumSolver, best first */
  const PodiumProblem *node;       /* the node of the tree whose features were used */
  const PodiumProblem *trained_on; /* the deepest node that holds all training instances */
  int n_training;
  GPtrArray *features; /* the names of the features used */
  GArray *neighbours;  /* PodiumNeighbour: the nearest known instances */
  double confidence;   /* the share of those on which the first solver is best */
} PodiumAdvice;

/* Ranks the solvers for a budget of @seconds, from @study or, if NULL, from built-in knowledge. */
PodiumAdvice *podium_advice_new (
    PodiumInstance *instance, double seconds, PodiumStudy *study, PodiumWork *work, GError **error);
void podium_advice_free (PodiumAdvice *advice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumAdvice, podium_advice_free)

/* The time that solving takes when the user names none. */
double podium_get_default_seconds (PodiumInstance *instance);

/* Runs the first of @solvers, and on further threads the next ones or further seeds, and returns
 * the best outcome. @winner borrows its solver. request->improved is called from those threads, one
 * call at a time and only for a new best. Stop through request->budget, which keeps the result. */
PodiumOutcome *podium_solve_best_of (GPtrArray *solvers,
                                     PodiumInstance *instance,
                                     PodiumRequest *request,
                                     int n_threads,
                                     PodiumSolver **winner);
