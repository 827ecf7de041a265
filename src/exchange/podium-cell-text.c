#include "exchange/podium-cell-text.h"

#include "base/podium-text.h"

#include <math.h>

#define MAX_NUMBER_LENGTH 400
#define MINUS_SIGN 0x2212

gboolean
podium_cell_is_one_of (const char *text, const char *words)
{
  gsize length = strlen (text);

  while (*words != '\0')
    {
      gsize word_length = strcspn (words, "|");

      if (word_length == length && g_ascii_strncasecmp (text, words, length) == 0)
        return TRUE;
      words += word_length + (words[word_length] == '|');
    }
  return FALSE;
}

gboolean
podium_cell_is_missing (const char *text)
{
  return *text == '\0'
         || podium_cell_is_one_of (text, "?|na|nan|-nan|n/a|#n/a|<na>|n.a.|null|none|-|--|–|—|.");
}

static gboolean
is_thousands_mark (gunichar c, char decimal_mark)
{
  return c == (decimal_mark == '.' ? ',' : '.') || c == '\'' || c == 0x2019
         || g_unichar_isspace (c);
}

/* Copies the whole part of a number without its thousands marks. Returns what follows it, or NULL
 * if the marks stand in the wrong places. */
static const char *
copy_whole_part (const char *text, char decimal_mark, char **out)
{
  static const char digits[] = "0123456789";
  gsize length = strspn (text, digits);
  gboolean may_be_grouped = length >= 1 && length <= 3 && *text != '0';

  for (;;)
    {
      memcpy (*out, text, length);
      *out += length;
      text += length;
      if (!is_thousands_mark (g_utf8_get_char (text), decimal_mark)
          || !g_ascii_isdigit (*g_utf8_next_char (text)))
        return text;
      text = g_utf8_next_char (text);
      length = strspn (text, digits);
      if (!may_be_grouped || length != 3)
        return NULL;
    }
}

static gboolean
read_formatted (const char *text, char decimal_mark, double *value)
{
  char plain[MAX_NUMBER_LENGTH + sizeof "e-2"];
  char *out = plain;

  if (strlen (text) >= MAX_NUMBER_LENGTH)
    return FALSE;
  if (*text == '-' || *text == '+' || g_utf8_get_char (text) == MINUS_SIGN)
    {
      *out++ = *text == '+' ? '+' : '-';
      text = g_utf8_next_char (text);
    }
  text = copy_whole_part (text, decimal_mark, &out);
  if (text == NULL)
    return FALSE;
  if (*text == decimal_mark)
    {
      *out++ = '.';
      text++;
    }
  for (; g_ascii_isdigit (*text) || (*text != '\0' && strchr ("eE+-", *text) != NULL); text++)
    *out++ = *text;
  while (g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  g_stpcpy (out, *text == '%' ? "e-2" : "");
  return text[*text == '%'] == '\0' && podium_text_to_double (plain, value);
}

gboolean
podium_cell_to_number (const char *text, char decimal_mark, double *value)
{
  double other;

  if (decimal_mark == '.' && podium_text_to_double (text, value))
    return TRUE;
  if (decimal_mark != 0 && read_formatted (text, decimal_mark, value))
    return TRUE;
  if (decimal_mark == 0 && read_formatted (text, '.', value))
    return !read_formatted (text, ',', &other) || other == *value;
  if (decimal_mark == 0 && read_formatted (text, ',', value))
    return TRUE;

  if (podium_cell_is_missing (text))
    *value = NAN;
  else if (podium_cell_is_one_of (text + (*text == '-' || *text == '+'), "inf|infinity|∞"))
    *value = *text == '-' ? -INFINITY : INFINITY;
  else
    return FALSE;
  return TRUE;
}

char
podium_cell_find_decimal_mark (const char *text)
{
  double value;
  gboolean with_point;

  if (strpbrk (text, ".,") == NULL)
    return 0;
  with_point = read_formatted (text, '.', &value);
  if (with_point == read_formatted (text, ',', &value))
    return 0;
  return with_point ? '.' : ',';
}

gboolean
podium_cell_to_status (const char *text, PodiumStatus *status)
{
  static const char *const words[] = {
    [PODIUM_STATUS_NOT_RUN] = "not-run|not run|not_run|skipped",
    [PODIUM_STATUS_OK] = ("ok|solved|success|done|finished|completed|optimal|feasible|sat|unsat|"
                          "true|yes|" PODIUM_CELL_MIXED),
    [PODIUM_STATUS_TIMEOUT] = ("timeout|time out|time-out|timed out|time limit|timelimit|to|t/o|"
                               "t.o.|tle|tl|dnf|unsolved|false|no"),
    [PODIUM_STATUS_CRASHED] = "crash|crashed|memout|oom|mo|m/o|error|err|fail|failed|other",
    [PODIUM_STATUS_INVALID] = "invalid|infeasible|wrong|not_applicable",
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (podium_cell_is_one_of (text, words[i]))
      {
        *status = i;
        return TRUE;
      }
  return FALSE;
}
