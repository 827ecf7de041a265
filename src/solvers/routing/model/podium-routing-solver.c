#include "solvers/routing/model/podium-routing-solver.h"

#include <glib/gi18n.h>

G_DEFINE_ABSTRACT_TYPE (PodiumRoutingSolver, podium_routing_solver, PODIUM_TYPE_SOLVER)

static gboolean
check_customer (const PodiumRouteModel *model, int node, GError **error)
{
  const PodiumSite *site = &model->sites[node];
  int id = model->routing->file_ids[node];
  int out = podium_distance (model, 0, node);
  int back = podium_distance (model, node, 0);

  if (site->demand > model->capacity)
    return podium_fail (error, PODIUM_ERROR_INFEASIBLE,
                        _ ("The demand of node %d is over the capacity of a vehicle"), id);
  if (model->timed
      && (out > site->due || podium_site_get_departure (site, out) + back > model->sites[0].due))
    return podium_fail (error, PODIUM_ERROR_INFEASIBLE,
                        _ ("A vehicle that serves only node %d already misses a time window"), id);
  if (out + site->service + back > model->max_length)
    return podium_fail (error, PODIUM_ERROR_INFEASIBLE,
                        _ ("A route that serves only node %d is already over the length limit"),
                        id);
  return TRUE;
}

static gboolean
check_instance (const PodiumRouteModel *model, GError **error)
{
  double demand = 0;

  for (int node = 1; node < model->n_nodes; node++)
    {
      if (!check_customer (model, node, error))
        return FALSE;
      demand += (double) model->sites[node].demand;
    }
  if (demand > (double) model->capacity * model->max_vehicles)
    return podium_fail (error, PODIUM_ERROR_INFEASIBLE,
                        ngettext ("The total demand is more than the fleet of %d vehicle carries",
                                  "The total demand is more than the fleet of %d vehicles carries",
                                  model->max_vehicles),
                        model->max_vehicles);
  return TRUE;
}

static PodiumSolution *
solve_without_choice (int n_customers)
{
  PodiumSolution *solution = podium_solution_new (n_customers, n_customers);

  if (n_customers == 1)
    solution->members[0] = 1;
  return solution;
}

static gboolean
solve (PodiumSolver *solver,
       PodiumInstance *instance,
       PodiumRequest *request,
       PodiumOutcome *outcome,
       GError **error)
{
  PodiumRoutingSolver *self = PODIUM_ROUTING_SOLVER (solver);
  g_autoptr (PodiumRouteModel) model = podium_route_model_dup (instance);
  g_autoptr (PodiumSolution) solution = NULL;
  PodiumSearch search = { instance, model, request, podium_random_from_seed (request->seed) };

  if (!check_instance (model, error))
    return FALSE;
  podium_search_read_clock (&search);
  if (model->n_nodes <= 2)
    solution = solve_without_choice (model->n_nodes - 1);
  else
    solution = PODIUM_ROUTING_SOLVER_GET_CLASS (self)->search (self, &search);
  if (solution->n_groups > model->max_vehicles)
    return podium_fail (
        error, PODIUM_ERROR_INFEASIBLE,
        ngettext ("The best solution found has more routes (%d) than the fleet of %d vehicle",
                  "The best solution found has more routes (%d) than the fleet of %d vehicles",
                  model->max_vehicles),
        solution->n_groups, model->max_vehicles);
  outcome->solution = g_steal_pointer (&solution);
  return TRUE;
}

static void
podium_routing_solver_class_init (PodiumRoutingSolverClass *klass)
{
  PODIUM_SOLVER_CLASS (klass)->problems = "routing";
  PODIUM_SOLVER_CLASS (klass)->solve = solve;
}

static void
podium_routing_solver_init (PodiumRoutingSolver *self)
{
}

void
podium_search_read_clock (PodiumSearch *self)
{
  self->work = 0;
  self->time_used = podium_budget_get_used (&self->request->budget, 0);
}

gint64
podium_search_get_iterations (const PodiumSearch *self, gint64 own_count)
{
  return self->request->budget.iterations > 0 ? self->request->budget.iterations : own_count;
}

double
podium_search_get_progress (const PodiumSearch *self, gint64 done, gint64 default_count)
{
  gint64 count =
      podium_search_get_iterations (self, self->request->budget.seconds > 0 ? 0 : default_count);

  return count > 0 ? MAX (self->time_used, (double) done / (double) count) : self->time_used;
}

void
podium_search_report_take (PodiumSearch *self, PodiumSolution *solution)
{
  if (solution->n_groups <= self->model->max_vehicles)
    {
      g_autoptr (PodiumVerdict) verdict = podium_instance_check (self->instance, solution);

      self->request->improved (solution, verdict->cost, self->request->user_data);
    }
  podium_solution_unref (solution);
}

void
podium_search_report (PodiumSearch *self, PodiumSolution *solution)
{
  if (podium_request_wants_report (self->request))
    podium_search_report_take (self, podium_solution_ref (solution));
}

PodiumSolution *
podium_solution_new_from_order (const int *order, int n_customers, const int *starts, int n_routes)
{
  PodiumSolution *solution = podium_solution_new (n_routes, n_customers);

  memcpy (solution->starts, starts, n_routes * sizeof *starts);
  memcpy (solution->members, order, n_customers * sizeof *order);
  return solution;
}
