#include "report/podium-table-drawing.h"

#include "report/figures/podium-axis.h"

#include <glib/gi18n.h>

#define GAP 7.0
#define RULE_SPACE 2.0
#define MAX_LINES 120
#define MAX_TEXT_SHARE 0.42 /* of the width, for one column */
#define MAX_KEY_SHARE 0.6   /* for all the columns that every block repeats */
#define MAX_SPREAD 14.0

typedef struct
{
  PodiumTable *table;
  PodiumCanvas *canvas;
  GArray *lines; /* those that are drawn */
  double *widths;
  /* The block being drawn: the keys, then the columns from @first up to @end. */
  int first;
  int end;
  double *lefts;
  double right;
  double y;
} Layout;

static PodiumTextFlags
get_weight (PodiumTable *table, int line, int column)
{
  return podium_table_get_line (table, line)->summary
                 || podium_table_get_cell (table, line, column)->strong
             ? PODIUM_TEXT_BOLD
             : PODIUM_TEXT_START;
}

static double
measure_column (Layout *layout, int column)
{
  PodiumTable *table = layout->table;
  double width =
      podium_canvas_measure (layout->canvas, podium_table_get_column (table, column)->title, 0);
  PodiumNumber buffer;

  for (guint i = 0; i < layout->lines->len; i++)
    {
      int line = g_array_index (layout->lines, int, i);
      double needed =
          podium_canvas_measure (layout->canvas, podium_table_format (table, line, column, &buffer),
                                 get_weight (table, line, column));

      width = MAX (width, needed);
    }
  return MIN (width, MAX_TEXT_SHARE * layout->canvas->width);
}

static double
sum_widths (const Layout *layout, int first, int end)
{
  double sum = 0;

  for (int column = first; column < end; column++)
    sum += layout->widths[column] + GAP;
  return sum;
}

static void
measure_columns (Layout *layout)
{
  PodiumTable *table = layout->table;
  int n_columns = (int) table->columns->len;
  double keys;

  for (int column = 0; column < n_columns; column++)
    layout->widths[column] = measure_column (layout, column);
  for (int column = 0, span; column < n_columns; column += span)
    {
      const char *group = podium_table_get_column (table, column)->group;
      double needed = podium_canvas_measure (layout->canvas, group, 0);
      double lack;

      span = podium_table_count_span (table, column, n_columns);
      lack = MIN (needed, MAX_TEXT_SHARE * layout->canvas->width) + GAP
             - sum_widths (layout, column, column + span);
      for (int i = 0; i < span && lack > 0; i++)
        layout->widths[column + i] += lack / span;
    }
  keys = sum_widths (layout, 0, table->n_keys) / (MAX_KEY_SHARE * layout->canvas->width);
  for (int column = 0; column < table->n_keys && keys > 1; column++)
    layout->widths[column] /= keys;
}

static int
get_next_column (const Layout *layout, int column)
{
  return column + 1 == layout->table->n_keys ? layout->first : column + 1;
}

/* Takes as many columns as fit, keeping a group together if it can. */
static void
place_block (Layout *layout)
{
  PodiumTable *table = layout->table;
  int n_columns = (int) table->columns->len;
  double room = layout->canvas->width + GAP - sum_widths (layout, 0, table->n_keys);
  double spread;
  double x = 0;

  layout->end = layout->first;
  while (layout->end < n_columns)
    {
      int span = podium_table_count_span (table, layout->end, n_columns);

      if (*podium_table_get_column (table, layout->end)->group == '\0'
          || sum_widths (layout, layout->end, layout->end + span) > room)
        span = 1;
      if (layout->end > layout->first
          && sum_widths (layout, layout->first, layout->end + span) > room)
        break;
      layout->end += span;
    }
  spread = (room - sum_widths (layout, layout->first, layout->end))
           / MAX (table->n_keys + layout->end - layout->first - 1, 1);
  for (int column = 0; column < layout->end; column = get_next_column (layout, column))
    {
      layout->lefts[column] = x;
      layout->right = x + layout->widths[column];
      x = layout->right + GAP + CLAMP (spread, 0, MAX_SPREAD);
    }
}

