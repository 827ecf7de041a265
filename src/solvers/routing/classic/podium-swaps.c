#include "solvers/routing/classic/podium-swaps.h"

#define N_TOUCHED 6

/* The place of a customer, as another one would find it. */
typedef struct
{
  int previous_node;
  int next_node;
  int edges;
} Slot;

static inline Slot
get_slot (const PodiumRoutes *routes, int customer)
{
  const PodiumStop *stop = &routes->stops[customer];

  return (Slot){ podium_routes_get_node (routes, stop->previous), stop->next_node,
                 routes->stops[stop->previous].edge + stop->edge };
}

static inline int
get_replacement_cost (const PodiumRouteModel *model, Slot slot, int customer)
{
  return podium_distance (model, slot.previous_node, customer)
         + podium_distance (model, customer, slot.next_node) - slot.edges;
}

static inline int
get_cost (const PodiumRouteModel *model, int a, Slot slot_a, int b, Slot slot_b)
{
  int cost = get_replacement_cost (model, slot_a, b) + get_replacement_cost (model, slot_b, a);

  /* Between neighbours, the sum removes their edge twice and leaves out its reverse. */
  if (G_UNLIKELY (slot_a.next_node == b || slot_b.next_node == a))
    cost += podium_distance (model, a, b) + podium_distance (model, b, a);
  return cost;
}

int
podium_swap_get_cost (const PodiumRoutes *routes, int a, int b)
{
  return get_cost (routes->model, a, get_slot (routes, a), b, get_slot (routes, b));
}

static gboolean
can_replace (const PodiumRoutes *routes, int leaving, int entering)
{
  const PodiumRouteModel *model = routes->model;
  const PodiumStop *stop = &routes->stops[leaving];
  const PodiumRoute *route = &routes->routes[stop->route];
  const PodiumSite *old = &model->sites[leaving], *site = &model->sites[entering];
  Slot slot = get_slot (routes, leaving);
  int inward = podium_distance (model, slot.previous_node, entering);
  int onward = podium_distance (model, entering, slot.next_node);
  int longer_by = inward + onward - slot.edges + site->service - old->service;

  return (route->load - old->demand + site->demand <= model->capacity)
         & (route->length + longer_by <= model->max_length)
         & (!model->timed
            || podium_site_is_on_time (site, routes->stops[stop->previous].departure + inward,
                                       onward, routes->stops[stop->next].latest));
}

/* Drives the part of a route from one of the two customers to the other, swapped. */
static gboolean
is_on_time_within (const PodiumRoutes *routes, int first, int last)
{
  const PodiumRouteModel *model = routes->model;
  const PodiumStop *stops = routes->stops;
  int clock = stops[stops[first].previous].departure;
  int node = podium_routes_get_node (routes, stops[first].previous);

  for (int stop = first; node != first; stop = stops[stop].next)
    {
      int next = stop == first ? last : stop == last ? first : stop;

      clock += podium_distance (model, node, next);
      if (clock > model->sites[next].due)
        return FALSE;
      clock = podium_site_get_departure (&model->sites[next], clock);
      node = next;
    }
  return clock + podium_distance (model, first, stops[last].next_node)
         <= stops[stops[last].next].latest;
}

static gboolean
comes_first (const PodiumStop *stops, int a, int b)
{
  int node = a;

  if (stops[a].departure != stops[b].departure)
    return stops[a].departure < stops[b].departure;
  while (node != 0 && node != b)
    node = stops[node].next_node;
  return node == b;
}

gboolean
podium_swap_is_feasible (const PodiumRoutes *routes, int a, int b)
{
  int route = routes->stops[a].route;

  if (route != routes->stops[b].route)
    return can_replace (routes, a, b) && can_replace (routes, b, a);
  if (routes->routes[route].length + podium_swap_get_cost (routes, a, b)
      > routes->model->max_length)
    return FALSE;
  if (!routes->model->timed)
    return TRUE;
  return comes_first (routes->stops, a, b) ? is_on_time_within (routes, a, b)
                                           : is_on_time_within (routes, b, a);
}

void
podium_swap_apply (PodiumRoutes *routes, int a, int b)
{
  int before_a = routes->stops[a].previous, before_b = routes->stops[b].previous;

  podium_routes_remove (routes, a, 1);
  podium_routes_remove (routes, b, 1);
  if (before_a == b)
    {
      podium_routes_insert (routes, a, before_b);
      podium_routes_insert (routes, b, a);
    }
  else
    {
      podium_routes_insert (routes, b, before_a);
      podium_routes_insert (routes, a, before_b == a ? b : before_b);
    }
  /* Only the steps on the way can have been infeasible. */
  routes->totals.broken = FALSE;
}

