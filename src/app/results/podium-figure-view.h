#pragma once

#include "report/podium-figure.h"

#include <adwaita.h>

/* Shows a figure, drawn off the main thread, with the values under the pointer. Inside a scrolled
 * window it grows when the figure needs more height. It emits "row-activated" with the scenario's
 * row when a part that stands for one is clicked. */
#define PODIUM_TYPE_FIGURE_VIEW (podium_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (PodiumFigureView, podium_figure_view, PODIUM, FIGURE_VIEW, GtkWidget)

/* @figure may be NULL. The previous one stays on screen until this one is drawn. */
void podium_figure_view_set_figure (PodiumFigureView *self, PodiumFigure *figure);
PodiumFigure *podium_figure_view_get_shown (PodiumFigureView *self);

/* Takes over @image. */
GdkTexture *podium_texture_new_take (cairo_surface_t *image);
