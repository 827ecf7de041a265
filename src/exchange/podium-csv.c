#include "exchange/podium-csv.h"

#include "base/podium-text.h"
#include "exchange/podium-cell-text.h"

#include <csv.h>
#include <glib/gi18n.h>
#include <math.h>

#define SEPARATORS "\t;|,"
#define SAMPLE_RECORDS 60
#define PIECE_BYTES 65536
#define FORMULA_STARTS "=+-@\t\r"
#define SUMMARY_PATTERN                                                                            \
  "^((grand )?totals?|sum|mean|average|avg|median|min(imum)?|max(imum)?|sd|std|"                   \
  "(std?|standard)\\.? ?dev(iation)?|suma|media|promedio|summe|mittelwert|moyenne)[.: ]*$"

typedef struct
{
  guint first; /* its first field */
  int n_fields;
  int extent;   /* the fields up to the last that is not empty */
  int n_filled; /* the fields that are not empty */
  guint line;
} Record;

/* The records of a file that are neither empty nor comments. */
typedef struct
{
  GStringChunk *strings;
  GPtrArray *fields;
  GArray *records;
  Record current;
  guint line;
  gboolean is_too_wide;
  gboolean is_open; /* the text ends inside a quote */
} Scan;

static void
scan_clear (Scan *scan)
{
  g_ptr_array_unref (scan->fields);
  g_array_unref (scan->records);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scan, scan_clear)

static const Record *
get_record (const Scan *scan, guint index)
{
  return &g_array_index (scan->records, Record, index);
}

static char **
get_fields (const Scan *scan, const Record *record)
{
  return (char **) scan->fields->pdata + record->first;
}

static gboolean
looks_like_formula (const char *text)
{
  text += strspn (text, "'");
  return *text != '\0' && strchr (FORMULA_STARTS, *text) != NULL;
}

