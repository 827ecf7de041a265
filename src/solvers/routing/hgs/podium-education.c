#include "solvers/routing/hgs/podium-education.h"

#include "solvers/routing/hgs/podium-swap-star.h"

/* Routes pass near each other if a customer of one is among so many nearest of one in the other. */
#define N_CLOSE 5
#define WAIT_WEIGHT 0.2

struct _PodiumEducation
{
  PodiumDraft *draft;
  PodiumSearch *search;
  PodiumNeighbourhood partners;
  int *customers;
  gint64 *customer_tried_at;
  gint64 *route_tried_at;
  int *paired_with; /* for each route, the last one with which SWAP* was tried in this pass */
  PodiumOpenings *openings;
};

/* The distance, plus the waiting or the lateness that the windows of the two force. */
static double
get_remoteness (const PodiumRouteModel *model, int from, int to)
{
  const PodiumSite *a = &model->sites[from], *b = &model->sites[to];
  int distance = podium_distance (model, from, to);

  return distance + WAIT_WEIGHT * MAX (b->ready - distance - a->service - a->due, 0)
         + MAX (a->ready + a->service + distance - b->due, 0);
}

static void
choose_partners (PodiumEducation *self, const PodiumNeighbourhood *neighbours, int customer)
{
  const PodiumRouteModel *model = self->draft->model;
  const PodiumNeighbour *near = podium_neighbourhood_get_row (neighbours, customer);
  PodiumNeighbour *row = podium_neighbourhood_get_row (&self->partners, customer);

  for (int count = 0; count < neighbours->width; count++)
    {
      PodiumNeighbour other = near[count];
      int i = MIN (count, self->partners.width - 1);

      if (model->timed)
        other.distance = (int) MIN (get_remoteness (model, customer, other.node),
                                    get_remoteness (model, other.node, customer));
      if (i < count && other.distance >= row[i].distance)
        continue;
      for (; i > 0 && row[i - 1].distance > other.distance; i--)
        row[i] = row[i - 1];
      row[i] = other;
    }
}

PodiumEducation *
podium_education_new (PodiumDraft *draft,
                      PodiumSearch *search,
                      const PodiumNeighbourhood *neighbours,
                      int granularity)
{
  PodiumEducation *self = g_new0 (PodiumEducation, 1);
  int n = draft->model->n_nodes;

  self->draft = draft;
  self->search = search;
  self->partners.width = MIN (granularity, neighbours->width);
  self->partners.rows = g_new (PodiumNeighbour, (gsize) n * self->partners.width);
  self->customers = g_new (int, n - 1);
  self->customer_tried_at = g_new (gint64, n);
  self->route_tried_at = g_new (gint64, n);
  self->paired_with = g_new (int, n);
  self->openings = g_new (PodiumOpenings, n);
  for (int customer = 1; customer < n; customer++)
    {
      self->customers[customer - 1] = customer;
      choose_partners (self, neighbours, customer);
    }
  return self;
}

void
podium_education_free (PodiumEducation *self)
{
  podium_neighbourhood_clear (&self->partners);
  g_free (self->customers);
  g_free (self->customer_tried_at);
  g_free (self->route_tried_at);
  g_free (self->paired_with);
  g_free (self->openings);
  g_free (self);
}

const PodiumNeighbourhood *
podium_education_get_partners (const PodiumEducation *self)
{
  return &self->partners;
}

/* What the quick test of the moves between two visits reads. */
typedef struct
{
  gint64 spare_u; /* the capacity that is left in each one's route */
  gint64 spare_v;
  double load_price;
  double penalty; /* of both routes now */
} Stakes;

static inline Stakes
get_stakes (const PodiumDraft *draft, const PodiumVisit *u, const PodiumVisit *v)
{
  const PodiumDraftRoute *a = &draft->routes[u->route], *b = &draft->routes[v->route];

  if (a == b)
    return (Stakes){ .penalty = a->penalty - podium_draft_get_load_penalty (draft, a->load) };
  return (Stakes){ draft->model->capacity - a->load, draft->model->capacity - b->load,
                   draft->penalties.load, a->penalty + b->penalty };
}

/* The quick test of a move that adds @distance and takes the load @shift from u's route to v's.
 * It supposes that all lateness goes away. */
static inline gboolean
is_promising (const Stakes *stakes, int distance, gint64 shift)
{
  gint64 excess = MAX (-shift - stakes->spare_u, 0) + MAX (shift - stakes->spare_v, 0);

  return G_UNLIKELY (distance + stakes->load_price * (double) excess < stakes->penalty);
}

