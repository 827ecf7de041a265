#include "report/figures/podium-chart.h"

#include "report/figures/podium-legend.h"

#include <glib/gi18n.h>
#include <math.h>

#define GROUP_GAP 0.5 /* in places */
#define MIN_UPRIGHT_PITCH 7.0
#define MAX_UPRIGHT_NAME 48.0
#define MAX_THICKNESS 24.0
#define MAX_NAME_SHARE 0.46
#define GAP 3.0

typedef struct
{
  double value;
  const char *name;
  int row;
} Outlier;

typedef struct
{
  const char *group;
  const char *name;
  int ink;
  PodiumInterval bar;
  double mark;
  PodiumBox box;
  GArray *outliers; /* NULL for a bar */
} Item;

typedef struct
{
  PodiumChart *chart;
  PodiumCanvas *canvas;
  gboolean upright;
  PodiumRect area;
  PodiumRuler scale;
  double pitch;
  double *places; /* the middle of each item, along the side that has their names */
} Frame;

G_DEFINE_FINAL_TYPE (PodiumChart, podium_chart, PODIUM_TYPE_FIGURE)

static const Item *
get_item (PodiumChart *self, guint position)
{
  return &g_array_index (self->items, Item, position);
}

static gboolean
opens_group (PodiumChart *self, guint position)
{
  const char *group = get_item (self, position)->group;

  return position > 0 ? group != get_item (self, position - 1)->group : *group != '\0';
}

static guint
find_group_end (PodiumChart *self, guint position)
{
  do
    position++;
  while (position < self->items->len && !opens_group (self, position));
  return position;
}

static double
measure_names (const Frame *frame, guint first, guint end)
{
  double widest = 0;

  for (guint i = first; i < end; i++)
    widest =
        fmax (widest, podium_canvas_measure (frame->canvas, get_item (frame->chart, i)->name, 0));
  return widest;
}

static PodiumNumber
format_value (PodiumChart *self, double value)
{
  if (self->decimals < 0)
    return podium_axis_format (&self->axis, value);
  return self->axis.percent ? podium_number_percent (value, self->decimals)
                            : podium_number_fixed (value, self->decimals);
}

/* The rectangle between two values, @thickness wide around @place. */
static PodiumRect
get_rect (const Frame *frame, double place, double thickness, double from, double to)
{
  double (*locate) (const PodiumRuler *, PodiumRect, double) =
      frame->upright ? podium_ruler_get_y : podium_ruler_get_x;
  double a = locate (&frame->scale, frame->area, from);
  double b = locate (&frame->scale, frame->area, to);

  if (frame->upright)
    return (PodiumRect){ place - thickness / 2, MIN (a, b), thickness, fabs (a - b) };
  return (PodiumRect){ MIN (a, b), place - thickness / 2, fabs (a - b), thickness };
}

static void
add_rect (const Frame *frame, PodiumRect rect)
{
  cairo_rectangle (frame->canvas->cr, rect.x, rect.y, rect.width, rect.height);
}

/* Draws a rectangle that has no width or no height. */
static void
draw_stroke (const Frame *frame, PodiumRect rect, double thickness)
{
  podium_canvas_line (frame->canvas, rect.x, rect.y, rect.x + rect.width, rect.y + rect.height,
                      thickness);
}

static void
draw_whisker (const Frame *frame, double place, double cap, double from, double to)
{
  draw_stroke (frame, get_rect (frame, place, 0, from, to), PODIUM_HAIRLINE);
  draw_stroke (frame, get_rect (frame, place, cap, to, to), PODIUM_HAIRLINE);
}

static void
draw_diamond (PodiumCanvas *canvas, double x, double y, double radius)
{
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  podium_canvas_marker (canvas, 3, x, y, radius + 0.5);
  podium_canvas_set_ink (canvas, PODIUM_INK_PAPER, 1);
  podium_canvas_marker (canvas, 3, x, y, radius);
}

