#include "solvers/routing/tour/podium-chains.h"

#include "solvers/routing/tour/podium-tour.h"

#define N_BRIDGE_CUTS 4
#define KICK_WALK_STEPS 25
#define WORK_PER_MOVE 100

typedef struct
{
  int a;
  int b;
  int c;
  int d;
} Exchange;

/* Removes the edges t1-t2, t3-t4 and t5-t6, and adds t2-t3, t4-t5 and t6-t1. */
typedef struct
{
  int t1;
  int t2;
  int t3;
  int t4;
  int t5; /* PODIUM_NONE in a move of two edges, where t4-t1 closes the tour */
  int t6;
  gint64 gain; /* of the whole chain, without the closing edge */
} Move;

struct _PodiumChains
{
  const PodiumGraph *graph;
  PodiumSearch *search;
  PodiumTour *tour;
  int max_depth;

  Move *chain;
  int depth;
  Exchange *history; /* what can still be undone */
  int n_history;
  int max_history;

  int *queue; /* a ring of the nodes from which a chain may succeed */
  guint8 *queued;
  int queue_head;
  int n_queued;
};

PodiumChains *
podium_chains_new (const PodiumGraph *graph, PodiumSearch *search, int depth)
{
  PodiumChains *self = g_new0 (PodiumChains, 1);

  self->graph = graph;
  self->search = search;
  self->tour = podium_tour_new (graph->n_nodes);
  self->max_depth = depth;
  self->chain = g_new (Move, depth);
  self->queue = g_new (int, graph->n_nodes);
  self->queued = g_new0 (guint8, graph->n_nodes);
  return self;
}

void
podium_chains_free (PodiumChains *self)
{
  podium_tour_free (self->tour);
  g_free (self->chain);
  g_free (self->history);
  g_free (self->queue);
  g_free (self->queued);
  g_free (self);
}

static void
enqueue (PodiumChains *self, int node)
{
  if (node == PODIUM_NONE || self->queued[node])
    return;
  self->queued[node] = TRUE;
  self->queue[(self->queue_head + self->n_queued++) % self->graph->n_nodes] = node;
}

static int
dequeue (PodiumChains *self)
{
  int node = self->queue[self->queue_head];

  self->queue_head = (self->queue_head + 1) % self->graph->n_nodes;
  self->n_queued--;
  self->queued[node] = FALSE;
  return node;
}

static void
exchange (PodiumChains *self, int a, int b, int c, int d)
{
  if (self->n_history == self->max_history)
    {
      self->max_history = 2 * self->max_history + 64;
      self->history = g_renew (Exchange, self->history, self->max_history);
    }
  self->history[self->n_history++] = (Exchange){ a, b, c, d };
  podium_tour_exchange (self->tour, a, b, c, d);
}

static void
undo_until (PodiumChains *self, int n_history)
{
  while (self->n_history > n_history)
    {
      Exchange last = self->history[--self->n_history];

      podium_tour_exchange (self->tour, last.a, last.c, last.b, last.d);
    }
}

static void
apply_move (PodiumChains *self, const Move *move)
{
  int backwards = podium_tour_step (self->tour, move->t1, 0) != move->t2;

  if (podium_tour_step (self->tour, move->t4, backwards) == move->t3)
    {
      exchange (self, move->t1, move->t2, move->t4, move->t3);
      if (move->t5 != PODIUM_NONE)
        exchange (self, move->t1, move->t4, move->t6, move->t5);
    }
  else if (podium_tour_step (self->tour, move->t5, backwards) == move->t6)
    {
      exchange (self, move->t1, move->t2, move->t3, move->t4);
      exchange (self, move->t1, move->t3, move->t6, move->t5);
      exchange (self, move->t3, move->t5, move->t2, move->t4);
    }
  else
    {
      exchange (self, move->t1, move->t2, move->t6, move->t5);
      exchange (self, move->t2, move->t5, move->t3, move->t4);
    }
}

static inline gboolean
is_edge (int a, int b, int from, int to)
{
  return (a == from && b == to) || (a == to && b == from);
}

static gboolean
was_added (const PodiumChains *self, int a, int b)
{
  for (const Move *move = self->chain; move < self->chain + self->depth; move++)
    if (is_edge (a, b, move->t2, move->t3) || is_edge (a, b, move->t4, move->t5))
      return TRUE;
  return FALSE;
}