/* Up to two customers in a row. Without any, it is the gap between two stops. */
typedef struct
{
  PodiumPiece piece;
  int previous;
  int first;
  int last;
  int next;
  int edges; /* those that lead in and out */
  gint64 load;
} Block;

static inline Block
get_block (const PodiumDraft *draft, const PodiumVisit *first, int size)
{
  const PodiumSite *sites = draft->model->sites;
  const PodiumVisit *last = size == 2 ? &draft->visits[first->next] : first;

  if (size == 0)
    return (Block){ { first->route, first->place + 1, first->place },
                    first->node,
                    0,
                    0,
                    first->next,
                    first->edge_out };
  return (Block){ { first->route, first->place, last->place },
                  first->previous,
                  first->node,
                  last->node,
                  last->next,
                  first->edge_in + last->edge_out,
                  last->load - first->load + sites[first->node].demand };
}

static inline Block
reverse_block (Block block)
{
  return (Block){ { block.piece.route, block.piece.first, block.piece.last, TRUE },
                  block.previous,
                  block.last,
                  block.first,
                  block.next,
                  block.edges,
                  block.load };
}

G_ALWAYS_INLINE static inline int
get_replacement_cost (const PodiumRouteModel *model, Block leaving, Block entering)
{
  if (entering.first == 0)
    return podium_distance (model, leaving.previous, leaving.next) - leaving.edges;
  return podium_distance (model, leaving.previous, entering.first)
         + podium_distance (model, entering.last, leaving.next) - leaving.edges;
}

static PodiumRewrite
describe_replacement (const PodiumDraft *draft, PodiumPiece leaving, PodiumPiece entering)
{
  return (PodiumRewrite){ leaving.route,
                          3,
                          { podium_piece_head (leaving.route, leaving.first - 1), entering,
                            podium_piece_tail (draft, leaving.route, leaving.last + 1) } };
}

static gboolean
swap_pieces (PodiumDraft *draft, PodiumPiece a, PodiumPiece b)
{
  PodiumPiece early = a.first < b.first ? a : b, late = a.first < b.first ? b : a;
  int route = a.route;

  if (a.route != b.route)
    return podium_draft_try (
        draft,
        (PodiumRewrite[]){ describe_replacement (draft, b, a), describe_replacement (draft, a, b) },
        2);
  return late.first > early.last + 1 && a.first != b.first
         && podium_draft_try (
             draft,
             &(PodiumRewrite){ route,
                               5,
                               { podium_piece_head (route, early.first - 1),
                                 late,
                                 { route, early.last + 1, late.first - 1 },
                                 early,
                                 podium_piece_tail (draft, route, late.last + 1) } },
             1);
}

G_ALWAYS_INLINE static inline gboolean
try_swap (PodiumDraft *draft, const Stakes *stakes, Block a, Block b)
{
  int distance =
      get_replacement_cost (draft->model, a, b) + get_replacement_cost (draft->model, b, a);

  return is_promising (stakes, distance, a.load - b.load) && swap_pieces (draft, a.piece, b.piece);
}

/* After u comes what followed v, and the other way round. */
static inline gboolean
try_tail_swap (PodiumDraft *draft, const Stakes *stakes, const PodiumVisit *u, const PodiumVisit *v)
{
  int a = u->route, b = v->route;
  int distance = podium_distance (draft->model, u->node, v->next)
                 + podium_distance (draft->model, v->node, u->next) - u->edge_out - v->edge_out;
  gint64 shift = draft->routes[a].load - u->load - (draft->routes[b].load - v->load);

  return a != b && is_promising (stakes, distance, shift)
         && podium_draft_try (
             draft,
             (PodiumRewrite[]){ { a,
                                  2,
                                  { podium_piece_head (a, u->place),
                                    podium_piece_tail (draft, b, v->place + 1) } },
                                { b,
                                  2,
                                  { podium_piece_head (b, v->place),
                                    podium_piece_tail (draft, a, u->place + 1) } } },
             2);
}

/* Joins u to v, and the two stops that followed them. */
static inline gboolean
try_reversal (PodiumDraft *draft, const Stakes *stakes, const PodiumVisit *u, const PodiumVisit *v)
{
  int a = u->route, b = v->route, size_a = draft->routes[a].size;
  int distance = podium_distance (draft->model, u->node, v->node)
                 + podium_distance (draft->model, u->next, v->next) - u->edge_out - v->edge_out;
  int early = MIN (u->place, v->place), late = MAX (u->place, v->place);

  if (!is_promising (stakes, distance, draft->routes[a].load - u->load - v->load))
    return FALSE;
  if (a == b)
    return podium_draft_try (draft,
                             &(PodiumRewrite){ a,
                                               3,
                                               { podium_piece_head (a, early),
                                                 { a, early + 1, late, TRUE },
                                                 podium_piece_tail (draft, a, late + 1) } },
                             1);
  return !draft->model->timed
         && podium_draft_try (
             draft,
             (PodiumRewrite[]){ { a,
                                  3,
                                  { podium_piece_head (a, u->place),
                                    { b, 1, v->place, TRUE },
                                    podium_piece_tail (draft, a, size_a + 1) } },
                                { b,
                                  3,
                                  { podium_piece_head (b, 0),
                                    { a, u->place + 1, size_a, TRUE },
                                    podium_piece_tail (draft, b, v->place + 1) } } },
             2);
}