static void
draw_rule (Layout *layout, double thickness)
{
  podium_canvas_line (layout->canvas, 0, layout->y + RULE_SPACE / 2, layout->right,
                      layout->y + RULE_SPACE / 2, thickness);
  layout->y += RULE_SPACE + thickness;
}

static void
draw_cell (Layout *layout, int column, const char *text, PodiumTextFlags flags)
{
  gboolean number = podium_table_get_column (layout->table, column)->format != PODIUM_FORMAT_TEXT;

  podium_canvas_text (layout->canvas, text,
                      layout->lefts[column] + (number ? layout->widths[column] : 0),
                      layout->y + PODIUM_LINE_HEIGHT / 2, layout->widths[column],
                      flags | (number ? PODIUM_TEXT_END : 0));
}

static void
draw_groups (Layout *layout)
{
  double bottom = layout->y + PODIUM_LINE_HEIGHT;
  gboolean any = FALSE;

  for (int column = layout->first, span; column < layout->end; column += span)
    {
      const char *group = podium_table_get_column (layout->table, column)->group;
      double left = layout->lefts[column];
      double right;

      span = podium_table_count_span (layout->table, column, layout->end);
      right = layout->lefts[column + span - 1] + layout->widths[column + span - 1];
      if (*group == '\0')
        continue;
      podium_canvas_text (layout->canvas, group, (left + right) / 2,
                          layout->y + PODIUM_LINE_HEIGHT / 2, right - left, PODIUM_TEXT_CENTRE);
      podium_canvas_line (layout->canvas, left, bottom, right, bottom, 0.3);
      any = TRUE;
    }
  if (any)
    layout->y = bottom + 1;
}

static void
draw_block (Layout *layout)
{
  PodiumTable *table = layout->table;
  PodiumNumber buffer;

  draw_rule (layout, 0.8);
  draw_groups (layout);
  for (int column = 0; column < layout->end; column = get_next_column (layout, column))
    draw_cell (layout, column, podium_table_get_column (table, column)->title, 0);
  layout->y += PODIUM_LINE_HEIGHT;
  for (guint i = 0; i < layout->lines->len; i++)
    {
      int line = g_array_index (layout->lines, int, i);

      if (i == 0 || podium_table_get_line (table, line)->opens)
        draw_rule (layout, i == 0 ? PODIUM_HAIRLINE : 0.3);
      for (int column = 0; column < layout->end; column = get_next_column (layout, column))
        draw_cell (layout, column, podium_table_format (table, line, column, &buffer),
                   get_weight (table, line, column));
      layout->y += PODIUM_LINE_HEIGHT;
    }
  draw_rule (layout, 0.8);
}

double
podium_table_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumTable *table = PODIUM_TABLE (figure);
  int n_columns = (int) table->columns->len;
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree double *widths = g_new0 (double, n_columns);
  g_autofree double *lefts = g_new0 (double, n_columns);
  Layout layout = { table, canvas, lines, widths, .end = table->n_keys, .lefts = lefts };
  g_autofree char *note = NULL;
  guint n_left_out;

  for (int line = 0; line < (int) table->lines->len; line++)
    if (line < MAX_LINES || podium_table_get_line (table, line)->summary)
      g_array_append_val (lines, line);
  measure_columns (&layout);
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  do
    {
      layout.y += layout.y > 0 ? PODIUM_LINE_HEIGHT : 0;
      layout.first = layout.end;
      place_block (&layout);
      draw_block (&layout);
    }
  while (layout.end < n_columns);

  n_left_out = table->lines->len - lines->len;
  if (n_left_out == 0)
    return layout.y;
  note = g_strdup_printf (ngettext ("%u more line is in the CSV and LaTeX forms of this table.",
                                    "%u more lines are in the CSV and LaTeX forms of this table.",
                                    n_left_out),
                          n_left_out);
  return podium_draw_axis_title (canvas, note, (PodiumRect){ .width = layout.right }, layout.y);
}
