#pragma once

#include "report/podium-canvas.h"
#include "report/podium-number.h"
#include "stats/podium-summary.h"

#define PODIUM_MAX_TICKS 24
/* What a horizontal axis takes below its plot, with a title of one line. */
#define PODIUM_AXIS_DEPTH (2 * PODIUM_LINE_HEIGHT + 4)

/* The range of the values along one side of a chart. */
typedef struct
{
  char *title;
  double low;
  double high;
  gboolean logarithmic;
  gboolean percent; /* values are fractions */
  gboolean tight;   /* it ends at the values, not at the next round numbers */
  GStrv names;      /* what the values 0, 1, 2… stand for, or NULL */
} PodiumAxis;

void podium_axis_init (PodiumAxis *self, const char *title);
void podium_axis_clear (PodiumAxis *self);
/* Passes over what cannot be shown, such as NAN. */
void podium_axis_include (PodiumAxis *self, double value);
PodiumNumber podium_axis_format (const PodiumAxis *self, double value);
/* Appends the title, the value and its interval, if it has one. */
void podium_axis_describe (const PodiumAxis *self, PodiumInterval value, GString *text);

/* An axis laid along a length, with round numbers to mark. */
typedef struct
{
  const PodiumAxis *axis;
  double low; /* logarithms, on such an axis */
  double high;
  int n_ticks;
  double ticks[PODIUM_MAX_TICKS];
  int decimals;
} PodiumRuler;

/* Ticks come about @spacing apart. */
PodiumRuler podium_ruler_fit (const PodiumAxis *axis, double length, double spacing);
double podium_ruler_get_x (const PodiumRuler *self, PodiumRect plot, double value);
double podium_ruler_get_y (const PodiumRuler *self, PodiumRect plot, double value);

/* What a vertical axis takes to the left of its plot. */
double podium_ruler_measure_left (const PodiumRuler *self, PodiumCanvas *canvas, double height);
/* What the last label of a horizontal axis takes to the right of its plot. */
double podium_ruler_measure_right (const PodiumRuler *self, PodiumCanvas *canvas);
/* Both draw the grid, the labels and the title. The second returns where it ends. */
void podium_ruler_draw_left (const PodiumRuler *self, PodiumCanvas *canvas, PodiumRect plot);
double podium_ruler_draw_below (const PodiumRuler *self, PodiumCanvas *canvas, PodiumRect plot);

/* Centres a title below @plot, on as many lines as it needs, and returns where it ends. */
double
podium_draw_axis_title (PodiumCanvas *canvas, const char *title, PodiumRect plot, double top);
