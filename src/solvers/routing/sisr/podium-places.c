#include "solvers/routing/sisr/podium-places.h"

/* Of a longer route, only the places beside the depot and a customer's neighbours are tried. */
#define MAX_SCANNED_SIZE 100
/* A place in a ruined route will do if it costs no more than the way to this neighbour. */
#define CONTENT_RANK 10
#define N_NEARBY 40
/* Where vehicles are nearly full, few routes have room, and even a distant one is worth a look. */
#define MAX_SURVEYED_ROUTES 512
#define MAX_SURVEYED_PLACES 200
#define MASK_BITS 64

/* This search takes nearly all the time, and its branches would be hard to predict. So
 * it has almost none: a place is a number that sorts by cost, and the search keeps the least.
 * The routes and neighbours to look at are first collected as the bits of a mask. */
typedef struct
{
  PodiumNewcomer newcomer;
  const PodiumStop *stops;
  guint32 blink_factor; /* a random hash of the stop decides whether a place is overlooked */
  guint32 blink_limit;
  gboolean timed;
} Scan;

#define NO_PLACE ((gint64) 1 << 62)

G_ALWAYS_INLINE static inline gint64
rate_place (const Scan *scan, int after, int inward, int onward)
{
  const PodiumStop *stop = &scan->stops[after];
  gboolean usable = after * scan->blink_factor >= scan->blink_limit;
  gint64 place = (gint64) (inward + onward - stop->edge) * ((gint64) 1 << 32) + after;

  if (scan->timed)
    usable &= podium_site_is_on_time (&scan->newcomer.site, stop->departure + inward, onward,
                                      scan->stops[stop->next].latest);
  return NO_PLACE + ((place - NO_PLACE) & -(gint64) usable);
}

/* The lesser of the two, unless @place makes @route too long. */
static inline gint64
prefer (const PodiumRoutes *routes, const Scan *scan, int route, gint64 place, gint64 best)
{
  gint64 length = routes->routes[route].length + scan->newcomer.site.service + (place >> 32);

  return length <= routes->model->max_length ? MIN (place, best) : best;
}

G_ALWAYS_INLINE static inline gint64
scan_route (const Scan *scan, int depot)
{
  gint64 best = NO_PLACE;
  int after = depot, inward = podium_newcomer_get_distance_from (&scan->newcomer, 0);

  do
    {
      int next = scan->stops[after].next_node;
      int onward = podium_newcomer_get_distance_to (&scan->newcomer, next);
      gint64 place = rate_place (scan, after, inward, onward);

      best = MIN (best, place);
      /* Computed distances are symmetric. */
      inward = scan->newcomer.distances_from != NULL ? scan->newcomer.distances_from[next] : onward;
      after = next;
    }
  while (after != 0);
  return best;
}

G_ALWAYS_INLINE static inline gint64
scan_around (const PodiumRoutes *routes, const Scan *scan, int stop)
{
  const PodiumNewcomer *newcomer = &scan->newcomer;
  int previous = scan->stops[stop].previous, node = podium_routes_get_node (routes, stop);
  gint64 before = rate_place (
      scan, previous,
      podium_newcomer_get_distance_from (newcomer, podium_routes_get_node (routes, previous)),
      podium_newcomer_get_distance_to (newcomer, node));
  gint64 behind =
      rate_place (scan, stop, podium_newcomer_get_distance_from (newcomer, node),
                  podium_newcomer_get_distance_to (newcomer, scan->stops[stop].next_node));

  return MIN (before, behind);
}

static inline gboolean
is_open (const PodiumRoutes *routes, const Scan *scan, int route)
{
  return podium_routes_have_room (routes, &scan->newcomer, route)
         & (routes->routes[route].size > 0);
}

