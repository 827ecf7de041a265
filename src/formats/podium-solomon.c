#include "formats/podium-readers.h"

#include <glib/gi18n.h>

#define N_COLUMNS 7

gboolean
podium_solomon_detect (PodiumScanner line)
{
  PodiumWord first = podium_scanner_take_key (&line);

  return podium_word_is (first, "VEHICLE")
         && (podium_scanner_at_line_end (&line)
             || podium_word_is (podium_scanner_take_key (&line), "NUMBER"));
}

static gboolean
starts_customers (PodiumScanner line)
{
  return g_ascii_strncasecmp (line.at, "CUST", 4) == 0;
}

/* The number of vehicles and their capacity, whether below their captions or beside them. */
static gboolean
read_fleet (PodiumScanner *scanner, PodiumRouting *routing, GError **error)
{
  PodiumScanner start = *scanner;
  gint64 numbers[3] = { 0 };
  int count = 0;

  while (count < 3 && podium_scanner_find_word (scanner) && !starts_customers (*scanner))
    if (!podium_scanner_at_number (scanner))
      podium_scanner_take_key (scanner);
    else if (!podium_scanner_take_whole (scanner, &numbers[count++], error))
      return FALSE;
  if (count != 2 || numbers[0] < 1)
    return podium_scanner_fail (
        &start, error, INVALID,
        _ ("VEHICLE needs one number of vehicles and one capacity, and then "
           "CUSTOMER. Podium does not model mixed fleets"));
  routing->max_vehicles = (int) MIN (numbers[0], G_MAXINT);
  routing->capacity = numbers[1];
  return TRUE;
}

static gboolean
read_node (PodiumScanner *scanner, PodiumRouting *routing, int node, GError **error)
{
  PodiumScanner start = *scanner;
  gint64 id;

  if (!podium_scanner_take_whole (scanner, &id, error))
    return FALSE;
  if (id != routing->file_ids[node])
    return podium_scanner_fail (scanner, error, INVALID,
                                _ ("This row should be customer %d, but it is customer %.0f"),
                                routing->file_ids[node], (double) id);
  if (!podium_scanner_take_number (scanner, &routing->x[node], error)
      || !podium_scanner_take_number (scanner, &routing->y[node], error)
      || !podium_scanner_take_whole (scanner, &routing->demand[node], error)
      || !podium_scanner_take_number (scanner, &routing->ready[node], error)
      || !podium_scanner_take_number (scanner, &routing->due[node], error)
      || !podium_scanner_take_number (scanner, &routing->service[node], error))
    return FALSE;
  if (podium_scanner_at_number (scanner))
    return podium_scanner_fail (scanner, error, UNSUPPORTED,
                                _ ("This row has %d columns instead of %d. Podium does not model "
                                   "further ones, such as pickups and deliveries"),
                                podium_scanner_count_words (&start), N_COLUMNS);
  return podium_scanner_expect_line_end (scanner, error);
}

static int
count_rows (PodiumScanner scanner)
{
  int n_rows = 0;

  for (gboolean more = !podium_scanner_at_line_end (&scanner);
       more && !podium_word_is (podium_scanner_take_word (&scanner), "EOF");
       more = podium_scanner_next_line (&scanner))
    n_rows++;
  return n_rows;
}

gboolean
podium_solomon_read (PodiumScanner scanner, PodiumRoutingDraft *draft, GError **error)
{
  PodiumRouting *routing = &draft->routing;
  double **columns[] = { &routing->x, &routing->y, &routing->ready, &routing->due,
                         &routing->service };

  while (podium_scanner_next_line (&scanner) && !podium_solomon_detect (scanner))
    continue;
  if (!read_fleet (&scanner, routing, error))
    return FALSE;
  while (!podium_scanner_at_number (&scanner) && podium_scanner_next_line (&scanner))
    continue;
  if (!podium_routing_draft_set_size (draft, count_rows (scanner), *scanner.at == '1' ? 1 : 0,
                                      scanner.line, error))
    return FALSE;

  routing->demand = g_new (gint64, routing->n_nodes);
  for (guint i = 0; i < G_N_ELEMENTS (columns); i++)
    *columns[i] = g_new (double, routing->n_nodes);
  for (int node = 0; node < routing->n_nodes; node++, podium_scanner_next_line (&scanner))
    if (!read_node (&scanner, routing, node, error))
      return FALSE;
  return TRUE;
}
