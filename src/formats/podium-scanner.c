#include "formats/podium-scanner.h"

#include "formats/podium-limits.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SHOWN_BYTES 40
#define MAX_EXACT_DIGITS 15

static inline gboolean
is_line_end (char c)
{
  return c == '\n' || c == '\r' || c == '\0';
}

static inline gboolean
is_separator (const char *at)
{
  if ((guchar) *at <= ' ')
    return !is_line_end (*at);
  if (*at == ',')
    return (guchar) at[1] <= ' ' || at[1] == ',';
  return *at == ';';
}

static inline void
skip_separators (PodiumScanner *self)
{
  while (is_separator (self->at))
    self->at++;
}

gboolean
podium_scanner_next_line (PodiumScanner *self)
{
  do
    {
      if (self->line > 0)
        {
          while (!is_line_end (*self->at))
            self->at++;
          if (*self->at == '\0')
            return FALSE;
          self->at += self->at[0] == '\r' && self->at[1] == '\n' ? 2 : 1;
        }
      self->line++;
      skip_separators (self);
    }
  while (is_line_end (*self->at) || *self->at == '#');
  return TRUE;
}

gboolean
podium_scanner_at_line_end (const PodiumScanner *self)
{
  return is_line_end (*self->at);
}

gboolean
podium_scanner_find_word (PodiumScanner *self)
{
  return !is_line_end (*self->at) || podium_scanner_next_line (self);
}

gboolean
podium_scanner_at_number (const PodiumScanner *self)
{
  const char *at = self->at + (*self->at == '-' || *self->at == '+');

  return g_ascii_isdigit (at[*at == '.']);
}

int
podium_scanner_count_words (const PodiumScanner *self)
{
  PodiumScanner ahead = *self;
  int count = 0;

  while (podium_scanner_take_word (&ahead).length > 0)
    count++;
  return count;
}

PodiumWord
podium_scanner_take_word (PodiumScanner *self)
{
  PodiumWord word = { self->at, 0 };

  while (!is_line_end (*self->at) && !is_separator (self->at))
    self->at++;
  word.length = (int) (self->at - word.start);
  skip_separators (self);
  return word;
}

static inline gboolean
ends_key (char c)
{
  return c == ':' || c == '=' || c == ',';
}

PodiumWord
podium_scanner_take_key (PodiumScanner *self)
{
  PodiumWord word = podium_scanner_take_word (self);

  for (int i = 0; i < word.length; i++)
    if (ends_key (word.start[i]))
      {
        word.length = i;
        self->at = word.start + i;
      }
  if (ends_key (*self->at))
    {
      self->at++;
      skip_separators (self);
    }
  return word;
}

/* Most numbers are a few digits and perhaps a point. One division of two exact values then rounds
 * as strtod() does, in a fraction of its time. */
static gboolean
parse_plain_number (PodiumWord word, double *value)
{
  gint64 digits = 0;
  gint64 divisor = 0;

  if (word.length > MAX_EXACT_DIGITS || !g_ascii_isdigit (*word.start))
    return FALSE;
  for (int i = 0; i < word.length; i++)
    if (g_ascii_isdigit (word.start[i]))
      {
        digits = 10 * digits + (word.start[i] - '0');
        divisor *= 10;
      }
    else if (word.start[i] == '.' && divisor == 0)
      divisor = 1;
    else
      return FALSE;
  *value = divisor > 1 ? (double) digits / (double) divisor : (double) digits;
  return TRUE;
}

gboolean
podium_word_to_number (PodiumWord word, double *value)
{
  char *end;

  if (word.length == 0)
    return FALSE;
  if (parse_plain_number (word, value))
    return TRUE;
  /* Adding zero turns -0 into 0, which keeps fingerprints equal. */
  *value = g_ascii_strtod (word.start, &end) + 0.0;
  return end == word.start + word.length && isfinite (*value)
         && strspn (word.start, "0123456789+-.eE") >= (gsize) word.length;
}

gboolean
podium_scanner_take_number (PodiumScanner *self, double *value, GError **error)
{
  PodiumWord word = podium_scanner_take_word (self);

  if (podium_word_to_number (word, value))
    return TRUE;
  *value = 0;
  if (word.length == 0)
    return podium_scanner_fail (self, error, INVALID, _ ("A number is missing from this line"));
  if (memchr (word.start, ',', word.length) != NULL)
    return podium_scanner_fail (self, error, INVALID,
                                _ ("“%.*s” is not a number: write decimals with a point, and put "
                                   "blanks between numbers instead of commas"),
                                PODIUM_WORD_ARGS (word));
  return podium_scanner_fail (self, error, INVALID, _ ("“%.*s” is not a number"),
                              PODIUM_WORD_ARGS (word));
}

gboolean
podium_scanner_take_whole (PodiumScanner *self, gint64 *value, GError **error)
{
  PodiumScanner start = *self;
  PodiumWord word;
  double number;

  *value = 0;
  if (!podium_scanner_take_number (self, &number, error))
    return FALSE;
  if (fabs (number) <= PODIUM_MAX_MAGNITUDE && (double) (gint64) number == number)
    {
      *value = (gint64) number;
      return TRUE;
    }
  word = podium_scanner_take_word (&start);
  if (fabs (number) > PODIUM_MAX_MAGNITUDE)
    return podium_scanner_fail (self, error, LIMIT, _ ("%.*s is past the limit of %g"),
                                PODIUM_WORD_ARGS (word), PODIUM_MAX_MAGNITUDE);
  return podium_scanner_fail (self, error, INVALID, _ ("%.*s is not a whole number"),
                              PODIUM_WORD_ARGS (word));
}

gboolean
podium_scanner_expect_line_end (PodiumScanner *self, GError **error)
{
  PodiumWord word = podium_scanner_take_word (self);

  return word.length == 0 || *word.start == '#'
         || podium_scanner_fail (self, error, INVALID, _ ("The line should end before “%.*s”"),
                                 PODIUM_WORD_ARGS (word));
}

gboolean
podium_word_is (PodiumWord word, const char *text)
{
  return g_ascii_strncasecmp (word.start, text, word.length) == 0 && text[word.length] == '\0';
}

gboolean
podium_word_has_suffix (PodiumWord word, const char *suffix)
{
  int length = (int) strlen (suffix);

  return word.length >= length
         && podium_word_is ((PodiumWord){ word.start + word.length - length, length }, suffix);
}

int
podium_word_find (PodiumWord word, const char *const *texts)
{
  for (int i = 0; texts[i] != NULL; i++)
    if (podium_word_is (word, texts[i]))
      return i;
  return -1;
}

int
podium_word_get_shown_length (PodiumWord word)
{
  if (word.length <= MAX_SHOWN_BYTES)
    return word.length;
  return (int) (g_utf8_find_prev_char (word.start, word.start + MAX_SHOWN_BYTES) - word.start);
}
