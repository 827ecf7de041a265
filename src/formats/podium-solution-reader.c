#include "base/podium-text.h"
#include "formats/podium-dialect.h"
#include "formats/podium-readers.h"

#include <glib/gi18n.h>

/* A solution as it is read. Repeats and omissions are kept, for the checker to report. */
typedef struct
{
  PodiumInstance *instance;
  const PodiumRouting *routing; /* NULL for packing */
  GArray *starts;
  GArray *members;
} Groups;

static void
start_group (Groups *groups)
{
  g_array_append_val (groups->starts, groups->members->len);
}

static guint
get_group_start (const Groups *groups)
{
  return g_array_index (groups->starts, guint, groups->starts->len - 1);
}

/* Some files write the depot at the ends of a route. */
static void
trim_depot (Groups *groups)
{
  GArray *members = groups->members;
  guint start = get_group_start (groups);

  if (members->len > start && g_array_index (members, int, members->len - 1) == 0)
    g_array_set_size (members, members->len - 1);
  if (members->len > start && g_array_index (members, int, start) == 0)
    g_array_remove_index (members, start);
}

/* Adds the next number, which lies from @lowest to @highest, less @offset. */
static gboolean
take_member (
    Groups *groups, PodiumScanner *scanner, int lowest, int highest, int offset, GError **error)
{
  gint64 number;
  int member;

  if (!podium_scanner_take_whole (scanner, &number, error))
    return FALSE;
  if (number < lowest || number > highest)
    return podium_scanner_fail (scanner, error, INVALID,
                                _ ("%.0f is not in this instance, whose numbers run from %d to %d"),
                                (double) number, lowest, highest);
  member = (int) number - offset;
  g_array_append_val (groups->members, member);
  return TRUE;
}

/* Passes over "Route #3:" or "Bin 3:", if the line starts so. "Routes: 5" is only a remark. */
static gboolean
take_label (PodiumScanner *line, const char *label)
{
  gsize length = strlen (label);
  PodiumScanner rest = *line;

  if (g_ascii_strncasecmp (line->at, label, length) != 0)
    return FALSE;
  rest.at += length;
  rest.at += strspn (rest.at, " \t;#_");
  if (!g_ascii_isdigit (*rest.at) && *rest.at != ':')
    return FALSE;
  podium_scanner_take_key (&rest);
  *line = rest;
  return TRUE;
}

static gboolean
read_lines (Groups *groups, PodiumScanner scanner, GError **error)
{
  gboolean is_packing = groups->routing == NULL;
  int size = podium_instance_get_size (groups->instance);

  while (podium_scanner_next_line (&scanner))
    {
      if (take_label (&scanner, is_packing ? "Bin" : "Route"))
        start_group (groups);
      else if (groups->starts->len > 0 && podium_scanner_at_number (&scanner)
               && podium_scanner_count_words (&scanner) > 1)
        return podium_scanner_fail (
            &scanner, error, INVALID,
            _ ("These numbers belong to no route or bin: keep each on one line"));
      else
        continue;

      while (!podium_scanner_at_line_end (&scanner))
        if (!(is_packing ? take_member (groups, &scanner, 1, size, 1, error)
                         : take_member (groups, &scanner, 0, size - 1, 0, error)))
          return FALSE;
      if (!is_packing)
        trim_depot (groups);
    }
  if (groups->starts->len > 0)
    return TRUE;
  return podium_fail_at (
      error, PODIUM_ERROR_INVALID, scanner.file, 0, "%s",
      is_packing ? _ ("This is not a packing: it has no line such as “Bin #1: 3 5” in UTF-8 text")
                 : _ ("This is not a solution: it has no TOUR_SECTION and no line such "
                      "as “Route #1: 3 5” in UTF-8 text"));
}

/* A solution leaves out node 0, so the tour is turned to start just after it. */
static void
open_tour (GArray *members)
{
  int skipped = PODIUM_ROUTING_START_SKIPPED;
  g_autofree int *before = NULL;
  guint start = 0;

  if (members->len > 1
      && g_array_index (members, int, 0) == g_array_index (members, int, members->len - 1))
    g_array_set_size (members, members->len - 1);
  while (start < members->len && g_array_index (members, int, start) != 0)
    start++;
  if (start == members->len)
    {
      g_array_append_val (members, skipped);
      return;
    }
  before = g_memdup2 (members->data, start * sizeof (int));
  g_array_remove_range (members, 0, start + 1);
  g_array_append_vals (members, before, start);
}

static gboolean
at_tour_end (PodiumScanner *scanner)
{
  PodiumScanner ahead;
  PodiumWord word;
  double number;

  if (!podium_scanner_find_word (scanner))
    return TRUE;
  ahead = *scanner;
  word = podium_scanner_take_word (&ahead);
  return podium_word_to_number (word, &number) ? number == -1 : podium_word_is (word, "EOF");
}

