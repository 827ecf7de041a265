#pragma once

#include "base/podium-random.h"
#include "solvers/podium-solver.h"
#include "solvers/routing/model/podium-route-model.h"

/* One run of a routing solver. */
typedef struct
{
  PodiumInstance *instance;
  const PodiumRouteModel *model;
  PodiumRequest *request;
  PodiumRandom random;
  gint64 work; /* since the clock was last read */
  double time_used;
} PodiumSearch;

/* Refuses instances that plainly have no solution, and answers that need too many vehicles. */
#define PODIUM_TYPE_ROUTING_SOLVER (podium_routing_solver_get_type ())
G_DECLARE_DERIVABLE_TYPE (
    PodiumRoutingSolver, podium_routing_solver, PODIUM, ROUTING_SOLVER, PodiumSolver)

struct _PodiumRoutingSolverClass
{
  PodiumSolverClass parent_class;
  /* There are two customers or more, and each can be served alone. The result meets every
   * constraint except, where that was out of reach, the fleet limit. */
  PodiumSolution *(*search) (PodiumRoutingSolver *self, PodiumSearch *search);
};

void podium_search_read_clock (PodiumSearch *self);

/* Whether time is up or the user pressed Stop. @work is about the number of distances looked at
 * since the last call, and spaces out the readings of the clock. */
static inline gboolean
podium_search_is_over (PodiumSearch *self, gint64 work)
{
  self->work += work;
  if (G_UNLIKELY (self->work > 50000))
    podium_search_read_clock (self);
  return self->time_used >= 1;
}

/* For a solver that ends by itself: the iteration budget, or else @own_count. */
gint64 podium_search_get_iterations (const PodiumSearch *self, gint64 own_count);

/* For an anytime solver: the share of the budget used after @done iterations, as of the last
 * podium_search_is_over(). Without any budget it may do @default_count iterations. */
double podium_search_get_progress (const PodiumSearch *self, gint64 done, gint64 default_count);

/* Shows @solution to whoever watches, if that is due and it fits the fleet. */
void podium_search_report (PodiumSearch *self, PodiumSolution *solution);
/* The same for one that was made only after podium_request_wants_report(). Releases it. */
void podium_search_report_take (PodiumSearch *self, PodiumSolution *solution);

/* Cuts @order into routes, of which route r begins at @starts[r]. */
PodiumSolution *
podium_solution_new_from_order (const int *order, int n_customers, const int *starts, int n_routes);