static void
draw_box (const Frame *frame, guint position, double thickness)
{
  const Item *item = get_item (frame->chart, position);
  const PodiumBox *box = &item->box;
  PodiumCanvas *canvas = frame->canvas;
  double place = frame->places[position];
  PodiumRect mean = get_rect (frame, place, 0, box->mean, box->mean);

  add_rect (frame, get_rect (frame, place, thickness, box->q1, box->q3));
  podium_canvas_set_ink (canvas, PODIUM_INK_PAPER, 1);
  cairo_fill_preserve (canvas->cr);
  podium_canvas_set_ink (canvas, item->ink, canvas->theme == PODIUM_THEME_GREY ? 0.35 : 0.55);
  cairo_fill_preserve (canvas->cr);
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  cairo_set_line_width (canvas->cr, PODIUM_HAIRLINE);
  cairo_stroke (canvas->cr);
  draw_whisker (frame, place, thickness / 2, box->q1, box->low_whisker);
  draw_whisker (frame, place, thickness / 2, box->q3, box->high_whisker);
  draw_stroke (frame, get_rect (frame, place, thickness, box->median, box->median), 1.2);

  podium_canvas_set_ink (canvas, PODIUM_INK_MUTED, 0.6);
  for (guint i = 0; i < item->outliers->len; i++)
    {
      const Outlier *outlier = &g_array_index (item->outliers, Outlier, i);
      PodiumRect spot = get_rect (frame, place, 0, outlier->value, outlier->value);

      podium_canvas_marker (canvas, 0, spot.x, spot.y, 0.9);
      podium_canvas_add_spot (canvas, spot.x, spot.y, (int) position, (int) i, outlier->row);
    }
  draw_diamond (canvas, mean.x, mean.y, MIN (0.18 * thickness, 1.5));
}

static void
draw_bar (const Frame *frame, guint position, double thickness)
{
  const Item *item = get_item (frame->chart, position);
  PodiumCanvas *canvas = frame->canvas;
  double place = frame->places[position];
  double far = fmax (fmax (item->bar.value, item->bar.high), fmax (item->mark, 0));
  PodiumRect end = get_rect (frame, place, 0, far, far);
  PodiumNumber value = format_value (frame->chart, item->bar.value);

  add_rect (frame, get_rect (frame, place, thickness, 0, item->bar.value));
  podium_canvas_set_ink (canvas, item->ink, canvas->theme == PODIUM_THEME_GREY ? 0.6 : 0.85);
  cairo_fill (canvas->cr);
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  if (item->bar.low < item->bar.high)
    {
      draw_whisker (frame, place, MIN (thickness / 2, 5), item->bar.value, item->bar.low);
      draw_whisker (frame, place, MIN (thickness / 2, 5), item->bar.value, item->bar.high);
    }
  if (!frame->upright)
    podium_canvas_text (canvas, value.text, end.x + GAP + 1, end.y, 0, PODIUM_TEXT_START);
  else if (podium_canvas_measure (canvas, value.text, 0) < frame->pitch)
    podium_canvas_text (canvas, value.text, end.x, end.y - GAP - PODIUM_FONT_SIZE / 2, 0,
                        PODIUM_TEXT_CENTRE);
  if (!isnan (item->mark))
    {
      PodiumRect mark = get_rect (frame, place, 0, item->mark, item->mark);

      draw_diamond (canvas, mark.x, mark.y, 1.7);
    }
}

static void
draw_level (const Frame *frame, PodiumRect line)
{
  cairo_save (frame->canvas->cr);
  cairo_set_dash (frame->canvas->cr, (double[]){ 4, 2 }, 2, 0);
  podium_canvas_set_ink (frame->canvas, PODIUM_INK_MUTED, 1);
  draw_stroke (frame, line, 0.7);
  cairo_restore (frame->canvas->cr);
}

static double
draw_legend (const Frame *frame, gboolean boxes)
{
  PodiumLegend legend = { frame->canvas };
  const char *marks_name = boxes ? _ ("Mean") : frame->chart->marks_name;
  PodiumRect key;

  if (marks_name != NULL)
    {
      key = podium_legend_add (&legend, marks_name);
      draw_diamond (frame->canvas, key.x + key.width - GAP, key.y + key.height / 2, 1.7);
    }
  if (frame->chart->level_name != NULL)
    {
      key = podium_legend_add (&legend, frame->chart->level_name);
      draw_level (frame, (PodiumRect){ key.x, key.y + key.height / 2, key.width, 0 });
    }
  return podium_legend_get_bottom (&legend);
}

