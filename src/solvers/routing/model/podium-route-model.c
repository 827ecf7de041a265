#include "solvers/routing/model/podium-route-model.h"

#include "problems/routing/podium-neighbours.h"

#include <math.h>

#define MAX_MATRIX_NODES 1200
#define MAX_KEPT_NODES 512
#define FORBIDDING_FACTOR 100
#define LONGEST_GEO_DISTANCE 20040
/* Absorbs the error of a product that is whole on paper, such as 0.3 x 10. */
#define UNIT_TOLERANCE 1e-7

static double
find_largest_below (const double *values, gsize count, double limit)
{
  double largest = 0;

  for (gsize i = 0; values != NULL && i < count; i++)
    if (fabs (values[i]) < limit)
      largest = MAX (largest, fabs (values[i]));
  return largest;
}

/* One value that dwarfs all others marks forbidden edges. It need not keep its size, which would
 * leave no digits for the others. */
static double
bound_matrix (const PodiumRouting *routing)
{
  gsize count = (gsize) routing->n_nodes * routing->n_nodes;
  double largest = find_largest_below (routing->matrix, count, INFINITY);
  double second = find_largest_below (routing->matrix, count, largest);

  return second > 0 ? MIN (largest, FORBIDDING_FACTOR * second) : largest;
}

static double
bound_distance (const PodiumRouting *routing)
{
  double radius = 0;

  if (routing->metric == PODIUM_METRIC_EXPLICIT)
    return bound_matrix (routing);
  if (routing->metric == PODIUM_METRIC_GEO)
    return LONGEST_GEO_DISTANCE;
  for (int node = 1; node < routing->n_nodes; node++)
    radius = MAX (radius, podium_routing_get_distance (routing, 0, node));
  return 2 * (radius + 1);
}

/* Times count from the depot's ready time, so that clock times as large as dates fit too. */
static double
bound_time (const PodiumRouting *routing, double longest_leg)
{
  double last_ready = -INFINITY, last_due = -INFINITY, last_return;

  if (routing->due == NULL)
    return 0;
  for (int node = 1; node < routing->n_nodes; node++)
    {
      last_ready = MAX (last_ready, MAX (routing->ready[node], routing->ready[0]));
      last_due = MAX (last_due, routing->due[node]);
    }
  last_return = MIN (last_ready + routing->n_nodes * longest_leg, last_due + longest_leg);
  return MIN (routing->due[0], last_return) - routing->ready[0];
}

static double
choose_scale (const PodiumRouting *routing)
{
  double longest_leg =
      bound_distance (routing) + find_largest_below (routing->service, routing->n_nodes, INFINITY);
  double largest = MAX (longest_leg, bound_time (routing, longest_leg));

  return pow (10, floor (log10 (PODIUM_MAX_UNITS / MAX (largest, 1e-9))));
}

static int
round_up (const PodiumRouteModel *self, double value)
{
  double units = ceil (value * self->scale - UNIT_TOLERANCE);

  return (int) CLAMP (units, -PODIUM_MAX_UNITS, PODIUM_MAX_UNITS);
}

static void
set_sites (PodiumRouteModel *self)
{
  const PodiumRouting *routing = self->routing;
  double max_length = routing->max_route_length * self->scale + UNIT_TOLERANCE;

  self->sites = g_new0 (PodiumSite, self->n_nodes);
  for (int node = 0; node < self->n_nodes; node++)
    {
      PodiumSite *site = &self->sites[node];

      site->due = PODIUM_MAX_UNITS;
      if (routing->demand != NULL && node > 0)
        site->demand = routing->demand[node];
      if (routing->service != NULL && node > 0)
        site->service = round_up (self, routing->service[node]);
      if (routing->due != NULL)
        {
          site->due = -round_up (self, routing->ready[0] - routing->due[node]);
          site->ready = round_up (self, routing->ready[node] - routing->ready[0]);
          site->ready = MIN (site->ready, site->due);
        }
    }
  self->timed = routing->due != NULL;
  self->capacity = routing->demand != NULL ? routing->capacity : 0;
  self->max_length = max_length < 0x1p60 ? (gint64) max_length : G_MAXINT64 / 2;
  self->max_vehicles = routing->max_vehicles > 0 ? routing->max_vehicles : self->n_nodes;
}

