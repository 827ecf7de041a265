#include "solvers/routing/sisr/podium-annealing.h"

#include "solvers/routing/sisr/podium-fleet.h"

#include <math.h>

#define DEFAULT_ITERATIONS 100000
/* The temperature changes, and the budget is read, this often. */
#define BATCH_SIZE 64
/* Slower cooling than this many iterations for each pair of nodes gains less than a new start. */
#define MAX_COOLING_FACTOR 30
/* In iterations for each customer; see get_heat(). */
#define SCANT_EFFORT 20
#define FAIR_EFFORT 100
#define AMPLE_EFFORT 10000
/* The heat that a fair effort recovers from, in edges between customers. */
#define FAIR_INNER_EDGES 2.5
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

/* The mean edge between two customers, as a share of the mean of all edges. */
static double
get_inner_share (const PodiumRoutes *routes)
{
  double sum = 0;
  int count = 0;

  for (int customer = 1; customer < routes->n_nodes; customer++)
    if (routes->stops[customer].next_node != 0)
      {
        sum += routes->stops[customer].edge;
        count++;
      }
  return sum > 0 ? CLAMP (sum / count / get_mean_edge (routes), 0, 1) : 1;
}

/* The first temperature as a share of the mean edge. Only a long run recovers from heat on the
 * scale of the trips to the depot, and a very short one from hardly any. */
static double
get_heat (double effort, double inner_share)
{
  double ease =
      log (MAX (effort, FAIR_EFFORT) / FAIR_EFFORT) / log ((double) AMPLE_EFFORT / FAIR_EFFORT);

  return MIN (effort / SCANT_EFFORT, 1)
         * pow (MIN (FAIR_INNER_EDGES * inner_share, 1), 1 - MIN (ease, 1));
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
  double inner_share = get_inner_share (self->routes);
  double start = get_progress (self), mean_edge = INFINITY;
  gint64 first = self->done;

  for (double progress = start < 1 ? 0 : 1; progress < 1;)
    {
      double effort = (double) (self->done - first) / MAX (progress, 1e-9) / self->routes->n_nodes;
      double hot, cold, temperature;

      mean_edge = MIN (mean_edge, get_mean_edge (self->routes));
      hot = settings->initial_temperature * mean_edge * get_heat (effort, inner_share);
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