G_ALWAYS_INLINE static inline gint64
scan_ruined (const PodiumStrings *self, const Scan *scan)
{
  const PodiumRoutes *routes = self->routes;
  gint64 best = NO_PLACE;
  guint64 mask = 0;

  for (int i = MIN (self->n_ruined, MASK_BITS) - 1; i >= 0; i--)
    mask = 2 * mask + is_open (routes, scan, self->ruined[i]);
  for (; mask != 0; mask &= mask - 1)
    {
      int route = self->ruined[__builtin_ctzll (mask)], depot = routes->n_nodes + route;
      gint64 place = routes->routes[route].size <= MAX_SCANNED_SIZE
                         ? scan_route (scan, depot)
                         : scan_around (routes, scan, depot);

      best = prefer (routes, scan, route, place, best);
    }
  return best;
}

static inline gboolean
is_left_to_scan (const PodiumStrings *self, const Scan *scan, int route)
{
  return podium_routes_have_room (self->routes, &scan->newcomer, route)
         & ((self->ruined_in[route] != self->round)
            | (self->routes->routes[route].size > MAX_SCANNED_SIZE));
}

/* Returns FALSE if the other routes with room are too many to try them all. */
G_ALWAYS_INLINE static inline gboolean
survey_routes (const PodiumStrings *self, const Scan *scan, gint64 *best)
{
  const PodiumRoutes *routes = self->routes;
  int n_routes = routes->totals.n_opened, n_places = 0;

  if (scan->timed || n_routes > MAX_SURVEYED_ROUTES)
    return FALSE;
  for (int first = 0; first < n_routes; first += MASK_BITS)
    {
      guint64 mask = 0;

      for (int route = MIN (first + MASK_BITS, n_routes) - 1; route >= first; route--)
        mask = 2 * mask + podium_routes_have_room (routes, &scan->newcomer, route);
      for (; mask != 0; mask &= mask - 1)
        {
          int route = first + __builtin_ctzll (mask);

          if (routes->routes[route].size == 0 || !is_left_to_scan (self, scan, route))
            continue;
          n_places += routes->routes[route].size;
          if (n_places > MAX_SURVEYED_PLACES)
            return FALSE;
          *best = prefer (routes, scan, route, scan_route (scan, routes->n_nodes + route), *best);
        }
    }
  return TRUE;
}

G_ALWAYS_INLINE static inline gint64
scan_nearby (const PodiumStrings *self, const Scan *scan, const PodiumNeighbour *row, gint64 best)
{
  guint64 mask = 0;

  for (int i = MIN (self->neighbours->width, N_NEARBY) - 1; i >= 0; i--)
    {
      int route = scan->stops[row[i].node].route;

      mask = 2 * mask + ((route != PODIUM_NONE) & is_left_to_scan (self, scan, MAX (route, 0)));
    }
  for (; mask != 0; mask &= mask - 1)
    {
      int node = row[__builtin_ctzll (mask)].node;

      best = prefer (self->routes, scan, scan->stops[node].route,
                     scan_around (self->routes, scan, node), best);
    }
  return best;
}

G_ALWAYS_INLINE static inline gint64
scan_places (const PodiumStrings *self, const Scan *scan)
{
  const PodiumNeighbour *row = podium_neighbourhood_get_row (self->neighbours, scan->newcomer.node);
  gint64 best = scan_ruined (self, scan);

  if (best >> 32 <= row[MIN (CONTENT_RANK, self->neighbours->width - 1)].distance
      || survey_routes (self, scan, &best))
    return best;
  return scan_nearby (self, scan, row, best);
}

PodiumPlace
podium_places_find (const PodiumStrings *strings, const PodiumNewcomer *newcomer)
{
  Scan scan = { *newcomer, strings->routes->stops, (guint32) podium_random_next (strings->random),
                (guint32) (strings->settings.blink_rate * G_MAXUINT32),
                strings->routes->model->timed };
  gint64 best;

  /* Each call becomes a copy of the loops, without the tests that its condition settles. */
  if (scan.newcomer.distances_from == NULL)
    best = scan_places (strings, &scan);
  else if (scan.timed)
    best = scan_places (strings, &scan);
  else
    best = scan_places (strings, &scan);
  if (best == NO_PLACE)
    return PODIUM_NO_PLACE;
  return (PodiumPlace){ (int) (best & G_MAXUINT32), (int) (best >> 32) };
}
