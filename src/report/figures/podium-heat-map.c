#include "report/figures/podium-heat-map.h"

#include "report/podium-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 4.0
#define KEY_HEIGHT 6.0
#define KEY_STEPS 64
#define MIN_CELL_WIDTH 1.0
#define MIN_NAMED_WIDTH 7.5
#define MAX_NAME_DEPTH 60.0
/* Cells overlap a little, since viewers show a seam between shapes that only touch. */
#define OVERLAP 0.5

G_DEFINE_FINAL_TYPE (PodiumHeatMap, podium_heat_map, PODIUM_TYPE_FIGURE)

static double
get_value (PodiumHeatMap *self, int position, int solver)
{
  return self->values[(gsize) position * self->scenario->n_solvers + solver];
}

static void
fill_cell (PodiumCanvas *canvas, PodiumRect cell, gboolean last)
{
  cairo_rectangle (canvas->cr, cell.x, cell.y, cell.width + (last ? 0 : OVERLAP), cell.height);
  cairo_fill (canvas->cr);
}

static double
draw_key (const PodiumRuler *scale, PodiumCanvas *canvas, PodiumRect area)
{
  double bottom = podium_ruler_draw_below (scale, canvas, area);

  for (int i = 0; i < KEY_STEPS; i++)
    {
      podium_canvas_set_level (canvas, (i + 0.5) / KEY_STEPS);
      fill_cell (canvas,
                 (PodiumRect){ area.x + i * area.width / KEY_STEPS, area.y, area.width / KEY_STEPS,
                               area.height },
                 i + 1 == KEY_STEPS);
    }
  return bottom;
}

static void
draw_strip (PodiumHeatMap *self,
            PodiumCanvas *canvas,
            const PodiumRuler *scale,
            int solver,
            PodiumRect area)
{
  int n_cells = CLAMP ((int) (area.width / MIN_CELL_WIDTH), 1, self->n_rows);

  for (int i = 0; i < n_cells; i++)
    {
      int first = (int) ((gint64) i * self->n_rows / n_cells);
      int end = (int) ((gint64) (i + 1) * self->n_rows / n_cells);
      PodiumRect cell = { area.x + i * area.width / n_cells, area.y, area.width / n_cells,
                          area.height };
      double sum = 0;
      int count = 0;

      for (int position = first; position < end; position++)
        if (!isnan (get_value (self, position, solver)))
          {
            sum += podium_ruler_get_x (scale, (PodiumRect){ .width = 1 },
                                       get_value (self, position, solver));
            count++;
          }
      if (count > 0)
        podium_canvas_set_level (canvas, sum / count);
      else
        podium_canvas_set_ink (canvas, PODIUM_INK_PAPER, 1);
      fill_cell (canvas, cell, i + 1 == n_cells);
      podium_canvas_add_hit (canvas, cell, first, solver, self->rows[first]);
    }
}

static double
measure_instances (PodiumHeatMap *self, PodiumCanvas *canvas, double width)
{
  double depth = 0;

  for (int i = 0; i < self->n_rows && width / self->n_rows >= MIN_NAMED_WIDTH; i++)
    depth =
        fmax (depth, podium_canvas_measure (canvas, self->scenario->rows[self->rows[i]].name, 0));
  return MIN (depth, MAX_NAME_DEPTH);
}

static double
draw_instances (PodiumHeatMap *self, PodiumCanvas *canvas, PodiumRect area, double depth)
{
  double top = area.y + area.height + 2;
  g_autofree char *title = g_strdup_printf (
      ngettext ("%d instance", "%d instances, grouped by their best solver", self->n_rows),
      self->n_rows);

  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  for (int i = 0; i < self->n_rows && depth > 0; i++)
    podium_canvas_text (canvas, self->scenario->rows[self->rows[i]].name,
                        area.x + (i + 0.5) * area.width / self->n_rows, top, depth,
                        PODIUM_TEXT_END | PODIUM_TEXT_UPWARD);
  return podium_draw_axis_title (canvas, title, area, top + depth + 1);
}