static inline gboolean
are_adjacent (const PodiumTour *tour, int a, int b)
{
  return (tour->nodes[a].beside[0] == b) | (tour->nodes[a].beside[1] == b);
}

/* Returns TRUE if @move, with its last edge, shortens the tour. Otherwise it may become the @best
 * one to go on from. */
static inline gboolean
try_last_edge (const PodiumChains *self, Move move, Move *best)
{
  gboolean shortens;

  move.gain += podium_graph_get_cost (self->graph, move.t5, move.t6);
  shortens = move.gain > podium_graph_get_cost (self->graph, move.t6, move.t1);
  if (shortens
      || (move.gain > best->gain
          && move.gain > podium_neighbourhood_get_row (&self->graph->candidates, move.t6)->distance
          && !was_added (self, move.t5, move.t6) && !was_added (self, move.t3, move.t4)))
    *best = move;
  return shortens;
}

/* With t4 beyond t3, the first two exchanges leave a loop from t2 to t3, which the third must
 * open. Otherwise they leave a path, and t6 is the neighbour of t5 on the side of t4. */
static inline gboolean
try_third_edges (const PodiumChains *self, Move move, int backwards, gboolean has_loop, Move *best)
{
  const PodiumTour *tour = self->tour;
  const PodiumNeighbour *row = podium_neighbourhood_get_row (&self->graph->candidates, move.t4);
  int first = backwards ? move.t3 : move.t2, last = backwards ? move.t2 : move.t3;
  gint64 gain = move.gain;

  for (int i = 0; i < self->graph->candidates.width && row[i].distance < gain; i++)
    {
      gboolean inside;

      move.t5 = row[i].node;
      if (move.t5 == move.t1 || are_adjacent (tour, move.t4, move.t5))
        continue;
      inside = podium_tour_is_between (tour, first, move.t5, last);
      if (has_loop && !inside)
        continue;
      move.gain = gain - row[i].distance;
      move.t6 = podium_tour_step (tour, move.t5, backwards ^ !inside);
      if (try_last_edge (self, move, best))
        return TRUE;
      if (!has_loop || move.t5 == move.t2)
        continue;
      move.t6 = podium_tour_step (tour, move.t5, !backwards);
      if (try_last_edge (self, move, best))
        return TRUE;
    }
  return FALSE;
}

/* Returns TRUE with a @best move that shortens the tour, or FALSE with the most promising one,
 * which has no gain if there is none. */
static gboolean
find_move (const PodiumChains *self, int t1, int t2, gint64 gain, Move *best)
{
  const PodiumGraph *graph = self->graph;
  const PodiumNeighbour *row = podium_neighbourhood_get_row (&graph->candidates, t2);
  int backwards = podium_tour_step (self->tour, t1, 0) != t2;

  best->gain = 0;
  for (int i = 0; i < graph->candidates.width && row[i].distance < gain; i++)
    for (int has_loop = 0; has_loop < 2 && !are_adjacent (self->tour, t2, row[i].node); has_loop++)
      {
        int t3 = row[i].node, t4 = podium_tour_step (self->tour, t3, backwards ^ !has_loop);
        Move move = { t1,
                      t2,
                      t3,
                      t4,
                      PODIUM_NONE,
                      t4,
                      gain - row[i].distance + podium_graph_get_cost (graph, t3, t4) };

        if (!has_loop && move.gain > podium_graph_get_cost (graph, t4, t1))
          {
            *best = move;
            return TRUE;
          }
        if (t4 != t1 && try_third_edges (self, move, backwards, has_loop, best))
          return TRUE;
      }
  return FALSE;
}

static void
enqueue_chain (PodiumChains *self)
{
  for (const Move *move = self->chain; move < self->chain + self->depth; move++)
    {
      const int nodes[] = { move->t1, move->t2, move->t3, move->t4, move->t5, move->t6 };

      for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
        enqueue (self, nodes[i]);
    }
}

/* Returns by how much a chain that first removes t1-t2 shortened the tour. */
static gint64
try_chain (PodiumChains *self, int t1, int t2)
{
  gint64 gain = podium_graph_get_cost (self->graph, t1, t2);
  int n_history = self->n_history;

  for (self->depth = 0;;)
    {
      Move move;
      gboolean shortens = find_move (self, t1, t2, gain, &move);

      if (!shortens && (move.gain == 0 || self->depth + 1 == self->max_depth))
        break;
      apply_move (self, &move);
      self->chain[self->depth++] = move;
      if (shortens)
        {
          enqueue_chain (self);
          return move.gain - podium_graph_get_cost (self->graph, move.t6, t1);
        }
      t2 = move.t6;
      gain = move.gain;
    }
  undo_until (self, n_history);
  return 0;
}

