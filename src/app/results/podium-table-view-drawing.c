#include "app/results/podium-table-view-private.h"

#include <math.h>

#define MAX_TEXT_WIDTH 280
#define MIN_COLUMN_WIDTH 44
#define ARROW_WIDTH 12

typedef struct
{
  PodiumTableView *view;
  GtkSnapshot *snapshot;
  PangoLayout *plain;
  PangoLayout *bold;
  GdkRGBA colour;
  int width;
  int height;
} Painter;

static PangoLayout *
create_layout (PodiumTableView *self, PangoWeight weight)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  PangoAttrList *attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_attr_list_insert (attributes, pango_attr_weight_new (weight));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  return layout;
}

static int
measure_text (PangoLayout *layout, const char *text)
{
  int width;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return MIN (width, MAX_TEXT_WIDTH);
}

/* Only the longest text and the extreme numbers are measured. */
static int
measure_cells (PodiumTable *table, int column, PangoLayout *layout)
{
  int lines[3] = { 0 };
  double extremes[3] = { -1, -INFINITY, -INFINITY };
  PodiumNumber buffer;
  int width = 0;

  for (int line = 0; line < (int) table->lines->len; line++)
    {
      const PodiumTableCell *cell = podium_table_get_cell (table, line, column);
      double sizes[3] = { cell->text != NULL ? (double) strlen (cell->text) : -1, cell->number,
                          -cell->number };

      for (int i = 0; i < 3; i++)
        if (sizes[i] > extremes[i])
          {
            extremes[i] = sizes[i];
            lines[i] = line;
          }
    }
  for (int i = 0; i < 3 && table->lines->len > 0; i++)
    {
      int needed = measure_text (layout, podium_table_format (table, lines[i], column, &buffer));

      width = MAX (width, needed);
    }
  return width;
}

void
_podium_table_view_measure_columns (PodiumTableView *self)
{
  PodiumTable *table = self->table;
  PangoLayout *layout = create_layout (self, PANGO_WEIGHT_BOLD);
  int n_columns = (int) table->columns->len;
  int *needs = (int *) g_array_set_size (self->needs, n_columns)->data;

  pango_layout_get_pixel_size (layout, NULL, &self->line_height);
  self->line_height += 10;
  self->header_height =
      PODIUM_TABLE_HEADING_HEIGHT + (podium_table_has_groups (table) ? self->line_height : 0);
  for (int column = 0; column < n_columns; column++)
    {
      int title = measure_text (layout, podium_table_get_column (table, column)->title);
      int cells = measure_cells (table, column, layout);

      needs[column] = MAX (MAX (title, cells) + 2 * PODIUM_TABLE_PADDING, MIN_COLUMN_WIDTH);
    }
  for (int column = 0, span; column < n_columns; column += span)
    {
      int lack = measure_text (layout, podium_table_get_column (table, column)->group)
                 + 2 * PODIUM_TABLE_PADDING;

      span = podium_table_count_span (table, column, n_columns);
      for (int i = 0; i < span; i++)
        lack -= needs[column + i];
      for (int i = 0; i < span && lack > 0; i++)
        needs[column + i] += lack / span + 1;
    }
  g_object_unref (layout);
}

static int
get_scrolled (PodiumTableView *self, GtkOrientation orientation)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];

  return adjustment != NULL ? (int) gtk_adjustment_get_value (adjustment) : 0;
}

int
_podium_table_view_get_left (PodiumTableView *self, int column)
{
  return column == 0 ? 0
                     : g_array_index (self->edges, int, column)
                           - get_scrolled (self, GTK_ORIENTATION_HORIZONTAL);
}

int
_podium_table_view_get_width (PodiumTableView *self, int column)
{
  return g_array_index (self->edges, int, column + 1) - g_array_index (self->edges, int, column);
}

int
_podium_table_view_get_top (PodiumTableView *self, int position)
{
  return self->header_height + position * self->line_height
         - get_scrolled (self, GTK_ORIENTATION_VERTICAL);
}

int
_podium_table_view_get_first_shown (PodiumTableView *self)
{
  return get_scrolled (self, GTK_ORIENTATION_VERTICAL) / self->line_height;
}

static graphene_rect_t
make_rect (int x, int y, int width, int height)
{
  return GRAPHENE_RECT_INIT ((float) x, (float) y, (float) MAX (width, 0), (float) MAX (height, 0));
}

static void
shade (const Painter *painter, graphene_rect_t area, float opacity)
{
  GdkRGBA colour = painter->colour;

  colour.alpha *= opacity;
  gtk_snapshot_append_color (painter->snapshot, &colour, &area);
}

static void
paint_text (const Painter *painter,
            PangoLayout *layout,
            const char *text,
            graphene_rect_t area,
            PangoAlignment alignment,
            float opacity)
{
  GdkRGBA colour = painter->colour;
  int height;

  colour.alpha *= opacity;
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_width (layout, (int) area.size.width * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, NULL, &height);
  area.origin.y += floorf ((area.size.height - (float) height) / 2);
  gtk_snapshot_save (painter->snapshot);
  gtk_snapshot_translate (painter->snapshot, &area.origin);
  gtk_snapshot_append_layout (painter->snapshot, layout, &colour);
  gtk_snapshot_restore (painter->snapshot);
}

static gboolean
holds_text (PodiumTable *table, int column)
{
  return podium_table_get_column (table, column)->format == PODIUM_FORMAT_TEXT;
}

