#include "report/figures/podium-axis.h"

#include <glib/gi18n.h>
#include <math.h>

#define LABEL_GAP 3.0
#define SLACK 1e-9
/* How far an axis goes beyond its values to end on a round number, as a share of their range. */
#define MAX_REACH 0.08

void
podium_axis_init (PodiumAxis *self, const char *title)
{
  *self = (PodiumAxis){ g_strdup (title), INFINITY, -INFINITY };
}

void
podium_axis_clear (PodiumAxis *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->names, g_strfreev);
}

void
podium_axis_include (PodiumAxis *self, double value)
{
  if (!isfinite (value) || (self->logarithmic && value <= 0))
    return;
  self->low = MIN (self->low, value);
  self->high = MAX (self->high, value);
}

PodiumNumber
podium_axis_format (const PodiumAxis *self, double value)
{
  return self->percent ? podium_number_rate (value) : podium_number_brief (value);
}

void
podium_axis_describe (const PodiumAxis *self, PodiumInterval value, GString *text)
{
  g_string_append_printf (text, "%s: %s", self->title, podium_axis_format (self, value.value).text);
  if (value.low < value.high)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Confidence interval: %s to %s"),
                              podium_axis_format (self, value.low).text,
                              podium_axis_format (self, value.high).text);
    }
}

static void
add_tick (PodiumRuler *self, double value, double position)
{
  double slack = SLACK * (self->high - self->low);

  if (position >= self->low - slack && position <= self->high + slack
      && self->n_ticks < PODIUM_MAX_TICKS)
    self->ticks[self->n_ticks++] = value;
}

static void
fit_linear (PodiumRuler *self, double n_wanted)
{
  double rough = (self->high - self->low) / n_wanted;
  double power = pow (10, floor (log10 (rough)));
  double step = power
                * (rough / power > 6     ? 10
                   : rough / power > 3   ? 5
                   : rough / power > 1.3 ? 2
                                         : 1);
  double first = floor (self->low / step + SLACK);

  if (!self->axis->tight)
    {
      double reach = MAX_REACH * (self->high - self->low);

      self->low = MAX (first * step, self->low - reach);
      self->high = MIN (ceil (self->high / step - SLACK) * step, self->high + reach);
    }
  self->decimals = MAX ((int) -floor (log10 (step) + SLACK) - (self->axis->percent ? 2 : 0), 0);
  for (int i = 0; i <= PODIUM_MAX_TICKS; i++)
    add_tick (self, (first + i) * step, (first + i) * step);
}

static void
fit_logarithmic (PodiumRuler *self, double n_wanted)
{
  int first = (int) floor (self->low + SLACK);
  int last = (int) ceil (self->high - SLACK);
  int stride = (int) ceil ((last - first) / n_wanted / 1.5);

  if (!self->axis->tight)
    {
      self->low = first;
      self->high = last;
    }
  for (int decade = first; decade <= last; decade += MAX (stride, 1))
    {
      add_tick (self, pow (10, decade), decade);
      if (2.2 * (self->high - self->low) > n_wanted)
        continue;
      add_tick (self, 2 * pow (10, decade), decade + log10 (2));
      add_tick (self, 5 * pow (10, decade), decade + log10 (5));
    }
}

static void
fit_names (PodiumRuler *self, double n_wanted)
{
  int count = (int) g_strv_length (self->axis->names);
  int stride = (int) ceil (count / MIN (1.6 * n_wanted, PODIUM_MAX_TICKS));

  self->low = -0.3;
  self->high = count - 0.7;
  for (int i = 0; i < count; i += stride)
    add_tick (self, i, i);
}

PodiumRuler
podium_ruler_fit (const PodiumAxis *axis, double length, double spacing)
{
  PodiumRuler scale = { axis, 0, 1 };
  double n_wanted = CLAMP (length / spacing, 3.5, 10);

  if (axis->low <= axis->high)
    {
      scale.low = axis->logarithmic ? log10 (axis->low) : axis->low;
      scale.high = axis->logarithmic ? log10 (axis->high) : axis->high;
    }
  if (scale.high - scale.low <= SLACK * fabs (scale.high))
    {
      double reach = axis->logarithmic || scale.high == 0 ? 0.5 : 0.05 * fabs (scale.high);

      scale.low -= scale.low != 0 ? reach : 0;
      scale.high += reach;
    }
  if (axis->names != NULL)
    fit_names (&scale, n_wanted);
  else if (axis->logarithmic)
    fit_logarithmic (&scale, n_wanted);
  else
    fit_linear (&scale, n_wanted);
  return scale;
}

static double
get_share (const PodiumRuler *self, double value)
{
  double position = !self->axis->logarithmic ? value : value > 0 ? log10 (value) : self->low;

  return CLAMP ((position - self->low) / (self->high - self->low), 0, 1);
}

