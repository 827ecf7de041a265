#pragma once

#include "report/podium-canvas.h"

/* Something to look at. One routine draws it for the screen and for every export. A figure is
 * filled in once; after that any number of threads may draw it. */
#define PODIUM_TYPE_FIGURE (podium_figure_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumFigure, podium_figure, PODIUM, FIGURE, GObject)

struct _PodiumFigureClass
{
  GObjectClass parent_class;
  /* Draws across the canvas's width, and returns the height that it took. */
  double (*draw) (PodiumFigure *self, PodiumCanvas *canvas);
  /* The values behind one of its hits. */
  char *(*describe) (PodiumFigure *self, const PodiumHit *hit);
};

/* The room that a figure is given, and its colours. */
typedef struct
{
  PodiumTheme theme;
  const char *family; /* NULL for the face of printed figures */
  double width;       /* in points */
  double height;      /* 0 when the figure decides; it may take more */
  double margin;      /* inside that room */
} PodiumPage;

/* Draws on @cr, whose unit is the point. @hits and @svg_text are the canvas's, or NULL. */
double podium_figure_draw (
    PodiumFigure *self, cairo_t *cr, const PodiumPage *page, GArray *hits, GString *svg_text);
/* The height that it takes on @page. */
double podium_figure_measure (PodiumFigure *self, const PodiumPage *page);
/* An image with @scale pixels to the point, or NULL when that would be too large. */
cairo_surface_t *podium_figure_render (
    PodiumFigure *self, const PodiumPage *page, double scale, GArray *hits, GError **error);
char *podium_figure_describe (PodiumFigure *self, const PodiumHit *hit);
