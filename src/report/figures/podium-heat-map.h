#pragma once

#include "report/figures/podium-axis.h"
#include "report/podium-figure.h"
#include "selection/podium-scenario.h"

/* A colour for each solver on each instance. Where there are more instances than room for them,
 * neighbours share a cell. */
#define PODIUM_TYPE_HEAT_MAP (podium_heat_map_get_type ())
G_DECLARE_FINAL_TYPE (PodiumHeatMap, podium_heat_map, PODIUM, HEAT_MAP, PodiumFigure)

struct _PodiumHeatMap
{
  PodiumFigure parent_instance;
  PodiumAxis axis; /* values above its end get the last colour */
  PodiumScenario *scenario;
  int n_rows;
  int *rows;      /* from left to right */
  int *solvers;   /* all of them, from top to bottom */
  double *values; /* one line for each of @rows, in the scenario's order of solvers */
};

/* The caller fills in the three arrays and the axis's range. */
PodiumHeatMap *podium_heat_map_new (PodiumScenario *scenario, int n_rows, const char *axis_title);
