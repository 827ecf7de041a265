#include "formats/podium-readers.h"

#include <glib/gi18n.h>
#include <math.h>

/* The due time of a node that has none: later than any route, yet a number that files can hold. */
#define NEVER_DUE 1e12
/* With this many decimals or more, distances count as not rounded. */
#define EXACT_DECIMALS 9

typedef struct
{
  PodiumRoutingDraft *draft;
  PodiumRouting *routing;
  GHashTable *nodes; /* from an id to its position plus one */
  double max_travel_time;
  xmlNode *max_travel_distance;
} Reader;

static gboolean
refuse (xmlNode *element, GError **error)
{
  return podium_xml_fail (
      element, error, UNSUPPORTED,
      _ ("Podium does not model <%s>, and leaving it out could change the problem"), element->name);
}

static gboolean
refuse_child (xmlNode *parent, const char *name, GError **error)
{
  xmlNode *child = podium_xml_find_child (parent, name);

  return child == NULL || refuse (child, error);
}

/* Whatever a request or a vehicle says is a constraint, so there nothing unknown is passed over. */
static gboolean
allow_only (xmlNode *parent, const char *const *names, GError **error)
{
  for (xmlNode *child = xmlFirstElementChild (parent); child != NULL;
       child = xmlNextElementSibling (child))
    {
      const char *name = (const char *) child->name;

      if (podium_word_find ((PodiumWord){ name, (int) strlen (name) }, names) < 0)
        return refuse (child, error);
      if (podium_xml_find_next (child, name) != NULL)
        return podium_xml_fail (child, error, UNSUPPORTED,
                                _ ("Podium does not model several <%s> in one <%s>"), name,
                                parent->name);
    }
  return TRUE;
}

static xmlNode *
require (xmlNode *parent, const char *name, GError **error)
{
  xmlNode *child = podium_xml_find_child (parent, name);

  if (child == NULL)
    podium_xml_fail (parent, error, INVALID, _ ("<%s> lacks <%s>"), parent->name, name);
  return child;
}

static gboolean
get_required (xmlNode *parent, const char *name, double *value, GError **error)
{
  xmlNode *child = require (parent, name, error);

  return child != NULL && podium_xml_get_number (child, NULL, value, error);
}

static gboolean
get_optional (xmlNode *parent, const char *name, double *value, GError **error)
{
  return podium_xml_find_child (parent, name) == NULL || get_required (parent, name, value, error);
}

static gboolean
find_node (Reader *reader, xmlNode *element, const char *attribute, int *node, GError **error)
{
  gint64 id;

  if (!podium_xml_get_whole (element, attribute, &id, error))
    return FALSE;
  *node = id < 0 || id > G_MAXINT
              ? -1
              : GPOINTER_TO_INT (g_hash_table_lookup (reader->nodes, GINT_TO_POINTER (id))) - 1;
  return *node >= 0
         || podium_xml_fail (element, error, INVALID, _ ("There is no node %.0f"), (double) id);
}

static gboolean
read_node (Reader *reader, xmlNode *element, int node, GError **error)
{
  PodiumRouting *routing = reader->routing;
  gint64 id, type;

  if (!podium_xml_get_whole (element, "id", &id, error)
      || !podium_xml_get_whole (element, "type", &type, error))
    return FALSE;
  if (id < 0 || id > G_MAXINT
      || !g_hash_table_insert (reader->nodes, GINT_TO_POINTER (id), GINT_TO_POINTER (node + 1)))
    return podium_xml_fail (element, error, INVALID, _ ("The id %.0f is repeated or out of range"),
                            (double) id);
  if (type == 0 && reader->draft->depot >= 0)
    return podium_xml_fail (element, error, UNSUPPORTED,
                            _ ("There are several depots, and Podium models only one"));
  if (type != 0 && type != 1)
    return podium_xml_fail (element, error, UNSUPPORTED,
                            _ ("Podium models a depot and customers, not nodes of type %.0f"),
                            (double) type);
  if (type == 0)
    reader->draft->depot = node;
  routing->file_ids[node] = (int) id;
  return refuse_child (element, "compatible_vehicle", error)
         && refuse_child (element, "latitude", error)
         && get_required (element, "cx", &routing->x[node], error)
         && get_required (element, "cy", &routing->y[node], error)
         && (routing->z != NULL ? get_required (element, "cz", &routing->z[node], error)
                                : refuse_child (element, "cz", error));
}

