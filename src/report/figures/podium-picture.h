#pragma once

#include "problems/podium-instance.h"
#include "report/podium-figure.h"

/* The part of a picture that is shown. Zoom 1 is all of it; the point (x, y), in shares of the
 * whole picture's width and height, lies at the centre. */
typedef struct
{
  double zoom;
  double x;
  double y;
} PodiumViewport;

#define PODIUM_VIEWPORT_ALL ((PodiumViewport){ 1, 0.5, 0.5 })

/* An instance, with a solution unless that is NULL: a map of routes, or bins with their items. */
PodiumFigure *
podium_picture_new (PodiumInstance *instance, PodiumSolution *solution, PodiumViewport viewport);

/* Where a point of the whole picture comes to lie on a canvas of @extent, along one axis. */
static inline double
podium_viewport_place (double zoom, double centre, double position, double extent)
{
  return (position - centre * extent) * zoom + extent / 2;
}

/* Whether there is a solution, and all its members are below @size. A rejected one may fail this.
 */
gboolean podium_picture_can_show (const PodiumSolution *solution, int size);
