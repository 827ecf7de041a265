#include "report/figures/podium-plot.h"

#include "report/figures/podium-legend.h"

#include <math.h>

#define MIN_HEIGHT 50.0
#define MAX_FLOWING_KEYS 8

typedef struct
{
  double x;
  double y;
  double low;
  double high;
  const char *name; /* NULL unless it is an instance */
  int row;
} Point;

typedef struct
{
  const char *name;
  int ink;
  PodiumCurveStyle style;
  GArray *points;
} Curve;

typedef struct
{
  PodiumCanvas *canvas;
  PodiumRect area;
  PodiumRuler x;
  PodiumRuler y;
  double radius; /* of a dot */
} Frame;

G_DEFINE_FINAL_TYPE (PodiumPlot, podium_plot, PODIUM_TYPE_FIGURE)

static const Curve *
get_curve (PodiumPlot *self, guint position)
{
  return &g_array_index (self->curves, Curve, position);
}

static const Point *
get_point (const Curve *curve, guint position)
{
  return &g_array_index (curve->points, Point, position);
}

static double
get_x (const Frame *frame, double value)
{
  return podium_ruler_get_x (&frame->x, frame->area, value);
}

static double
get_y (const Frame *frame, double value)
{
  return podium_ruler_get_y (&frame->y, frame->area, value);
}

static void
stroke_curve (PodiumCanvas *canvas, const Curve *curve)
{
  static const double dashes[][2] = { { 1, 1.6 }, { 4, 2 } };

  cairo_save (canvas->cr);
  podium_canvas_set_ink (canvas, curve->ink, 1);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (canvas->cr, curve->style == PODIUM_CURVE_LEVEL ? 0.8 : 1.1);
  if (curve->style == PODIUM_CURVE_LEVEL)
    cairo_set_dash (canvas->cr, dashes[curve->ink == PODIUM_INK_TEXT], 2, 0);
  else
    podium_canvas_set_dash (canvas, curve->ink);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

static double
draw_legend (PodiumPlot *self, PodiumCanvas *canvas)
{
  PodiumLegend legend = { canvas };

  for (guint i = 0; i < self->curves->len && self->curves->len > MAX_FLOWING_KEYS; i++)
    legend.column_width =
        fmax (legend.column_width, podium_canvas_measure (canvas, get_curve (self, i)->name, 0));
  for (guint i = 0; i < self->curves->len; i++)
    {
      const Curve *curve = get_curve (self, i);
      PodiumRect key;

      if (*curve->name == '\0' || curve->points->len == 0)
        continue;
      key = podium_legend_add (&legend, curve->name);
      if (curve->style != PODIUM_CURVE_DOTS)
        {
          cairo_move_to (canvas->cr, key.x, key.y + key.height / 2);
          cairo_rel_line_to (canvas->cr, key.width, 0);
          stroke_curve (canvas, curve);
        }
      podium_canvas_set_ink (canvas, curve->ink, 1);
      if (curve->style == PODIUM_CURVE_DOTS || curve->style == PODIUM_CURVE_LINE)
        podium_canvas_marker (canvas, curve->ink, key.x + key.width / 2, key.y + key.height / 2, 2);
    }
  return podium_legend_get_bottom (&legend);
}

static void
draw_band (const Frame *frame, const Curve *curve)
{
  guint count = curve->points->len;

  for (guint i = 0; i < 2 * count; i++)
    {
      const Point *point = get_point (curve, i < count ? i : 2 * count - 1 - i);
      double edge = i < count ? point->high : point->low;

      cairo_line_to (frame->canvas->cr, get_x (frame, point->x),
                     get_y (frame, isnan (edge) ? point->y : edge));
    }
  podium_canvas_set_ink (frame->canvas, curve->ink, 0.17);
  cairo_fill (frame->canvas->cr);
}

static void
draw_line (const Frame *frame, const Curve *curve)
{
  cairo_t *cr = frame->canvas->cr;
  double y = NAN;

  for (guint i = 0; i < curve->points->len; i++)
    {
      const Point *point = get_point (curve, i);
      double x = curve->style == PODIUM_CURVE_LEVEL ? frame->area.x : get_x (frame, point->x);

      if (curve->style == PODIUM_CURVE_STEPS && i > 0)
        cairo_line_to (cr, x, y);
      y = get_y (frame, point->y);
      cairo_line_to (cr, x, y);
    }
  if (curve->style != PODIUM_CURVE_LINE && !isnan (y))
    cairo_line_to (cr, frame->area.x + frame->area.width, y);
  stroke_curve (frame->canvas, curve);
}

static void
draw_points (const Frame *frame, const Curve *curve, int position)
{
  gboolean dots = curve->style == PODIUM_CURVE_DOTS;

  podium_canvas_set_ink (frame->canvas, curve->ink, dots ? 0.8 : 1);
  for (guint i = 0; i < curve->points->len; i++)
    {
      const Point *point = get_point (curve, i);
      double x = get_x (frame, point->x);
      double y = get_y (frame, point->y);

      if (curve->style == PODIUM_CURVE_LEVEL)
        podium_canvas_add_hit (frame->canvas,
                               (PodiumRect){ frame->area.x, y - 2, frame->area.width, 4 }, position,
                               (int) i, -1);
      else
        podium_canvas_add_spot (frame->canvas, x, y, position, (int) i, point->row);
      if (dots || curve->style == PODIUM_CURVE_LINE)
        podium_canvas_marker (frame->canvas, curve->ink, x, y, dots ? frame->radius : 1.9);
    }
}

static Frame
fit_frame (PodiumPlot *self, PodiumCanvas *canvas, double top)
{
  Frame frame = { canvas, .area.y = top };
  double n_points = 1;

  frame.area.height = CLAMP (0.56 * canvas->width, 125, 230);
  if (canvas->height > 0)
    frame.area.height = MAX (MIN (canvas->height - top - PODIUM_AXIS_DEPTH, 0.8 * canvas->width),
                             MIN_HEIGHT + top / 2);
  frame.y = podium_ruler_fit (&self->y, frame.area.height, 28);
  frame.area.x = podium_ruler_measure_left (&frame.y, canvas, frame.area.height);
  frame.x = podium_ruler_fit (&self->x, canvas->width - frame.area.x, 48);
  frame.area.width = canvas->width - frame.area.x - podium_ruler_measure_right (&frame.x, canvas);
  for (guint i = 0; i < self->curves->len; i++)
    n_points += get_curve (self, i)->points->len;
  frame.radius = CLAMP (0.16 * sqrt (frame.area.width * frame.area.height / n_points), 0.7, 2.2);
  return frame;
}

static double
podium_plot_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumPlot *self = PODIUM_PLOT (figure);
  Frame frame = fit_frame (self, canvas, draw_legend (self, canvas));
  double bottom;

  podium_ruler_draw_left (&frame.y, canvas, frame.area);
  bottom = podium_ruler_draw_below (&frame.x, canvas, frame.area);
  if (podium_canvas_is_blind (canvas))
    return bottom;
  for (guint i = 0; i < self->curves->len; i++)
    if (get_curve (self, i)->style == PODIUM_CURVE_LINE)
      draw_band (&frame, get_curve (self, i));
  for (guint i = 0; i < self->curves->len; i++)
    {
      if (get_curve (self, i)->style != PODIUM_CURVE_DOTS)
        draw_line (&frame, get_curve (self, i));
      draw_points (&frame, get_curve (self, i), (int) i);
    }
  return bottom;
}

