#pragma once

#include "base/podium-error.h"

#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* Sets @error, with the file and line of @node, and is FALSE. */
#define podium_xml_fail(node, error, code, ...)                                                    \
  podium_fail_at (error, PODIUM_ERROR_##code, podium_xml_get_file (node),                          \
                  (guint) MAX (xmlGetLineNo (node), 0), __VA_ARGS__)

/* Gets each element of a given name once it is complete. Its content is freed afterwards. */
typedef gboolean (*PodiumXmlFunc) (xmlNode *element, gpointer user_data, GError **error);

/* Whether the first thing in @bytes is a tag. */
gboolean podium_xml_detect (GBytes *bytes);

/* Parses XML from anywhere: nothing outside @bytes is loaded, entity declarations are refused, and
 * depth and size are limited. Errors start with "FILE:LINE: ". @file_name must outlive the result.
 */
xmlDoc *podium_xml_parse (GBytes *bytes, const char *file_name, GError **error);
/* The same for documents whose bulk, the elements called @name, need not stay in memory. */
xmlDoc *podium_xml_parse_streaming (GBytes *bytes,
                                    const char *file_name,
                                    const char *name,
                                    PodiumXmlFunc func,
                                    gpointer user_data,
                                    GError **error);

const char *podium_xml_get_file (const xmlNode *node);
/* Names are compared without regard to letter case. */
gboolean podium_xml_is (const xmlNode *node, const char *name);
/* The first child, or the next sibling, called @name. Both take and may give NULL. */
xmlNode *podium_xml_find_child (xmlNode *parent, const char *name);
xmlNode *podium_xml_find_next (xmlNode *node, const char *name);

/* Reads @attribute of @element or, when that is NULL, its text. */
gboolean
podium_xml_get_number (xmlNode *element, const char *attribute, double *value, GError **error);
gboolean
podium_xml_get_whole (xmlNode *element, const char *attribute, gint64 *value, GError **error);
