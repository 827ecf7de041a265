#include "formats/podium-tsplib.h"

#include "formats/podium-readers.h"
#include "formats/podium-tsplib-outline.h"

#include <glib/gi18n.h>
#include <math.h>

#define ENTRY(reader, key) (&(reader)->entries[PODIUM_TSPLIB_##key])

const PodiumTsplibWeightType podium_tsplib_weight_types[] = {
  { "EUC_2D", PODIUM_METRIC_EUCLIDEAN, 2 },
  { "EUC_3D", PODIUM_METRIC_EUCLIDEAN, 3 },
  { "MAN_2D", PODIUM_METRIC_MANHATTAN, 2 },
  { "MAN_3D", PODIUM_METRIC_MANHATTAN, 3 },
  { "MAX_2D", PODIUM_METRIC_MAXIMUM, 2 },
  { "MAX_3D", PODIUM_METRIC_MAXIMUM, 3 },
  { "CEIL_2D", PODIUM_METRIC_EUCLIDEAN, 2, TRUE, PODIUM_ROUNDING_CEIL },
  { "CEIL_3D", PODIUM_METRIC_EUCLIDEAN, 3, TRUE, PODIUM_ROUNDING_CEIL },
  { "FLOOR_2D", PODIUM_METRIC_EUCLIDEAN, 2, TRUE, PODIUM_ROUNDING_FLOOR },
  { "FLOOR_3D", PODIUM_METRIC_EUCLIDEAN, 3, TRUE, PODIUM_ROUNDING_FLOOR },
  { "EXACT_2D", PODIUM_METRIC_EUCLIDEAN, 2, TRUE, PODIUM_ROUNDING_EXACT },
  { "EXACT_3D", PODIUM_METRIC_EUCLIDEAN, 3, TRUE, PODIUM_ROUNDING_EXACT },
  { "ATT", PODIUM_METRIC_ATT, 2 },
  { "GEO", PODIUM_METRIC_GEO, 2 },
  { "EXPLICIT", PODIUM_METRIC_EXPLICIT, 2 },
  { NULL },
};

/* Which cells of each row a layout lists. By columns, a triangle is the other one by rows. */
typedef struct
{
  const char *name;
  gboolean lower;
  gboolean diagonal;
  gboolean upper;
} Layout;

static const Layout layouts[] = {
  { "FULL_MATRIX", TRUE, TRUE, TRUE },     { "UPPER_ROW", FALSE, FALSE, TRUE },
  { "LOWER_COL", FALSE, FALSE, TRUE },     { "LOWER_ROW", TRUE, FALSE, FALSE },
  { "UPPER_COL", TRUE, FALSE, FALSE },     { "UPPER_DIAG_ROW", FALSE, TRUE, TRUE },
  { "LOWER_DIAG_COL", FALSE, TRUE, TRUE }, { "LOWER_DIAG_ROW", TRUE, TRUE, FALSE },
  { "UPPER_DIAG_COL", TRUE, TRUE, FALSE },
};

typedef struct
{
  PodiumTsplibEntry entries[PODIUM_TSPLIB_N_KEYS];
  PodiumRoutingDraft *draft;
  PodiumRouting *routing;
  int n_axes;
} Reader;

static gboolean
require (const PodiumTsplibEntry *entry, GError **error)
{
  return entry->present
         || podium_scanner_fail (&entry->value, error, INVALID, _ ("%s is missing"), entry->name);
}

static PodiumWord
get_word (const PodiumTsplibEntry *entry)
{
  PodiumScanner value = entry->value;

  return podium_scanner_take_word (&value);
}

static gboolean
refuse_value (const PodiumTsplibEntry *entry, GError **error)
{
  return podium_scanner_fail (&entry->value, error, UNSUPPORTED,
                              _ ("Podium does not support %s “%.*s”"), entry->name,
                              PODIUM_WORD_ARGS (get_word (entry)));
}

/* These two leave @value alone when the key is absent. */
static gboolean
get_number (const PodiumTsplibEntry *entry, double *value, GError **error)
{
  PodiumScanner scanner = entry->value;

  return !entry->present
         || (podium_scanner_take_number (&scanner, value, error)
             && podium_scanner_expect_line_end (&scanner, error));
}

static gboolean
get_whole (const PodiumTsplibEntry *entry, gint64 *value, GError **error)
{
  PodiumScanner scanner = entry->value;

  return !entry->present
         || (podium_scanner_take_whole (&scanner, value, error)
             && podium_scanner_expect_line_end (&scanner, error));
}