/* Returns the length that the items take, in pitches. */
static double
place_items (Frame *frame, double start, double group_gap)
{
  double length = 0;

  for (guint i = 0; i < frame->chart->items->len; i++)
    {
      if (opens_group (frame->chart, i) && (i > 0 || !frame->upright))
        length += group_gap;
      frame->places[i] = start + (length + 0.5) * frame->pitch;
      length++;
    }
  return MAX (length, 1);
}

static void
fit_upright (Frame *frame, double top, double height)
{
  frame->upright = TRUE;
  frame->scale = podium_ruler_fit (&frame->chart->axis, height, 28);
  frame->area.x = podium_ruler_measure_left (&frame->scale, frame->canvas, height);
  frame->area = (PodiumRect){ frame->area.x, top, frame->canvas->width - frame->area.x, height };
  frame->pitch = frame->area.width / place_items (frame, 0, GROUP_GAP);
  place_items (frame, frame->area.x, GROUP_GAP);
}

/* The depth of the items' names below an upright chart, or 0 if the names do not fit there. */
static double
measure_upright_names (const Frame *frame)
{
  double depth = PODIUM_LINE_HEIGHT;

  for (guint first = 0, end; first < frame->chart->items->len; first = end)
    {
      const char *group = get_item (frame->chart, first)->group;
      double widest;

      end = find_group_end (frame->chart, first);
      widest = measure_names (frame, first, end);
      if (podium_canvas_measure (frame->canvas, group, 0)
          > (end - first + GROUP_GAP) * frame->pitch)
        return 0;
      if (widest + 1 > frame->pitch)
        depth = MAX (depth, widest + GAP);
    }
  return frame->pitch >= MIN_UPRIGHT_PITCH && depth <= MAX_UPRIGHT_NAME ? depth : 0;
}

static double
draw_upright_names (const Frame *frame, double depth)
{
  PodiumChart *chart = frame->chart;
  PodiumCanvas *canvas = frame->canvas;
  double top = frame->area.y + frame->area.height + 1;
  double bottom = top + depth;

  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  for (guint first = 0, end; first < chart->items->len; first = end)
    {
      gboolean level;

      end = find_group_end (chart, first);
      level = measure_names (frame, first, end) + 1 <= frame->pitch;
      for (guint i = first; i < end; i++)
        podium_canvas_text (canvas, get_item (chart, i)->name, frame->places[i],
                            top + (level ? PODIUM_LINE_HEIGHT / 2 : 2), 0,
                            level ? PODIUM_TEXT_CENTRE : PODIUM_TEXT_END | PODIUM_TEXT_UPWARD);
      if (*get_item (chart, first)->group == '\0')
        continue;
      podium_canvas_line (canvas, frame->places[first] - 0.4 * frame->pitch, top + depth + 1,
                          frame->places[end - 1] + 0.4 * frame->pitch, top + depth + 1, 0.3);
      podium_canvas_text (canvas, get_item (chart, first)->group,
                          (frame->places[first] + frame->places[end - 1]) / 2,
                          top + depth + 2 + PODIUM_LINE_HEIGHT / 2, 0, PODIUM_TEXT_CENTRE);
      bottom = top + depth + 2 + PODIUM_LINE_HEIGHT;
    }
  return chart->groups_title != NULL
             ? podium_draw_axis_title (canvas, chart->groups_title, frame->area, bottom + 1)
             : bottom;
}

