#include "solvers/routing/model/podium-routes.h"

/* The stop, for writing. A route's own numbers are saved with its depot stop. */
static inline PodiumStop *
change_stop (PodiumRoutes *self, int id)
{
  PodiumStop *stop = &self->stops[id];

  self->changed_stops[self->n_changed] = id;
  self->n_changed += !stop->changed;
  stop->changed = TRUE;
  return stop;
}

static inline PodiumRoute *
change_route (PodiumRoutes *self, int route)
{
  change_stop (self, self->n_nodes + route);
  return &self->routes[route];
}

PodiumRoutes *
podium_routes_new (const PodiumRouteModel *model)
{
  PodiumRoutes *self = g_new0 (PodiumRoutes, 1);
  int n = model->n_nodes;

  self->model = model;
  self->n_nodes = n;
  self->stops = g_new (PodiumStop, 2 * n);
  for (int i = 0; i < n; i++)
    {
      self->stops[i] = (PodiumStop){ .next = PODIUM_NONE, .route = PODIUM_NONE };
      self->stops[n + i] = (PodiumStop){
        .next = n + i, .previous = n + i, .route = i, .latest = model->sites[0].due
      };
    }
  self->routes = g_new0 (PodiumRoute, n);
  self->committed_stops = g_memdup2 (self->stops, sizeof (PodiumStop) * 2 * n);
  self->committed_routes = g_new0 (PodiumRoute, n);
  self->changed_stops = g_new (int, 2 * n + 1);
  return self;
}

void
podium_routes_free (PodiumRoutes *self)
{
  g_free (self->stops);
  g_free (self->routes);
  g_free (self->committed_stops);
  g_free (self->committed_routes);
  g_free (self->changed_stops);
  g_free (self);
}

void
podium_routes_commit (PodiumRoutes *self)
{
  for (int i = 0; i < self->n_changed; i++)
    {
      int id = self->changed_stops[i];
      int route = MAX (id - self->n_nodes, 0);

      self->committed_stops[id] = self->stops[id];
      self->committed_stops[id].changed = self->stops[id].changed = FALSE;
      self->committed_routes[route] = self->routes[route];
    }
  self->committed = self->totals;
  self->n_changed = 0;
}

void
podium_routes_roll_back (PodiumRoutes *self)
{
  for (int i = 0; i < self->n_changed; i++)
    {
      int id = self->changed_stops[i];
      int route = MAX (id - self->n_nodes, 0);

      self->stops[id] = self->committed_stops[id];
      self->routes[route] = self->committed_routes[route];
    }
  self->totals = self->committed;
  self->n_changed = 0;
}

/* Both directions go on for as long as the times differ from what they were. */
static void
update_times (PodiumRoutes *self, int forward_from, int backward_from)
{
  const PodiumSite *sites = self->model->sites;
  const PodiumStop *stops = self->stops;
  const PodiumStop *known = &stops[forward_from];
  int n_nodes = self->n_nodes;

  for (; known->next < n_nodes; known = &stops[known->next])
    {
      int departure =
          podium_site_get_departure (&sites[known->next], known->departure + known->edge);

      departure = MIN (departure, 2 * PODIUM_MAX_UNITS);
      if (departure == stops[known->next].departure)
        break;
      change_stop (self, known->next)->departure = departure;
    }
  for (known = &stops[backward_from]; known->previous < n_nodes; known = &stops[known->previous])
    {
      const PodiumSite *site = &sites[known->previous];
      int latest = known->latest - stops[known->previous].edge - site->service;

      latest = CLAMP (latest, -PODIUM_MAX_UNITS, site->due);
      if (latest == stops[known->previous].latest)
        break;
      change_stop (self, known->previous)->latest = latest;
    }
}

/* Returns the distance between them. */
static inline int
link_stops (PodiumRoutes *self, int from, int to)
{
  PodiumStop *stop = change_stop (self, from);

  change_stop (self, to)->previous = from;
  stop->next = to;
  stop->next_node = podium_routes_get_node (self, to);
  stop->edge = podium_distance (self->model, podium_routes_get_node (self, from), stop->next_node);
  return stop->edge;
}

