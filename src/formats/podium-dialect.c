#include "formats/podium-dialect.h"

#include "formats/podium-scanner.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"
#define MINUS_SIGN "\u2212"
#define RIGHT_ARROW "\u2192"
#define GROUP_DIGITS 3

typedef struct
{
  gboolean parts_numbers;  /* a row such as 1,16.5,96 */
  gboolean marks_decimals; /* a row such as 1;16,5;96 */
  gboolean has_points;
} Evidence;

/* @replacement is as long as @mark. */
static void
overwrite (char *text, const char *mark, const char *replacement)
{
  for (char *at = text; (at = strstr (at, mark)) != NULL;)
    for (const char *c = replacement; *c != '\0'; c++)
      *at++ = *c;
}

static void
clean_typography (char *text)
{
  overwrite (text, NO_BREAK_SPACE, "  ");
  overwrite (text, MINUS_SIGN, "  -");
  /* Quotes enclose a spreadsheet's cells, as tabs do. */
  overwrite (text, "\",", "\t\t");
  overwrite (text, ",\"", "\t\t");
  overwrite (text, "\"", "\t");
}

static void
weigh_row (PodiumScanner row, Evidence *evidence)
{
  gboolean has_cells = strcspn (row.at, ";\t\r\n") < strcspn (row.at, "\r\n");
  gboolean is_one_word = podium_scanner_count_words (&row) == 1;

  for (PodiumWord word; (word = podium_scanner_take_word (&row)).length > 0;)
    {
      const char *end = word.start + word.length;
      const char *comma = memchr (word.start, ',', word.length);

      evidence->has_points |= memchr (word.start, '.', word.length) != NULL;
      if (comma == NULL)
        continue;
      if (memchr (comma + 1, ',', end - comma - 1) != NULL)
        evidence->parts_numbers |= is_one_word;
      else if (has_cells && !is_one_word && end - comma - 1 != GROUP_DIGITS)
        evidence->marks_decimals = TRUE;
    }
}

static gboolean
has_comma_before_number (const char *text)
{
  for (const char *at = text; (at = strchr (at, ',')) != NULL; at++)
    if (podium_scanner_at_number (&(PodiumScanner){ .at = at + 1 }))
      return TRUE;
  return FALSE;
}

void
podium_dialect_clean_instance (char *text)
{
  Evidence evidence = { 0 };

  clean_typography (text);
  if (!has_comma_before_number (text))
    return;
  for (PodiumScanner row = { .at = text }; podium_scanner_next_line (&row);)
    if (podium_scanner_at_number (&row))
      weigh_row (row, &evidence);

  if (evidence.parts_numbers && !evidence.marks_decimals)
    g_strdelimit (text, ",", ' ');
  else if (evidence.marks_decimals && !evidence.parts_numbers && !evidence.has_points)
    for (char *at = text + 1; (at = strchr (at, ',')) != NULL; at++)
      if (g_ascii_isdigit (at[-1]) && g_ascii_isdigit (at[1]))
        *at = '.';
}

void
podium_dialect_clean_solution (char *text)
{
  clean_typography (text);
  overwrite (text, "->", "  ");
  overwrite (text, RIGHT_ARROW, "   ");
  for (char *at = text; (at = strpbrk (at, ",[]-")) != NULL; at++)
    if (*at != '-' || (at > text && g_ascii_isdigit (at[-1])))
      *at = ' ';
}