/* Tours count from 1, unless the instance's file counts from 0 and the tour does too. */
static int
find_first_id (const PodiumRouting *routing, PodiumScanner scanner)
{
  while (routing->file_ids[0] == 0 && !at_tour_end (&scanner))
    if (podium_word_is (podium_scanner_take_word (&scanner), "0"))
      return 0;
  return 1;
}

static gboolean
read_tour (Groups *groups, PodiumScanner scanner, GError **error)
{
  int first_id;

  if (podium_instance_get_problem (groups->instance) != &podium_problem_tsp)
    return podium_scanner_fail (&scanner, error, INVALID,
                                _ ("A tour solves a TSP, which this instance is not"));
  first_id = find_first_id (groups->routing, scanner);
  start_group (groups);
  while (!at_tour_end (&scanner))
    if (!take_member (groups, &scanner, first_id, groups->routing->n_nodes - 1 + first_id, first_id,
                      error))
      return FALSE;
  open_tour (groups->members);
  return TRUE;
}

static gboolean
read_text (Groups *groups, GBytes *bytes, const char *file_name, GError **error)
{
  g_autofree char *text = podium_text_from_bytes (bytes);
  PodiumScanner start = { file_name, text };

  podium_dialect_clean_solution (text);
  for (PodiumScanner scanner = start; podium_scanner_next_line (&scanner);)
    if (podium_word_is (podium_scanner_take_key (&scanner), "TOUR_SECTION"))
      return read_tour (groups, scanner, error);
  return read_lines (groups, start, error);
}

static gboolean
read_xml_route (Groups *groups, xmlNode *route, GHashTable *nodes, GError **error)
{
  start_group (groups);
  for (xmlNode *stop = podium_xml_find_child (route, "node"); stop != NULL;
       stop = podium_xml_find_next (stop, "node"))
    {
      gpointer position;
      gint64 id;
      int node;

      if (!podium_xml_get_whole (stop, "id", &id, error))
        return FALSE;
      if (id < 0 || id > G_MAXINT
          || !g_hash_table_lookup_extended (nodes, GINT_TO_POINTER (id), NULL, &position))
        return podium_xml_fail (stop, error, INVALID, _ ("There is no node %.0f"), (double) id);
      node = GPOINTER_TO_INT (position);
      g_array_append_val (groups->members, node);
    }
  trim_depot (groups);
  return TRUE;
}

/* Editions of an instance put the depot first or last. A route that starts and ends just outside
 * the customers 1 to n - 1 shows that the solution was written for such another edition. */
static void
map_ids (const PodiumRouting *routing, xmlNode *route, GHashTable *nodes)
{
  gint64 first = -1;
  gint64 last = -1;
  gboolean renumbered = xmlChildElementCount (route) > 2
                        && podium_xml_get_whole (xmlFirstElementChild (route), "id", &first, NULL)
                        && podium_xml_get_whole (xmlLastElementChild (route), "id", &last, NULL)
                        && first == last && first != routing->file_ids[0]
                        && (first == 0 || first == routing->n_nodes);

  for (int node = 0; node < routing->n_nodes; node++)
    {
      int id = !renumbered ? routing->file_ids[node] : node > 0 ? node : (int) first;

      g_hash_table_insert (nodes, GINT_TO_POINTER (id), GINT_TO_POINTER (node));
    }
}

static gboolean
read_vrp_rep (Groups *groups, GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (xmlDoc) document = podium_xml_parse (bytes, file_name, error);
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  xmlNode *root = xmlDocGetRootElement (document);
  xmlNode *routes = podium_xml_find_child (root, "routes");
  xmlNode *route = podium_xml_find_child (routes != NULL ? routes : root, "route");

  if (document == NULL)
    return FALSE;
  if (groups->routing == NULL || route == NULL)
    return podium_xml_fail (root, error, INVALID, _ ("This XML holds no routes for this instance"));
  map_ids (groups->routing, route, nodes);
  for (; route != NULL; route = podium_xml_find_next (route, "route"))
    if (!read_xml_route (groups, route, nodes, error))
      return FALSE;
  return TRUE;
}

PodiumSolution *
podium_formats_read_solution (PodiumInstance *instance,
                              GBytes *bytes,
                              const char *file_name,
                              GError **error)
{
  g_autoptr (GArray) starts = g_array_sized_new (FALSE, FALSE, sizeof (int), 16);
  g_autoptr (GArray) members = g_array_sized_new (FALSE, FALSE, sizeof (int), 16);
  Groups groups = { instance, NULL, starts, members };
  PodiumSolution *solution;

  if (PODIUM_IS_ROUTING_INSTANCE (instance))
    groups.routing = podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));
  if (!(podium_xml_detect (bytes) ? read_vrp_rep : read_text) (&groups, bytes, file_name, error))
    return NULL;
  solution = podium_solution_new ((int) starts->len, (int) members->len);
  memcpy (solution->starts, starts->data, starts->len * sizeof (int));
  memcpy (solution->members, members->data, members->len * sizeof (int));
  return solution;
}
