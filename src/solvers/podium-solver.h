#pragma once

#include "base/podium-budget.h"
#include "base/podium-component.h"
#include "base/podium-error.h"
#include "problems/podium-instance.h"

/* Called on the solver's thread with a feasible solution, which is borrowed. */
typedef void (*PodiumImprovedFunc) (PodiumSolution *solution, double cost, gpointer user_data);

/* What one run is given. */
typedef struct
{
  guint64 seed;
  PodiumBudget budget;
  PodiumImprovedFunc improved; /* may be NULL */
  gpointer user_data;
  gint64 last_report; /* kept by podium_request_wants_report() */
} PodiumRequest;

/* What one run gave. */
typedef struct
{
  PodiumStatus status;
  PodiumSolution *solution; /* NULL when it failed, or when a program gave only a number */
  double cost;              /* these three are the checker's, and NAN without a result */
  double usage;
  double fill;
  double lower_bound; /* NAN unless the solver proved one */
  double cpu_seconds;
  char *message; /* why it failed, or the end of a program's output; may be NULL */
} PodiumOutcome;

#define PODIUM_TYPE_SOLVER (podium_solver_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumSolver, podium_solver, PODIUM, SOLVER, PodiumComponent)

struct _PodiumSolverClass
{
  PodiumComponentClass parent_class;
  const char *problems;    /* ids with blanks between; it takes these and all below them */
  gboolean deterministic;  /* the seed changes nothing */
  gboolean anytime;        /* it uses whatever time it is given */
  int probe_runs;          /* a probe is the mean of this many runs; 0 for no probe */
  gint64 probe_iterations; /* the budget of each of them; 0 for a whole run */

  /* Sets outcome->solution to the best it found, on Stop too, and may set lower_bound and message.
   * A program that gives only a number sets cost; one that ran elsewhere adds to cpu_seconds.
   * Errors: INFEASIBLE (say why) or INVALID for no valid answer, TIMEOUT, anything else for a
   * crash. It runs on many threads at once, so it does not write to @self. */
  gboolean (*solve) (PodiumSolver *self,
                     PodiumInstance *instance,
                     PodiumRequest *request,
                     PodiumOutcome *outcome,
                     GError **error);

  /* Optional: finds what would make every run fail, such as a missing program. */
  gboolean (*validate) (PodiumSolver *self, GError **error);
  /* Optional: replaces the test against @problems. */
  gboolean (*supports) (PodiumSolver *self, const PodiumProblem *problem);
};

gboolean podium_solver_supports (PodiumSolver *self, const PodiumProblem *problem);
gboolean podium_solver_validate (PodiumSolver *self, GError **error);

/* Solves, and has the checker judge the answer. A failure is an outcome too. */
PodiumOutcome *
podium_solver_run (PodiumSolver *self, PodiumInstance *instance, PodiumRequest *request);

/* For solvers: whether someone watches and has not been shown a solution for a moment. Only then
 * build one and pass it to request->improved. */
gboolean podium_request_wants_report (PodiumRequest *request);

PodiumOutcome *podium_outcome_new (void);
void podium_outcome_free (PodiumOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumOutcome, podium_outcome_free)