static gboolean
read_nodes (Reader *reader, xmlNode *network, GError **error)
{
  PodiumRouting *routing = reader->routing;
  xmlNode *nodes = require (network, "nodes", error);
  xmlNode *first = podium_xml_find_child (nodes, "node");
  int count = 0;

  for (xmlNode *node = first; node != NULL; node = podium_xml_find_next (node, "node"))
    count++;
  if (nodes == NULL
      || !podium_routing_draft_set_size (reader->draft, count, 0, xmlGetLineNo (nodes), error))
    return FALSE;
  routing->x = g_new (double, count);
  routing->y = g_new (double, count);
  if (podium_xml_find_child (first, "cz") != NULL)
    routing->z = g_new (double, count);

  reader->draft->depot = -1;
  count = 0;
  for (xmlNode *node = first; node != NULL; node = podium_xml_find_next (node, "node"))
    if (!read_node (reader, node, count++, error))
      return FALSE;
  return reader->draft->depot >= 0
         || podium_xml_fail (nodes, error, INVALID, _ ("No node has type 0, the depot's"));
}

static gboolean
read_metric (Reader *reader, xmlNode *network, GError **error)
{
  PodiumRoutingDraft *draft = reader->draft;
  gboolean up = podium_xml_find_child (network, "ceil") != NULL;
  gboolean down = podium_xml_find_child (network, "floor") != NULL;
  double decimals = 0;

  if (!refuse_child (network, "links", error)
      || !refuse_child (network, "distance_calculator", error)
      || !get_optional (network, "decimals", &decimals, error))
    return FALSE;
  if (podium_xml_find_child (network, "manhattan") != NULL)
    reader->routing->metric = PODIUM_METRIC_MANHATTAN;

  draft->rounding_declared = up || down || decimals != 0;
  if (decimals >= EXACT_DECIMALS)
    reader->routing->rounding = PODIUM_ROUNDING_EXACT;
  else if (decimals == 1 && down)
    reader->routing->rounding = PODIUM_ROUNDING_TRUNC1;
  else if (decimals != 0)
    draft->rounding_unknown = TRUE;
  else if (up || down)
    reader->routing->rounding = up ? PODIUM_ROUNDING_CEIL : PODIUM_ROUNDING_FLOOR;
  return TRUE;
}

static gboolean
check_terminal (Reader *reader, xmlNode *profile, const char *name, GError **error)
{
  xmlNode *element = podium_xml_find_child (profile, name);
  int node;

  return element == NULL
         || (find_node (reader, element, NULL, &node, error)
             && (node == reader->draft->depot
                 || podium_xml_fail (element, error, UNSUPPORTED,
                                     _ ("Podium does not model a <%s> other than the depot"),
                                     name)));
}

static gboolean
read_fleet (Reader *reader, xmlNode *root, GError **error)
{
  static const char *const known[] = { "departure_node",  "arrival_node",        "capacity",
                                       "max_travel_time", "max_travel_distance", NULL };
  xmlNode *fleet = require (root, "fleet", error);
  xmlNode *profile = fleet != NULL ? require (fleet, "vehicle_profile", error) : NULL;
  xmlNode *capacity;
  gint64 n_vehicles = 0;

  if (profile == NULL || !refuse_child (fleet, "trailer_profile", error)
      || !allow_only (profile, known, error))
    return FALSE;
  if (podium_xml_find_next (profile, "vehicle_profile") != NULL)
    return podium_xml_fail (fleet, error, UNSUPPORTED,
                            _ ("There are several <vehicle_profile>, and Podium does not model "
                               "mixed fleets"));
  if (xmlHasProp (profile, BAD_CAST "number") != NULL
      && !podium_xml_get_whole (profile, "number", &n_vehicles, error))
    return FALSE;
  reader->routing->max_vehicles = (int) CLAMP (n_vehicles, 0, G_MAXINT);
  reader->max_travel_distance = podium_xml_find_child (profile, "max_travel_distance");
  capacity = require (profile, "capacity", error);
  return capacity != NULL
         && podium_xml_get_whole (capacity, NULL, &reader->routing->capacity, error)
         && get_optional (profile, "max_travel_time", &reader->max_travel_time, error)
         && check_terminal (reader, profile, "departure_node", error)
         && check_terminal (reader, profile, "arrival_node", error);
}