/* The commonest distances are worth a formula without a branch. */
static void
set_plane (PodiumRouteModel *self)
{
  const PodiumRouting *routing = self->routing;

  if (routing->metric != PODIUM_METRIC_EUCLIDEAN || routing->z != NULL
      || routing->rounding == PODIUM_ROUNDING_CEIL || self->scale > PODIUM_MAX_UNITS)
    return;
  self->plane.x = routing->x;
  self->plane.y = routing->y;
  self->plane.stretch = routing->rounding == PODIUM_ROUNDING_TRUNC1 ? 10 : 1;
  self->plane.offset = routing->rounding == PODIUM_ROUNDING_NINT ? 0.5 : 0;
  if (routing->rounding == PODIUM_ROUNDING_EXACT)
    {
      self->plane.stretch = self->scale;
      self->plane.offset = 1 - UNIT_TOLERANCE;
    }
  self->plane.step = (int) (self->scale / self->plane.stretch);
}

int
podium_route_model_convert (const PodiumRouteModel *self, int from, int to)
{
  return round_up (self, podium_routing_get_distance (self->routing, from, to));
}

static void
set_matrix (PodiumRouteModel *self)
{
  gsize n = self->n_nodes;
  gboolean symmetric = self->routing->symmetric;

  self->matrix = g_new (int, n *n);
  self->transposed = symmetric ? self->matrix : g_new (int, n *n);
  for (gsize from = 0; from < n; from++)
    for (gsize to = symmetric ? from : 0; to < n; to++)
      self->matrix[from * n + to] = self->transposed[to * n + from] =
          podium_route_model_compute (self, from, to);
}

static PodiumRouteModel *
build_model (const PodiumRouting *routing)
{
  PodiumRouteModel *self = g_atomic_rc_box_new0 (PodiumRouteModel);

  self->routing = routing;
  self->n_nodes = routing->n_nodes;
  self->scale = choose_scale (routing);
  set_sites (self);
  set_plane (self);
  if (self->n_nodes <= MAX_MATRIX_NODES || routing->metric == PODIUM_METRIC_EXPLICIT)
    set_matrix (self);
  return self;
}

static void
clear_model (gpointer data)
{
  PodiumRouteModel *self = data;

  if (self->transposed != self->matrix)
    g_free (self->transposed);
  g_free (self->matrix);
  g_free (self->sites);
}

void
podium_route_model_unref (PodiumRouteModel *self)
{
  g_atomic_rc_box_release_full (self, clear_model);
}

PodiumRouteModel *
podium_route_model_dup (PodiumInstance *instance)
{
  GQuark key = g_quark_from_static_string ("podium-route-model");
  PodiumRouteModel *self = g_object_get_qdata (G_OBJECT (instance), key);

  if (self != NULL)
    return g_atomic_rc_box_acquire (self);
  self = build_model (podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance)));
  /* Of threads that race here, only the first leaves its model. */
  if (self->n_nodes <= MAX_KEPT_NODES
      && g_object_replace_qdata (G_OBJECT (instance), key, NULL, self,
                                 (GDestroyNotify) podium_route_model_unref, NULL))
    return g_atomic_rc_box_acquire (self);
  return self;
}

PodiumNeighbourhood
podium_neighbourhood_find (const PodiumRouteModel *model, int width)
{
  PodiumNeighbourhood self = { .width = MIN (width, model->n_nodes - 2) };
  g_autofree int *nearest = podium_neighbours_find (model->routing, self.width + 1);

  self.rows = g_new (PodiumNeighbour, (gsize) model->n_nodes * self.width + 1);
  for (int node = 0; node < model->n_nodes; node++)
    {
      const int *other = nearest + (gsize) node * (self.width + 1);
      PodiumNeighbour *row = podium_neighbourhood_get_row (&self, node);

      for (int i = 0; i < self.width; other++)
        if (*other != 0)
          row[i++] = (PodiumNeighbour){ *other, podium_distance (model, node, *other) };
    }
  return self;
}

void
podium_neighbourhood_clear (PodiumNeighbourhood *self)
{
  g_clear_pointer (&self->rows, g_free);
}
