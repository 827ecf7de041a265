#pragma once

#include "solvers/routing/model/podium-links.h"
#include "solvers/routing/model/podium-routing-solver.h"

/* A place in a route. Customers are the stops with their node numbers. Route r is a ring through
 * its own copy of the depot, the stop n_nodes + r. */
typedef struct
{
  int next; /* this and the route are PODIUM_NONE for a customer that is not served */
  int previous;
  int route;
  int next_node;
  int edge;      /* the distance to the next stop */
  int departure; /* the earliest that the stops before allow */
  int latest;    /* the last arrival that keeps this stop and those after it on time */
  gboolean changed;
} PodiumStop;

typedef struct
{
  gint64 load;
  gint64 length; /* travel plus service */
  int size;
} PodiumRoute;

typedef struct
{
  gint64 cost;
  int n_used;      /* routes with customers */
  int n_opened;    /* no route from this one on has any */
  int first_spare; /* all routes before this one have some */
  /* Without the triangle inequality, leaving a customer out can make a route late or too long. */
  gboolean broken;
} PodiumTotals;

/* A solution under change, with what checks an insertion or a swap in constant time. Both keeping
 * and undoing the changes since the last commit take time in proportion to them. */
typedef struct
{
  const PodiumRouteModel *model;
  int n_nodes;
  PodiumStop *stops;
  PodiumRoute *routes;
  PodiumTotals totals;

  PodiumStop *committed_stops;
  PodiumRoute *committed_routes;
  PodiumTotals committed;
  int *changed_stops;
  int n_changed;
} PodiumRoutes;

/* No customer is served yet. */
PodiumRoutes *podium_routes_new (const PodiumRouteModel *model);
/* @solution is feasible but for the fleet. */
PodiumRoutes *podium_routes_new_from_solution (const PodiumRouteModel *model,
                                               const PodiumSolution *solution);
void podium_routes_free (PodiumRoutes *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumRoutes, podium_routes_free)

/* Every customer must be served. */
PodiumSolution *podium_routes_to_solution (const PodiumRoutes *self);
/* Shows them to whoever watches the search, if that is due. */
void podium_routes_report (const PodiumRoutes *self, PodiumSearch *search);

void podium_routes_commit (PodiumRoutes *self);
void podium_routes_roll_back (PodiumRoutes *self);

/* The depot stop of a route without customers. */
int podium_routes_find_spare (PodiumRoutes *self);
void podium_routes_insert (PodiumRoutes *self, int customer, int after);
/* Takes out @count customers in a row, from @first on. */
void podium_routes_remove (PodiumRoutes *self, int first, int count);
/* Exchanges all that follows the stops @a and @b of two routes, if that is feasible. */
gboolean podium_routes_swap_tails (PodiumRoutes *self, int a, int b);
/* Only where the direction changes nothing: with symmetric distances and no time windows. */
void podium_routes_reverse (PodiumRoutes *self, int route);

/* Whether @a has fewer routes over the fleet limit than @b, or as many and a lower cost. */
gboolean podium_totals_are_better (const PodiumRouteModel *model, PodiumTotals a, PodiumTotals b);

static inline int
podium_routes_get_node (const PodiumRoutes *self, int stop)
{
  return stop < self->n_nodes ? stop : 0;
}

/* A customer that looks for a place, with all that the search reads again and again. */
typedef struct
{
  const PodiumRouteModel *model;
  const int *distances_from; /* both NULL without a matrix */
  const int *distances_to;
  PodiumSite site;
  int node;
} PodiumNewcomer;

static inline PodiumNewcomer
podium_newcomer_new (const PodiumRouteModel *model, int node)
{
  gsize row = (gsize) node * model->n_nodes;

  if (model->matrix == NULL)
    return (PodiumNewcomer){ model, NULL, NULL, model->sites[node], node };
  return (PodiumNewcomer){ model, model->transposed + row, model->matrix + row, model->sites[node],
                           node };
}

static inline int
podium_newcomer_get_distance_from (const PodiumNewcomer *self, int node)
{
  if (G_LIKELY (self->distances_from != NULL))
    return self->distances_from[node];
  return podium_route_model_compute (self->model, node, self->node);
}

static inline int
podium_newcomer_get_distance_to (const PodiumNewcomer *self, int node)
{
  if (G_LIKELY (self->distances_from != NULL))
    return self->distances_to[node];
  return podium_route_model_compute (self->model, self->node, node);
}

/* Whether a vehicle that reaches @site at @arrival serves it, and drives @onward, by @deadline. */
static inline gboolean
podium_site_is_on_time (const PodiumSite *site, int arrival, int onward, int deadline)
{
  return (arrival <= site->due) & (podium_site_get_departure (site, arrival) + onward <= deadline);
}

static inline gboolean
podium_routes_have_room (const PodiumRoutes *self, const PodiumNewcomer *newcomer, int route)
{
  return self->routes[route].load + newcomer->site.demand <= self->model->capacity;
}

/* Whether @newcomer may follow @stop, from which it lies @inward, and @onward from the next. */
static inline gboolean
podium_routes_can_insert (const PodiumRoutes *self,
                          const PodiumNewcomer *newcomer,
                          const PodiumStop *stop,
                          int inward,
                          int onward)
{
  int longer_by = inward + newcomer->site.service + onward - stop->edge;

  return podium_routes_have_room (self, newcomer, stop->route)
         & (self->routes[stop->route].length + longer_by <= self->model->max_length)
         & (!self->model->timed
            || podium_site_is_on_time (&newcomer->site, stop->departure + inward, onward,
                                       self->stops[stop->next].latest));
}

/* The cheapest place seen so far. */
typedef struct
{
  int after; /* PODIUM_NONE before the first */
  int cost;
} PodiumPlace;

#define PODIUM_NO_PLACE ((PodiumPlace){ PODIUM_NONE, G_MAXINT })

/* Makes the place behind the stop @after the @best one if it is cheaper, and feasible. */
static inline void
podium_routes_try_place (const PodiumRoutes *self,
                         const PodiumNewcomer *newcomer,
                         int after,
                         PodiumPlace *best)
{
  const PodiumStop *stop = &self->stops[after];
  int inward = podium_newcomer_get_distance_from (newcomer, podium_routes_get_node (self, after));
  int onward = podium_newcomer_get_distance_to (newcomer, stop->next_node);
  int cost = inward + onward - stop->edge;

  if (cost < best->cost && podium_routes_can_insert (self, newcomer, stop, inward, onward))
    *best = (PodiumPlace){ after, cost };
}

/* The same for every place in every route with customers. */
void podium_routes_try_all_places (const PodiumRoutes *self,
                                   const PodiumNewcomer *newcomer,
                                   PodiumPlace *best);

/* The cost of a route for @newcomer alone. */
static inline int
podium_newcomer_get_round_trip (const PodiumNewcomer *self)
{
  return podium_newcomer_get_distance_from (self, 0) + podium_newcomer_get_distance_to (self, 0);
}
