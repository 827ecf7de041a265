#include "solvers/routing/tour/podium-graph.h"

#include "problems/routing/podium-neighbours.h"

#define N_CANDIDATES 10
#define N_PER_QUADRANT 1
#define CACHE_BITS 18

static int
get_cached_distance (const PodiumGraph *self, int from, int to)
{
  PodiumCachedEdge *edge =
      &self->cache[((guint) from * 0x9e3779b1U + (guint) to * 0x85ebca6bU) >> (32 - CACHE_BITS)];

  if (edge->from != from || edge->to != to)
    *edge = (PodiumCachedEdge){ from, to, podium_distance (self->model, from, to) };
  return edge->distance;
}

gint64
podium_graph_compute_cost (const PodiumGraph *self, int a, int b)
{
  int low = MIN (a, b), high = MAX (a, b);

  if (self->cache != NULL)
    return get_cached_distance (self, low, high);
  if (low >= self->n_cities || high < self->n_cities)
    return PODIUM_PROHIBITIVE;
  if (podium_graph_is_fixed (self, a, b))
    return -PODIUM_PROHIBITIVE;
  return podium_distance (self->model, high - self->n_cities, low);
}

/* Keeps the first @count of @row sorted and distinct, and returns their new number. */
static int
add_candidate (const PodiumGraph *self, int node, int other, int count)
{
  PodiumNeighbour *row = podium_neighbourhood_get_row (&self->candidates, node);
  PodiumNeighbour candidate = { other, 0 };
  int i;

  if (other == PODIUM_NONE || count == self->candidates.width)
    return count;
  for (i = 0; i < count; i++)
    if (row[i].node == other)
      return count;
  candidate.distance = (int) podium_graph_get_cost (self, node, other);
  for (; i > 0 && row[i - 1].distance > candidate.distance; i--)
    row[i] = row[i - 1];
  row[i] = candidate;
  return count + 1;
}

/* Fills the rows from @first_node on, with neighbours that are numbered from @first_other. */
static void
find_candidates (PodiumGraph *self, const PodiumRouting *routing, int first_node, int first_other)
{
  const int n_around = PODIUM_N_QUADRANTS * N_PER_QUADRANT;
  int width = self->candidates.width;
  g_autofree int *nearest = podium_neighbours_find (routing, width);
  g_autofree int *around = podium_neighbours_find_by_quadrant (routing, N_PER_QUADRANT);

  for (int city = 0; city < self->n_cities; city++)
    {
      int count = 0;

      for (int i = 0; around != NULL && i < n_around; i++)
        count = add_candidate (self, city, around[city * n_around + i], count);
      for (int i = 0; i < width; i++)
        count =
            add_candidate (self, first_node + city, first_other + nearest[city * width + i], count);
    }
}

static void
find_directed_candidates (PodiumGraph *self)
{
  gsize n = self->n_cities;
  PodiumRouting reversed = *self->model->routing;
  g_autofree double *transposed = g_new (double, n *n);

  for (gsize from = 0; from < n; from++)
    for (gsize to = 0; to < n; to++)
      transposed[to * n + from] = reversed.matrix[from * n + to];
  reversed.matrix = transposed;
  find_candidates (self, &reversed, 0, self->n_cities);
  find_candidates (self, self->model->routing, self->n_cities, 0);
}

PodiumGraph *
podium_graph_new (const PodiumRouteModel *model)
{
  PodiumGraph *self = g_new0 (PodiumGraph, 1);

  self->model = model;
  self->n_cities = model->n_nodes;
  self->n_nodes = model->routing->symmetric ? self->n_cities : 2 * self->n_cities;
  self->candidates.width = MIN (N_CANDIDATES, self->n_cities - 1);
  self->candidates.rows = g_new (PodiumNeighbour, (gsize) self->n_nodes * self->candidates.width);
  if (model->matrix == NULL && model->routing->metric == PODIUM_METRIC_GEO)
    self->cache = g_new0 (PodiumCachedEdge, 1 << CACHE_BITS);
  if (model->routing->symmetric)
    find_candidates (self, model->routing, 0, 0);
  else
    find_directed_candidates (self);
  return self;
}

void
podium_graph_free (PodiumGraph *self)
{
  podium_neighbourhood_clear (&self->candidates);
  g_free (self->cache);
  g_free (self);
}

gint64
podium_graph_get_length (const PodiumGraph *self, const int *order)
{
  gint64 length = 0;

  for (int i = 0, previous = order[self->n_nodes - 1]; i < self->n_nodes; previous = order[i++])
    if (!podium_graph_is_fixed (self, previous, order[i]))
      length += podium_graph_get_cost (self, previous, order[i]);
  return length;
}

PodiumSolution *
podium_graph_to_solution (const PodiumGraph *self, const int *order)
{
  PodiumSolution *solution = podium_solution_new (1, self->n_cities - 1);
  int n = self->n_nodes, at = 0, step;

  while (order[at] != 0)
    at++;
  step = order[(at + n - 1) % n] == self->n_cities ? n - 1 : 1;
  for (int count = 0; count < self->n_cities - 1;)
    {
      at = (at + step) % n;
      if (order[at] < self->n_cities)
        solution->members[count++] = order[at];
    }
  return solution;
}

void
podium_graph_report (const PodiumGraph *self, PodiumSearch *search, const int *order)
{
  if (podium_request_wants_report (search->request))
    podium_search_report_take (search, podium_graph_to_solution (self, order));
}
