#include "solvers/routing/classic/podium-construction.h"
#include "solvers/routing/classic/podium-swaps.h"

#include <glib/gi18n.h>
#include <math.h>

G_DECLARE_FINAL_TYPE (PodiumSa, podium_sa, PODIUM, SA, PodiumRoutingSolver)

struct _PodiumSa
{
  PodiumRoutingSolver parent_instance;
  int n_choices;
  double initial_temperature;
  double final_temperature;
  double cooling_rate;
  int n_moves;
};

G_DEFINE_FINAL_TYPE (PodiumSa, podium_sa, PODIUM_TYPE_ROUTING_SOLVER)

/* A move that costs more temperatures than this has less chance than the smallest random number. */
#define HOPELESS 37

static void
try_swap (PodiumRoutes *routes, PodiumSearch *search, double temperature)
{
  int a = 1 + podium_random_below (&search->random, routes->n_nodes - 1);
  int b = 1 + podium_random_below (&search->random, routes->n_nodes - 2);
  int cost;

  b += b >= a;
  cost = podium_swap_get_cost (routes, a, b);
  if (cost > HOPELESS * temperature || !podium_swap_is_feasible (routes, a, b)
      || (cost > 0 && podium_random_unit (&search->random) >= exp (-cost / temperature)))
    return;
  podium_swap_apply (routes, a, b);
  if (routes->totals.cost < routes->committed.cost)
    {
      podium_routes_commit (routes);
      podium_routes_report (routes, search);
    }
}

static gint64
count_temperatures (const PodiumSa *self)
{
  double n_coolings =
      log (self->final_temperature / self->initial_temperature) / log1p (-self->cooling_rate);

  return 1 + (gint64) MAX (n_coolings, 0);
}

/* The committed routes are the best seen. */
static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  PodiumSa *self = PODIUM_SA (solver);
  g_autoptr (PodiumRoutes) routes = podium_construct_routes (search, self->n_choices);
  double temperature = self->initial_temperature * search->model->scale;
  gint64 temperatures_left = count_temperatures (self);
  gint64 moves_left = podium_search_get_iterations (search, temperatures_left * self->n_moves);

  for (; temperatures_left > 0 && !podium_search_is_over (search, 1); temperatures_left--)
    {
      gint64 n_moves = moves_left / temperatures_left;

      for (gint64 i = 0; i < n_moves && !podium_search_is_over (search, 8); i++)
        try_swap (routes, search, temperature);
      moves_left -= n_moves;
      temperature *= 1 - self->cooling_rate;
    }
  podium_routes_roll_back (routes);
  return podium_routes_to_solution (routes);
}

static void
podium_sa_class_init (PodiumSaClass *klass)
{
  podium_component_class_describe (
      klass, "sa", N_ ("Simulated annealing"),
      N_ ("Exchanges random customers, and accepts worse solutions less and less often"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 2;
  PODIUM_SOLVER_CLASS (klass)->probe_iterations = 20000;
  podium_construction_add_parameter (klass, G_STRUCT_OFFSET (PodiumSa, n_choices));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSa, initial_temperature),
      g_param_spec_double ("initial-temperature", N_ ("Initial temperature"),
                           N_ ("In units of distance"), 1e-9, 1e12, 5, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSa, final_temperature),
      g_param_spec_double ("final-temperature", N_ ("Final temperature"),
                           N_ ("In units of distance"), 1e-9, 1e12, 0.01, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSa, cooling_rate),
      g_param_spec_double ("cooling-rate", N_ ("Cooling rate"),
                           N_ ("The share by which the temperature falls at each step"), 1e-6, 0.99,
                           0.01, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSa, n_moves),
      g_param_spec_int ("moves", N_ ("Moves"), N_ ("How many exchanges to try at each temperature"),
                        1, G_MAXINT, 100, G_PARAM_READWRITE));
}

static void
podium_sa_init (PodiumSa *self)
{
}