static char *
podium_plot_describe (PodiumFigure *figure, const PodiumHit *hit)
{
  PodiumPlot *self = PODIUM_PLOT (figure);
  const Curve *curve = get_curve (self, hit->item);
  const Point *point = get_point (curve, hit->part);
  GString *text = g_string_new (curve->name);

  if (point->name != NULL)
    {
      g_string_printf (text, "%s\n%s", point->name, curve->name);
      return g_string_free (text, FALSE);
    }
  if (curve->style != PODIUM_CURVE_LEVEL)
    g_string_append_printf (text, "%s%s: %s", text->len > 0 ? "\n" : "", self->x.title,
                            self->x.names != NULL ? self->x.names[(int) point->x]
                                                  : podium_axis_format (&self->x, point->x).text);
  g_string_append_c (text, '\n');
  podium_axis_describe (&self->y, (PodiumInterval){ point->y, point->low, point->high }, text);
  return g_string_free (text, FALSE);
}

static void
clear_curve (gpointer curve)
{
  g_array_unref (((Curve *) curve)->points);
}

static void
podium_plot_finalize (GObject *object)
{
  PodiumPlot *self = PODIUM_PLOT (object);

  podium_axis_clear (&self->x);
  podium_axis_clear (&self->y);
  g_array_unref (self->curves);
  g_string_chunk_free (self->strings);
  G_OBJECT_CLASS (podium_plot_parent_class)->finalize (object);
}

static void
podium_plot_class_init (PodiumPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_plot_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_plot_draw;
  PODIUM_FIGURE_CLASS (klass)->describe = podium_plot_describe;
}

static void
podium_plot_init (PodiumPlot *self)
{
  self->curves = g_array_new (FALSE, FALSE, sizeof (Curve));
  g_array_set_clear_func (self->curves, clear_curve);
  self->strings = g_string_chunk_new (1024);
}

PodiumPlot *
podium_plot_new (const char *x_title, const char *y_title)
{
  PodiumPlot *self = g_object_new (PODIUM_TYPE_PLOT, NULL);

  podium_axis_init (&self->x, x_title);
  podium_axis_init (&self->y, y_title);
  return self;
}

void
podium_plot_add_curve (PodiumPlot *self, const char *name, int ink, PodiumCurveStyle style)
{
  Curve curve = { g_string_chunk_insert (self->strings, name), ink, style,
                  g_array_new (FALSE, FALSE, sizeof (Point)) };

  g_array_append_val (self->curves, curve);
}

static void
add (PodiumPlot *self, Point point)
{
  const Curve *curve = get_curve (self, self->curves->len - 1);

  if (!isfinite (point.x) || !isfinite (point.y))
    return;
  g_array_append_val (curve->points, point);
  if (curve->style != PODIUM_CURVE_LEVEL)
    podium_axis_include (&self->x, point.x);
  podium_axis_include (&self->y, point.y);
  podium_axis_include (&self->y, point.low);
  podium_axis_include (&self->y, point.high);
}

void
podium_plot_add_point (PodiumPlot *self, double x, double y, double low, double high)
{
  add (self, (Point){ x, y, low, high, NULL, -1 });
}

void
podium_plot_add_instance (PodiumPlot *self, double x, double y, const char *name, int row)
{
  add (self, (Point){ x, y, NAN, NAN, g_string_chunk_insert (self->strings, name), row });
}

void
podium_plot_add_level (PodiumPlot *self, const char *name, int ink, double y)
{
  podium_plot_add_curve (self, name, ink, PODIUM_CURVE_LEVEL);
  podium_plot_add_point (self, 0, y, NAN, NAN);
}