static gboolean
read_window (Reader *reader, xmlNode *window, int node, GError **error)
{
  static const char *const known[] = { "start", "end", NULL };
  PodiumRouting *routing = reader->routing;

  if (routing->due == NULL)
    {
      routing->ready = g_new0 (double, routing->n_nodes);
      routing->due = g_new (double, routing->n_nodes);
      for (int i = 0; i < routing->n_nodes; i++)
        routing->due[i] = MIN (reader->max_travel_time, NEVER_DUE);
    }
  for (xmlNode *bound = xmlFirstElementChild (window); bound != NULL;
       bound = xmlNextElementSibling (bound))
    {
      xmlChar *hard = xmlGetProp (bound, BAD_CAST "is_hard");
      gboolean soft = xmlStrEqual (hard, BAD_CAST "false") || xmlStrEqual (hard, BAD_CAST "0");

      xmlFree (hard);
      if (soft)
        return podium_xml_fail (bound, error, UNSUPPORTED,
                                _ ("Podium does not model soft time windows"));
    }
  return allow_only (window, known, error)
         && get_optional (window, "start", &routing->ready[node], error)
         && get_optional (window, "end", &routing->due[node], error);
}

static gboolean
read_request (Reader *reader, xmlNode *request, xmlNode *first, guint8 *served, GError **error)
{
  static const char *const known[] = { "tw", "quantity", "service_time", NULL };
  PodiumRouting *routing = reader->routing;
  xmlNode *window = podium_xml_find_child (request, "tw");
  xmlNode *quantity = podium_xml_find_child (request, "quantity");
  xmlChar *type = xmlGetProp (request, BAD_CAST "type");
  xmlChar *first_type = xmlGetProp (first, BAD_CAST "type");
  gboolean same_type = xmlStrEqual (type, first_type);
  int node;

  xmlFree (type);
  xmlFree (first_type);
  if (!same_type)
    return podium_xml_fail (request, error, UNSUPPORTED,
                            _ ("Podium does not model requests of several types, such as pickups "
                               "or backhauls"));
  if (!allow_only (request, known, error) || !find_node (reader, request, "node", &node, error))
    return FALSE;
  if (served[node]++)
    return podium_xml_fail (request, error, UNSUPPORTED,
                            _ ("Node %d has several requests, which Podium does not model"),
                            routing->file_ids[node]);
  return (quantity == NULL || podium_xml_get_whole (quantity, NULL, &routing->demand[node], error))
         && get_optional (request, "service_time", &routing->service[node], error)
         && (window == NULL || read_window (reader, window, node, error));
}

static gboolean
read_requests (Reader *reader, xmlNode *root, GError **error)
{
  PodiumRouting *routing = reader->routing;
  xmlNode *requests = require (root, "requests", error);
  xmlNode *first = podium_xml_find_child (requests, "request");
  g_autofree guint8 *served = g_new0 (guint8, routing->n_nodes);

  if (requests == NULL || !refuse_child (requests, "request_incompatibility", error))
    return FALSE;
  routing->demand = g_new0 (gint64, routing->n_nodes);
  routing->service = g_new0 (double, routing->n_nodes);
  for (xmlNode *request = first; request != NULL;
       request = podium_xml_find_next (request, "request"))
    if (!read_request (reader, request, first, served, error))
      return FALSE;
  for (int node = 0; node < routing->n_nodes; node++)
    if (!served[node] && node != reader->draft->depot)
      return podium_xml_fail (requests, error, INVALID, _ ("Node %d has no request"),
                              routing->file_ids[node]);
  return TRUE;
}

static gboolean
apply_route_limits (Reader *reader, GError **error)
{
  PodiumRouting *routing = reader->routing;
  int depot = reader->draft->depot;
  double max_distance;

  /* With windows, the time limit is the depot's due time, as in the Solomon files. */
  if (routing->due != NULL)
    routing->due[depot] =
        MIN (routing->due[depot], routing->ready[depot] + reader->max_travel_time);
  else
    routing->max_route_length = reader->max_travel_time;
  if (reader->max_travel_distance == NULL)
    return TRUE;

  /* Podium's limit counts service too, so it can stand for a distance only without any. */
  for (int node = 0; node < routing->n_nodes; node++)
    if (routing->service[node] != 0)
      return refuse (reader->max_travel_distance, error);
  if (!podium_xml_get_number (reader->max_travel_distance, NULL, &max_distance, error))
    return FALSE;
  routing->max_route_length = MIN (routing->max_route_length, max_distance);
  return TRUE;
}

gboolean
podium_vrp_rep_read (xmlNode *root, PodiumRoutingDraft *draft, GError **error)
{
  g_autoptr (GHashTable) nodes = g_hash_table_new (NULL, NULL);
  Reader reader = { draft, &draft->routing, nodes, INFINITY };
  xmlNode *network = require (root, "network", error);

  return network != NULL && refuse_child (root, "resources", error)
         && refuse_child (root, "drivers", error) && read_metric (&reader, network, error)
         && read_nodes (&reader, network, error) && read_fleet (&reader, root, error)
         && read_requests (&reader, root, error) && apply_route_limits (&reader, error);
}
