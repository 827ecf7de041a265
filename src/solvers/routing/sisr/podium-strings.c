#include "solvers/routing/sisr/podium-strings.h"

#include "solvers/routing/sisr/podium-places.h"

#include <math.h>

#define SPLIT_RATE 0.5
/* The chance, at each customer, that the part of a split string that stays ends there. */
#define SPLIT_END_RATE 0.01
#define CROSSING_RATE 0.5
/* Crossing the gaps may take back this share of the distance that the ruin saved. */
#define CROSSING_ALLOWANCE 0.3

PodiumStrings
podium_strings_new (PodiumRoutes *routes,
                    const PodiumNeighbourhood *neighbours,
                    PodiumRandom *random,
                    PodiumStringSettings settings)
{
  int n = routes->n_nodes;
  PodiumStrings self = { routes, neighbours, random, settings };

  self.absent = g_new (int, n);
  self.ruined = g_new (int, n + 1);
  self.ruined_in = g_new0 (gint64, n);
  self.keys = g_new (gint64, n);
  self.queue = g_new (int, n);
  return self;
}

void
podium_strings_clear (PodiumStrings *self)
{
  g_free (self->absent);
  g_free (self->ruined);
  g_free (self->ruined_in);
  g_free (self->keys);
  g_free (self->queue);
}

static inline void
mark_ruined (PodiumStrings *self, int route)
{
  self->ruined[self->n_ruined] = route;
  self->n_ruined += self->ruined_in[route] != self->round;
  self->ruined_in[route] = self->round;
}

/* The first of @length customers in a row, of which @customer is a random one. */
static int
choose_first (PodiumStrings *self, int customer, int length)
{
  const PodiumStop *stops = self->routes->stops;
  int n_wanted_ahead = podium_random_below (self->random, length);
  int first = customer;

  for (int last = customer; n_wanted_ahead > 0 && stops[last].next_node != 0; n_wanted_ahead--)
    {
      last = stops[last].next;
      length--;
    }
  while (--length > 0 && stops[first].previous < self->routes->n_nodes)
    first = stops[first].previous;
  return first;
}

/* Returns the stop behind them. */
static int
remove_string (PodiumStrings *self, int first, int length)
{
  int behind = first;

  for (int i = 0; i < length; i++)
    {
      self->absent[self->n_absent++] = behind;
      behind = self->routes->stops[behind].next;
    }
  podium_routes_remove (self->routes, first, length);
  return behind;
}

/* Returns the stop before the first gap. */
static int
ruin_route (PodiumStrings *self, int customer, double max_length)
{
  int route = self->routes->stops[customer].route;
  int size = self->routes->routes[route].size;
  int length = 1 + (int) (podium_random_unit (self->random) * MIN (size, max_length));
  int n_kept, n_before, stop, gap;

  mark_ruined (self, route);
  if (length == 1 || length == size || podium_random_unit (self->random) >= SPLIT_RATE)
    {
      stop = remove_string (self, choose_first (self, customer, length), length);
      return self->routes->stops[stop].previous;
    }
  n_kept = 1 - (int) (log (1 - podium_random_unit (self->random)) / SPLIT_END_RATE);
  n_kept = MIN (n_kept, size - length);
  n_before = 1 + podium_random_below (self->random, length - 1);
  stop = remove_string (self, choose_first (self, customer, length + n_kept), n_before);
  gap = self->routes->stops[stop].previous;
  while (n_kept-- > 0)
    stop = self->routes->stops[stop].next;
  remove_string (self, stop, length - n_before);
  return gap;
}

/* Two ruined routes have room to spare, so they can often trade their tails across the gaps. It is
 * a change that insertions alone hardly ever make in long routes. */
static void
cross_gaps (PodiumStrings *self, int a, int b)
{
  PodiumRoutes *routes = self->routes;
  const PodiumRouteModel *model = routes->model;
  const PodiumStop *stop_a = &routes->stops[a], *stop_b = &routes->stops[b];
  gboolean reversed =
      model->routing->symmetric && !model->timed && podium_random_below (self->random, 2);
  int node_b = podium_routes_get_node (routes, b);
  int cost = podium_distance (model, podium_routes_get_node (routes, a),
                              reversed ? node_b : stop_b->next_node)
             + podium_distance (model, reversed ? stop_b->next_node : node_b, stop_a->next_node)
             - stop_a->edge - stop_b->edge;

  if (cost >= CROSSING_ALLOWANCE * (routes->committed.cost - routes->totals.cost))
    return;
  if (reversed)
    {
      b = stop_b->next;
      podium_routes_reverse (routes, stop_b->route);
    }
  podium_routes_swap_tails (routes, a, b);
}

