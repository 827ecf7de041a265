#include "solvers/routing/tour/podium-assembly.h"

#include "solvers/routing/tour/podium-cycles.h"

#include <math.h>
#include <string.h>

/* The edges at a node share this many counters. A rare clash only blurs the measure of diversity.
 */
#define COUNTER_BITS 5

typedef struct
{
  int from;
  int to;
} Edge;

/* How a child differs from its first parent: as many edges leave as enter. */
typedef struct
{
  Edge *removed;
  Edge *added;
  int count;
  int n_cycle_edges; /* these come first, and then two for each bridge */
  gint64 gain;
} Child;

/* A stretch of the first parent between two cuts. Those of a subtour form a tree. */
typedef struct
{
  int begin; /* a position in the parent's order */
  int size;
  int parent;
  int subtour_size; /* at the root */
} Stretch;

typedef struct
{
  Edge removed[2]; /* the two starts get joined, and the two ends */
  gint64 cost;
} Bridge;

struct _PodiumAssembly
{
  const PodiumGraph *graph;
  PodiumCycles *cycles;
  guint16 *counters;
  double *entropy_terms; /* by an edge's count */

  PodiumParent *parent;
  Child child;
  Child best;
  Stretch *stretches;
  int n_stretches;
  int *members; /* of the subtour that is being joined */
  guint8 *is_member;
};

static void
index_parent (PodiumParent *self, int n_nodes)
{
  for (int i = 0; i < n_nodes; i++)
    self->position[self->order[i]] = i;
}

PodiumParent *
podium_parent_new (const PodiumGraph *graph, const int *order)
{
  PodiumParent *self = g_new (PodiumParent, 1);
  int n = graph->n_nodes;

  self->length = podium_graph_get_length (graph, order);
  self->order = g_memdup2 (order, n * sizeof *order);
  self->position = g_new (int, n);
  self->links = podium_links_new (n);
  for (int i = 0, previous = order[n - 1]; i < n; previous = order[i++])
    podium_links_add (self->links, previous, order[i]);
  index_parent (self, n);
  return self;
}

void
podium_parent_free (PodiumParent *self)
{
  g_free (self->links);
  g_free (self->order);
  g_free (self->position);
  g_free (self);
}

PodiumAssembly *
podium_assembly_new (const PodiumGraph *graph, PodiumRandom *random, int max_parents)
{
  PodiumAssembly *self = g_new0 (PodiumAssembly, 1);
  /* Each parent has two edges at a node, and a child adds fewer than one for each node. */
  gsize n = graph->n_nodes, n_terms = 2 * (gsize) max_parents + n;

  self->graph = graph;
  self->cycles = podium_cycles_new (graph->n_nodes, random);
  self->counters = g_new0 (guint16, n << COUNTER_BITS);
  self->entropy_terms = g_new0 (double, n_terms);
  for (gsize count = 1; count < n_terms; count++)
    self->entropy_terms[count] = -(double) count * log ((double) count);
  self->child = (Child){ g_new (Edge, 2 * n), g_new (Edge, 2 * n) };
  self->best = (Child){ g_new (Edge, 2 * n), g_new (Edge, 2 * n) };
  self->stretches = g_new (Stretch, n);
  self->members = g_new (int, n);
  self->is_member = g_new0 (guint8, n);
  return self;
}

void
podium_assembly_free (PodiumAssembly *self)
{
  podium_cycles_free (self->cycles);
  g_free (self->counters);
  g_free (self->entropy_terms);
  g_free (self->child.removed);
  g_free (self->child.added);
  g_free (self->best.removed);
  g_free (self->best.added);
  g_free (self->stretches);
  g_free (self->members);
  g_free (self->is_member);
  g_free (self);
}

/* Returns what this adds to the entropy of the population's edges, up to a constant factor. */
static inline double
count_edge (PodiumAssembly *self, Edge edge, int change)
{
  gsize row = (gsize) MIN (edge.from, edge.to) << COUNTER_BITS;
  guint16 *counter =
      &self->counters[row
                      + (((guint) MAX (edge.from, edge.to) * 0x9e3779b1U) >> (32 - COUNTER_BITS))];

  *counter += change;
  return self->entropy_terms[*counter] - self->entropy_terms[*counter - change];
}

static double
count_edges (PodiumAssembly *self, const Edge *removed, const Edge *added, int count)
{
  double entropy = 0;

  for (int i = 0; i < count; i++)
    entropy += count_edge (self, added[i], 1);
  for (int i = 0; i < count; i++)
    entropy += count_edge (self, removed[i], -1);
  return entropy;
}