/* Its text may use the padding on the side that it does not start from. */
static void
paint_cell (const Painter *painter,
            PangoLayout *layout,
            const char *text,
            int column,
            graphene_rect_t line,
            float opacity)
{
  gboolean left = holds_text (painter->view->table, column);

  line.origin.x = (float) (_podium_table_view_get_left (painter->view, column)
                           + (left ? PODIUM_TABLE_PADDING : 0));
  line.size.width =
      (float) (_podium_table_view_get_width (painter->view, column) - PODIUM_TABLE_PADDING);
  paint_text (painter, layout, text, line, left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT, opacity);
}

static void
paint_heading (const Painter *painter, int column)
{
  PodiumTableView *view = painter->view;
  int top = view->header_height - PODIUM_TABLE_HEADING_HEIGHT;
  gboolean sorted = column == view->sort_column;
  int end =
      _podium_table_view_get_left (view, column) + _podium_table_view_get_width (view, column);

  paint_cell (painter, painter->bold, podium_table_get_column (view->table, column)->title, column,
              make_rect (0, top, 0, PODIUM_TABLE_HEADING_HEIGHT), sorted ? 1 : 0.6F);
  if (sorted)
    paint_text (painter, painter->plain, view->descending ? "▾" : "▴",
                make_rect (end - ARROW_WIDTH + 1, top, ARROW_WIDTH, PODIUM_TABLE_HEADING_HEIGHT),
                PANGO_ALIGN_CENTER, 1);
}

static void
paint_groups (const Painter *painter)
{
  PodiumTableView *view = painter->view;
  int n_columns = (int) view->table->columns->len;

  for (int column = 0, span; column < n_columns; column += span)
    {
      const char *group = podium_table_get_column (view->table, column)->group;
      int left = _podium_table_view_get_left (view, column) + PODIUM_TABLE_PADDING;
      int width;

      span = podium_table_count_span (view->table, column, n_columns);
      width = _podium_table_view_get_left (view, column + span) - PODIUM_TABLE_PADDING / 2 - left;
      if (*group == '\0')
        continue;
      paint_text (painter, painter->bold, group, make_rect (left, 2, width, view->line_height - 2),
                  PANGO_ALIGN_CENTER, 0.6F);
      shade (painter, make_rect (left, view->line_height - 1, width, 1), 0.15F);
    }
}

static gboolean
is_in_sight (const Painter *painter, int position)
{
  return position < (int) painter->view->order->len
         && _podium_table_view_get_top (painter->view, position) < painter->height;
}

static void
paint_column (const Painter *painter, int column)
{
  PodiumTableView *view = painter->view;
  graphene_rect_t body = make_rect (0, view->header_height, painter->width, painter->height);
  PodiumNumber buffer;

  paint_heading (painter, column);
  gtk_snapshot_push_clip (painter->snapshot, &body);
  for (int i = _podium_table_view_get_first_shown (view); is_in_sight (painter, i); i++)
    {
      int line = g_array_index (view->order, int, i);
      gboolean bold = podium_table_get_line (view->table, line)->summary
                      || podium_table_get_cell (view->table, line, column)->strong;

      paint_cell (painter, bold ? painter->bold : painter->plain,
                  podium_table_format (view->table, line, column, &buffer), column,
                  make_rect (0, _podium_table_view_get_top (view, i), 0, view->line_height), 1);
    }
  gtk_snapshot_pop (painter->snapshot);
}

static void
paint_lines (const Painter *painter)
{
  PodiumTableView *view = painter->view;
  graphene_rect_t body = make_rect (0, view->header_height, painter->width, painter->height);

  shade (painter, make_rect (0, view->header_height - 1, painter->width, 1), 0.2F);
  gtk_snapshot_push_clip (painter->snapshot, &body);
  for (int i = _podium_table_view_get_first_shown (view); is_in_sight (painter, i); i++)
    {
      const PodiumTableLine *line =
          podium_table_get_line (view->table, g_array_index (view->order, int, i));
      int top = _podium_table_view_get_top (view, i);
      gboolean current = i == view->cursor && gtk_widget_has_focus (GTK_WIDGET (view));

      if (i > 0)
        shade (painter, make_rect (0, top, painter->width, 1),
               line->opens && view->sort_column < 0 ? 0.22F : 0.06F);
      if (current || line->summary || i == view->hovered)
        shade (painter, make_rect (0, top, painter->width, view->line_height),
               current ? 0.14F : 0.05F);
    }
  gtk_snapshot_pop (painter->snapshot);
}

void
_podium_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PodiumTableView *self = PODIUM_TABLE_VIEW (widget);
  Painter painter = { self, snapshot, .width = gtk_widget_get_width (widget),
                      .height = gtk_widget_get_height (widget) };
  graphene_rect_t moving;

  if (self->table == NULL || self->edges->len != self->needs->len + 1)
    return;
  painter.plain = create_layout (self, PANGO_WEIGHT_NORMAL);
  painter.bold = create_layout (self, PANGO_WEIGHT_BOLD);
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &painter.colour);
  for (guint i = 0; i < self->headings->len; i++)
    gtk_widget_snapshot_child (widget, self->headings->pdata[i], snapshot);
  paint_lines (&painter);
  paint_column (&painter, 0);

  moving = make_rect (_podium_table_view_get_width (self, 0), 0, painter.width, painter.height);
  gtk_snapshot_push_clip (snapshot, &moving);
  paint_groups (&painter);
  for (int column = 1; column < (int) self->needs->len; column++)
    if (_podium_table_view_get_left (self, column) < painter.width
        && _podium_table_view_get_left (self, column + 1) > 0)
      paint_column (&painter, column);
  gtk_snapshot_pop (snapshot);
  g_object_unref (painter.plain);
  g_object_unref (painter.bold);
}
