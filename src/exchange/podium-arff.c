#include "exchange/podium-arff.h"

#include "base/podium-text.h"

#include <glib/gi18n.h>

#define BLANKS " \t"

typedef struct
{
  PodiumSheet *sheet;
  GPtrArray *words; /* the attributes so far, or the values of one row */
  guint line;
} Parser;

static gboolean
refuse (Parser *parser, const char *reason, GError **error)
{
  return podium_fail_at (error, PODIUM_ERROR_INVALID, parser->sheet->file_name, parser->line, "%s",
                         reason);
}

/* Takes the quotes and escapes out of the word at *cursor, in place. Returns its length, or -1. */
static gssize
unquote (char **cursor)
{
  char *start = *cursor;
  char quote = *start;
  char *out = start;
  char *in;

  for (in = start + 1; *in != quote || in[1] == quote; in++)
    {
      gboolean escaped = *in == quote || (*in == '\\' && in[1] && strchr ("\\'\"%nrt", in[1]));

      if (*in == '\0')
        return -1;
      in += escaped;
      if (escaped && g_ascii_isalpha (*in))
        *in = *in == 'n' ? '\n' : *in == 'r' ? '\r' : '\t';
      *out++ = *in;
    }
  *cursor = in + 1;
  return out - start;
}

/* A name may hold a percent sign, but after a blank that starts a comment. */
static gsize
measure_bare_word (const char *start, const char *stops)
{
  gsize length = strcspn (start, stops);

  for (gsize i = 1; i < length; i++)
    if (start[i] == '%' && g_ascii_isspace (start[i - 1]))
      return i;
  return length;
}

static gboolean
read_word (Parser *parser, char **cursor, const char *stops, GError **error)
{
  char *start = *cursor + strspn (*cursor, BLANKS);
  gssize length;

  *cursor = start;
  if (*start == '\'' || *start == '"')
    length = unquote (cursor);
  else
    {
      length = (gssize) measure_bare_word (start, stops);
      *cursor += length;
      while (length > 0 && g_ascii_isspace (start[length - 1]))
        length--;
    }
  if (length < 0)
    return refuse (parser, _ ("a quote is not closed"), error);
  g_ptr_array_add (parser->words,
                   g_string_chunk_insert_len (parser->sheet->strings, start, length));
  *cursor += strspn (*cursor, BLANKS);
  return TRUE;
}

static gboolean
read_row (Parser *parser, char *text, GError **error)
{
  PodiumSheet *sheet = parser->sheet;

  if (*text == '{')
    return refuse (parser, _ ("sparse rows are not part of the ASlib format"), error);
  if (strchr (text, ',') == NULL)
    g_strdelimit (g_strchomp (text), "\t", ',');
  parser->words->len = 0;
  do
    if (!read_word (parser, &text, ",", error))
      return FALSE;
  while (*text++ == ',' && parser->words->len <= PODIUM_SHEET_MAX_COLUMNS);

  if (strchr (",%", text[-1]) == NULL)
    return refuse (parser, _ ("a comma is missing after a quote"), error);
  /* A spreadsheet fills up each row to the width of the widest. */
  while ((int) parser->words->len > sheet->n_columns
         && *(char *) parser->words->pdata[parser->words->len - 1] == '\0')
    parser->words->len--;
  if ((int) parser->words->len != sheet->n_columns)
    return podium_fail_at (
        error, PODIUM_ERROR_INVALID, sheet->file_name, parser->line,
        _ ("the number of values between commas is %u, but that of attributes is %d"),
        parser->words->len, sheet->n_columns);
  return podium_sheet_add_row (sheet, (char **) parser->words->pdata, sheet->n_columns,
                               parser->line, error);
}

static char *
skip_keyword (char *text, const char *keyword)
{
  return g_ascii_strncasecmp (text, keyword, strlen (keyword)) == 0 ? text + strlen (keyword)
                                                                    : NULL;
}

static gboolean
read_declaration (Parser *parser, char *text, GError **error)
{
  char *attribute = skip_keyword (text, "@attribute");

  if (attribute != NULL)
    return read_word (parser, &attribute, BLANKS "{", error);
  if (skip_keyword (text, "@data") == NULL)
    return TRUE;
  if (parser->words->len == 0)
    return refuse (parser, _ ("no @ATTRIBUTE line comes before @DATA"), error);
  return podium_sheet_set_headings (parser->sheet, (char **) parser->words->pdata,
                                    (int) parser->words->len, error);
}

PodiumSheet *
podium_arff_parse (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (PodiumSheet) sheet = podium_sheet_new (file_name);
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autofree char *text = podium_text_from_bytes (bytes);
  Parser parser = { sheet, words, 1 };

  for (char *next = text; *next != '\0'; parser.line++)
    {
      char *start = next + strspn (next, BLANKS);
      char *end = start + strcspn (start, "\r\n");

      next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
      *end = '\0';
      if (*start != '\0' && *start != '%'
          && !(sheet->n_columns > 0 ? read_row : read_declaration) (&parser, start, error))
        return NULL;
    }
  if (sheet->n_columns > 0)
    return g_steal_pointer (&sheet);
  podium_fail_at (error, PODIUM_ERROR_INVALID, file_name, 0,
                  _ ("this is not an ARFF file in UTF-8 text: it has no @DATA line"));
  return NULL;
}

void
podium_arff_append_word (GString *out, const char *word)
{
  if (*word != '\0' && strpbrk (word, " \t\r\n,'\"\\%{}?") == NULL)
    {
      g_string_append (out, word);
      return;
    }
  g_string_append_c (out, '\'');
  for (; *word != '\0'; word++)
    {
      if (strchr ("\\'\r\n", *word) != NULL)
        g_string_append_c (out, '\\');
      g_string_append_c (out, *word == '\n' ? 'n' : *word == '\r' ? 'r' : *word);
    }
  g_string_append_c (out, '\'');
}
