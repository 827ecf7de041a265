#pragma once

#include "report/figures/podium-axis.h"
#include "report/podium-figure.h"

typedef enum
{
  PODIUM_CURVE_LINE,  /* markers joined by a line, over a band where points have an interval */
  PODIUM_CURVE_STEPS, /* each value holds until the next */
  PODIUM_CURVE_DOTS,
  PODIUM_CURVE_LEVEL, /* a dashed line across the plot, to compare with */
} PodiumCurveStyle;

/* Curves or dots against two axes. Set the axes' kinds, then add each curve and its points. */
#define PODIUM_TYPE_PLOT (podium_plot_get_type ())
G_DECLARE_FINAL_TYPE (PodiumPlot, podium_plot, PODIUM, PLOT, PodiumFigure)

struct _PodiumPlot
{
  PodiumFigure parent_instance;
  PodiumAxis x;
  PodiumAxis y;
  GArray *curves;
  GStringChunk *strings;
};

PodiumPlot *podium_plot_new (const char *x_title, const char *y_title);
/* A curve whose @name is empty stays out of the legend. */
void podium_plot_add_curve (PodiumPlot *self, const char *name, int ink, PodiumCurveStyle style);
/* @low and @high may be NAN. A point without a value is left out. */
void podium_plot_add_point (PodiumPlot *self, double x, double y, double low, double high);
void podium_plot_add_level (PodiumPlot *self, const char *name, int ink, double y);
/* A point that stands for a row of the scenario. */
void podium_plot_add_instance (PodiumPlot *self, double x, double y, const char *name, int row);