static char *
trim (char *text)
{
  char *end = text + strlen (text);

  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (end > text && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return text + (*text == '\'' && looks_like_formula (text));
}

static void
add_field (void *data, size_t length, void *user_data)
{
  Scan *scan = user_data;
  char *text = trim (g_string_chunk_insert_len (scan->strings, data, (gssize) length));

  g_ptr_array_add (scan->fields, text);
  scan->current.n_fields++;
  scan->is_too_wide |= scan->current.n_fields > PODIUM_SHEET_MAX_COLUMNS;
  if (*text != '\0')
    {
      scan->current.extent = scan->current.n_fields;
      scan->current.n_filled++;
    }
}

static void
end_record (int terminator, void *user_data)
{
  Scan *scan = user_data;
  Record *record = &scan->current;

  if (record->n_filled > 1 || (record->n_filled == 1 && **get_fields (scan, record) != '#'))
    g_array_append_val (scan->records, *record);
  *record = (Record){ .first = scan->fields->len };
}

/* Lines go to libcsv one by one, so that each record knows where it starts. */
static Scan
scan_text (const char *text, char separator, GStringChunk *strings, guint max_records)
{
  Scan scan = { strings, g_ptr_array_new (), g_array_new (FALSE, FALSE, sizeof (Record)) };
  struct csv_parser parser;

  csv_init (&parser, CSV_APPEND_NULL | CSV_REPALL_NL | CSV_STRICT_FINI);
  csv_set_delim (&parser, separator);
  csv_set_blk_size (&parser, 1 << 20);
  while (*text != '\0' && !scan.is_too_wide && scan.records->len < max_records
         && scan.fields->len <= PODIUM_SHEET_MAX_CELLS)
    {
      gsize length = strcspn (text, "\r\n");

      length += text[length] == '\r' && text[length + 1] == '\n' ? 2 : text[length] != '\0';
      scan.line++;
      if (scan.current.line == 0)
        scan.current.line = scan.line;
      for (gsize done = 0; done < length && !scan.is_too_wide; done += PIECE_BYTES)
        csv_parse (&parser, text + done, MIN (length - done, PIECE_BYTES), add_field, end_record,
                   &scan);
      text += length;
    }
  csv_set_opts (&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
  scan.is_open = csv_fini (&parser, add_field, end_record, &scan) != 0;
  csv_free (&parser);
  return scan;
}

/* How many records agree on a number of fields above one. */
static int
count_agreeing (const Scan *scan)
{
  int best = 0;

  for (guint i = 0; i < scan->records->len; i++)
    {
      int n_fields = get_record (scan, i)->n_fields;
      int count = 0;

      for (guint j = 0; n_fields > 1 && j < scan->records->len; j++)
        count += get_record (scan, j)->n_fields == n_fields;
      best = MAX (best, count);
    }
  return best;
}

static char
find_separator (const char *text)
{
  char separator = ',';
  int best = 0;

  for (const char *candidate = SEPARATORS; *candidate != '\0'; candidate++)
    {
      g_autoptr (GStringChunk) strings = g_string_chunk_new (1 << 12);
      g_auto (Scan) scan = scan_text (text, *candidate, strings, SAMPLE_RECORDS);
      int count = count_agreeing (&scan);

      if (scan.is_too_wide)
        return *candidate;
      if (count > best)
        {
          best = count;
          separator = *candidate;
        }
    }
  return separator;
}

static gboolean
is_number (const char *text, double *value)
{
  return (podium_cell_to_number (text, '.', value) || podium_cell_to_number (text, ',', value))
         && !isnan (*value);
}

static int
count_leading_gaps (const Scan *scan, const Record *record)
{
  int count = 0;

  while (*get_fields (scan, record)[count] == '\0')
    count++;
  return count;
}

/* A title with commas in it stands above a full row of words, from which it differs in width or by
 * an empty line. */
static gboolean
is_title (const Scan *scan, guint index)
{
  const Record *record = get_record (scan, index);
  const Record *next = index + 2 < scan->records->len ? record + 1 : NULL;
  PodiumStatus status;
  double value;

  if (next == NULL || next->n_filled < 2 || next->extent != next[1].extent
      || count_leading_gaps (scan, next) > count_leading_gaps (scan, next + 1)
      || (next->extent == record->extent && next->line == record->line + 1))
    return FALSE;
  for (int i = 0; i < next->extent; i++)
    {
      const char *text = get_fields (scan, next)[i];

      if (is_number (text, &value) || podium_cell_to_status (text, &status)
          || (i >= count_leading_gaps (scan, next) && podium_cell_is_missing (text)))
        return FALSE;
    }
  return TRUE;
}

/* The first record that is mostly filled and as wide as most of the others, or -1. */
static int
find_headings (const Scan *scan)
{
  guint n_sampled = MIN (scan->records->len, SAMPLE_RECORDS);
  int margin = G_MAXINT; /* the empty columns to the left of the table */

  for (guint i = n_sampled / 2; i < n_sampled; i++)
    margin = MIN (margin, count_leading_gaps (scan, get_record (scan, i)));
  for (guint i = 0; i < n_sampled; i++)
    {
      const Record *record = get_record (scan, i);
      guint n_wider = 0;

      for (guint j = i + 1; j < n_sampled; j++)
        n_wider += get_record (scan, j)->extent > record->extent;
      if (record->n_filled >= 2 && 2 * record->n_filled > record->extent - margin
          && 2 * n_wider < n_sampled - i && !is_title (scan, i))
        return (int) i;
    }
  return -1;
}

/* Headings may count 1, 2, 3, but other numbers give away a row of results. */
static gboolean
holds_results (char **fields, int count)
{
  double previous = NAN;
  int n_numbers = 0;
  gboolean counts_up = TRUE;
  double value;

  for (int i = 0; i < count; i++)
    if (is_number (fields[i], &value))
      {
        counts_up &= n_numbers++ == 0 || value == previous + 1;
        previous = value;
      }
  return 3 * n_numbers >= count && !(counts_up && n_numbers >= 2);
}

static gboolean
is_footer (const PodiumSheet *sheet, const Scan *scan, guint index)
{
  const Record *record = get_record (scan, index);
  int column = count_leading_gaps (scan, record);
  const char *label = get_fields (scan, record)[column];
  /* A solver may well be called "median". */
  gboolean names_solver =
      column < sheet->n_columns && record->n_filled > 2
      && !podium_cell_is_missing (get_fields (scan, record)[column + 1])
      && podium_cell_is_one_of (sheet->columns[column].heading,
                                PODIUM_SOLVER_HEADINGS "|" PODIUM_METHOD_HEADINGS);
  gboolean stands_apart = record->line > get_record (scan, index - 1)->line + 1;

  return (!names_solver && g_regex_match_simple (SUMMARY_PATTERN, label, G_REGEX_CASELESS, 0))
         || (record->n_filled == 1
             && (record->n_fields == 1 || stands_apart || strchr (label, ' ') != NULL));
}

static gboolean
repeats_headings (const PodiumSheet *sheet, char **fields, int count)
{
  for (int i = 0; i < count; i++)
    if (!g_str_equal (fields[i], sheet->columns[i].heading))
      return FALSE;
  return count == sheet->n_columns;
}

/* Units below the headings: nothing in the first cell, and no number in any. */
static gboolean
holds_units (const Scan *scan, guint index)
{
  const Record *record = get_record (scan, index);
  char **fields = get_fields (scan, record);

  for (int i = 0; i < record->extent; i++)
    if (strpbrk (fields[i], "0123456789") != NULL)
      return FALSE;
  return *fields[0] == '\0';
}

static gboolean
fill_sheet (PodiumSheet *sheet, const Scan *scan, GError **error)
{
  int first = find_headings (scan);
  const Record *headings = first >= 0 ? get_record (scan, first) : NULL;
  guint end = scan->records->len;

  if (headings == NULL)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                           _ ("this is not a table in UTF-8 text with commas, semicolons or tabs "
                              "between its columns"));
  if (!podium_sheet_set_headings (sheet, get_fields (scan, headings), headings->extent, error))
    return FALSE;
  if (holds_results (get_fields (scan, headings), headings->extent))
    return podium_fail_at (
        error, PODIUM_ERROR_INVALID, sheet->file_name, headings->line,
        _ ("a row with a heading for each of the %d columns must come before this one"),
        headings->extent);
  while (end > (guint) first + 1 && is_footer (sheet, scan, end - 1))
    end--;
  if (end > (guint) first + 1 && holds_units (scan, first + 1))
    first++;

  for (guint i = first + 1; i < end; i++)
    {
      const Record *record = get_record (scan, i);
      char **fields = get_fields (scan, record);

      if (record->extent > sheet->n_columns || (record->n_fields == 1 && record->extent == 1))
        return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, record->line,
                               _ ("the number of cells is %d, but that of headings is %d"),
                               record->extent, sheet->n_columns);
      if (!repeats_headings (sheet, fields, record->extent)
          && !podium_sheet_add_row (sheet, fields, record->extent, record->line, error))
        return FALSE;
    }
  return TRUE;
}

