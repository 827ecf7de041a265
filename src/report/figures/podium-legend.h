#pragma once

#include "report/podium-canvas.h"

#define PODIUM_KEY_WIDTH 16.0

/* Keys that flow across the top of a figure. Start from { canvas }. */
typedef struct
{
  PodiumCanvas *canvas;
  double x;
  double y;
  double column_width; /* to line up many keys; 0 sets them close */
} PodiumLegend;

/* Writes @name, and returns the place for its key. */
PodiumRect podium_legend_add (PodiumLegend *self, const char *name);
/* Where the plot below it may begin. */
double podium_legend_get_bottom (const PodiumLegend *self);
