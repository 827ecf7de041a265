#include "report/podium-figure.h"

#include "base/podium-error.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_IMAGE_SIDE 32767
#define MAX_IMAGE_PIXELS 2e8

G_DEFINE_ABSTRACT_TYPE (PodiumFigure, podium_figure, G_TYPE_OBJECT)

static void
podium_figure_class_init (PodiumFigureClass *klass)
{
}

static void
podium_figure_init (PodiumFigure *self)
{
}

double
podium_figure_draw (
    PodiumFigure *self, cairo_t *cr, const PodiumPage *page, GArray *hits, GString *svg_text)
{
  g_auto (PodiumCanvas) canvas = { NULL };
  double height;

  podium_canvas_init (&canvas, cr, page->theme, page->family);
  canvas.width = page->width - 2 * page->margin;
  canvas.height = MAX (page->height - 2 * page->margin, 0);
  canvas.hits = hits;
  canvas.svg_text = svg_text;

  cairo_save (cr);
  if (page->theme == PODIUM_THEME_PRINT || page->theme == PODIUM_THEME_GREY)
    {
      podium_canvas_set_ink (&canvas, PODIUM_INK_PAPER, 1);
      cairo_paint (cr);
    }
  cairo_translate (cr, page->margin, page->margin);
  height = PODIUM_FIGURE_GET_CLASS (self)->draw (self, &canvas);
  cairo_restore (cr);
  return height + 2 * page->margin;
}

double
podium_figure_measure (PodiumFigure *self, const PodiumPage *page)
{
  cairo_surface_t *nothing = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 0, 0);
  cairo_t *cr = cairo_create (nothing);
  double height;

  cairo_clip (cr);
  height = podium_figure_draw (self, cr, page, NULL, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (nothing);
  return height;
}

cairo_surface_t *
podium_figure_render (
    PodiumFigure *self, const PodiumPage *page, double scale, GArray *hits, GError **error)
{
  double width = round (page->width * scale);
  double height = round (podium_figure_measure (self, page) * scale);
  cairo_surface_t *image;
  cairo_t *cr;

  if (MAX (width, height) > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS)
    {
      podium_fail (error, PODIUM_ERROR_LIMIT,
                   _ ("An image of %.0f × %.0f pixels is too large. Lower the resolution, or "
                      "export a PDF."),
                   width, height);
      return NULL;
    }
  image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX ((int) width, 1), MAX ((int) height, 1));
  cr = cairo_create (image);
  cairo_scale (cr, scale, scale);
  podium_figure_draw (self, cr, page, hits, NULL);
  cairo_destroy (cr);
  cairo_surface_flush (image);
  return image;
}

char *
podium_figure_describe (PodiumFigure *self, const PodiumHit *hit)
{
  return PODIUM_FIGURE_GET_CLASS (self)->describe (self, hit);
}
