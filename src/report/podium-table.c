#include "report/podium-table.h"

#include "report/podium-table-drawing.h"

#include <math.h>

G_DEFINE_FINAL_TYPE (PodiumTable, podium_table, PODIUM_TYPE_FIGURE)

static void
podium_table_finalize (GObject *object)
{
  PodiumTable *self = PODIUM_TABLE (object);

  g_array_unref (self->columns);
  g_array_unref (self->lines);
  g_array_unref (self->cells);
  g_string_chunk_free (self->strings);
  G_OBJECT_CLASS (podium_table_parent_class)->finalize (object);
}

static void
podium_table_class_init (PodiumTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_table_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_table_draw;
}

static void
podium_table_init (PodiumTable *self)
{
  self->columns = g_array_new (FALSE, FALSE, sizeof (PodiumTableColumn));
  self->lines = g_array_new (FALSE, FALSE, sizeof (PodiumTableLine));
  self->cells = g_array_new (FALSE, FALSE, sizeof (PodiumTableCell));
  self->strings = g_string_chunk_new (1024);
  self->n_keys = 1;
}

PodiumTable *
podium_table_new (void)
{
  return g_object_new (PODIUM_TYPE_TABLE, NULL);
}

void
podium_table_add_column (
    PodiumTable *self, const char *group, const char *title, PodiumFormat format, int decimals)
{
  PodiumTableColumn column = {
    g_string_chunk_insert (self->strings, group != NULL ? group : ""),
    g_string_chunk_insert (self->strings, title),
    format,
    decimals,
  };

  g_array_append_val (self->columns, column);
}

void
podium_table_add_text_column (PodiumTable *self, const char *title)
{
  podium_table_add_column (self, NULL, title, PODIUM_FORMAT_TEXT, 0);
}

PodiumTableLine *
podium_table_add_line (PodiumTable *self, int row)
{
  PodiumTableLine line = { .row = row };
  PodiumTableCell empty = { "", NAN };

  self->next_cell = self->cells->len;
  for (guint i = 0; i < self->columns->len; i++)
    g_array_append_val (self->cells, empty);
  g_array_append_val (self->lines, line);
  return &g_array_index (self->lines, PodiumTableLine, self->lines->len - 1);
}

static PodiumTableCell *
take_cell (PodiumTable *self)
{
  g_assert (self->next_cell < self->cells->len);

  return &g_array_index (self->cells, PodiumTableCell, self->next_cell++);
}

void
podium_table_add_text (PodiumTable *self, const char *text)
{
  take_cell (self)->text = g_string_chunk_insert_const (self->strings, text);
}

PodiumTableCell *
podium_table_add_number (PodiumTable *self, double number)
{
  PodiumTableCell *cell = take_cell (self);

  *cell = (PodiumTableCell){ .number = number };
  return cell;
}

void
podium_table_add_interval (PodiumTable *self, PodiumInterval interval)
{
  podium_table_add_number (self, interval.value);
  podium_table_add_number (self, interval.low);
  podium_table_add_number (self, interval.high);
}

const PodiumTableColumn *
podium_table_get_column (PodiumTable *self, int column)
{
  return &g_array_index (self->columns, PodiumTableColumn, column);
}

const PodiumTableLine *
podium_table_get_line (PodiumTable *self, int line)
{
  return &g_array_index (self->lines, PodiumTableLine, line);
}

const PodiumTableCell *
podium_table_get_cell (PodiumTable *self, int line, int column)
{
  return &g_array_index (self->cells, PodiumTableCell, line * self->columns->len + column);
}

const char *
podium_table_format (PodiumTable *self, int line, int column, PodiumNumber *buffer)
{
  const PodiumTableColumn *kind = podium_table_get_column (self, column);
  const PodiumTableCell *cell = podium_table_get_cell (self, line, column);

  if (cell->text != NULL)
    return cell->text;
  if (kind->format == PODIUM_FORMAT_FIXED)
    *buffer = podium_number_fixed (cell->number, kind->decimals);
  else if (kind->format == PODIUM_FORMAT_PERCENT)
    *buffer = podium_number_percent (cell->number, kind->decimals);
  else if (kind->format == PODIUM_FORMAT_P)
    *buffer = podium_number_p (cell->number);
  else
    *buffer = podium_number_rate (cell->number);
  return buffer->text;
}

char *
podium_table_dup_heading (PodiumTable *self, int column)
{
  const PodiumTableColumn *kind = podium_table_get_column (self, column);

  return g_strconcat (kind->group, *kind->group != '\0' ? ": " : "", kind->title, NULL);
}

int
podium_table_count_span (PodiumTable *self, int column, int end)
{
  const char *group = podium_table_get_column (self, column)->group;
  int span = 1;

  while (column + span < end
         && g_str_equal (podium_table_get_column (self, column + span)->group, group))
    span++;
  return span;
}

gboolean
podium_table_has_groups (PodiumTable *self)
{
  for (guint column = 0; column < self->columns->len; column++)
    if (*podium_table_get_column (self, (int) column)->group != '\0')
      return TRUE;
  return FALSE;
}

typedef struct
{
  int tier; /* absent values and summaries stay at the end in both directions */
  double number;
  char *collation;
} SortKey;

typedef struct
{
  SortKey *keys;
  int direction;
} Sorting;

static int
compare_lines (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Sorting *sorting = user_data;
  const SortKey *x = &sorting->keys[*(const int *) a];
  const SortKey *y = &sorting->keys[*(const int *) b];

  if (x->tier != y->tier)
    return x->tier - y->tier;
  if (x->collation != NULL || y->collation != NULL)
    return sorting->direction * g_strcmp0 (x->collation, y->collation);
  return sorting->direction * ((x->number > y->number) - (x->number < y->number));
}

static SortKey
make_sort_key (PodiumTable *self, int line, int column)
{
  const PodiumTableCell *cell = podium_table_get_cell (self, line, column);

  if (podium_table_get_line (self, line)->summary)
    return (SortKey){ .tier = 2 };
  if (cell->text != NULL ? *cell->text == '\0' : isnan (cell->number))
    return (SortKey){ .tier = 1 };
  if (cell->text != NULL)
    return (SortKey){ .collation = g_utf8_collate_key_for_filename (cell->text, -1) };
  return (SortKey){ .number = cell->number };
}

GArray *
podium_table_sort (PodiumTable *self, int column, gboolean descending)
{
  int n_lines = (int) self->lines->len;
  GArray *order = g_array_sized_new (FALSE, FALSE, sizeof (int), n_lines);
  g_autofree SortKey *keys = g_new (SortKey, n_lines);

  for (int line = 0; line < n_lines; line++)
    g_array_append_val (order, line);
  if (column < 0)
    return order;
  for (int line = 0; line < n_lines; line++)
    keys[line] = make_sort_key (self, line, column);
  g_array_sort_with_data (order, compare_lines, &(Sorting){ keys, descending ? -1 : 1 });
  for (int line = 0; line < n_lines; line++)
    g_free (keys[line].collation);
  return order;
}
