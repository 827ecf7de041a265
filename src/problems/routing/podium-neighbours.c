#include "problems/routing/podium-neighbours.h"

#include <math.h>

#define N_AXES 3
#define LEAF_SIZE 12
#define ANY_QUADRANT (-1)

typedef struct
{
  double at[N_AXES];
  int node; /* -1 once it is removed */
} Point;

typedef struct
{
  double low[N_AXES];
  double high[N_AXES];
  int n_left;
} Box;

/* A k-d tree. Cell 1 holds all points; cell c splits into its halves, the cells 2 c and 2 c + 1. */
struct _PodiumNodeTree
{
  PodiumMetric metric;
  int n_points;
  Point *points;
  Box *boxes;
  int *places; /* of each node among the points */
};

/* The nearest nodes found so far, in order. */
typedef struct
{
  int k;
  int *nodes;
  double *distances;
} Nearest;

static void
clear_nearest (const Nearest *nearest)
{
  for (int i = 0; i < nearest->k; i++)
    {
      nearest->nodes[i] = -1;
      nearest->distances[i] = INFINITY;
    }
}

static inline void
offer (const Nearest *nearest, int node, double distance)
{
  int i = nearest->k - 1;

  if (distance >= nearest->distances[i])
    return;
  for (; i > 0 && nearest->distances[i - 1] > distance; i--)
    {
      nearest->nodes[i] = nearest->nodes[i - 1];
      nearest->distances[i] = nearest->distances[i - 1];
    }
  nearest->nodes[i] = node;
  nearest->distances[i] = distance;
}

/* Places on the globe go on the unit sphere, where chords have the same order as arcs. */
static Point
locate (const PodiumRouting *routing, int node)
{
  double latitude, longitude;

  if (routing->metric != PODIUM_METRIC_GEO)
    return (Point){ { routing->x[node], routing->y[node], routing->z ? routing->z[node] : 0 },
                    node };
  latitude = podium_geo_to_radians (routing->x[node]);
  longitude = podium_geo_to_radians (routing->y[node]);
  return (Point){
    { sin (latitude), cos (latitude) * sin (longitude), cos (latitude) * cos (longitude) }, node
  };
}

/* Grows with the distance, which is all that an order needs. */
static inline double
measure (PodiumMetric metric, double dx, double dy, double dz)
{
  if (metric == PODIUM_METRIC_MANHATTAN)
    return fabs (dx) + fabs (dy) + fabs (dz);
  if (metric == PODIUM_METRIC_MAXIMUM)
    return MAX (MAX (fabs (dx), fabs (dy)), fabs (dz));
  return dx * dx + dy * dy + dz * dz;
}

static inline double
measure_to_box (const PodiumNodeTree *tree, const Point *point, int cell)
{
  const Box *box = &tree->boxes[cell];
  double gap[N_AXES];

  for (int axis = 0; axis < N_AXES; axis++)
    {
      double above_low = MAX (point->at[axis], box->low[axis]);

      gap[axis] = point->at[axis] - MIN (above_low, box->high[axis]);
    }
  return measure (tree->metric, gap[0], gap[1], gap[2]);
}

/* Hoare's selection: no point before @middle lies beyond one from @middle on. */
static void
split_points (Point *points, int first, int last, int middle, int axis)
{
  while (first < last)
    {
      double pivot = points[middle].at[axis];
      int i = first, j = last;

      while (i <= j)
        {
          while (points[i].at[axis] < pivot)
            i++;
          while (points[j].at[axis] > pivot)
            j--;
          if (i <= j)
            {
              Point held = points[i];

              points[i++] = points[j];
              points[j--] = held;
            }
        }
      if (j < middle)
        first = i;
      if (middle < i)
        last = j;
    }
}

static void
build_cell (PodiumNodeTree *tree, int cell, int first, int end)
{
  Box *box = &tree->boxes[cell];
  int middle = first + (end - first) / 2;
  int widest = 0;

  for (int axis = 0; axis < N_AXES; axis++)
    {
      double low = INFINITY, high = -INFINITY;

      for (int i = first; i < end; i++)
        {
          low = MIN (low, tree->points[i].at[axis]);
          high = MAX (high, tree->points[i].at[axis]);
        }
      box->low[axis] = low;
      box->high[axis] = high;
      if (high - low > box->high[widest] - box->low[widest])
        widest = axis;
    }
  box->n_left = end - first;
  if (end - first <= LEAF_SIZE)
    return;
  split_points (tree->points, first, end - 1, middle, widest);
  build_cell (tree, 2 * cell, first, middle);
  build_cell (tree, 2 * cell + 1, middle, end);
}

/* Each quadrant owns one of its borders, and none owns the centre. */
static inline gboolean
reaches_quadrant (const double *low, const double *high, const double *centre, int quadrant)
{
  switch (quadrant)
    {
    case 0:
      return high[0] > centre[0] && high[1] >= centre[1];
    case 1:
      return low[0] <= centre[0] && high[1] > centre[1];
    case 2:
      return low[0] < centre[0] && low[1] <= centre[1];
    case 3:
      return high[0] >= centre[0] && low[1] < centre[1];
    default:
      return TRUE;
    }
}

typedef struct
{
  const PodiumNodeTree *tree;
  const Point *centre;
  int quadrant;
  Nearest nearest;
} Query;

