#include "solvers/routing/hgs/podium-draft.h"

#include <math.h>
#include <string.h>

PodiumDraft *
podium_draft_new (const PodiumRouteModel *model)
{
  PodiumDraft *self = g_new0 (PodiumDraft, 1);

  self->model = model;
  self->visits = g_new0 (PodiumVisit, model->n_nodes);
  self->routes = g_new0 (PodiumDraftRoute, model->n_nodes);
  self->buffers[0] = g_new (int, model->n_nodes + 1);
  self->buffers[1] = g_new (int, model->n_nodes + 1);
  return self;
}

void
podium_draft_free (PodiumDraft *self)
{
  for (int route = 0; route < self->model->n_nodes; route++)
    {
      g_free (self->routes[route].nodes);
      g_free (self->routes[route].heads);
      g_free (self->routes[route].tails);
    }
  g_free (self->visits);
  g_free (self->routes);
  g_free (self->buffers[0]);
  g_free (self->buffers[1]);
  g_free (self);
}

void
podium_draft_reset (PodiumDraft *self)
{
  for (int node = 0; node < self->model->n_nodes; node++)
    self->visits[node].route = PODIUM_NONE;
  self->n_routes = self->spare = 0;
}

int
podium_draft_find_spare (PodiumDraft *self)
{
  while (self->spare < self->n_routes && self->routes[self->spare].size > 0)
    self->spare++;
  if (self->spare == self->model->max_vehicles)
    return PODIUM_NONE;
  if (self->spare == self->n_routes)
    podium_draft_set_route (self, self->n_routes++, NULL, 0);
  return self->spare;
}

static inline double
get_penalty (const PodiumDraft *self, const PodiumSpan *route)
{
  return podium_draft_get_load_penalty (self, route->load)
         + self->penalties.time * (double) podium_span_get_excess_time (self->model, route);
}

static inline double
get_route_cost (const PodiumDraft *self, int route)
{
  return (double) self->routes[route].tails[0].distance + self->routes[route].penalty;
}

static void
set_nodes (PodiumDraftRoute *route, const int *customers, int count)
{
  if (count + 2 > route->room)
    {
      route->room = 2 * count + 2;
      route->nodes = g_renew (int, route->nodes, route->room);
      route->heads = g_renew (PodiumSpan, route->heads, route->room);
      route->tails = g_renew (PodiumSpan, route->tails, route->room);
    }
  route->size = count;
  route->nodes[0] = route->nodes[count + 1] = 0;
  for (int i = 0; i < count; i++)
    route->nodes[i + 1] = customers[i];
}

void
podium_draft_set_route (PodiumDraft *self, int index, const int *customers, int count)
{
  const PodiumRouteModel *model = self->model;
  PodiumDraftRoute *route = &self->routes[index];
  PodiumSpan head = podium_span_new (model, 0), tail = head;

  set_nodes (route, customers, count);
  route->heads[0] = route->tails[count + 1] = head;
  for (int i = 1, j = count; j >= 0; i++, j--)
    {
      route->heads[i] = head =
          podium_span_join (model, head, podium_span_new (model, route->nodes[i]));
      route->tails[j] = tail =
          podium_span_join (model, podium_span_new (model, route->nodes[j]), tail);
    }
  for (int i = 1; i <= count; i++)
    self->visits[route->nodes[i]] = (PodiumVisit){
      .node = route->nodes[i],
      .route = index,
      .place = i,
      .previous = route->nodes[i - 1],
      .next = route->nodes[i + 1],
      .edge_in = (int) (route->heads[i].distance - route->heads[i - 1].distance),
      .edge_out = (int) (route->heads[i + 1].distance - route->heads[i].distance),
      .load = route->heads[i].load,
    };
  route->load = tail.load;
  route->penalty = get_penalty (self, &tail);
  route->changed_at = ++self->clock;
  if (count == 0)
    self->spare = MIN (self->spare, index);
}

void
podium_draft_set_penalties (PodiumDraft *self, PodiumPenalties penalties)
{
  self->penalties = penalties;
  for (PodiumDraftRoute *route = self->routes; route < self->routes + self->n_routes; route++)
    if (route->penalty > 0)
      {
        route->penalty = get_penalty (self, &route->tails[0]);
        route->changed_at = ++self->clock;
      }
}

typedef struct
{
  PodiumSpan customer;
  double cost;
  int route;
  int place; /* after which it goes */
} Insertion;

static void
try_insertion (const PodiumDraft *self, Insertion *best, int index, int place)
{
  const PodiumDraftRoute *route = &self->routes[index];
  PodiumSpan span = podium_span_join (self->model, route->heads[place], best->customer);
  double cost;

  span = podium_span_join (self->model, span, route->tails[place + 1]);
  cost = (double) span.distance + get_penalty (self, &span) - get_route_cost (self, index);
  if (cost < best->cost)
    *best = (Insertion){ best->customer, cost, index, place };
}