static double
podium_heat_map_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumHeatMap *self = PODIUM_HEAT_MAP (figure);
  PodiumScenario *scenario = self->scenario;
  PodiumRect area = { 0 };
  PodiumRuler scale;
  double depth;
  double pitch;

  for (int solver = 0; solver < scenario->n_solvers; solver++)
    area.x = fmax (area.x, podium_canvas_measure (canvas, scenario->solvers[solver], 0));
  area.x = MIN (area.x, 0.42 * canvas->width) + GAP;
  scale = podium_ruler_fit (&self->axis, canvas->width - area.x, 55);
  area.width = canvas->width - area.x - podium_ruler_measure_right (&scale, canvas);
  area.y = draw_key (&scale, canvas, (PodiumRect){ area.x, 0, area.width, KEY_HEIGHT }) + GAP;
  depth = measure_instances (self, canvas, area.width);
  pitch = ((canvas->height > 0 ? canvas->height : 150) - area.y - depth - PODIUM_AXIS_DEPTH)
          / scenario->n_solvers;
  pitch = CLAMP (pitch, PODIUM_LINE_HEIGHT, 36);
  area.height = pitch * scenario->n_solvers;

  for (int i = 0; i < scenario->n_solvers && !podium_canvas_is_blind (canvas); i++)
    {
      podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
      podium_canvas_text (canvas, scenario->solvers[self->solvers[i]], area.x - GAP,
                          area.y + (i + 0.5) * pitch, area.x - GAP, PODIUM_TEXT_END);
      draw_strip (self, canvas, &scale, self->solvers[i],
                  (PodiumRect){ area.x, area.y + i * pitch, area.width, pitch - 1 });
    }
  return draw_instances (self, canvas, area, depth);
}

static char *
podium_heat_map_describe (PodiumFigure *figure, const PodiumHit *hit)
{
  PodiumHeatMap *self = PODIUM_HEAT_MAP (figure);
  PodiumScenario *scenario = self->scenario;
  const PodiumRow *row = &scenario->rows[hit->row];
  gsize cell = (gsize) hit->row * scenario->n_solvers + hit->part;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s · %s\n", row->name, scenario->solvers[hit->part]);
  if (scenario->statuses[cell] != PODIUM_STATUS_OK)
    g_string_append (text, podium_status_get_title (scenario->statuses[cell]));
  else
    {
      g_autofree char *measure = podium_dup_measure_title (scenario->measure, row->convention);

      g_string_append_printf (text, "%s: %s\n", measure,
                              podium_number_cost (scenario->results[cell]).text);
      podium_axis_describe (
          &self->axis, (PodiumInterval){ get_value (self, hit->item, hit->part), NAN, NAN }, text);
    }
  return g_string_free (text, FALSE);
}

static void
podium_heat_map_finalize (GObject *object)
{
  PodiumHeatMap *self = PODIUM_HEAT_MAP (object);

  podium_axis_clear (&self->axis);
  g_object_unref (self->scenario);
  g_free (self->rows);
  g_free (self->solvers);
  g_free (self->values);
  G_OBJECT_CLASS (podium_heat_map_parent_class)->finalize (object);
}

static void
podium_heat_map_class_init (PodiumHeatMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_heat_map_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_heat_map_draw;
  PODIUM_FIGURE_CLASS (klass)->describe = podium_heat_map_describe;
}

static void
podium_heat_map_init (PodiumHeatMap *self)
{
}

PodiumHeatMap *
podium_heat_map_new (PodiumScenario *scenario, int n_rows, const char *axis_title)
{
  PodiumHeatMap *self = g_object_new (PODIUM_TYPE_HEAT_MAP, NULL);

  podium_axis_init (&self->axis, axis_title);
  self->axis.tight = TRUE;
  self->scenario = g_object_ref (scenario);
  self->n_rows = n_rows;
  self->rows = g_new0 (int, n_rows);
  self->solvers = g_new0 (int, scenario->n_solvers);
  self->values = g_new0 (double, (gsize) n_rows * scenario->n_solvers);
  return self;
}