static void
search_leaf (const Query *query, int first, int end)
{
  const double *centre = query->centre->at;

  for (const Point *p = query->tree->points + first; p < query->tree->points + end; p++)
    if (p != query->centre && p->node >= 0
        && reaches_quadrant (p->at, p->at, centre, query->quadrant))
      offer (&query->nearest, p->node,
             measure (query->tree->metric, p->at[0] - centre[0], p->at[1] - centre[1],
                      p->at[2] - centre[2]));
}

static void
search_cell (const Query *query, int cell, int first, int end)
{
  const Box *box = &query->tree->boxes[cell];
  int bounds[3] = { first, first + (end - first) / 2, end };
  double gaps[2];
  int half;

  if (box->n_left == 0
      || !reaches_quadrant (box->low, box->high, query->centre->at, query->quadrant))
    return;
  if (end - first <= LEAF_SIZE)
    {
      search_leaf (query, first, end);
      return;
    }
  gaps[0] = measure_to_box (query->tree, query->centre, 2 * cell);
  gaps[1] = measure_to_box (query->tree, query->centre, 2 * cell + 1);
  /* Points that coincide get different neighbours if each starts in its own cell. */
  half = gaps[0] != gaps[1] ? gaps[1] < gaps[0] : query->centre >= query->tree->points + bounds[1];
  for (int turn = 0; turn < 2; turn++, half = !half)
    if (gaps[half] < query->nearest.distances[query->nearest.k - 1])
      search_cell (query, 2 * cell + half, bounds[half], bounds[half + 1]);
}

PodiumNodeTree *
podium_node_tree_new (const PodiumRouting *routing)
{
  int n = routing->n_nodes;
  PodiumNodeTree *self = g_new (PodiumNodeTree, 1);

  *self = (PodiumNodeTree){ routing->metric, n, g_new (Point, n),
                            g_new (Box, 4 * (n / LEAF_SIZE + 1)), g_new (int, n) };
  for (int node = 0; node < n; node++)
    self->points[node] = locate (routing, node);
  build_cell (self, 1, 0, n);
  for (int i = 0; i < n; i++)
    self->places[self->points[i].node] = i;
  return self;
}

void
podium_node_tree_free (PodiumNodeTree *self)
{
  g_free (self->points);
  g_free (self->boxes);
  g_free (self->places);
  g_free (self);
}

void
podium_node_tree_remove (PodiumNodeTree *self, int node)
{
  int place = self->places[node];
  int bounds[2] = { 0, self->n_points };
  int cell = 1;

  self->points[place].node = -1;
  self->boxes[cell].n_left--;
  while (bounds[1] - bounds[0] > LEAF_SIZE)
    {
      int middle = bounds[0] + (bounds[1] - bounds[0]) / 2;

      bounds[place < middle] = middle;
      cell = 2 * cell + (place >= middle);
      self->boxes[cell].n_left--;
    }
}

void
podium_node_tree_find (const PodiumNodeTree *self, int node, int k, int *nodes)
{
  double distances[PODIUM_NODE_TREE_MAX_FOUND];
  Query query = { self, &self->points[self->places[node]], ANY_QUADRANT, { k, nodes, distances } };

  g_return_if_fail (k > 0 && k <= PODIUM_NODE_TREE_MAX_FOUND);

  clear_nearest (&query.nearest);
  search_cell (&query, 1, 0, self->n_points);
}

static int *
find_in_space (const PodiumRouting *routing, int k, int rows_per_node)
{
  int n = routing->n_nodes;
  int *rows = g_new (int, (gsize) n *rows_per_node *k);
  g_autofree double *distances = g_new (double, k);
  g_autoptr (PodiumNodeTree) tree = podium_node_tree_new (routing);
  const Point *points = tree->points;

  for (int i = 0; i < n && k > 0; i++)
    for (int row = 0; row < rows_per_node; row++)
      {
        int *nodes = rows + ((gsize) points[i].node * rows_per_node + row) * k;
        Query query = {
          tree, &points[i], rows_per_node > 1 ? row : ANY_QUADRANT, { k, nodes, distances }
        };

        clear_nearest (&query.nearest);
        search_cell (&query, 1, 0, n);
      }
  return rows;
}

static int *
find_in_matrix (const PodiumRouting *routing, int k)
{
  int n = routing->n_nodes;
  int *rows = g_new (int, (gsize) n *k);
  g_autofree double *distances = g_new (double, k);

  for (int from = 0; from < n && k > 0; from++)
    {
      Nearest nearest = { k, rows + (gsize) from * k, distances };

      clear_nearest (&nearest);
      for (int to = 0; to < n; to++)
        if (to != from)
          offer (&nearest, to, routing->matrix[(gsize) from * n + to]);
    }
  return rows;
}

int *
podium_neighbours_find (const PodiumRouting *routing, int k)
{
  g_return_val_if_fail (k >= 0 && k < routing->n_nodes, NULL);

  if (routing->metric == PODIUM_METRIC_EXPLICIT)
    return find_in_matrix (routing, k);
  return find_in_space (routing, k, 1);
}

int *
podium_neighbours_find_by_quadrant (const PodiumRouting *routing, int k)
{
  g_return_val_if_fail (k > 0, NULL);

  if (routing->metric == PODIUM_METRIC_EXPLICIT)
    return NULL;
  return find_in_space (routing, k, PODIUM_N_QUADRANTS);
}
