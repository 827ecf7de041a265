#include "solvers/routing/classic/podium-construction.h"
#include "solvers/routing/classic/podium-reinsertion.h"

#include <glib/gi18n.h>
#include <math.h>

G_DECLARE_FINAL_TYPE (PodiumLns, podium_lns, PODIUM, LNS, PodiumRoutingSolver)

struct _PodiumLns
{
  PodiumRoutingSolver parent_instance;
  int n_choices;
  double destruction;
  int n_iterations;
};

G_DEFINE_FINAL_TYPE (PodiumLns, podium_lns, PODIUM_TYPE_ROUTING_SOLVER)

/* Removes a random sample, which it moves to the front of @customers in random order. */
static void
destroy (PodiumReinsertion *reinsertion, PodiumSearch *search, int *customers, int n_removed)
{
  int n_customers = search->model->n_nodes - 1;

  for (int i = 0; i < n_removed; i++)
    {
      int j = i + podium_random_below (&search->random, n_customers - i);
      int customer = customers[j];

      customers[j] = customers[i];
      customers[i] = customer;
      podium_reinsertion_remove (reinsertion, customer);
    }
}

static gboolean
repair (PodiumReinsertion *reinsertion, PodiumSearch *search, const int *customers, int n_removed)
{
  for (int i = 0; i < n_removed; i++)
    {
      if (podium_search_is_over (search, search->model->n_nodes))
        return FALSE;
      podium_reinsertion_insert (reinsertion, customers[i]);
    }
  return TRUE;
}

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  PodiumLns *self = PODIUM_LNS (solver);
  int n_customers = search->model->n_nodes - 1;
  /* The small term keeps 0.1 x 30 from being rounded up to 4. */
  int n_removed = MAX ((int) ceil (self->destruction * n_customers - 1e-9), 1);
  gint64 n_iterations = podium_search_get_iterations (search, self->n_iterations);
  g_autoptr (PodiumRoutes) routes = podium_construct_routes (search, self->n_choices);
  g_autoptr (PodiumReinsertion) reinsertion = podium_reinsertion_new (routes);
  g_autofree int *customers = g_new (int, n_customers);

  for (int i = 0; i < n_customers; i++)
    customers[i] = i + 1;
  for (gint64 i = 0; i < n_iterations && !podium_search_is_over (search, 0); i++)
    {
      destroy (reinsertion, search, customers, n_removed);
      if (repair (reinsertion, search, customers, n_removed)
          && podium_totals_are_better (search->model, routes->totals, routes->committed))
        {
          podium_reinsertion_commit (reinsertion);
          podium_routes_report (routes, search);
        }
      else
        podium_reinsertion_roll_back (reinsertion);
    }
  return podium_routes_to_solution (routes);
}

static void
podium_lns_class_init (PodiumLnsClass *klass)
{
  podium_component_class_describe (
      klass, "lns", N_ ("Large neighbourhood search"),
      N_ ("Removes random customers and puts each back at its cheapest place"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 1;
  PODIUM_SOLVER_CLASS (klass)->probe_iterations = 20;
  podium_construction_add_parameter (klass, G_STRUCT_OFFSET (PodiumLns, n_choices));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumLns, destruction),
      g_param_spec_double ("destruction", N_ ("Degree of destruction"),
                           N_ ("The share of the customers that an iteration removes"), 0, 1, 0.1,
                           G_PARAM_READWRITE));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumLns, n_iterations),
                                        g_param_spec_int ("iterations", N_ ("Iterations"),
                                                          N_ ("How often to remove and reinsert"),
                                                          1, G_MAXINT, 10000, G_PARAM_READWRITE));
}

static void
podium_lns_init (PodiumLns *self)
{
}
