#include "solvers/routing/tour/podium-greedy-tour.h"

#include "problems/routing/podium-neighbours.h"

/* So few ends are joined by comparing each with all. */
#define FEW_ENDS 1000
#define N_NEAREST_ENDS 5

typedef struct
{
  const PodiumGraph *graph;
  PodiumLinks *links;
  int *far_end; /* of the path that ends at a node */
  int *ends;
  int n_ends;
} Paths;

static void
try_join (Paths *self, int a, int b)
{
  int far_a = self->far_end[a], far_b = self->far_end[b];

  if (!podium_links_is_end (self->links[a]) || !podium_links_is_end (self->links[b]) || far_a == b)
    return;
  podium_links_add (self->links, a, b);
  self->far_end[far_a] = far_b;
  self->far_end[far_b] = far_a;
}

static void
join_in_order (Paths *self, PodiumEdge *edges, int n_edges)
{
  podium_edges_sort (edges, n_edges);
  for (int i = 0; i < n_edges; i++)
    try_join (self, edges[i].from, edges[i].to);
  self->n_ends = 0;
  for (int node = 0; node < self->graph->n_nodes; node++)
    if (podium_links_is_end (self->links[node]))
      self->ends[self->n_ends++] = node;
}

static void
join_candidates (Paths *self, PodiumRandom *random, double noise)
{
  const PodiumNeighbourhood *candidates = &self->graph->candidates;
  g_autofree PodiumEdge *edges =
      g_new (PodiumEdge, (gsize) self->graph->n_nodes * candidates->width);
  int n_edges = 0;

  for (int node = 0; node < self->graph->n_nodes; node++)
    for (int i = 0; i < candidates->width; i++)
      {
        PodiumNeighbour other = podium_neighbourhood_get_row (candidates, node)[i];
        double cost = other.distance * (1 - noise * podium_random_unit (random));

        edges[n_edges++] = (PodiumEdge){ node, other.node, (int) cost };
      }
  join_in_order (self, edges, n_edges);
}

static double *
select_ends (const Paths *self, const double *coordinates)
{
  double *selected = coordinates != NULL ? g_new (double, self->n_ends) : NULL;

  for (int i = 0; selected != NULL && i < self->n_ends; i++)
    selected[i] = coordinates[self->ends[i]];
  return selected;
}

static void
join_near_ends (Paths *self)
{
  const PodiumRouting *routing = self->graph->model->routing;
  g_auto (PodiumRouting) ends = { .n_nodes = self->n_ends,
                                  .metric = routing->metric,
                                  .x = select_ends (self, routing->x),
                                  .y = select_ends (self, routing->y),
                                  .z = select_ends (self, routing->z) };
  g_autofree int *nearest = podium_neighbours_find (&ends, N_NEAREST_ENDS);
  int n_edges = self->n_ends * N_NEAREST_ENDS;
  g_autofree PodiumEdge *edges = g_new (PodiumEdge, n_edges);

  for (int i = 0; i < n_edges; i++)
    {
      int from = self->ends[i / N_NEAREST_ENDS], to = self->ends[nearest[i]];

      edges[i] = (PodiumEdge){ from, to, (int) podium_graph_get_cost (self->graph, from, to) };
    }
  join_in_order (self, edges, n_edges);
}

/* Takes a path off the list of ends, which then has one end of each. Returns its end nearest to
 * @node. */
static int
take_nearest_path (Paths *self, int node)
{
  gint64 best_cost = G_MAXINT64;
  int best = 0, best_end = PODIUM_NONE;

  for (int i = 0; i < 2 * self->n_ends && best_cost != 0; i++)
    {
      int end = i % 2 == 0 ? self->ends[i / 2] : self->far_end[self->ends[i / 2]];
      gint64 cost = podium_graph_get_cost (self->graph, node, end);

      if (cost < best_cost)
        {
          best_cost = cost;
          best = i / 2;
          best_end = end;
        }
    }
  self->ends[best] = self->ends[--self->n_ends];
  return best_end;
}

static void
chain_paths (Paths *self, PodiumRandom *random, int *order)
{
  int n_paths = 0, count;

  for (int i = 0; i < self->n_ends; i++)
    if (self->ends[i] <= self->far_end[self->ends[i]])
      self->ends[n_paths++] = self->ends[i];
  podium_random_shuffle (random, self->ends, n_paths);
  self->n_ends = n_paths - 1;
  count = podium_links_walk (self->links, self->ends[n_paths - 1], order);
  while (self->n_ends > 0)
    count +=
        podium_links_walk (self->links, take_nearest_path (self, order[count - 1]), order + count);
}

void
podium_greedy_tour (const PodiumGraph *graph, PodiumRandom *random, double noise, int *order)
{
  g_autofree PodiumLinks *links = podium_links_new (graph->n_nodes);
  g_autofree int *far_end = g_new (int, graph->n_nodes);
  g_autofree int *ends = g_new (int, graph->n_nodes);
  Paths paths = { graph, links, far_end, ends };
  int n_ends_before = G_MAXINT;

  for (int node = 0; node < graph->n_nodes; node++)
    far_end[node] = node;
  for (int node = graph->n_cities; node < graph->n_nodes; node++)
    try_join (&paths, node, node - graph->n_cities);
  join_candidates (&paths, random, noise);
  /* Rounds stop helping when the ends that are left coincide. */
  while (graph->model->matrix == NULL && paths.n_ends > FEW_ENDS
         && paths.n_ends < 0.9 * n_ends_before)
    {
      n_ends_before = paths.n_ends;
      join_near_ends (&paths);
    }
  chain_paths (&paths, random, order);
}
