#include "exchange/podium-sheet.h"

#include "exchange/podium-cell-text.h"

#include <glib/gi18n.h>

const PodiumChoice podium_column_roles[] = {
  [PODIUM_COLUMN_IGNORE] = { "ignore", N_ ("Not used") },
  [PODIUM_COLUMN_INSTANCE] = { "instance", N_ ("Instance name") },
  [PODIUM_COLUMN_SOLVER] = { "solver", N_ ("Solver name") },
  [PODIUM_COLUMN_RESULT] = { "result", N_ ("Result") },
  [PODIUM_COLUMN_FEATURE] = { "feature", N_ ("Feature") },
  [PODIUM_COLUMN_STATUS] = { "status", N_ ("Run status") },
  [PODIUM_COLUMN_REPETITION] = { "repetition", N_ ("Repetition") },
  [PODIUM_COLUMN_FOLD] = { "fold", N_ ("Fold") },
  [PODIUM_COLUMN_GROUP] = { "fold_group", N_ ("Group within a fold") },
  [PODIUM_COLUMN_SET] = { "set", N_ ("Instance set") },
  [PODIUM_COLUMN_BUDGET] = { "budget", N_ ("Budget") },
  [PODIUM_COLUMN_BEST_KNOWN] = { "best_known", N_ ("Best known result") },
  [PODIUM_COLUMN_SECONDS] = { "run_seconds", N_ ("Time of the run") },
  [PODIUM_COLUMN_FEATURE_SECONDS] = { "feature_seconds", N_ ("Time of the features") },
  [PODIUM_COLUMN_PROBE_SECONDS] = { "probe_seconds", N_ ("Time of the probes") },
  [PODIUM_COLUMN_SHOWN_NAME] = { "shown_name", N_ ("Name in tables") },
  [PODIUM_COLUMN_SHOWN_SIZE] = { "shown_size", N_ ("Size in tables") },
  [PODIUM_COLUMN_CONVENTION] = { "convention", N_ ("Rounding") },
  [PODIUM_COLUMN_DIRECTION] = { "direction", N_ ("Direction") },
  [PODIUM_COLUMN_CUTOFF] = { "par10_cutoff", N_ ("Cutoff") },
  { NULL },
};

PodiumSheet *
podium_sheet_new (const char *file_name)
{
  PodiumSheet *self = g_new0 (PodiumSheet, 1);

  self->file_name = g_strdup (file_name);
  self->decimal_mark = '.';
  self->cells = g_ptr_array_new ();
  self->lines = g_array_new (FALSE, FALSE, sizeof (guint));
  self->strings = g_string_chunk_new (1 << 16);
  return self;
}

void
podium_sheet_free (PodiumSheet *self)
{
  g_free (self->file_name);
  g_free (self->columns);
  g_ptr_array_unref (self->cells);
  g_array_unref (self->lines);
  g_string_chunk_free (self->strings);
  g_free (self);
}

GBytes *
podium_sheet_load (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
                         G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autofree char *name = g_file_get_parse_name (file);

  if (info == NULL)
    return NULL;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    podium_fail_at (error, PODIUM_ERROR_INVALID, name, 0, _ ("this is not a regular file"));
  else if (g_file_info_get_size (info) > PODIUM_SHEET_MAX_BYTES)
    podium_fail_at (error, PODIUM_ERROR_LIMIT, name, 0,
                    _ ("a file of results may have at most 1 GiB"));
  else
    return g_file_load_bytes (file, NULL, NULL, error);
  return NULL;
}

/* Files join by name, so an accent must be the same bytes in each. */
static gboolean
normalize (PodiumSheet *self, const char **text, guint line, GError **error)
{
  g_autofree char *composed = NULL;

  if (g_str_is_ascii (*text))
    return TRUE;
  if (strstr (*text, "\ufffd") != NULL)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, self->file_name, line,
                           _ ("this is not UTF-8 text; save the file as UTF-8"));
  composed = g_utf8_normalize (*text, -1, G_NORMALIZE_NFC);
  if (!g_str_equal (composed, *text))
    *text = g_string_chunk_insert (self->strings, composed);
  return TRUE;
}

gboolean
podium_sheet_set_headings (PodiumSheet *self, char *const *headings, int count, GError **error)
{
  if (count > PODIUM_SHEET_MAX_COLUMNS)
    return podium_fail_at (error, PODIUM_ERROR_LIMIT, self->file_name, 0,
                           _ ("the limit on columns is %d"), PODIUM_SHEET_MAX_COLUMNS);
  self->n_columns = count;
  self->columns = g_new (PodiumSheetColumn, count);
  for (int i = 0; i < count; i++)
    {
      const char *heading = headings[i];

      if (!normalize (self, &heading, 0, error))
        return FALSE;
      self->columns[i] = (PodiumSheetColumn){ heading, heading, "basic", PODIUM_COLUMN_IGNORE };
    }
  return TRUE;
}

gboolean
podium_sheet_add_row (PodiumSheet *self, char *const *cells, int count, guint line, GError **error)
{
  if (self->cells->len + self->n_columns > PODIUM_SHEET_MAX_CELLS)
    return podium_fail_at (error, PODIUM_ERROR_LIMIT, self->file_name, line,
                           _ ("the limit on cells is %d"), PODIUM_SHEET_MAX_CELLS);
  for (int i = 0; i < self->n_columns; i++)
    {
      const char *text = i < count ? cells[i] : "";

      if (!normalize (self, &text, line, error))
        return FALSE;
      g_ptr_array_add (self->cells, (gpointer) text);
    }
  g_array_append_val (self->lines, line);
  self->n_rows++;
  return TRUE;
}

void
podium_sheet_set_text (PodiumSheet *self, int row, int column, const char *text)
{
  self->cells->pdata[(gsize) row * self->n_columns + column] = (gpointer) text;
}

guint
podium_sheet_get_line (const PodiumSheet *self, int row)
{
  return g_array_index (self->lines, guint, row);
}

int
podium_sheet_find_heading (const PodiumSheet *self, const char *heading)
{
  int similar = -1;

  for (int i = 0; i < self->n_columns; i++)
    if (g_str_equal (self->columns[i].heading, heading))
      return i;
    else if (similar < 0 && g_ascii_strcasecmp (self->columns[i].heading, heading) == 0)
      similar = i;
  return similar;
}

int
podium_sheet_find_role (const PodiumSheet *self, PodiumColumnRole role)
{
  for (int i = 0; i < self->n_columns; i++)
    if (self->columns[i].role == role)
      return i;
  return -1;
}

int
podium_sheet_count_role (const PodiumSheet *self, PodiumColumnRole role)
{
  int count = 0;

  for (int i = 0; i < self->n_columns; i++)
    count += self->columns[i].role == role;
  return count;
}

gboolean
podium_sheet_read_number (
    const PodiumSheet *self, int row, int column, double *value, GError **error)
{
  const char *text = podium_sheet_get_text (self, row, column);

  if (podium_cell_to_number (text, self->decimal_mark, value))
    return TRUE;
  if (self->decimal_mark == 0 && podium_cell_to_number (text, '.', value))
    return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, self->file_name,
                           podium_sheet_get_line (self, row),
                           _ ("the mark in “%s” may set off decimals or thousands; say which is "
                              "the decimal mark (--decimal point or --decimal comma)"),
                           text);
  return podium_fail_at (
      error, PODIUM_ERROR_INVALID, self->file_name, podium_sheet_get_line (self, row),
      _ ("“%s” in column “%s” is not a number"), text, self->columns[column].heading);
}