void
podium_assembly_count (PodiumAssembly *self, const PodiumParent *parent, int change)
{
  int n = self->graph->n_nodes;

  for (int i = 0, previous = parent->order[n - 1]; i < n; previous = parent->order[i++])
    count_edge (self, (Edge){ previous, parent->order[i] }, change);
}

static inline void
replace_link (PodiumLinks *links, int old, int replacement)
{
  links->to[links->to[1] == old] = replacement;
}

static void
swap_edges (PodiumLinks *links, const Edge *removed, const Edge *added, int count)
{
  for (int i = 0; i < count; i++)
    {
      replace_link (&links[removed[i].from], removed[i].to, PODIUM_NONE);
      replace_link (&links[removed[i].to], removed[i].from, PODIUM_NONE);
    }
  for (int i = 0; i < count; i++)
    {
      replace_link (&links[added[i].from], PODIUM_NONE, added[i].to);
      replace_link (&links[added[i].to], PODIUM_NONE, added[i].from);
    }
}

static int
find_root (Stretch *stretches, int stretch)
{
  while (stretches[stretch].parent != stretch)
    stretch = stretches[stretch].parent = stretches[stretches[stretch].parent].parent;
  return stretch;
}

static int
find_subtour (PodiumAssembly *self, int node)
{
  int position = self->parent->position[node];
  int low = 0;

  /* The last stretch runs on past the end of the order. */
  if (position < self->stretches[0].begin)
    return find_root (self->stretches, self->n_stretches - 1);
  for (int count = self->n_stretches; count > 1; count -= count / 2)
    low += self->stretches[low + count / 2].begin <= position ? count / 2 : 0;
  return find_root (self->stretches, low);
}

/* Returns whether the ends of @edge were in different subtours. */
static gboolean
unite (PodiumAssembly *self, Edge edge)
{
  int a = find_subtour (self, edge.from), b = find_subtour (self, edge.to);

  if (a == b)
    return FALSE;
  self->stretches[b].parent = a;
  self->stretches[a].subtour_size += self->stretches[b].subtour_size;
  return TRUE;
}

/* Returns the number of subtours. */
static int
find_subtours (PodiumAssembly *self)
{
  const Child *child = &self->child;
  Stretch *stretches = self->stretches;
  int n_nodes = self->graph->n_nodes, n_subtours = child->count;

  for (int count = 0; count < child->count; count++)
    {
      int a = self->parent->position[child->removed[count].from];
      int b = self->parent->position[child->removed[count].to];
      int begin = ABS (a - b) == 1 ? MAX (a, b) : 0, i = count;

      for (; i > 0 && stretches[i - 1].begin > begin; i--)
        stretches[i].begin = stretches[i - 1].begin;
      stretches[i].begin = begin;
    }
  self->n_stretches = child->count;
  for (int i = 0; i < child->count; i++)
    {
      int end = i + 1 < child->count ? stretches[i + 1].begin : stretches[0].begin + n_nodes;

      stretches[i].size = stretches[i].subtour_size = end - stretches[i].begin;
      stretches[i].parent = i;
    }
  for (int i = 0; i < child->count; i++)
    n_subtours -= unite (self, child->added[i]);
  return n_subtours;
}

/* Returns the number of members. */
static int
list_smallest_subtour (PodiumAssembly *self)
{
  Stretch *stretches = self->stretches;
  int n_nodes = self->graph->n_nodes, smallest = find_root (stretches, 0), count = 0;

  for (int i = 0; i < self->n_stretches; i++)
    if (stretches[i].parent == i && stretches[i].subtour_size < stretches[smallest].subtour_size)
      smallest = i;
  for (int i = 0; i < self->n_stretches; i++)
    if (find_root (stretches, i) == smallest)
      for (int at = stretches[i].begin; at < stretches[i].begin + stretches[i].size; at++)
        self->members[count++] = self->parent->order[at < n_nodes ? at : at - n_nodes];
  return count;
}

static inline void
try_bridges (const PodiumAssembly *self, int node, PodiumNeighbour other, Bridge *best)
{
  const PodiumGraph *graph = self->graph;
  PodiumLinks inside = self->parent->links[node], outside = self->parent->links[other.node];
  gint64 outside_costs[2] = { podium_graph_get_cost (graph, other.node, outside.to[0]),
                              podium_graph_get_cost (graph, other.node, outside.to[1]) };

  for (int i = 0; i < 2; i++)
    {
      gint64 opening = other.distance - podium_graph_get_cost (graph, node, inside.to[i]);

      for (int j = 0; j < 2; j++)
        if (opening - outside_costs[j] < best->cost)
          {
            gint64 cost = opening - outside_costs[j]
                          + podium_graph_get_cost (graph, inside.to[i], outside.to[j]);

            if (cost < best->cost)
              *best = (Bridge){ { { node, inside.to[i] }, { other.node, outside.to[j] } }, cost };
          }
    }
}