double
podium_ruler_get_x (const PodiumRuler *self, PodiumRect plot, double value)
{
  return plot.x + get_share (self, value) * plot.width;
}

double
podium_ruler_get_y (const PodiumRuler *self, PodiumRect plot, double value)
{
  return plot.y + (1 - get_share (self, value)) * plot.height;
}

static const char *
format_tick (const PodiumRuler *self, int tick, PodiumNumber *buffer)
{
  double value = self->ticks[tick];

  if (self->axis->names != NULL)
    return self->axis->names[(int) value];
  if (self->axis->logarithmic)
    *buffer = podium_axis_format (self->axis, value);
  else if (self->axis->percent)
    *buffer = podium_number_percent (value, self->decimals);
  else
    *buffer = podium_number_fixed (value, self->decimals);
  return buffer->text;
}

double
podium_ruler_measure_left (const PodiumRuler *self, PodiumCanvas *canvas, double height)
{
  g_auto (GStrv) lines = podium_canvas_wrap (canvas, self->axis->title, height);
  double widest = 0;
  PodiumNumber buffer;

  for (int tick = 0; tick < self->n_ticks; tick++)
    widest = fmax (widest, podium_canvas_measure (canvas, format_tick (self, tick, &buffer), 0));
  return g_strv_length (lines) * PODIUM_LINE_HEIGHT + widest + 2 * LABEL_GAP;
}

double
podium_ruler_measure_right (const PodiumRuler *self, PodiumCanvas *canvas)
{
  PodiumNumber buffer;

  if (self->n_ticks == 0 || self->axis->names != NULL)
    return LABEL_GAP;
  return podium_canvas_measure (canvas, format_tick (self, self->n_ticks - 1, &buffer), 0) / 2 + 1;
}

void
podium_ruler_draw_left (const PodiumRuler *self, PodiumCanvas *canvas, PodiumRect plot)
{
  g_auto (GStrv) lines = podium_canvas_wrap (canvas, self->axis->title, plot.height);
  PodiumNumber buffer;

  for (int tick = 0; tick < self->n_ticks; tick++)
    {
      double y = podium_ruler_get_y (self, plot, self->ticks[tick]);

      podium_canvas_set_ink (canvas, PODIUM_INK_GRID, 1);
      podium_canvas_line (canvas, plot.x, y, plot.x + plot.width, y, PODIUM_HAIRLINE);
      podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
      podium_canvas_text (canvas, format_tick (self, tick, &buffer), plot.x - LABEL_GAP, y, 0,
                          PODIUM_TEXT_END);
    }
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  for (int i = 0; lines[i] != NULL; i++)
    podium_canvas_text (canvas, lines[i], (i + 0.4) * PODIUM_LINE_HEIGHT, plot.y + plot.height / 2,
                        0, PODIUM_TEXT_CENTRE | PODIUM_TEXT_UPWARD);
}

double
podium_ruler_draw_below (const PodiumRuler *self, PodiumCanvas *canvas, PodiumRect plot)
{
  double bottom = plot.y + plot.height;
  double room = self->axis->names != NULL ? plot.width / self->n_ticks : 0;
  PodiumNumber buffer;

  for (int tick = 0; tick < self->n_ticks; tick++)
    {
      double x = podium_ruler_get_x (self, plot, self->ticks[tick]);

      podium_canvas_set_ink (canvas, PODIUM_INK_GRID, 1);
      podium_canvas_line (canvas, x, plot.y, x, bottom, PODIUM_HAIRLINE);
      podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
      podium_canvas_text (canvas, format_tick (self, tick, &buffer), x,
                          bottom + 2 + PODIUM_LINE_HEIGHT / 2, room, PODIUM_TEXT_CENTRE);
    }
  podium_canvas_set_ink (canvas, PODIUM_INK_MUTED, 1);
  podium_canvas_line (canvas, plot.x, bottom, plot.x + plot.width, bottom, PODIUM_HAIRLINE);
  return podium_draw_axis_title (canvas, self->axis->title, plot, bottom + PODIUM_LINE_HEIGHT + 4);
}

double
podium_draw_axis_title (PodiumCanvas *canvas, const char *title, PodiumRect plot, double top)
{
  g_auto (GStrv) lines = podium_canvas_wrap (canvas, title, canvas->width);

  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      double half = podium_canvas_measure (canvas, lines[i], 0) / 2;

      podium_canvas_text (canvas, lines[i],
                          CLAMP (plot.x + plot.width / 2, half, canvas->width - half),
                          top + PODIUM_LINE_HEIGHT / 2, 0, PODIUM_TEXT_CENTRE);
      top += PODIUM_LINE_HEIGHT;
    }
  return top;
}
