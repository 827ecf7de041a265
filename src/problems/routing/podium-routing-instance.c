#include "problems/routing/podium-routing-instance.h"

#include "problems/podium-instance-private.h"
#include "problems/routing/podium-routing-checker.h"

#include <math.h>

/* TSPLIB defines its costs with these two figures, so a better pi would give wrong ones. */
#define GEO_PI 3.141592
#define GEO_EARTH_RADIUS 6378.388

struct _PodiumRoutingInstance
{
  PodiumInstance parent_instance;
  PodiumRouting routing;
};

G_DEFINE_FINAL_TYPE (PodiumRoutingInstance, podium_routing_instance, PODIUM_TYPE_INSTANCE)

static double
round_edge (PodiumRounding rounding, double length)
{
  switch (rounding)
    {
    case PODIUM_ROUNDING_NINT:
      return floor (length + 0.5);
    case PODIUM_ROUNDING_TRUNC1:
      return floor (10 * length) / 10;
    case PODIUM_ROUNDING_CEIL:
      return ceil (length);
    case PODIUM_ROUNDING_FLOOR:
      return floor (length);
    default:
      return length;
    }
}

double
podium_geo_to_radians (double degrees_and_minutes)
{
  double degrees = trunc (degrees_and_minutes);

  return GEO_PI * (degrees + 5.0 * (degrees_and_minutes - degrees) / 3.0) / 180.0;
}

static double
get_geo_distance (const PodiumRouting *routing, int from, int to)
{
  double latitude_from = podium_geo_to_radians (routing->x[from]);
  double latitude_to = podium_geo_to_radians (routing->x[to]);
  double q1 =
      cos (podium_geo_to_radians (routing->y[from]) - podium_geo_to_radians (routing->y[to]));
  double q2 = cos (latitude_from - latitude_to);
  double q3 = cos (latitude_from + latitude_to);
  double cosine = 0.5 * ((1 + q1) * q2 - (1 - q1) * q3);

  return from == to ? 0 : floor (GEO_EARTH_RADIUS * acos (CLAMP (cosine, -1, 1)) + 1);
}

double
podium_routing_get_distance (const PodiumRouting *routing, int from, int to)
{
  double dx, dy, dz;

  if (routing->metric == PODIUM_METRIC_EXPLICIT)
    return routing->matrix[(gsize) from * routing->n_nodes + to];
  if (routing->metric == PODIUM_METRIC_GEO)
    return get_geo_distance (routing, from, to);

  dx = fabs (routing->x[from] - routing->x[to]);
  dy = fabs (routing->y[from] - routing->y[to]);
  dz = routing->z != NULL ? fabs (routing->z[from] - routing->z[to]) : 0;
  switch (routing->metric)
    {
    case PODIUM_METRIC_MANHATTAN:
      return round_edge (routing->rounding, dx + dy + dz);
    case PODIUM_METRIC_MAXIMUM:
      return round_edge (routing->rounding, MAX (MAX (dx, dy), dz));
    case PODIUM_METRIC_ATT:
      return ceil (sqrt ((dx * dx + dy * dy) / 10.0));
    default:
      return round_edge (routing->rounding, sqrt (dx * dx + dy * dy + dz * dz));
    }
}

int
podium_routing_count_fewest_vehicles (const PodiumRouting *routing)
{
  gint64 total = 0;

  for (int node = 1; node < routing->n_nodes; node++)
    total += routing->demand[node];
  return (int) MAX ((total + routing->capacity - 1) / routing->capacity, 1);
}

void
podium_routing_clear (PodiumRouting *routing)
{
  g_free (routing->x);
  g_free (routing->y);
  g_free (routing->z);
  g_free (routing->matrix);
  g_free (routing->file_ids);
  g_free (routing->demand);
  g_free (routing->service);
  g_free (routing->ready);
  g_free (routing->due);
  *routing = (PodiumRouting){ 0 };
}

static void
podium_routing_instance_check (PodiumInstance *instance,
                               const PodiumSolution *solution,
                               PodiumVerdict *verdict)
{
  podium_routing_check (&PODIUM_ROUTING_INSTANCE (instance)->routing, solution, verdict);
}

static void
podium_routing_instance_hash (PodiumInstance *instance, GChecksum *checksum)
{
  const PodiumRouting *routing = &PODIUM_ROUTING_INSTANCE (instance)->routing;
  gsize n = routing->n_nodes;
  double scalars[] = { routing->metric, routing->capacity, routing->max_route_length,
                       routing->max_vehicles };
  const double *coordinates[] = { routing->x, routing->y, routing->z };
  const double *times[] = { routing->service, routing->ready, routing->due };

  podium_checksum_add (checksum, scalars, sizeof scalars);
  podium_checksum_add (checksum, routing->matrix, n * n * sizeof (double));
  podium_checksum_add (checksum, routing->demand, n * sizeof (gint64));
  for (guint i = 0; i < G_N_ELEMENTS (coordinates) && routing->matrix == NULL; i++)
    podium_checksum_add (checksum, coordinates[i], n * sizeof (double));
  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    podium_checksum_add (checksum, times[i], n * sizeof (double));
}

static void
podium_routing_instance_finalize (GObject *object)
{
  podium_routing_clear (&PODIUM_ROUTING_INSTANCE (object)->routing);
  G_OBJECT_CLASS (podium_routing_instance_parent_class)->finalize (object);
}

static void
podium_routing_instance_class_init (PodiumRoutingInstanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_routing_instance_finalize;
  PODIUM_INSTANCE_CLASS (klass)->check = podium_routing_instance_check;
  PODIUM_INSTANCE_CLASS (klass)->hash = podium_routing_instance_hash;
}

static void
podium_routing_instance_init (PodiumRoutingInstance *self)
{
}

static const char *
get_convention (const PodiumRouting *routing)
{
  static const char *const roundings[] = {
    [PODIUM_ROUNDING_NINT] = "nint",     [PODIUM_ROUNDING_EXACT] = "exact",
    [PODIUM_ROUNDING_TRUNC1] = "trunc1", [PODIUM_ROUNDING_CEIL] = "ceil",
    [PODIUM_ROUNDING_FLOOR] = "floor",
  };

  switch (routing->metric)
    {
    case PODIUM_METRIC_ATT:
      return "att";
    case PODIUM_METRIC_GEO:
      return "geo";
    case PODIUM_METRIC_EXPLICIT:
      return "explicit";
    default:
      return roundings[routing->rounding];
    }
}

static const PodiumProblem *
get_problem (const PodiumRouting *routing)
{
  if (routing->demand == NULL)
    return &podium_problem_tsp;
  return routing->due != NULL ? &podium_problem_cvrptw : &podium_problem_cvrp;
}

PodiumInstance *
podium_routing_instance_new_take (const char *name, PodiumRouting *routing)
{
  PodiumRoutingInstance *self =
      podium_instance_new (PODIUM_TYPE_ROUTING_INSTANCE, name, get_problem (routing),
                           routing->n_nodes, get_convention (routing));

  if (routing->file_ids == NULL)
    {
      routing->file_ids = g_new (int, routing->n_nodes);
      for (int i = 0; i < routing->n_nodes; i++)
        routing->file_ids[i] = i + 1;
    }
  self->routing = *routing;
  *routing = (PodiumRouting){ 0 };
  return PODIUM_INSTANCE (self);
}

const PodiumRouting *
podium_routing_instance_get_data (PodiumRoutingInstance *self)
{
  g_return_val_if_fail (PODIUM_IS_ROUTING_INSTANCE (self), NULL);
  return &self->routing;
}