static void
fit_lying (Frame *frame, double top, gboolean boxes)
{
  PodiumChart *chart = frame->chart;
  PodiumCanvas *canvas = frame->canvas;
  double left =
      MIN (measure_names (frame, 0, chart->items->len), MAX_NAME_SHARE * canvas->width) + 2 * GAP;
  double right;
  double length;

  frame->upright = FALSE;
  frame->scale = podium_ruler_fit (&chart->axis, canvas->width - left, 55);
  right = podium_ruler_measure_right (&frame->scale, canvas);
  for (guint i = 0; i < chart->items->len && !boxes; i++)
    {
      PodiumNumber value = format_value (chart, get_item (chart, i)->bar.value);

      right = fmax (right, podium_canvas_measure (canvas, value.text, 0) + GAP + 1);
    }
  length = place_items (frame, 0, 1.1);
  frame->pitch = CLAMP ((canvas->height - top - PODIUM_AXIS_DEPTH) / length, 11.5, 22);
  frame->area = (PodiumRect){ left, top, canvas->width - left - right, length * frame->pitch };
  place_items (frame, top, 1.1);
}

static void
draw_lying_names (const Frame *frame)
{
  podium_canvas_set_ink (frame->canvas, PODIUM_INK_TEXT, 1);
  for (guint i = 0; i < frame->chart->items->len; i++)
    {
      const Item *item = get_item (frame->chart, i);

      if (opens_group (frame->chart, i))
        podium_canvas_text (frame->canvas, item->group, 0, frame->places[i] - 0.95 * frame->pitch,
                            frame->canvas->width, PODIUM_TEXT_BOLD);
      podium_canvas_text (frame->canvas, item->name, frame->area.x - 2 * GAP, frame->places[i],
                          frame->area.x - 2 * GAP, PODIUM_TEXT_END);
    }
}

/* Chooses how the chart lies, draws its axis and names, and returns where they end. */
static double
draw_frame (Frame *frame, gboolean boxes)
{
  PodiumCanvas *canvas = frame->canvas;
  double top = draw_legend (frame, boxes);
  double upright_top = top + (boxes ? 0 : PODIUM_FONT_SIZE);
  double height = CLAMP (0.5 * canvas->width, 125, 210);
  double depth;
  double bottom;

  fit_upright (frame, upright_top, height);
  depth = measure_upright_names (frame);
  if (depth == 0 || (!boxes && depth > PODIUM_LINE_HEIGHT))
    {
      fit_lying (frame, top, boxes);
      bottom = podium_ruler_draw_below (&frame->scale, canvas, frame->area);
      draw_lying_names (frame);
      return bottom;
    }
  if (canvas->height > 0)
    height = CLAMP (canvas->height - upright_top - depth - PODIUM_AXIS_DEPTH - 1, 80,
                    MAX (0.7 * canvas->width, 80));
  fit_upright (frame, upright_top, height);
  podium_ruler_draw_left (&frame->scale, canvas, frame->area);
  return draw_upright_names (frame, depth);
}

static double
podium_chart_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumChart *self = PODIUM_CHART (figure);
  g_autofree double *places = g_new0 (double, self->items->len);
  Frame frame = { self, canvas, .places = places };
  gboolean boxes = self->items->len > 0 && get_item (self, 0)->outliers != NULL;
  double bottom = draw_frame (&frame, boxes);
  double thickness = MIN (0.72 * frame.pitch, MAX_THICKNESS);
  double length = frame.upright ? frame.area.width : frame.area.height;
  double middle = (frame.upright ? frame.area.x : frame.area.y) + length / 2;

  if (self->level_name != NULL)
    draw_level (&frame, get_rect (&frame, middle, length, self->level, self->level));
  for (guint i = 0; i < self->items->len && !podium_canvas_is_blind (canvas); i++)
    {
      const Item *item = get_item (self, i);

      podium_canvas_add_hit (canvas, get_rect (&frame, places[i], frame.pitch, -INFINITY, INFINITY),
                             (int) i, -1, -1);
      if (boxes && item->box.count > 0)
        draw_box (&frame, i, thickness);
      else if (!boxes && isfinite (item->bar.value))
        draw_bar (&frame, i, thickness);
    }
  podium_canvas_set_ink (canvas, PODIUM_INK_MUTED, 1);
  if (!boxes)
    draw_stroke (&frame, get_rect (&frame, middle, length, 0, 0), PODIUM_HAIRLINE);
  return bottom;
}

