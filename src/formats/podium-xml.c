#include "formats/podium-xml.h"

#include "formats/podium-limits.h"
#include "formats/podium-scanner.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define CHUNK_BYTES 65536

typedef struct
{
  const char *file_name;
  const char *streamed_name;
  PodiumXmlFunc func;
  gpointer user_data;
  int depth;
  int n_parts;
  int n_parts_before[PODIUM_MAX_XML_DEPTH]; /* of each open element */
  GError *error;                            /* the first: later ones only follow from it */
} Parse;

static void
refuse (xmlParserCtxt *context, PodiumError code, const char *message)
{
  Parse *parse = context->_private;

  if (parse->error == NULL)
    podium_fail_at (&parse->error, code, parse->file_name, xmlSAX2GetLineNumber (context), "%s",
                    message);
  xmlStopParser (context);
}

static void
on_error (void *context, const xmlError *problem)
{
  Parse *parse = ((xmlParserCtxt *) context)->_private;
  g_autofree char *message = NULL;

  if (problem->level < XML_ERR_ERROR || parse->error != NULL)
    return;
  message = g_utf8_make_valid (problem->message != NULL ? problem->message : "", -1);
  podium_fail_at (&parse->error, PODIUM_ERROR_INVALID, parse->file_name, problem->line,
                  _ ("The XML is not well formed: %s"),
                  g_strdelimit (g_strchomp (message), "\n", ' '));
}

static void
on_entity (void *context,
           const xmlChar *name,
           int type,
           const xmlChar *public_id,
           const xmlChar *system_id,
           xmlChar *content)
{
  refuse (context, PODIUM_ERROR_UNSUPPORTED, _ ("XML entity declarations are not accepted"));
}

static void
on_element_start (void *context,
                  const xmlChar *name,
                  const xmlChar *prefix,
                  const xmlChar *uri,
                  int n_namespaces,
                  const xmlChar **namespaces,
                  int n_attributes,
                  int n_defaulted,
                  const xmlChar **attributes)
{
  xmlParserCtxt *parser = context;
  Parse *parse = parser->_private;
  g_autofree char *message = NULL;

  if (parse->depth == PODIUM_MAX_XML_DEPTH)
    message =
        g_strdup_printf (_ ("The XML is nested deeper than the limit of %d"), PODIUM_MAX_XML_DEPTH);
  else if (parse->n_parts > PODIUM_MAX_XML_PARTS)
    message = g_strdup_printf (_ ("The XML has more elements and attributes than the limit of %d"),
                               PODIUM_MAX_XML_PARTS);
  if (message != NULL)
    {
      refuse (parser, PODIUM_ERROR_LIMIT, message);
      return;
    }
  parse->n_parts += 1 + n_attributes;
  parse->n_parts_before[parse->depth++] = parse->n_parts;
  parser->myDoc->_private = (gpointer) parse->file_name;
  xmlSAX2StartElementNs (context, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                         n_defaulted, attributes);
}

static void
on_element_end (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  xmlParserCtxt *parser = context;
  Parse *parse = parser->_private;
  xmlNode *element = parser->node;

  xmlSAX2EndElementNs (context, name, prefix, uri);
  parse->depth--;
  if (parse->func == NULL || parse->error != NULL || !podium_xml_is (element, parse->streamed_name))
    return;
  if (!parse->func (element, parse->user_data, &parse->error))
    xmlStopParser (parser);
  xmlNodeSetContent (element, NULL);
  parse->n_parts = parse->n_parts_before[parse->depth];
}

gboolean
podium_xml_detect (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  gsize i = 0;

  /* Byte order marks have only bytes past ASCII. */
  while (i < length && (g_ascii_isspace (data[i]) || (i < 3 && (guchar) data[i] >= 0x80)))
    i++;
  return i < length && data[i] == '<';
}

static xmlParserCtxt *
create_parser (Parse *parse)
{
  static gsize ready;
  xmlParserCtxt *parser;

  if (g_once_init_enter (&ready))
    {
      xmlInitParser ();
      g_once_init_leave (&ready, TRUE);
    }
  parser = xmlCreatePushParserCtxt (NULL, NULL, NULL, 0, NULL);
  xmlCtxtUseOptions (parser, XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA);
  parser->_private = parse;
  parser->sax->serror = (xmlStructuredErrorFunc) on_error;
  parser->sax->entityDecl = on_entity;
  parser->sax->startElementNs = on_element_start;
  parser->sax->endElementNs = on_element_end;
  parser->sax->comment = NULL;
  parser->sax->processingInstruction = NULL;
  return parser;
}

