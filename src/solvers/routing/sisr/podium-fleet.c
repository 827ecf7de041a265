#include "solvers/routing/sisr/podium-fleet.h"

#include <string.h>

/* A search among solutions that leave customers out. Each one counts how long it has been out, and
 * a solution that leaves out easier ones is better. */
typedef struct
{
  PodiumStrings *strings;
  PodiumRandom *random;
  gint64 *absences;
  int *left_out;
  int n_left_out;
  int max_routes;
} Reduction;

static gint64
sum_absences (const Reduction *self, const int *customers, int count)
{
  gint64 sum = 0;

  for (int i = 0; i < count; i++)
    sum += self->absences[customers[i]];
  return sum;
}

static void
give_up_smallest_route (Reduction *self)
{
  PodiumRoutes *routes = self->strings->routes;
  int smallest = PODIUM_NONE;

  for (int route = 0; route < routes->totals.n_opened; route++)
    if (routes->routes[route].size > 0
        && (smallest == PODIUM_NONE || routes->routes[route].size < routes->routes[smallest].size))
      smallest = route;
  for (int node = routes->stops[routes->n_nodes + smallest].next_node; node != 0;
       node = routes->stops[node].next_node)
    self->left_out[self->n_left_out++] = node;
  podium_routes_remove (routes, self->left_out[0], self->n_left_out);
  podium_routes_commit (routes);
  self->max_routes = routes->totals.n_used;
}

static void
try_to_serve_more (Reduction *self)
{
  PodiumStrings *strings = self->strings;
  PodiumRoutes *routes = strings->routes;
  int centre = podium_random_below (self->random, 2) == 0
                   ? self->left_out[podium_random_below (self->random, self->n_left_out)]
                   : 1 + podium_random_below (self->random, routes->n_nodes - 1);

  memcpy (strings->absent, self->left_out, self->n_left_out * sizeof (int));
  strings->n_absent = self->n_left_out;
  podium_strings_ruin (strings, centre);
  podium_strings_recreate_some (strings, self->max_routes);
  if (!routes->totals.broken
      && (strings->n_absent < self->n_left_out
          || sum_absences (self, strings->absent, strings->n_absent)
                 <= sum_absences (self, self->left_out, self->n_left_out)))
    {
      podium_routes_commit (routes);
      memcpy (self->left_out, strings->absent, strings->n_absent * sizeof (int));
      self->n_left_out = strings->n_absent;
    }
  else
    podium_routes_roll_back (routes);
  strings->n_absent = 0;
  for (int i = 0; i < self->n_left_out; i++)
    self->absences[self->left_out[i]]++;
}

gint64
podium_fleet_reduce (PodiumStrings *strings, PodiumSearch *search, gint64 default_count)
{
  PodiumRoutes *routes = strings->routes;
  g_autofree gint64 *absences = g_new0 (gint64, routes->n_nodes);
  g_autofree int *left_out = g_new (int, routes->n_nodes);
  Reduction self = { strings, &search->random, absences, left_out };
  gint64 done = 0;

  for (; self.n_left_out > 0 || routes->totals.n_used > routes->model->max_vehicles; done++)
    {
      if (podium_search_is_over (search, (gint64) routes->n_nodes * (1 + self.n_left_out))
          || podium_search_get_progress (search, done, default_count) >= 1)
        break;
      if (self.n_left_out == 0)
        give_up_smallest_route (&self);
      try_to_serve_more (&self);
    }
  memcpy (strings->absent, left_out, self.n_left_out * sizeof (int));
  strings->n_absent = self.n_left_out;
  podium_strings_recreate_some (strings, routes->n_nodes);
  podium_routes_commit (routes);
  return done;
}
