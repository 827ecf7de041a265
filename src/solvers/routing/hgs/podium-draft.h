#pragma once

#include "solvers/routing/model/podium-links.h"
#include "solvers/routing/model/podium-routing-solver.h"
#include "solvers/routing/model/podium-span.h"

/* The price of each unit by which a constraint is broken. */
typedef struct
{
  double load;
  double time; /* lateness, and length over the limit */
} PodiumPenalties;

/* Places 0 and size + 1 hold the depot. */
typedef struct
{
  int size;
  int room;
  int *nodes;
  PodiumSpan *heads; /* from the start up to each place */
  PodiumSpan *tails; /* from each place to the end */
  gint64 load;
  double penalty;
  gint64 changed_at;
} PodiumDraftRoute;

/* A customer or a depot in a route, with what the first test of a move reads. */
typedef struct
{
  int node;
  int route; /* PODIUM_NONE for a customer that is not served */
  int place;
  int previous;
  int next;
  int edge_in;
  int edge_out;
  gint64 load; /* up to here */
} PodiumVisit;

/* A solution that may break every constraint but the fleet limit, at a price. */
typedef struct
{
  const PodiumRouteModel *model;
  PodiumPenalties penalties;
  PodiumVisit *visits;
  PodiumDraftRoute *routes;
  int n_routes; /* some may be empty */
  int spare;    /* no route before this one is */
  gint64 clock; /* counts the changes */
  int *buffers[2];
} PodiumDraft;

/* The places from @first to @last of a route, read backwards if @reversed. Empty if last < first.
 */
typedef struct
{
  int route;
  int first;
  int last;
  gboolean reversed;
} PodiumPiece;

#define PODIUM_MAX_PIECES 5

/* What a route is to become: a head, any pieces between, and a tail. */
typedef struct
{
  int route;
  int n_pieces;
  PodiumPiece pieces[PODIUM_MAX_PIECES];
} PodiumRewrite;

PodiumDraft *podium_draft_new (const PodiumRouteModel *model);
void podium_draft_free (PodiumDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumDraft, podium_draft_free)

/* Leaves no customer served. */
void podium_draft_reset (PodiumDraft *self);
/* An empty route, or PODIUM_NONE when all vehicles are in use. */
int podium_draft_find_spare (PodiumDraft *self);
void podium_draft_set_route (PodiumDraft *self, int index, const int *customers, int count);
/* Routes that break a constraint count as changed. */
void podium_draft_set_penalties (PodiumDraft *self, PodiumPenalties penalties);
/* Inserts the customers that are not served, in random order, each at the cheapest place beside one
 * of its @neighbours or in a new route. */
void podium_draft_complete (PodiumDraft *self,
                            const PodiumNeighbourhood *neighbours,
                            PodiumRandom *random);

/* Carries out one or two rewrites if together they lower the cost with penalties. */
gboolean podium_draft_try (PodiumDraft *self, const PodiumRewrite *rewrites, int count);

PodiumSolution *podium_draft_to_solution (const PodiumDraft *self);

static inline gint64
podium_span_get_excess_time (const PodiumRouteModel *model, const PodiumSpan *route)
{
  return route->warp + MAX (route->distance + route->service - model->max_length, 0);
}

static inline double
podium_draft_get_load_penalty (const PodiumDraft *self, gint64 load)
{
  return self->penalties.load * (double) MAX (load - self->model->capacity, 0);
}

/* The depot at the start of @route. */
static inline PodiumVisit
podium_draft_get_start (const PodiumDraft *self, int route)
{
  int next = self->routes[route].nodes[1];

  return (PodiumVisit){ .route = route,
                        .next = next,
                        .edge_out = podium_distance (self->model, 0, next) };
}

static inline PodiumPiece
podium_piece_head (int route, int last)
{
  return (PodiumPiece){ route, 0, last };
}

static inline PodiumPiece
podium_piece_tail (const PodiumDraft *draft, int route, int first)
{
  return (PodiumPiece){ route, first, draft->routes[route].size + 1 };
}
