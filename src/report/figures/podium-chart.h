#pragma once

#include "report/figures/podium-axis.h"
#include "report/podium-figure.h"
#include "selection/podium-scenario.h"

/* Named bars or boxes, in groups, against one axis. They stand upright where their names fit
 * below them, and otherwise lie down. Set the axis's kind and the texts, then add to it. */
#define PODIUM_TYPE_CHART (podium_chart_get_type ())
G_DECLARE_FINAL_TYPE (PodiumChart, podium_chart, PODIUM, CHART, PodiumFigure)

struct _PodiumChart
{
  PodiumFigure parent_instance;
  PodiumAxis axis;
  int decimals;       /* of the values written beside bars; negative for four digits */
  char *groups_title; /* what the groups are, or NULL */
  char *marks_name;   /* what the marks on bars stand for, or NULL */
  char *level_name;   /* what a dashed line across the chart stands for, or NULL */
  double level;
  GArray *items;
  GStringChunk *strings;
  const char *group;
};

PodiumChart *podium_chart_new (const char *axis_title);
/* The following items belong to it. */
void podium_chart_begin_group (PodiumChart *self, const char *name);
/* The interval's ends, and @mark, a value to compare the bar with, may be NAN. */
void podium_chart_add_bar (
    PodiumChart *self, const char *name, int ink, PodiumInterval value, double mark);
/* Value i is of the row rows[i] of @scenario. Returns the box's numbers. */
PodiumBox podium_chart_add_box (PodiumChart *self,
                                const char *name,
                                int ink,
                                PodiumScenario *scenario,
                                const double *values,
                                const int *rows,
                                int count);