xmlDoc *
podium_xml_parse_streaming (GBytes *bytes,
                            const char *file_name,
                            const char *name,
                            PodiumXmlFunc func,
                            gpointer user_data,
                            GError **error)
{
  Parse parse = { file_name, name, func, user_data };
  xmlParserCtxt *parser = create_parser (&parse);
  g_autoptr (xmlDoc) document = NULL;
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  for (gsize at = 0; at < length && parse.error == NULL; at += CHUNK_BYTES)
    xmlParseChunk (parser, data + at, (int) MIN (length - at, CHUNK_BYTES), FALSE);
  if (parse.error == NULL && parser->node != NULL)
    podium_xml_fail (parser->node, &parse.error, INVALID, _ ("<%s> is never closed"),
                     parser->node->name);
  if (parse.error == NULL)
    xmlParseChunk (parser, NULL, 0, TRUE);
  document = parser->myDoc;
  if (parse.error == NULL && (!parser->wellFormed || xmlDocGetRootElement (document) == NULL))
    podium_fail_at (&parse.error, PODIUM_ERROR_INVALID, file_name, 0, _ ("This is not XML"));
  xmlFreeParserCtxt (parser);

  if (parse.error == NULL)
    return g_steal_pointer (&document);
  g_propagate_error (error, parse.error);
  return NULL;
}

xmlDoc *
podium_xml_parse (GBytes *bytes, const char *file_name, GError **error)
{
  return podium_xml_parse_streaming (bytes, file_name, NULL, NULL, NULL, error);
}

const char *
podium_xml_get_file (const xmlNode *node)
{
  return node->doc->_private;
}

gboolean
podium_xml_is (const xmlNode *node, const char *name)
{
  return node != NULL && node->type == XML_ELEMENT_NODE
         && g_ascii_strcasecmp ((const char *) node->name, name) == 0;
}

static xmlNode *
find_from (xmlNode *node, const char *name)
{
  while (node != NULL && !podium_xml_is (node, name))
    node = node->next;
  return node;
}

xmlNode *
podium_xml_find_child (xmlNode *parent, const char *name)
{
  return parent != NULL ? find_from (parent->children, name) : NULL;
}

xmlNode *
podium_xml_find_next (xmlNode *node, const char *name)
{
  return node != NULL ? find_from (node->next, name) : NULL;
}

/* Numbers in XML are read as in the text formats, with the same messages. */
static gboolean
scan_value (xmlNode *element, const char *attribute, PodiumScanner *scanner, GError **error)
{
  xmlAttr *property = attribute != NULL ? xmlHasProp (element, BAD_CAST attribute) : NULL;
  const xmlNode *text = element->children;

  *scanner = (PodiumScanner){ podium_xml_get_file (element), "", MAX (xmlGetLineNo (element), 1) };
  if (attribute != NULL && (property == NULL || property->type != XML_ATTRIBUTE_NODE))
    return podium_xml_fail (element, error, INVALID, _ ("<%s> lacks the attribute “%s”"),
                            element->name, attribute);
  if (attribute != NULL)
    text = property->children;
  if (text == NULL || text->type != XML_TEXT_NODE || text->next != NULL)
    return podium_xml_fail (element, error, INVALID, _ ("<%s> should hold a number"),
                            element->name);
  scanner->at = (const char *) text->content;
  scanner->at += strspn (scanner->at, " \t\r\n");
  return TRUE;
}

static gboolean
expect_value_end (PodiumScanner *scanner, GError **error)
{
  return !podium_scanner_find_word (scanner) || podium_scanner_expect_line_end (scanner, error);
}

gboolean
podium_xml_get_number (xmlNode *element, const char *attribute, double *value, GError **error)
{
  PodiumScanner scanner;

  return scan_value (element, attribute, &scanner, error)
         && podium_scanner_take_number (&scanner, value, error)
         && expect_value_end (&scanner, error);
}

gboolean
podium_xml_get_whole (xmlNode *element, const char *attribute, gint64 *value, GError **error)
{
  PodiumScanner scanner;

  return scan_value (element, attribute, &scanner, error)
         && podium_scanner_take_whole (&scanner, value, error)
         && expect_value_end (&scanner, error);
}