static void
insert (PodiumDraft *self, int customer, const PodiumNeighbourhood *neighbours)
{
  const PodiumNeighbour *row = podium_neighbourhood_get_row (neighbours, customer);
  Insertion best = { podium_span_new (self->model, customer), INFINITY };
  int spare = podium_draft_find_spare (self);
  int *customers = self->buffers[0];
  const PodiumDraftRoute *route;

  if (spare != PODIUM_NONE)
    try_insertion (self, &best, spare, 0);
  for (int i = 0; i < neighbours->width; i++)
    {
      const PodiumVisit *visit = &self->visits[row[i].node];

      if (visit->route == PODIUM_NONE)
        continue;
      try_insertion (self, &best, visit->route, visit->place - 1);
      try_insertion (self, &best, visit->route, visit->place);
    }
  for (int index = 0; spare == PODIUM_NONE && index < self->n_routes; index++)
    try_insertion (self, &best, index, self->routes[index].size);

  route = &self->routes[best.route];
  memcpy (customers, route->nodes + 1, best.place * sizeof (int));
  customers[best.place] = customer;
  memcpy (customers + best.place + 1, route->nodes + best.place + 1,
          (route->size - best.place) * sizeof (int));
  podium_draft_set_route (self, best.route, customers, route->size + 1);
}

void
podium_draft_complete (PodiumDraft *self,
                       const PodiumNeighbourhood *neighbours,
                       PodiumRandom *random)
{
  int *customers = self->buffers[1];
  int count = 0;

  for (int customer = 1; customer < self->model->n_nodes; customer++)
    if (self->visits[customer].route == PODIUM_NONE)
      customers[count++] = customer;
  podium_random_shuffle (random, customers, count);
  for (int i = 0; i < count; i++)
    insert (self, customers[i], neighbours);
}

static inline int
get_piece_node (const PodiumDraft *self, PodiumPiece piece, int i)
{
  return self->routes[piece.route].nodes[piece.reversed ? piece.last - i : piece.first + i];
}

static double
get_rewrite_cost (const PodiumDraft *self, const PodiumRewrite *rewrite)
{
  const PodiumPiece *head = rewrite->pieces, *tail = head + rewrite->n_pieces - 1;
  PodiumSpan span = self->routes[head->route].heads[head->last];

  for (const PodiumPiece *piece = head + 1; piece < tail; piece++)
    for (int i = 0; i <= piece->last - piece->first; i++)
      span = podium_span_join (self->model, span,
                               podium_span_new (self->model, get_piece_node (self, *piece, i)));
  span = podium_span_join (self->model, span, self->routes[tail->route].tails[tail->first]);
  return (double) span.distance + get_penalty (self, &span);
}

/* Returns the number of customers. */
static int
spell_out (const PodiumDraft *self, const PodiumRewrite *rewrite, int *nodes)
{
  int count = 0;

  for (const PodiumPiece *piece = rewrite->pieces; piece < rewrite->pieces + rewrite->n_pieces;
       piece++)
    for (int i = 0; i <= piece->last - piece->first; i++)
      nodes[count++] = get_piece_node (self, *piece, i);
  return count - 2;
}

gboolean
podium_draft_try (PodiumDraft *self, const PodiumRewrite *rewrites, int count)
{
  double allowance = 0;
  int sizes[G_N_ELEMENTS (self->buffers)];

  for (int i = 0; i < count; i++)
    allowance += get_route_cost (self, rewrites[i].route);
  /* A gain within the rounding error could be made for ever. */
  allowance -= 1e-12 * fabs (allowance);
  for (int i = 0; i < count; i++)
    {
      allowance -= get_rewrite_cost (self, &rewrites[i]);
      if (allowance <= 0)
        return FALSE;
    }
  for (int i = 0; i < count; i++)
    sizes[i] = spell_out (self, &rewrites[i], self->buffers[i]);
  for (int i = 0; i < count; i++)
    podium_draft_set_route (self, rewrites[i].route, self->buffers[i] + 1, sizes[i]);
  return TRUE;
}

PodiumSolution *
podium_draft_to_solution (const PodiumDraft *self)
{
  int *order = self->buffers[0], *starts = self->buffers[1];
  int n_routes = 0, n_served = 0;

  for (const PodiumDraftRoute *route = self->routes; route < self->routes + self->n_routes; route++)
    if (route->size > 0)
      {
        starts[n_routes++] = n_served;
        memcpy (order + n_served, route->nodes + 1, route->size * sizeof (int));
        n_served += route->size;
      }
  return podium_solution_new_from_order (order, n_served, starts, n_routes);
}
