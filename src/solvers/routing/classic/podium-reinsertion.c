#include "solvers/routing/classic/podium-reinsertion.h"

#define LIST_SIZE 30

/* Holds every committed place that costs less than the bound, and that the windows of the two
 * stops around it do not rule out. */
typedef struct
{
  gboolean made;
  int bound;
  int count;
  PodiumPlace places[LIST_SIZE];
} PlaceList;

/* An edge that the committed routes lack. */
typedef struct
{
  int stop;
  int from_node;
  int to_node;
  int distance;
} NewEdge;

struct _PodiumReinsertion
{
  PodiumRoutes *routes;
  PlaceList *lists;
  NewEdge *new_edges;
  int n_new_edges;
  int *new_edge_of; /* for each stop, the index of the edge that leaves it, or PODIUM_NONE */
  int *taken_after; /* for each customer, the stop before it when it was removed */
};

PodiumReinsertion *
podium_reinsertion_new (PodiumRoutes *routes)
{
  PodiumReinsertion *self = g_new0 (PodiumReinsertion, 1);
  int n_stops = 2 * routes->n_nodes;

  self->routes = routes;
  self->lists = g_new0 (PlaceList, routes->n_nodes);
  self->new_edges = g_new (NewEdge, n_stops);
  self->new_edge_of = g_new (int, n_stops);
  self->taken_after = g_new (int, routes->n_nodes);
  for (int stop = 0; stop < n_stops; stop++)
    self->new_edge_of[stop] = PODIUM_NONE;
  return self;
}

void
podium_reinsertion_free (PodiumReinsertion *self)
{
  g_free (self->lists);
  g_free (self->new_edges);
  g_free (self->new_edge_of);
  g_free (self->taken_after);
  g_free (self);
}

static inline gboolean
leaves_on_an_edge (const PodiumStop *stops, int stop)
{
  return stops[stop].next != PODIUM_NONE && stops[stop].next != stop;
}

static inline gboolean
is_as_committed (const PodiumRoutes *routes, int stop)
{
  return routes->stops[stop].next == routes->committed_stops[stop].next;
}

/* Brings the new edges up to date with the one that leaves @stop. */
static inline void
note_edge (PodiumReinsertion *self, int stop)
{
  const PodiumStop *stops = self->routes->stops;
  int index = self->new_edge_of[stop];

  if (leaves_on_an_edge (stops, stop) && !is_as_committed (self->routes, stop))
    {
      if (index == PODIUM_NONE)
        index = self->new_edge_of[stop] = self->n_new_edges++;
      self->new_edges[index] = (NewEdge){ stop, podium_routes_get_node (self->routes, stop),
                                          stops[stop].next_node, stops[stop].edge };
    }
  else if (index != PODIUM_NONE)
    {
      self->new_edges[index] = self->new_edges[--self->n_new_edges];
      self->new_edge_of[self->new_edges[index].stop] = index;
      self->new_edge_of[stop] = PODIUM_NONE;
    }
}

static inline void
offer_place (PlaceList *list, const PodiumNewcomer *newcomer, NewEdge edge)
{
  const PodiumSite *from = &newcomer->model->sites[edge.from_node];
  int inward = podium_newcomer_get_distance_from (newcomer, edge.from_node);
  int onward = podium_newcomer_get_distance_to (newcomer, edge.to_node);
  int cost = inward + onward - edge.distance;
  int i;

  if (cost >= list->bound || edge.from_node == newcomer->node || edge.to_node == newcomer->node)
    return;
  if (newcomer->model->timed
      && !podium_site_is_on_time (&newcomer->site, from->ready + from->service + inward, onward,
                                  newcomer->model->sites[edge.to_node].due))
    return;
  if (list->count == LIST_SIZE)
    {
      list->bound = MAX (cost, list->places[LIST_SIZE - 1].cost);
      if (cost == list->bound)
        return;
      list->count--;
    }
  for (i = list->count++; i > 0 && list->places[i - 1].cost > cost; i--)
    list->places[i] = list->places[i - 1];
  list->places[i] = (PodiumPlace){ edge.stop, cost };
}