static gboolean
read_type (Reader *reader, gboolean *has_vehicles, GError **error)
{
  static const char *const tours[] = { "TSP", "ATSP", NULL };
  static const char *const fleets[] = { "CVRP", "ACVRP", "DCVRP", "ADCVRP", "VRP", NULL };
  static const char *const timed[] = { "VRPTW", "CVRPTW", NULL };
  const PodiumTsplibEntry *type = ENTRY (reader, TYPE);
  PodiumWord word = get_word (type);
  gboolean is_tour = podium_word_find (word, tours) >= 0;

  *has_vehicles = type->present && !is_tour;
  if (podium_word_find (word, timed) >= 0)
    return require (ENTRY (reader, TIME_WINDOW_SECTION), error);
  if (*has_vehicles)
    return podium_word_find (word, fleets) >= 0 || refuse_value (type, error);

  for (int key = PODIUM_TSPLIB_CAPACITY; key < PODIUM_TSPLIB_N_KEYS; key++)
    if (reader->entries[key].present)
      {
        if (is_tour)
          return podium_scanner_fail (&reader->entries[key].value, error, UNSUPPORTED,
                                      _ ("%s is for vehicles, but TYPE says that this is a TSP"),
                                      reader->entries[key].name);
        *has_vehicles = TRUE;
      }
  return TRUE;
}

static gboolean
read_rounding (Reader *reader, GError **error)
{
  PodiumRounding *rounding = &reader->routing->rounding;
  double scale = 1;

  if (ENTRY (reader, ROUNDING)->present)
    {
      PodiumWord word = get_word (ENTRY (reader, ROUNDING));
      g_autofree char *id = g_strndup (word.start, word.length);

      if (!podium_rounding_from_id (id, rounding))
        return refuse_value (ENTRY (reader, ROUNDING), error);
      reader->draft->rounding_declared = TRUE;
    }
  if (!get_number (ENTRY (reader, SCALE), &scale, error))
    return FALSE;
  if (scale == 10 && *rounding == PODIUM_ROUNDING_FLOOR)
    *rounding = PODIUM_ROUNDING_TRUNC1;
  else if (scale != 1 && *rounding != PODIUM_ROUNDING_EXACT)
    return refuse_value (ENTRY (reader, SCALE), error);
  return TRUE;
}

static gboolean
read_metric (Reader *reader, GError **error)
{
  const PodiumTsplibEntry *entry = ENTRY (reader, EDGE_WEIGHT_TYPE);
  const PodiumTsplibEntry *matrix = ENTRY (reader, EDGE_WEIGHT_SECTION);
  const PodiumTsplibWeightType *type = podium_tsplib_weight_types;
  PodiumWord name = entry->present ? get_word (entry) : (PodiumWord){ "EXPLICIT", 8 };

  if (!matrix->present && !require (entry, error))
    return FALSE;
  while (type->name != NULL && !podium_word_is (name, type->name))
    type++;
  if (type->name == NULL)
    return refuse_value (entry, error);
  if (matrix->present && type->metric != PODIUM_METRIC_EXPLICIT)
    return podium_scanner_fail (&matrix->value, error, INVALID,
                                _ ("A matrix needs EDGE_WEIGHT_TYPE EXPLICIT, not %s"), type->name);

  reader->n_axes = type->n_axes;
  reader->routing->metric = type->metric;
  reader->routing->rounding = type->rounding;
  reader->draft->rounding_declared = type->declares_rounding;
  return read_rounding (reader, error)
         && require (type->metric == PODIUM_METRIC_EXPLICIT ? matrix
                                                            : ENTRY (reader, NODE_COORD_SECTION),
                     error);
}

/* Ids count from 1, but some programs write them from 0. */
static int
find_first_id (Reader *reader)
{
  const PodiumTsplibEntry *section = ENTRY (reader, NODE_COORD_SECTION)->present
                                         ? ENTRY (reader, NODE_COORD_SECTION)
                                         : ENTRY (reader, DEMAND_SECTION);
  PodiumScanner row = section->value;

  podium_scanner_find_word (&row);
  return podium_word_is (podium_scanner_take_word (&row), "0") ? 0 : 1;
}

static gboolean
read_dimension (Reader *reader, GError **error)
{
  const PodiumTsplibEntry *entry = ENTRY (reader, DIMENSION);
  gint64 n_nodes = 0;

  return require (entry, error) && get_whole (entry, &n_nodes, error)
         && podium_routing_draft_set_size (reader->draft, n_nodes, find_first_id (reader),
                                           entry->value.line, error);
}

