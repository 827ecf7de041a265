#pragma once

#include "solvers/routing/model/podium-route-model.h"

/* What some visits in a row add up to, such that two spans join in constant time (Vidal et al.,
 * 2013). A late vehicle is imagined to travel back in time, by the warp. */
typedef struct
{
  int first;
  int last;
  gint64 distance;
  gint64 service;
  gint64 load;
  gint64 duration; /* these four only with time windows */
  gint64 warp;
  gint64 earliest; /* the starts that give the least duration and warp */
  gint64 latest;
} PodiumSpan;

static inline PodiumSpan
podium_span_new (const PodiumRouteModel *model, int node)
{
  const PodiumSite *site = &model->sites[node];

  return (PodiumSpan){ .first = node,
                       .last = node,
                       .service = site->service,
                       .load = site->demand,
                       .duration = site->service,
                       .earliest = site->ready,
                       .latest = site->due };
}

static inline PodiumSpan
podium_span_join (const PodiumRouteModel *model, PodiumSpan a, PodiumSpan b)
{
  int edge = podium_distance (model, a.last, b.first);

  if (model->timed)
    {
      gint64 lead = a.duration - a.warp + edge;
      gint64 wait = MAX (b.earliest - lead - a.latest, 0);
      gint64 warp = MAX (a.earliest + lead - b.latest, 0);

      a.duration += edge + wait + b.duration;
      a.warp += warp + b.warp;
      a.earliest = MAX (b.earliest - lead, a.earliest) - wait;
      a.latest = MIN (b.latest - lead, a.latest) + warp;
    }
  a.last = b.last;
  a.distance += edge + b.distance;
  a.service += b.service;
  a.load += b.load;
  return a;
}

/* The route that serves just the customers of @span. */
static inline PodiumSpan
podium_span_close (const PodiumRouteModel *model, PodiumSpan span)
{
  PodiumSpan depot = podium_span_new (model, 0);

  return podium_span_join (model, podium_span_join (model, depot, span), depot);
}

static inline gboolean
podium_span_is_feasible (const PodiumRouteModel *model, PodiumSpan route)
{
  return route.load <= model->capacity && route.warp == 0
         && route.distance + route.service <= model->max_length;
}