/* A number such as 1,5 or 0.125 shows the mark; 1,500 and 1.500 do not. */
static char
find_decimal_mark (const PodiumSheet *sheet, char separator)
{
  gboolean has_point = FALSE;
  gboolean has_comma = FALSE;
  gboolean has_open_comma = FALSE;
  double value;

  for (guint i = 0; i < sheet->cells->len; i++)
    {
      const char *text = sheet->cells->pdata[i];
      gboolean with_comma = strchr (text, ',') != NULL;
      char mark = with_comma || !has_point ? podium_cell_find_decimal_mark (text) : 0;

      has_point |= mark == '.';
      has_comma |= mark == ',';
      has_open_comma |= mark == 0 && with_comma && podium_cell_to_number (text, ',', &value);
    }
  if (has_point != has_comma)
    return has_point ? '.' : ',';
  return has_point || has_open_comma || separator == ';' ? 0 : '.';
}

PodiumSheet *
podium_csv_parse (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (PodiumSheet) sheet = podium_sheet_new (file_name);
  g_autofree char *text = podium_text_from_bytes (bytes);
  char separator = find_separator (text);
  g_auto (Scan) scan = scan_text (text, separator, sheet->strings, G_MAXUINT);

  if (scan.is_too_wide)
    podium_fail_at (error, PODIUM_ERROR_LIMIT, file_name, scan.line,
                    _ ("the limit on columns is %d"), PODIUM_SHEET_MAX_COLUMNS);
  else if (scan.fields->len > PODIUM_SHEET_MAX_CELLS)
    podium_fail_at (error, PODIUM_ERROR_LIMIT, file_name, scan.line, _ ("the limit on cells is %d"),
                    PODIUM_SHEET_MAX_CELLS);
  else if (scan.is_open)
    podium_fail_at (error, PODIUM_ERROR_INVALID, file_name, scan.current.line,
                    _ ("a quote is not closed"));
  else if (fill_sheet (sheet, &scan, error))
    {
      sheet->decimal_mark = find_decimal_mark (sheet, separator);
      return g_steal_pointer (&sheet);
    }
  return NULL;
}

void
podium_csv_append_text (GString *out, const char *text)
{
  g_autofree char *guarded = g_strconcat (looks_like_formula (text) ? "'" : "", text, NULL);
  gsize length = strlen (guarded);
  gsize start = out->len;

  if (strpbrk (guarded, SEPARATORS "\"\r\n") == NULL)
    {
      g_string_append (out, guarded);
      return;
    }
  g_string_set_size (out, start + csv_write (NULL, 0, guarded, length));
  csv_write (out->str + start, out->len - start, guarded, length);
}