/* Leaves the times of the route out of date. */
static inline void
splice_in (PodiumRoutes *self, int customer, int after)
{
  const PodiumSite *site = &self->model->sites[customer];
  PodiumStop before = self->stops[after];
  PodiumRoute *route = change_route (self, before.route);
  int cost = link_stops (self, after, customer) + link_stops (self, customer, before.next);

  cost -= before.edge;
  self->stops[customer].route = before.route;
  self->stops[customer].departure = self->stops[customer].latest = G_MININT;
  self->totals.cost += cost;
  self->totals.n_used += route->size == 0;
  self->totals.n_opened = MAX (self->totals.n_opened, before.route + 1);
  route->load += site->demand;
  route->length += cost + site->service;
  route->size++;
}

void
podium_routes_insert (PodiumRoutes *self, int customer, int after)
{
  splice_in (self, customer, after);
  if (self->model->timed)
    update_times (self, after, self->stops[customer].next);
}

void
podium_routes_remove (PodiumRoutes *self, int first, int count)
{
  int before = self->stops[first].previous;
  const PodiumStop *gap = &self->stops[before];
  PodiumRoute *route = change_route (self, gap->route);
  gint64 cost = -gap->edge;
  int behind = first;

  for (int i = 0; i < count; i++)
    {
      PodiumStop *stop = change_stop (self, behind);

      route->load -= self->model->sites[behind].demand;
      route->length -= self->model->sites[behind].service;
      cost -= stop->edge;
      behind = stop->next;
      stop->next = stop->route = PODIUM_NONE;
    }
  cost += link_stops (self, before, behind);
  route->length += cost;
  route->size -= count;
  self->totals.cost += cost;
  self->totals.broken |= route->length > self->model->max_length;
  if (route->size == 0)
    {
      self->totals.n_used--;
      self->totals.first_spare = MIN (self->totals.first_spare, gap->route);
    }
  if (self->model->timed)
    {
      self->totals.broken |= gap->departure + gap->edge > self->stops[behind].latest;
      update_times (self, before, behind);
    }
}

/* The customers behind a stop, with the way back to the depot. */
typedef struct
{
  PodiumRoute sums;
  int first;
  int last;
} Tail;

static Tail
measure_tail (const PodiumRoutes *self, int after)
{
  Tail tail = { .first = self->stops[after].next_node };

  for (int node = tail.first; node != 0; node = self->stops[node].next_node)
    {
      tail.sums.load += self->model->sites[node].demand;
      tail.sums.length += self->model->sites[node].service + self->stops[node].edge;
      tail.sums.size++;
      tail.last = node;
    }
  return tail;
}

/* Whether the route of @after is feasible with another tail, and its @sums then. */
static gboolean
can_replace_tail (const PodiumRoutes *self, int after, Tail old, Tail tail, PodiumRoute *sums)
{
  const PodiumRouteModel *model = self->model;
  const PodiumStop *stop = &self->stops[after];
  int edge = podium_distance (model, podium_routes_get_node (self, after), tail.first);
  int latest = tail.first != 0 ? self->stops[tail.first].latest : model->sites[0].due;

  *sums = self->routes[stop->route];
  sums->load += tail.sums.load - old.sums.load;
  sums->length += edge + tail.sums.length - stop->edge - old.sums.length;
  sums->size += tail.sums.size - old.sums.size;
  return sums->load <= model->capacity && sums->length <= model->max_length
         && (!model->timed || stop->departure + edge <= latest);
}

static void
set_sums (PodiumRoutes *self, int route, PodiumRoute sums)
{
  self->totals.n_used += (sums.size > 0) - (self->routes[route].size > 0);
  if (sums.size == 0)
    self->totals.first_spare = MIN (self->totals.first_spare, route);
  *change_route (self, route) = sums;
}