typedef struct
{
  int a;
  int b;
  int cost;
  int refused_at; /* the step at which it was last found infeasible */
} Swap;

/* A swap's cost depends only on the customers beside the two, and its feasibility only on their
 * routes. So the improving swaps are listed once, and each step revises just those it affects. */
typedef struct
{
  PodiumRoutes *routes;
  GArray *swaps;
  Slot *slots;
  int *customer_changed_at;
  int *route_changed_at;
  int step;
} Descent;

/* Among two customers that both changed in this step, the later one lists their swap. */
static void
list_swaps_of (Descent *self, int a, int end)
{
  const PodiumRouteModel *model = self->routes->model;
  const Slot *slots = self->slots;

  for (int b = 1; b < end; b++)
    {
      int cost = get_cost (model, a, slots[a], b, slots[b]);

      if (cost < 0 && (b < a || self->customer_changed_at[b] != self->step))
        g_array_append_vals (self->swaps, &(Swap){ a, b, cost, -1 }, 1);
    }
}

static gboolean
find_best_swap (Descent *self, Swap *best)
{
  const PodiumStop *stops = self->routes->stops;

  best->cost = 0;
  for (guint i = 0; i < self->swaps->len; i++)
    {
      Swap *swap = &g_array_index (self->swaps, Swap, i);
      int changed_at = MAX (self->route_changed_at[stops[swap->a].route],
                            self->route_changed_at[stops[swap->b].route]);

      if ((swap->cost >= best->cost) | (swap->refused_at >= changed_at))
        continue;
      if (podium_swap_is_feasible (self->routes, swap->a, swap->b))
        *best = *swap;
      else
        swap->refused_at = self->step;
    }
  return best->cost < 0;
}

static void
drop_stale_swaps (Descent *self)
{
  Swap *swaps = (Swap *) self->swaps->data;
  guint n_kept = 0;

  for (guint i = 0; i < self->swaps->len; i++)
    {
      swaps[n_kept] = swaps[i];
      n_kept += (self->customer_changed_at[swaps[i].a] != self->step)
                & (self->customer_changed_at[swaps[i].b] != self->step);
    }
  g_array_set_size (self->swaps, n_kept);
}

static void
take_step (Descent *self, int a, int b)
{
  Slot at_a = self->slots[a], at_b = self->slots[b];
  int around[N_TOUCHED] = {
    a, b, at_a.previous_node, at_a.next_node, at_b.previous_node, at_b.next_node
  };
  int n_touched = 0;

  podium_swap_apply (self->routes, a, b);
  self->step++;
  for (int i = 0; i < N_TOUCHED; i++)
    if (around[i] != 0 && self->customer_changed_at[around[i]] != self->step)
      {
        self->customer_changed_at[around[i]] = self->step;
        self->route_changed_at[self->routes->stops[around[i]].route] = self->step;
        self->slots[around[i]] = get_slot (self->routes, around[i]);
        around[n_touched++] = around[i];
      }
  drop_stale_swaps (self);
  for (int i = 0; i < n_touched; i++)
    list_swaps_of (self, around[i], self->routes->n_nodes);
}

void
podium_swaps_descend (PodiumRoutes *routes, PodiumSearch *search, gint64 max_swaps)
{
  int n = routes->n_nodes;
  g_autoptr (GArray) swaps = g_array_new (FALSE, FALSE, sizeof (Swap));
  g_autofree Slot *slots = g_new (Slot, n);
  g_autofree int *customer_changed_at = g_new0 (int, n);
  g_autofree int *route_changed_at = g_new0 (int, n);
  Descent self = { routes, swaps, slots, customer_changed_at, route_changed_at };
  Swap best = { 0 };

  for (int a = 1; a < n && !podium_search_is_over (search, 4 * a); a++)
    {
      slots[a] = get_slot (routes, a);
      list_swaps_of (&self, a, a);
    }
  while (self.step < max_swaps && !podium_search_is_over (search, 4 * N_TOUCHED * n + swaps->len)
         && find_best_swap (&self, &best))
    take_step (&self, best.a, best.b);
}