/* @v may be the start of a route. */
static gboolean
try_moves (PodiumDraft *draft, const PodiumVisit *u, const PodiumVisit *v)
{
  Stakes stakes = get_stakes (draft, u, v);
  Block one = get_block (draft, u, 1), gap = get_block (draft, v, 0), two;

  if (try_swap (draft, &stakes, one, gap)
      || (v->node != 0 && try_swap (draft, &stakes, one, get_block (draft, v, 1)))
      || try_tail_swap (draft, &stakes, u, v) || try_reversal (draft, &stakes, u, v))
    return TRUE;
  if (u->next == 0)
    return FALSE;
  two = get_block (draft, u, 2);
  if (try_swap (draft, &stakes, two, gap) || try_swap (draft, &stakes, reverse_block (two), gap))
    return TRUE;
  return v->node != 0
         && (try_swap (draft, &stakes, two, get_block (draft, v, 1))
             || (v->next != 0 && try_swap (draft, &stakes, two, get_block (draft, v, 2))));
}

static void
try_route_start (PodiumDraft *draft, const PodiumVisit *u, int route)
{
  PodiumVisit start = podium_draft_get_start (draft, route);

  try_moves (draft, u, &start);
}

static void
improve_customer (PodiumEducation *self, int customer)
{
  PodiumDraft *draft = self->draft;
  const PodiumNeighbour *row = podium_neighbourhood_get_row (&self->partners, customer);
  const PodiumVisit *u = &draft->visits[customer];
  gint64 tried_at = self->customer_tried_at[customer];

  self->customer_tried_at[customer] = draft->clock;
  for (int i = 0; i < self->partners.width; i++)
    {
      const PodiumVisit *v = &draft->visits[row[i].node];

      if (MAX (draft->routes[u->route].changed_at, draft->routes[v->route].changed_at) > tried_at
          && !try_moves (draft, u, v) && v->previous == 0)
        try_route_start (draft, u, v->route);
    }
  if (draft->routes[u->route].changed_at > tried_at
      && podium_draft_find_spare (draft) != PODIUM_NONE)
    try_route_start (draft, u, draft->spare);
}

static void
improve_route (PodiumEducation *self, int index)
{
  PodiumDraft *draft = self->draft;
  const PodiumDraftRoute *route = &draft->routes[index];
  gint64 tried_at = self->route_tried_at[index];

  self->route_tried_at[index] = draft->clock;
  for (int place = 1; place <= route->size; place++)
    for (int i = 0; i < MIN (N_CLOSE, self->partners.width); i++)
      {
        int other =
            draft
                ->visits[podium_neighbourhood_get_row (&self->partners, route->nodes[place])[i]
                             .node]
                .route;

        if (other <= index || self->paired_with[other] == index
            || MAX (route->changed_at, draft->routes[other].changed_at) <= tried_at)
          continue;
        self->paired_with[other] = index;
        if (!podium_search_is_over (self->search, (gint64) route->size * draft->routes[other].size))
          podium_swap_star (draft, index, other, self->openings);
      }
}

void
podium_education_run (PodiumEducation *self, gint64 settled_at)
{
  PodiumDraft *draft = self->draft;
  int n_customers = draft->model->n_nodes - 1;
  gint64 pass_began_at;

  for (int i = 0; i <= n_customers; i++)
    self->customer_tried_at[i] = self->route_tried_at[i] = settled_at;
  podium_random_shuffle (&self->search->random, self->customers, n_customers);
  do
    {
      pass_began_at = draft->clock;
      for (int i = 0; i < n_customers && !podium_search_is_over (self->search, 200); i++)
        improve_customer (self, self->customers[i]);
      if (draft->clock > pass_began_at)
        continue;
      for (int route = 0; route < draft->n_routes; route++)
        self->paired_with[route] = PODIUM_NONE;
      for (int route = 0; route < draft->n_routes; route++)
        improve_route (self, route);
    }
  while (draft->clock > pass_began_at);
}
