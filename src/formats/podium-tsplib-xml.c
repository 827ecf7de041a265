#include "formats/podium-readers.h"

#include <glib/gi18n.h>
#include <math.h>

/* Rows are added as their vertices arrive, so memory follows the file and not the first vertex's
 * claim. */

static gboolean
find_size (xmlNode *first_vertex, PodiumRoutingDraft *draft, GError **error)
{
  gint64 n_nodes = 1;

  for (xmlNode *edge = podium_xml_find_child (first_vertex, "edge"); edge != NULL;
       edge = podium_xml_find_next (edge, "edge"))
    {
      gint64 target;

      if (!podium_xml_get_whole (edge, NULL, &target, error))
        return FALSE;
      n_nodes += target != 0;
    }
  draft->routing.metric = PODIUM_METRIC_EXPLICIT;
  return podium_routing_draft_set_size (draft, n_nodes, 1, xmlGetLineNo (first_vertex), error);
}

static gboolean
read_edges (xmlNode *vertex, double *row, int n_nodes, GError **error)
{
  for (xmlNode *edge = podium_xml_find_child (vertex, "edge"); edge != NULL;
       edge = podium_xml_find_next (edge, "edge"))
    {
      gint64 target;

      if (!podium_xml_get_whole (edge, NULL, &target, error))
        return FALSE;
      if (target < 0 || target >= n_nodes || !isnan (row[target]))
        return podium_xml_fail (edge, error, INVALID,
                                _ ("The edge to vertex %.0f is repeated or leads nowhere"),
                                (double) target);
      if (!podium_xml_get_number (edge, "cost", &row[target], error))
        return FALSE;
    }
  return TRUE;
}

gboolean
podium_tsplib_xml_read_vertex (xmlNode *vertex, gpointer user_data, GError **error)
{
  PodiumRoutingDraft *draft = user_data;
  PodiumRouting *routing = &draft->routing;
  int from = draft->n_matrix_rows++;
  double *row;

  if (from == 0 && !find_size (vertex, draft, error))
    return FALSE;
  if (from == routing->n_nodes)
    return podium_xml_fail (vertex, error, UNSUPPORTED,
                            _ ("The graph is not complete: vertex %d has no edge to vertex %d"), 0,
                            from);
  routing->matrix = g_renew (double, routing->matrix, (gsize) (from + 1) * routing->n_nodes);
  row = routing->matrix + (gsize) from * routing->n_nodes;
  for (int to = 0; to < routing->n_nodes; to++)
    row[to] = NAN;
  if (!read_edges (vertex, row, routing->n_nodes, error))
    return FALSE;
  for (int to = 0; to < routing->n_nodes; to++)
    if (to != from && isnan (row[to]))
      return podium_xml_fail (vertex, error, UNSUPPORTED,
                              _ ("The graph is not complete: vertex %d has no edge to vertex %d"),
                              from, to);
  return TRUE;
}

gboolean
podium_tsplib_xml_finish (xmlNode *root, PodiumRoutingDraft *draft, GError **error)
{
  return (draft->n_matrix_rows > 0 && draft->n_matrix_rows == draft->routing.n_nodes)
         || podium_xml_fail (root, error, INVALID, _ ("The graph lacks vertex %d"),
                             draft->n_matrix_rows);
}