static char *
podium_chart_describe (PodiumFigure *figure, const PodiumHit *hit)
{
  PodiumChart *self = PODIUM_CHART (figure);
  const PodiumAxis *axis = &self->axis;
  const Item *item = get_item (self, hit->item);
  const PodiumBox *box = &item->box;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s%s%s\n", item->group, *item->group != '\0' ? " · " : "", item->name);
  if (hit->part >= 0)
    {
      const Outlier *outlier = &g_array_index (item->outliers, Outlier, hit->part);

      g_string_append_printf (text, "%s: %s", outlier->name,
                              podium_axis_format (axis, outlier->value).text);
    }
  else if (item->outliers != NULL)
    g_string_append_printf (
        text, _ ("Mean %s, median %s\nQuartiles %s and %s\nFrom %s to %s"),
        podium_axis_format (axis, box->mean).text, podium_axis_format (axis, box->median).text,
        podium_axis_format (axis, box->q1).text, podium_axis_format (axis, box->q3).text,
        podium_axis_format (axis, box->minimum).text, podium_axis_format (axis, box->maximum).text);
  else
    podium_axis_describe (axis, item->bar, text);
  if (item->outliers == NULL && !isnan (item->mark))
    g_string_append_printf (text, "\n%s: %s", self->marks_name,
                            podium_axis_format (axis, item->mark).text);
  return g_string_free (text, FALSE);
}

static void
clear_item (gpointer item)
{
  g_clear_pointer (&((Item *) item)->outliers, g_array_unref);
}

static void
podium_chart_finalize (GObject *object)
{
  PodiumChart *self = PODIUM_CHART (object);

  podium_axis_clear (&self->axis);
  g_free (self->groups_title);
  g_free (self->marks_name);
  g_free (self->level_name);
  g_array_unref (self->items);
  g_string_chunk_free (self->strings);
  G_OBJECT_CLASS (podium_chart_parent_class)->finalize (object);
}

static void
podium_chart_class_init (PodiumChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_chart_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_chart_draw;
  PODIUM_FIGURE_CLASS (klass)->describe = podium_chart_describe;
}

static void
podium_chart_init (PodiumChart *self)
{
  self->decimals = -1;
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, clear_item);
  self->strings = g_string_chunk_new (1024);
  self->group = "";
}

PodiumChart *
podium_chart_new (const char *axis_title)
{
  PodiumChart *self = g_object_new (PODIUM_TYPE_CHART, NULL);

  podium_axis_init (&self->axis, axis_title);
  return self;
}

void
podium_chart_begin_group (PodiumChart *self, const char *name)
{
  self->group = g_string_chunk_insert (self->strings, name);
}

void
podium_chart_add_bar (
    PodiumChart *self, const char *name, int ink, PodiumInterval value, double mark)
{
  Item item = { self->group, g_string_chunk_insert (self->strings, name), ink, value, mark };

  g_array_append_val (self->items, item);
  podium_axis_include (&self->axis, 0);
  podium_axis_include (&self->axis, value.value);
  podium_axis_include (&self->axis, value.low);
  podium_axis_include (&self->axis, value.high);
  podium_axis_include (&self->axis, mark);
}

PodiumBox
podium_chart_add_box (PodiumChart *self,
                      const char *name,
                      int ink,
                      PodiumScenario *scenario,
                      const double *values,
                      const int *rows,
                      int count)
{
  Item item = { self->group, g_string_chunk_insert (self->strings, name), ink,
                .box = podium_box (values, count),
                .outliers = g_array_new (FALSE, FALSE, sizeof (Outlier)) };

  for (int i = 0; i < count; i++)
    {
      podium_axis_include (&self->axis, values[i]);
      if (values[i] < item.box.low_whisker || values[i] > item.box.high_whisker)
        {
          Outlier outlier = {
            values[i], g_string_chunk_insert_const (self->strings, scenario->rows[rows[i]].name),
            rows[i]
          };

          g_array_append_val (item.outliers, outlier);
        }
    }
  g_array_append_val (self->items, item);
  return item.box;
}