static void
make_list (PodiumReinsertion *self, const PodiumNewcomer *newcomer)
{
  const PodiumRoutes *routes = self->routes;
  const PodiumStop *stops = routes->committed_stops;
  PlaceList *list = &self->lists[newcomer->node];

  *list = (PlaceList){ .made = TRUE, .bound = G_MAXINT };
  for (int stop = 1; stop < routes->n_nodes + routes->committed.n_opened; stop++)
    if (leaves_on_an_edge (stops, stop))
      offer_place (list, newcomer,
                   (NewEdge){ stop, podium_routes_get_node (routes, stop), stops[stop].next_node,
                              stops[stop].edge });
}

static void
revise_list (PodiumReinsertion *self, int customer)
{
  PodiumNewcomer newcomer = podium_newcomer_new (self->routes->model, customer);
  PlaceList *list = &self->lists[customer];
  int n_kept = 0;

  for (int i = 0; i < list->count; i++)
    {
      PodiumPlace place = list->places[i];

      list->places[n_kept] = place;
      n_kept += is_as_committed (self->routes, place.after);
    }
  list->count = n_kept;
  for (int i = 0; i < self->n_new_edges; i++)
    offer_place (list, &newcomer, self->new_edges[i]);
  list->made = list->count >= LIST_SIZE / 2 || list->bound == G_MAXINT;
}

static void
try_new_edges (const PodiumReinsertion *self, const PodiumNewcomer *newcomer, PodiumPlace *best)
{
  const NewEdge *end = self->new_edges + self->n_new_edges;
  int gap = self->taken_after[newcomer->node];

  /* Where it came from is most often best, and then little else passes the test of cost. */
  if (leaves_on_an_edge (self->routes->stops, gap))
    podium_routes_try_place (self->routes, newcomer, gap, best);
  for (const NewEdge *edge = self->new_edges; edge < end; edge++)
    {
      int cost = podium_newcomer_get_distance_from (newcomer, edge->from_node)
                 + podium_newcomer_get_distance_to (newcomer, edge->to_node) - edge->distance;

      if (G_UNLIKELY (cost < best->cost))
        podium_routes_try_place (self->routes, newcomer, edge->stop, best);
    }
}

static void
try_old_edges (PodiumReinsertion *self, const PodiumNewcomer *newcomer, PodiumPlace *best)
{
  const PlaceList *list = &self->lists[newcomer->node];

  if (!list->made)
    make_list (self, newcomer);
  for (int i = 0; i < list->count && list->places[i].cost < best->cost; i++)
    if (is_as_committed (self->routes, list->places[i].after))
      podium_routes_try_place (self->routes, newcomer, list->places[i].after, best);
  if (best->cost > list->bound)
    podium_routes_try_all_places (self->routes, newcomer, best);
}

void
podium_reinsertion_insert (PodiumReinsertion *self, int customer)
{
  PodiumRoutes *routes = self->routes;
  PodiumNewcomer newcomer = podium_newcomer_new (routes->model, customer);
  PodiumPlace best = PODIUM_NO_PLACE;

  if (routes->totals.n_used < routes->model->max_vehicles)
    best.cost = podium_newcomer_get_round_trip (&newcomer) + 1;
  try_new_edges (self, &newcomer, &best);
  try_old_edges (self, &newcomer, &best);
  if (best.after == PODIUM_NONE)
    best.after = podium_routes_find_spare (routes);
  podium_routes_insert (routes, customer, best.after);
  note_edge (self, best.after);
  note_edge (self, customer);
}

void
podium_reinsertion_remove (PodiumReinsertion *self, int customer)
{
  self->taken_after[customer] = self->routes->stops[customer].previous;
  podium_routes_remove (self->routes, customer, 1);
  note_edge (self, customer);
  note_edge (self, self->taken_after[customer]);
}

static void
forget_new_edges (PodiumReinsertion *self)
{
  while (self->n_new_edges > 0)
    self->new_edge_of[self->new_edges[--self->n_new_edges].stop] = PODIUM_NONE;
}

void
podium_reinsertion_commit (PodiumReinsertion *self)
{
  /* In a large instance, making the lists that are next needed costs no more, and can be stopped.
   */
  gboolean revising = self->routes->model->matrix != NULL;

  for (int customer = 1; customer < self->routes->n_nodes; customer++)
    if (revising && self->lists[customer].made)
      revise_list (self, customer);
    else
      self->lists[customer].made = FALSE;
  forget_new_edges (self);
  podium_routes_commit (self->routes);
}

void
podium_reinsertion_roll_back (PodiumReinsertion *self)
{
  forget_new_edges (self);
  podium_routes_roll_back (self->routes);
}
