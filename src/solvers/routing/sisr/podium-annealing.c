#include "solvers/routing/sisr/podium-annealing.h"

#include "solvers/routing/sisr/podium-fleet.h"

#include <math.h>

#define DEFAULT_ITERATIONS 100000
/* The temperature changes, and the budget is read, this often. */
#define BATCH_SIZE 64
/* Slower cooling than this many iterations for each pair of nodes gains less than a new start. */
#define MAX_COOLING_FACTOR 30
#define AMPLE_ITERATIONS_PER_CUSTOMER 20
/* Long trips from the depot say nothing of how cold the end must be. So the edge on which the
 * final temperature rests is at most this many times the distance to the fourth nearest customer.
 */
#define MAX_SPACINGS 3
#define SPACING_RANK 3
/* Copies of the best solution take no more than this many customers an iteration, on average. */
#define COPIES_PER_ITERATION 8

const PodiumAnnealingSettings podium_annealing_defaults = { { 10, 10, 0.01 }, 1, 0.02 };

typedef struct
{
  PodiumSearch *search;
  PodiumStrings *strings;
  PodiumRoutes *routes;
  PodiumSolution *best;
  gint64 best_cost;
  gint64 done;
  gint64 n_copied;
} Annealing;

static void
keep_if_best (Annealing *self)
{
  if (self->routes->totals.cost >= self->best_cost)
    return;
  g_clear_pointer (&self->best, podium_solution_unref);
  self->best = podium_routes_to_solution (self->routes);
  self->best_cost = self->routes->totals.cost;
  self->n_copied += self->routes->n_nodes;
  podium_search_report (self->search, self->best);
}

/* Drawing the highest acceptable cost first lets a recreation give up early. */
static void
iterate (Annealing *self, double temperature)
{
  PodiumRandom *random = &self->search->random;
  PodiumRoutes *routes = self->routes;
  gint64 max_cost =
      routes->totals.cost - (gint64) (temperature * log (1 - podium_random_unit (random)));

  podium_strings_ruin (self->strings, 1 + podium_random_below (random, routes->n_nodes - 1));
  if (!podium_strings_recreate (self->strings, routes->model->max_vehicles, max_cost))
    {
      podium_routes_roll_back (routes);
      return;
    }
  podium_routes_commit (routes);
  if (self->n_copied <= self->done * COPIES_PER_ITERATION)
    keep_if_best (self);
}

static double
get_mean_edge (const PodiumRoutes *routes)
{
  return (double) routes->totals.cost / (routes->n_nodes - 1 + routes->totals.n_used);
}

static double
get_mean_spacing (const PodiumNeighbourhood *neighbours, int n_nodes)
{
  double sum = 0;

  for (int customer = 1; customer < n_nodes; customer++)
    sum += podium_neighbourhood_get_row (neighbours,
                                         customer)[MIN (SPACING_RANK, neighbours->width - 1)]
               .distance;
  return sum / (n_nodes - 1);
}

/* With few iterations for each customer, there is no time to recover from much heat. */
static double
get_heat (const Annealing *self, gint64 n_iterations, double progress)
{
  double per_customer =
      n_iterations > 0 ? (double) n_iterations / MAX (progress, 1e-9) / self->routes->n_nodes : 0;

  return MIN (per_customer / AMPLE_ITERATIONS_PER_CUSTOMER, 1);
}

static double
get_progress (const Annealing *self)
{
  podium_search_read_clock (self->search);
  return podium_search_get_progress (self->search, self->done, DEFAULT_ITERATIONS);
}

/* From hot to cold, within what is left of the budget. */
static void
cool_down (Annealing *self, const PodiumAnnealingSettings *settings)
{
  double spacing = get_mean_spacing (self->strings->neighbours, self->routes->n_nodes);
  double max_iterations =
      (double) MAX_COOLING_FACTOR * self->routes->n_nodes * self->routes->n_nodes;
  double start = get_progress (self), mean_edge = INFINITY;
  gint64 first = self->done;

  for (double progress = start < 1 ? 0 : 1; progress < 1;)
    {
      double hot, cold, temperature;

      mean_edge = MIN (mean_edge, get_mean_edge (self->routes));
      hot =
          settings->initial_temperature * mean_edge * get_heat (self, self->done - first, progress);
      cold = settings->final_temperature * fmax (fmin (mean_edge, MAX_SPACINGS * spacing), 1);
      temperature = pow (MAX (hot, cold), 1 - progress) * pow (cold, progress);
      for (int i = 0; i < BATCH_SIZE; i++, self->done++)
        iterate (self, temperature);
      progress = fmax ((get_progress (self) - start) / (1 - start),
                       (double) (self->done - first) / max_iterations);
    }
  keep_if_best (self);
}

PodiumSolution *
podium_anneal (PodiumSearch *search,
               const PodiumNeighbourhood *neighbours,
               const PodiumSolution *start,
               const PodiumAnnealingSettings *settings)
{
  g_autoptr (PodiumRoutes) routes = podium_routes_new_from_solution (search->model, start);
  g_auto (PodiumStrings) strings =
      podium_strings_new (routes, neighbours, &search->random, settings->strings);
  Annealing self = { search, &strings, routes, NULL, G_MAXINT64 };

  self.done = podium_fleet_reduce (&strings, search, DEFAULT_ITERATIONS);
  keep_if_best (&self);
  while (get_progress (&self) < 1)
    cool_down (&self, settings);
  return self.best;
}