/* Fails if no candidate edge joins it to another for less than the child has gained. */
static gboolean
join_smallest_subtour (PodiumAssembly *self)
{
  const PodiumNeighbourhood *candidates = &self->graph->candidates;
  int n_members = list_smallest_subtour (self);
  Child *child = &self->child;
  Edge *removed = child->removed + child->count, *added = child->added + child->count;
  Bridge best = { .cost = child->gain };

  for (int i = 0; i < n_members; i++)
    self->is_member[self->members[i]] = TRUE;
  for (int i = 0; i < n_members; i++)
    {
      const PodiumNeighbour *row = podium_neighbourhood_get_row (candidates, self->members[i]);

      for (int j = 0; j < candidates->width; j++)
        if (!self->is_member[row[j].node])
          try_bridges (self, self->members[i], row[j], &best);
    }
  for (int i = 0; i < n_members; i++)
    self->is_member[self->members[i]] = FALSE;
  if (best.cost == child->gain)
    return FALSE;

  memcpy (removed, best.removed, sizeof best.removed);
  added[0] = (Edge){ removed[0].from, removed[1].from };
  added[1] = (Edge){ removed[0].to, removed[1].to };
  swap_edges (self->parent->links, removed, added, 2);
  unite (self, added[0]);
  child->count += 2;
  child->gain -= best.cost;
  return TRUE;
}

static void
apply_child (PodiumLinks *links, const Child *child)
{
  swap_edges (links, child->removed, child->added, child->n_cycle_edges);
  for (int i = child->n_cycle_edges; i < child->count; i += 2)
    swap_edges (links, child->removed + i, child->added + i, 2);
}

static void
revert_child (PodiumLinks *links, const Child *child)
{
  for (int i = child->count - 2; i >= child->n_cycle_edges; i -= 2)
    swap_edges (links, child->added + i, child->removed + i, 2);
  swap_edges (links, child->added, child->removed, child->n_cycle_edges);
}

/* Returns whether the child of a cycle is a tour, and shorter than its parent. */
static gboolean
make_child (PodiumAssembly *self, const int *cycle, int n_edges)
{
  Child *child = &self->child;
  int n_subtours;

  child->count = child->n_cycle_edges = n_edges / 2;
  child->gain = 0;
  for (int i = 0; i < child->count; i++, cycle += 2)
    {
      child->removed[i] = (Edge){ cycle[0], cycle[1] };
      child->added[i] = (Edge){ cycle[1], cycle[2] };
      child->gain += podium_graph_get_cost (self->graph, cycle[0], cycle[1])
                     - podium_graph_get_cost (self->graph, cycle[1], cycle[2]);
    }
  /* Joining subtours takes most of the time, and hardly ever pays for a cycle that gains nothing.
   */
  if (child->gain <= 0)
    return FALSE;
  n_subtours = find_subtours (self);
  if (n_subtours == 1)
    return TRUE;
  apply_child (self->parent->links, child);
  while (n_subtours > 1 && join_smallest_subtour (self))
    n_subtours--;
  revert_child (self->parent->links, child);
  return n_subtours == 1;
}

static double
rate_child (PodiumAssembly *self)
{
  const Child *child = &self->child;
  double entropy = count_edges (self, child->removed, child->added, child->count);

  count_edges (self, child->added, child->removed, child->count);
  return (double) child->gain / MAX (-entropy, 1e-6);
}

gboolean
podium_assembly_cross (PodiumAssembly *self, PodiumParent *a, const PodiumParent *b, int n_children)
{
  double best_rating = 0;
  const int *cycle;
  int n_edges;

  self->parent = a;
  podium_cycles_begin (self->cycles, a->links, b->links);
  while (n_children-- > 0 && (n_edges = podium_cycles_next (self->cycles, &cycle)) > 0)
    {
      double rating = make_child (self, cycle, n_edges) ? rate_child (self) : 0;
      Child spare = self->best;

      if (rating > best_rating)
        {
          best_rating = rating;
          self->best = self->child;
          self->child = spare;
        }
    }
  if (best_rating == 0)
    return FALSE;
  apply_child (a->links, &self->best);
  count_edges (self, self->best.removed, self->best.added, self->best.count);
  a->length -= self->best.gain;
  podium_links_walk (a->links, 0, a->order);
  index_parent (a, self->graph->n_nodes);
  return TRUE;
}
