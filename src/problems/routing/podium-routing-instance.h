#pragma once

#include "problems/podium-instance.h"

/* Slack for sums of times that are not exact in binary. */
#define PODIUM_TIME_TOLERANCE 1e-6

/* A member of a tour, read from a file, that leaves out node 0. The checker reports it. */
#define PODIUM_ROUTING_START_SKIPPED (-1)

typedef enum
{
  PODIUM_METRIC_EUCLIDEAN,
  PODIUM_METRIC_MANHATTAN,
  PODIUM_METRIC_MAXIMUM,
  PODIUM_METRIC_ATT,
  PODIUM_METRIC_GEO,
  PODIUM_METRIC_EXPLICIT,
} PodiumMetric;

/* How each edge is rounded under the first three metrics. */
typedef enum
{
  PODIUM_ROUNDING_NINT,
  PODIUM_ROUNDING_EXACT,
  PODIUM_ROUNDING_TRUNC1,
  PODIUM_ROUNDING_CEIL,
  PODIUM_ROUNDING_FLOOR,
} PodiumRounding;

/* TSP, CVRP and CVRPTW in one model. Node 0 is the depot, or the first city; the others follow in
 * file order. Travel time equals distance. Service starts within the window, early vehicles wait,
 * and all leave at the depot's ready time and are back by its due time. */
typedef struct
{
  int n_nodes;
  PodiumMetric metric;
  PodiumRounding rounding;
  gboolean symmetric;
  double *x; /* NULL without coordinates; under EXPLICIT only for drawing */
  double *y;
  double *z;      /* NULL in the plane */
  double *matrix; /* EXPLICIT only: row = from, zero diagonal */
  int *file_ids;  /* each node's id in its file; if left NULL, they count from 1 */

  gint64 *demand; /* NULL for a TSP */
  gint64 capacity;
  double *service;         /* NULL when there is none */
  double *ready;           /* NULL without time windows */
  double *due;             /* NULL without time windows */
  double max_route_length; /* travel plus service; INFINITY without a limit */
  int max_vehicles;        /* 0 without a limit; 1 for a TSP */
} PodiumRouting;

#define PODIUM_TYPE_ROUTING_INSTANCE (podium_routing_instance_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumRoutingInstance, podium_routing_instance, PODIUM, ROUTING_INSTANCE, PodiumInstance)

/* Frees the arrays and zeroes @routing. */
void podium_routing_clear (PodiumRouting *routing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumRouting, podium_routing_clear)

/* Takes over the arrays of @routing and zeroes it. */
PodiumInstance *podium_routing_instance_new_take (const char *name, PodiumRouting *routing);
const PodiumRouting *podium_routing_instance_get_data (PodiumRoutingInstance *self);

/* The one definition of an edge's cost, rounded. */
double podium_routing_get_distance (const PodiumRouting *routing, int from, int to);

/* A coordinate of the GEO metric, where x is the latitude and y the longitude. */
double podium_geo_to_radians (double degrees_and_minutes);

/* How many vehicles the total demand fills, and at least one. Not for a TSP. */
int podium_routing_count_fewest_vehicles (const PodiumRouting *routing);