void
podium_strings_ruin (PodiumStrings *self, int centre)
{
  const PodiumRoutes *routes = self->routes;
  const PodiumNeighbour *row = podium_neighbourhood_get_row (self->neighbours, centre);
  double mean_size = (routes->n_nodes - 1.0) / MAX (routes->totals.n_used, 1);
  double max_length = MIN (self->settings.max_string, mean_size);
  double max_strings = 4 * self->settings.mean_removed / (1 + max_length) - 1;
  int n_strings = 1 + (int) (podium_random_unit (self->random) * MAX (max_strings, 0));
  int gap = PODIUM_NONE, previous_gap = PODIUM_NONE;

  self->round++;
  self->n_ruined = 0;
  for (int i = -1; i < self->neighbours->width && self->n_ruined < n_strings; i++)
    {
      int customer = i < 0 ? centre : row[i].node;
      int route = routes->stops[customer].route;

      if (route != PODIUM_NONE && self->ruined_in[route] != self->round)
        {
          previous_gap = gap;
          gap = ruin_route (self, customer, max_length);
        }
    }
  if (previous_gap != PODIUM_NONE && podium_random_unit (self->random) < CROSSING_RATE)
    cross_gaps (self, previous_gap, gap);
}

typedef enum
{
  ORDER_RANDOM,
  ORDER_LARGEST,
  ORDER_FARTHEST,
  ORDER_NEAREST,
  ORDER_NARROWEST,
  ORDER_EARLIEST,
  ORDER_LATEST,
} Order;

static Order
choose_order (PodiumStrings *self)
{
  static const Order orders[] = {
    ORDER_RANDOM,    ORDER_RANDOM,   ORDER_RANDOM,   ORDER_RANDOM,   ORDER_LARGEST, ORDER_LARGEST,
    ORDER_LARGEST,   ORDER_LARGEST,  ORDER_FARTHEST, ORDER_FARTHEST, ORDER_NEAREST, ORDER_NARROWEST,
    ORDER_NARROWEST, ORDER_EARLIEST, ORDER_EARLIEST, ORDER_LATEST,   ORDER_LATEST,
  };
  const int n_with_windows = G_N_ELEMENTS (orders), n_without = 11;

  return orders[podium_random_below (self->random,
                                     self->routes->model->timed ? n_with_windows : n_without)];
}

static inline gint64
get_key (const PodiumRouteModel *model, Order order, int customer)
{
  const PodiumSite *site = &model->sites[customer];

  switch (order)
    {
    case ORDER_LARGEST:
      return -MIN (site->demand, G_MAXINT);
    case ORDER_FARTHEST:
      return -podium_distance (model, 0, customer);
    case ORDER_NEAREST:
      return podium_distance (model, 0, customer);
    case ORDER_NARROWEST:
      return site->due - site->ready;
    case ORDER_EARLIEST:
      return site->ready;
    default:
      return -site->due;
    }
}

/* Moves the absent customers to the queue, and returns their number. They are few, and counting
 * each one's rank needs no branch. */
static int
line_up (PodiumStrings *self)
{
  Order order = choose_order (self);
  int count = self->n_absent;

  podium_random_shuffle (self->random, self->absent, count);
  for (int i = 0; i < count; i++)
    self->keys[i] =
        i
        + (order == ORDER_RANDOM ? 0
                                 : count * get_key (self->routes->model, order, self->absent[i]));
  for (int i = 0; i < count; i++)
    {
      int rank = 0;

      for (int j = 0; j < count; j++)
        rank += self->keys[j] < self->keys[i];
      self->queue[rank] = self->absent[i];
    }
  self->n_absent = 0;
  return count;
}

/* Returns whether there was a @place, or a vehicle for a new route. */
static inline gboolean
serve (PodiumStrings *self, const PodiumNewcomer *newcomer, PodiumPlace place, int max_routes)
{
  PodiumRoutes *routes = self->routes;

  if (routes->totals.n_used < max_routes && podium_newcomer_get_round_trip (newcomer) < place.cost)
    place.after = podium_routes_find_spare (routes);
  if (place.after == PODIUM_NONE)
    return FALSE;
  mark_ruined (self, routes->stops[place.after].route);
  podium_routes_insert (routes, newcomer->node, place.after);
  return TRUE;
}

gboolean
podium_strings_recreate (PodiumStrings *self, int max_routes, gint64 max_cost)
{
  const PodiumTotals *totals = &self->routes->totals;
  int count = line_up (self);

  for (int i = 0; i < count; i++)
    {
      PodiumNewcomer newcomer = podium_newcomer_new (self->routes->model, self->queue[i]);

      if (!serve (self, &newcomer, podium_places_find (self, &newcomer), max_routes)
          || totals->cost > max_cost)
        return FALSE;
    }
  return !totals->broken;
}

void
podium_strings_recreate_some (PodiumStrings *self, int max_routes)
{
  int count = line_up (self);

  for (int i = 0; i < count; i++)
    {
      PodiumNewcomer newcomer = podium_newcomer_new (self->routes->model, self->queue[i]);
      PodiumPlace place = podium_places_find (self, &newcomer);

      if (place.after == PODIUM_NONE)
        podium_routes_try_all_places (self->routes, &newcomer, &place);
      if (!serve (self, &newcomer, place, max_routes))
        self->absent[self->n_absent++] = newcomer.node;
    }
}
