#pragma once

#include "problems/routing/podium-routing-instance.h"

#include <math.h>

/* No distance or time is larger, so that seven of them add up within an int. */
#define PODIUM_MAX_UNITS (1 << 28)

typedef struct
{
  gint64 demand;
  int service;
  int ready;
  int due;
} PodiumSite;

/* An instance as the solvers see it: every constraint is present, if only as one that never
 * binds, and distances and times are whole units. Where a number is not whole in units it is
 * rounded to the safe side, so that what is feasible here is feasible for the checker. */
typedef struct
{
  const PodiumRouting *routing;
  int n_nodes;
  double scale; /* units per unit of the instance: a power of ten */
  PodiumSite *sites;
  gint64 capacity;
  gint64 max_length;
  int max_vehicles;
  gboolean timed;

  int *matrix;     /* NULL when distances are computed */
  int *transposed; /* the same array when they are symmetric */
  struct
  {
    const double *x;
    const double *y;
    double stretch;
    double offset;
    int step;
  } plane; /* units = (int) (Euclidean distance * stretch + offset) * step, unless step is 0 */
} PodiumRouteModel;

typedef struct
{
  int node;
  int distance;
} PodiumNeighbour;

/* Row i holds the customers nearest to node i, nearest first. */
typedef struct
{
  int width;
  PodiumNeighbour *rows;
} PodiumNeighbourhood;

/* Small models stay with their instance, for the next run. It must outlive the result. */
PodiumRouteModel *podium_route_model_dup (PodiumInstance *instance);
void podium_route_model_unref (PodiumRouteModel *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumRouteModel, podium_route_model_unref)

/* The instance's own distance, in units. */
int podium_route_model_convert (const PodiumRouteModel *self, int from, int to) G_GNUC_PURE;

static inline int
podium_route_model_compute (const PodiumRouteModel *self, int from, int to)
{
  double dx, dy;

  if (G_UNLIKELY (self->plane.step == 0))
    return podium_route_model_convert (self, from, to);
  dx = self->plane.x[from] - self->plane.x[to];
  dy = self->plane.y[from] - self->plane.y[to];
  return (int) (sqrt (dx * dx + dy * dy) * self->plane.stretch + self->plane.offset)
         * self->plane.step;
}

static inline int
podium_distance (const PodiumRouteModel *model, int from, int to)
{
  if (G_LIKELY (model->matrix != NULL))
    return model->matrix[(gsize) from * model->n_nodes + to];
  return podium_route_model_compute (model, from, to);
}

/* When service at @site ends for a vehicle that gets there at @arrival. */
static inline int
podium_site_get_departure (const PodiumSite *site, int arrival)
{
  return MAX (arrival, site->ready) + site->service;
}

/* The rows are narrower than @width where there are too few customers. */
PodiumNeighbourhood podium_neighbourhood_find (const PodiumRouteModel *model, int width);
void podium_neighbourhood_clear (PodiumNeighbourhood *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumNeighbourhood, podium_neighbourhood_clear)

static inline PodiumNeighbour *
podium_neighbourhood_get_row (const PodiumNeighbourhood *self, int node)
{
  return self->rows + (gsize) node * self->width;
}