static gint64
improve_next_node (PodiumChains *self)
{
  int node = dequeue (self);
  gint64 gain = 0;

  if (podium_search_is_over (self->search, WORK_PER_MOVE * self->max_depth))
    return 0;
  for (int backwards = 0; backwards < 2 && gain == 0; backwards++)
    gain = try_chain (self, podium_tour_step (self->tour, node, backwards), node);
  return gain;
}

void
podium_chains_optimise (PodiumChains *self, const int *order)
{
  podium_tour_set_order (self->tour, order);
  for (int i = 0; i < self->graph->n_nodes; i++)
    enqueue (self, order[i]);
  while (self->n_queued > 0)
    {
      self->n_history = 0;
      improve_next_node (self);
    }
}

static int
walk_from (const PodiumChains *self, int node)
{
  const PodiumNeighbourhood *candidates = &self->graph->candidates;

  for (int i = 0; i < KICK_WALK_STEPS; i++)
    node = podium_neighbourhood_get_row (
               candidates, node)[podium_random_below (&self->search->random, candidates->width)]
               .node;
  return node;
}

/* Fills @cuts with the nodes behind which to cut, in the order of the tour. Fails on a repeat. */
static gboolean
choose_cuts (const PodiumChains *self, int *cuts)
{
  const PodiumTour *tour = self->tour;
  int centre = podium_random_below (&self->search->random, self->graph->n_nodes);

  for (int count = 0; count < N_BRIDGE_CUTS; count++)
    {
      int node = count == 0 ? centre : walk_from (self, centre), i = count;

      if (podium_graph_is_fixed (self->graph, node, podium_tour_step (tour, node, 0)))
        node = podium_tour_step (tour, node, 0);
      for (;
           i > 0
           && podium_tour_get_position (tour, cuts[i - 1]) > podium_tour_get_position (tour, node);
           i--)
        cuts[i] = cuts[i - 1];
      cuts[i] = node;
      if (i > 0 && cuts[i - 1] == node)
        return FALSE;
    }
  return TRUE;
}

/* Returns whether the tour is shorter for it. */
static gboolean
kick (PodiumChains *self)
{
  int cuts[N_BRIDGE_CUTS], behind[N_BRIDGE_CUTS];
  gint64 gain = 0;

  if (!choose_cuts (self, cuts))
    return FALSE;
  for (int i = 0; i < N_BRIDGE_CUTS; i++)
    behind[i] = podium_tour_step (self->tour, cuts[i], 0);
  for (int i = 0; i < N_BRIDGE_CUTS; i++)
    {
      gain += podium_graph_get_cost (self->graph, cuts[i], behind[i])
              - podium_graph_get_cost (self->graph, cuts[i], behind[(i + 2) % N_BRIDGE_CUTS]);
      enqueue (self, cuts[i]);
      enqueue (self, behind[i]);
    }
  /* Reversing three stretches together, and then each one, turns their order round. */
  self->n_history = 0;
  exchange (self, cuts[0], behind[0], cuts[3], behind[3]);
  exchange (self, cuts[0], cuts[3], behind[2], cuts[2]);
  exchange (self, cuts[3], cuts[2], behind[1], cuts[1]);
  exchange (self, cuts[2], cuts[1], behind[0], behind[3]);
  while (self->n_queued > 0)
    gain += improve_next_node (self);
  if (gain < 0)
    undo_until (self, 0);
  return gain > 0;
}

static void
report (const PodiumChains *self)
{
  g_autofree int *order = g_new (int, self->graph->n_nodes);

  podium_tour_get_order (self->tour, order);
  podium_search_report_take (self->search, podium_graph_to_solution (self->graph, order));
}

gint64
podium_chains_kick (PodiumChains *self, gint64 done, gint64 max_kicks, gint64 default_count)
{
  for (; max_kicks > 0; max_kicks--, done++)
    {
      if (podium_search_is_over (self->search, WORK_PER_MOVE)
          || podium_search_get_progress (self->search, done, default_count) >= 1)
        break;
      if (kick (self) && podium_request_wants_report (self->search->request))
        report (self);
    }
  return done;
}

void
podium_chains_get_order (const PodiumChains *self, int *order)
{
  podium_tour_get_order (self->tour, order);
}