static void
attach_tail (PodiumRoutes *self, int after, Tail tail)
{
  int route = self->stops[after].route, depot = self->n_nodes + route;

  for (int node = tail.first; node != 0; node = self->stops[node].next_node)
    change_stop (self, node)->route = route;
  self->totals.cost -= self->stops[after].edge;
  self->totals.cost += link_stops (self, after, tail.first != 0 ? tail.first : depot);
  if (tail.first != 0)
    link_stops (self, tail.last, depot);
  if (self->model->timed)
    update_times (self, after, self->stops[after].next);
}

gboolean
podium_routes_swap_tails (PodiumRoutes *self, int a, int b)
{
  Tail tail_a = measure_tail (self, a), tail_b = measure_tail (self, b);
  PodiumRoute sums_a, sums_b;

  if (!can_replace_tail (self, a, tail_a, tail_b, &sums_a)
      || !can_replace_tail (self, b, tail_b, tail_a, &sums_b))
    return FALSE;
  set_sums (self, self->stops[a].route, sums_a);
  set_sums (self, self->stops[b].route, sums_b);
  attach_tail (self, a, tail_b);
  attach_tail (self, b, tail_a);
  return TRUE;
}

void
podium_routes_reverse (PodiumRoutes *self, int route)
{
  int depot = self->n_nodes + route;
  int from = depot, to = self->stops[depot].next;

  do
    {
      int beyond = self->stops[to].next;

      link_stops (self, to, from);
      from = to;
      to = beyond;
    }
  while (from != depot);
}

int
podium_routes_find_spare (PodiumRoutes *self)
{
  while (self->routes[self->totals.first_spare].size > 0)
    self->totals.first_spare++;
  return self->n_nodes + self->totals.first_spare;
}

void
podium_routes_try_all_places (const PodiumRoutes *self,
                              const PodiumNewcomer *newcomer,
                              PodiumPlace *best)
{
  for (int route = 0; route < self->totals.n_opened; route++)
    if (podium_routes_have_room (self, newcomer, route) && self->routes[route].size > 0)
      for (int i = 0, stop = self->n_nodes + route; i <= self->routes[route].size; i++)
        {
          podium_routes_try_place (self, newcomer, stop, best);
          stop = self->stops[stop].next;
        }
}

gboolean
podium_totals_are_better (const PodiumRouteModel *model, PodiumTotals a, PodiumTotals b)
{
  int fleet_a = MAX (a.n_used, model->max_vehicles);
  int fleet_b = MAX (b.n_used, model->max_vehicles);

  return !a.broken && (fleet_a != fleet_b ? fleet_a < fleet_b : a.cost < b.cost);
}

PodiumRoutes *
podium_routes_new_from_solution (const PodiumRouteModel *model, const PodiumSolution *solution)
{
  PodiumRoutes *self = podium_routes_new (model);

  for (int route = 0; route < solution->n_groups; route++)
    {
      int depot = self->n_nodes + route;

      for (int i = solution->starts[route]; i < solution->starts[route + 1]; i++)
        splice_in (self, solution->members[i], self->stops[depot].previous);
      if (model->timed)
        update_times (self, depot, depot);
    }
  podium_routes_commit (self);
  return self;
}

PodiumSolution *
podium_routes_to_solution (const PodiumRoutes *self)
{
  PodiumSolution *solution = podium_solution_new (self->totals.n_used, self->n_nodes - 1);
  int n_groups = 0, n_members = 0;

  for (int route = 0; route < self->totals.n_opened; route++)
    if (self->routes[route].size > 0)
      {
        solution->starts[n_groups++] = n_members;
        for (int node = self->stops[self->n_nodes + route].next_node; node != 0;
             node = self->stops[node].next_node)
          solution->members[n_members++] = node;
      }
  return solution;
}

void
podium_routes_report (const PodiumRoutes *self, PodiumSearch *search)
{
  if (podium_request_wants_report (search->request))
    podium_search_report_take (search, podium_routes_to_solution (self));
}
