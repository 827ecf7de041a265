#include "formats/podium-tsplib-outline.h"

#include "formats/podium-readers.h"

#include <glib/gi18n.h>

static const char *const keys[] = {
  [PODIUM_TSPLIB_TYPE] = "TYPE",
  [PODIUM_TSPLIB_DIMENSION] = "DIMENSION",
  [PODIUM_TSPLIB_EDGE_WEIGHT_TYPE] = "EDGE_WEIGHT_TYPE",
  [PODIUM_TSPLIB_EDGE_WEIGHT_FORMAT] = "EDGE_WEIGHT_FORMAT",
  [PODIUM_TSPLIB_SCALE] = "SCALE",
  [PODIUM_TSPLIB_ROUNDING] = "ROUNDING",
  [PODIUM_TSPLIB_EDGE_WEIGHT_SECTION] = "EDGE_WEIGHT_SECTION",
  [PODIUM_TSPLIB_NODE_COORD_SECTION] = "NODE_COORD_SECTION",
  [PODIUM_TSPLIB_DISPLAY_DATA_SECTION] = "DISPLAY_DATA_SECTION",
  [PODIUM_TSPLIB_CAPACITY] = "CAPACITY",
  [PODIUM_TSPLIB_VEHICLES] = "VEHICLES",
  [PODIUM_TSPLIB_DISTANCE] = "DISTANCE",
  [PODIUM_TSPLIB_SERVICE_TIME] = "SERVICE_TIME",
  [PODIUM_TSPLIB_DEMAND_SECTION] = "DEMAND_SECTION",
  [PODIUM_TSPLIB_SERVICE_TIME_SECTION] = "SERVICE_TIME_SECTION",
  [PODIUM_TSPLIB_TIME_WINDOW_SECTION] = "TIME_WINDOW_SECTION",
  [PODIUM_TSPLIB_DEPOT_SECTION] = "DEPOT_SECTION",
  [PODIUM_TSPLIB_N_KEYS] = NULL,
};

/* Keys that decide no result. */
static const char *const remarks[] = {
  "NAME",
  "COMMENT",
  "DISPLAY_DATA_TYPE",
  "NODE_COORD_TYPE",
  "BEST_KNOWN",
  "OPTIMAL_VALUE",
  "OPTIMUM",
  "AUTHOR",
  "DATE",
  "SOURCE",
  NULL,
};

static gboolean
is_in_capitals (PodiumWord key)
{
  return strspn (key.start, G_CSET_A_2_Z "_") == (gsize) key.length;
}

static gboolean
has_sign (PodiumWord key, const PodiumScanner *rest)
{
  return (gssize) strcspn (key.start, ":=\r\n") < rest->at - key.start;
}

/* A title may start with a key's word: "Distance table of May". */
static gboolean
is_prose (PodiumWord key, const PodiumScanner *rest)
{
  return !is_in_capitals (key) && !has_sign (key, rest) && !podium_scanner_at_number (rest)
         && podium_scanner_count_words (rest) > 1;
}

gboolean
podium_tsplib_detect (PodiumScanner line)
{
  PodiumWord key = podium_scanner_take_key (&line);

  if (is_prose (key, &line))
    return FALSE;
  return podium_word_is (key, "TYPE") || podium_word_is (key, "DIMENSION")
         || podium_word_is (key, "EDGE_WEIGHT_TYPE") || podium_word_has_suffix (key, "_SECTION");
}

/* Tells an unknown key from a title that someone typed above the header. */
static gboolean
looks_like_key (PodiumWord key, const PodiumScanner *rest)
{
  return podium_word_has_suffix (key, "_SECTION")
         || (has_sign (key, rest)
             && (memchr (key.start, '_', key.length) != NULL || is_in_capitals (key)));
}

/* Headings such as "id x y" above a section's rows. */
static gboolean
is_caption (PodiumWord first, const PodiumScanner *rest)
{
  static const char *const words[] = { "id", "node", "no", "no.", "city", "customer", NULL };

  return podium_word_find (first, words) >= 0 && !has_sign (first, rest);
}

static gboolean
refuse_key (const PodiumScanner *scanner, PodiumWord key, GError **error)
{
  if (podium_word_is (key, "TOUR_SECTION"))
    return podium_scanner_fail (scanner, error, INVALID, _ ("This is a tour, not an instance"));
  return podium_scanner_fail (
      scanner, error, UNSUPPORTED,
      _ ("Podium does not model “%.*s”, and leaving it out could change the problem"),
      PODIUM_WORD_ARGS (key));
}

static gboolean
check_after_end (PodiumScanner *scanner, GError **error)
{
  while (podium_scanner_next_line (scanner))
    if (podium_tsplib_detect (*scanner))
      return podium_scanner_fail (scanner, error, INVALID, _ ("The data goes on after EOF"));
  return TRUE;
}

gboolean
podium_tsplib_outline (PodiumScanner scanner,
                       PodiumTsplibEntry entries[PODIUM_TSPLIB_N_KEYS],
                       GError **error)
{
  PodiumTsplibEntry *section = NULL;
  gboolean started = FALSE;

  for (int i = 0; i < PODIUM_TSPLIB_N_KEYS; i++)
    entries[i] = (PodiumTsplibEntry){ keys[i], FALSE, { scanner.file, "", 0 } };

  while (podium_scanner_next_line (&scanner))
    {
      PodiumWord key;
      int index;

      if (started && podium_scanner_at_number (&scanner))
        {
          if (section == NULL)
            return podium_scanner_fail (
                &scanner, error, INVALID,
                _ ("These numbers need a heading above them, such as NODE_COORD_SECTION"));
          section->n_rows++;
          continue;
        }

      key = podium_scanner_take_key (&scanner);
      if (podium_word_is (key, "EOF"))
        return check_after_end (&scanner, error);
      if (!started && is_prose (key, &scanner))
        continue;
      if (section != NULL && section->n_rows == 0 && is_caption (key, &scanner))
        {
          scanner.at += strcspn (scanner.at, "\r\n");
          section->value = scanner;
          continue;
        }
      index = podium_word_find (key, keys);
      if (index < 0 && podium_word_find (key, remarks) < 0)
        {
          if (started || looks_like_key (key, &scanner))
            return refuse_key (&scanner, key, error);
          continue;
        }

      started = TRUE;
      section = NULL;
      if (index < 0)
        continue;
      if (entries[index].present)
        return podium_scanner_fail (&scanner, error, INVALID, _ ("%s is given twice"), keys[index]);
      entries[index] = (PodiumTsplibEntry){ keys[index], TRUE, scanner };
      if (podium_word_has_suffix (key, "_SECTION"))
        {
          section = &entries[index];
          section->n_rows = podium_scanner_at_number (&scanner) ? 1 : 0;
        }
    }
  return TRUE;
}