static gboolean
take_node (Reader *reader, PodiumScanner *scanner, int *node, GError **error)
{
  const int *ids = reader->routing->file_ids;
  int last_id = ids[reader->routing->n_nodes - 1];
  gint64 id;

  *node = 0;
  if (!podium_scanner_take_whole (scanner, &id, error))
    return FALSE;
  if (id < ids[0] || id > last_id)
    return podium_scanner_fail (scanner, error, INVALID,
                                _ ("There is no node %.0f: ids run from %d to %d"), (double) id,
                                ids[0], last_id);
  *node = (int) id - ids[0];
  return TRUE;
}

/* Reads rows of an id and a number for each of @columns, which end with NULL, or for @wholes. */
static gboolean
read_rows (Reader *reader,
           const PodiumTsplibEntry *section,
           double **const *columns,
           gint64 **wholes,
           GError **error)
{
  PodiumScanner scanner = section->value;
  int n_nodes = reader->routing->n_nodes;
  g_autofree guint8 *seen = NULL;

  if (!section->present)
    return TRUE;
  if (section->n_rows != n_nodes)
    return podium_scanner_fail (&scanner, error, INVALID,
                                ngettext ("%s has %d row, but DIMENSION is %d",
                                          "%s has %d rows, but DIMENSION is %d", section->n_rows),
                                section->name, section->n_rows, n_nodes);
  seen = g_new0 (guint8, n_nodes);
  for (int i = 0; columns[i] != NULL; i++)
    *columns[i] = g_new (double, n_nodes);
  if (wholes != NULL)
    *wholes = g_new (gint64, n_nodes);

  for (int row = 0; row < n_nodes; row++)
    {
      int node;

      if (row > 0 || podium_scanner_at_line_end (&scanner))
        podium_scanner_next_line (&scanner);
      if (!take_node (reader, &scanner, &node, error))
        return FALSE;
      if (seen[node]++)
        return podium_scanner_fail (&scanner, error, INVALID, _ ("The id %d is repeated in %s"),
                                    reader->routing->file_ids[node], section->name);
      for (int i = 0; columns[i] != NULL; i++)
        if (!podium_scanner_take_number (&scanner, &(*columns[i])[node], error))
          return FALSE;
      if ((wholes != NULL && !podium_scanner_take_whole (&scanner, &(*wholes)[node], error))
          || !podium_scanner_expect_line_end (&scanner, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_coordinates (Reader *reader, GError **error)
{
  PodiumRouting *routing = reader->routing;
  double **const axes[] = { &routing->x, &routing->y, reader->n_axes == 3 ? &routing->z : NULL,
                            NULL };

  return read_rows (reader,
                    ENTRY (reader, NODE_COORD_SECTION)->present
                        ? ENTRY (reader, NODE_COORD_SECTION)
                        : ENTRY (reader, DISPLAY_DATA_SECTION),
                    axes, NULL, error);
}

static gboolean
check_matrix_size (Reader *reader, const Layout *layout, GError **error)
{
  const PodiumTsplibEntry *section = ENTRY (reader, EDGE_WEIGHT_SECTION);
  PodiumScanner scanner = section->value;
  int n = reader->routing->n_nodes;
  int needed = (layout->lower + layout->upper) * (n * (n - 1) / 2) + layout->diagonal * n;
  int found = 0;

  podium_scanner_find_word (&scanner);
  for (int row = 0; row < section->n_rows; row++, podium_scanner_next_line (&scanner))
    found += podium_scanner_count_words (&scanner);
  return found == needed
         || podium_scanner_fail (
             &section->value, error, INVALID,
             ngettext ("The matrix has %d value, but %s needs %d for DIMENSION %d",
                       "The matrix has %d values, but %s needs %d for DIMENSION %d", found),
             found, layout->name, needed, n);
}

static gboolean
read_matrix (Reader *reader, GError **error)
{
  const PodiumTsplibEntry *format = ENTRY (reader, EDGE_WEIGHT_FORMAT);
  PodiumScanner scanner = ENTRY (reader, EDGE_WEIGHT_SECTION)->value;
  gsize n = reader->routing->n_nodes;
  const Layout *layout = NULL;
  double *matrix;

  if (!require (format, error))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    if (podium_word_is (get_word (format), layouts[i].name))
      layout = &layouts[i];
  if (layout == NULL)
    return refuse_value (format, error);
  if (!check_matrix_size (reader, layout, error))
    return FALSE;

  matrix = reader->routing->matrix = g_new (double, n *n);
  for (gsize from = 0; from < n; from++)
    {
      gsize first = layout->lower ? 0 : from + !layout->diagonal;
      gsize end = layout->upper ? n : from + layout->diagonal;

      for (gsize to = first; to < end; to++)
        {
          podium_scanner_find_word (&scanner);
          if (!podium_scanner_take_number (&scanner, &matrix[from * n + to], error))
            return FALSE;
          if (layout->lower != layout->upper)
            matrix[to * n + from] = matrix[from * n + to];
        }
    }
  return TRUE;
}

static gboolean
read_depot (Reader *reader, GError **error)
{
  const PodiumTsplibEntry *section = ENTRY (reader, DEPOT_SECTION);
  PodiumScanner scanner = section->value;

  if (!section->present)
    return TRUE;
  podium_scanner_find_word (&scanner);
  if (!take_node (reader, &scanner, &reader->draft->depot, error))
    return FALSE;
  while (podium_scanner_find_word (&scanner) && podium_scanner_at_number (&scanner))
    if (*podium_scanner_take_word (&scanner).start != '-')
      return podium_scanner_fail (
          &scanner, error, UNSUPPORTED,
          _ ("DEPOT_SECTION lists several depots, and Podium models only one"));
  return TRUE;
}

static gboolean
read_service (Reader *reader, GError **error)
{
  PodiumRouting *routing = reader->routing;
  const PodiumTsplibEntry *single = ENTRY (reader, SERVICE_TIME);
  double **const columns[] = { &routing->service, NULL };
  double time = 0;

  if (!single->present)
    return read_rows (reader, ENTRY (reader, SERVICE_TIME_SECTION), columns, NULL, error);
  if (ENTRY (reader, SERVICE_TIME_SECTION)->present)
    return podium_scanner_fail (&single->value, error, INVALID,
                                _ ("Give SERVICE_TIME or SERVICE_TIME_SECTION, not both"));
  if (!get_number (single, &time, error))
    return FALSE;
  routing->service = g_new (double, routing->n_nodes);
  for (int i = 0; i < routing->n_nodes; i++)
    routing->service[i] = i == reader->draft->depot ? 0 : time;
  return TRUE;
}

static gboolean
read_fleet (Reader *reader, GError **error)
{
  PodiumRouting *routing = reader->routing;
  gint64 n_vehicles = 0;

  if (!require (ENTRY (reader, CAPACITY), error)
      || !get_whole (ENTRY (reader, CAPACITY), &routing->capacity, error)
      || !get_whole (ENTRY (reader, VEHICLES), &n_vehicles, error)
      || !get_number (ENTRY (reader, DISTANCE), &routing->max_route_length, error))
    return FALSE;
  /* Files write "no limit" as 0. */
  if (routing->max_route_length == 0)
    routing->max_route_length = INFINITY;
  routing->max_vehicles = (int) CLAMP (n_vehicles, 0, G_MAXINT);
  return n_vehicles >= 0 || refuse_value (ENTRY (reader, VEHICLES), error);
}

static gboolean
read_customers (Reader *reader, GError **error)
{
  PodiumRouting *routing = reader->routing;
  double **const windows[] = { &routing->ready, &routing->due, NULL };
  double **const none[] = { NULL };

  return require (ENTRY (reader, DEMAND_SECTION), error)
         && read_rows (reader, ENTRY (reader, DEMAND_SECTION), none, &routing->demand, error)
         && read_rows (reader, ENTRY (reader, TIME_WINDOW_SECTION), windows, NULL, error)
         && read_depot (reader, error) && read_service (reader, error);
}

gboolean
podium_tsplib_read (PodiumScanner scanner, PodiumRoutingDraft *draft, GError **error)
{
  Reader reader = { .draft = draft, .routing = &draft->routing };
  gboolean has_vehicles;

  return podium_tsplib_outline (scanner, reader.entries, error)
         && read_type (&reader, &has_vehicles, error) && read_metric (&reader, error)
         && read_dimension (&reader, error) && read_coordinates (&reader, error)
         && (draft->routing.metric != PODIUM_METRIC_EXPLICIT || read_matrix (&reader, error))
         && (!has_vehicles || (read_fleet (&reader, error) && read_customers (&reader, error)));
}
