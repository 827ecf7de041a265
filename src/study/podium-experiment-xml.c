#include "base/podium-init.h"
#include "base/podium-list.h"
#include "formats/podium-formats.h"
#include "formats/podium-xml.h"
#include "selection/podium-analysis.h"
#include "solvers/podium-registry.h"
#include "study/podium-experiment-private.h"

#include <glib/gi18n.h>
#include <libxml/relaxng.h>

typedef struct
{
  const char *file_name;
  GError *failure;
} Validation;

/* libxml2 changed the constness of this callback's argument, hence the cast where it is set. */
static void
on_invalid (gpointer user_data, const xmlError *problem)
{
  Validation *validation = user_data;
  g_autofree char *message = g_strchomp (g_strdup (problem->message));

  if (validation->failure == NULL)
    podium_fail_at (&validation->failure, PODIUM_ERROR_INVALID, validation->file_name,
                    problem->line, _ ("not a valid experiment: %s"), message);
}

static gboolean
validate (xmlDoc *document, const char *file_name, GError **error)
{
  G_LOCK_DEFINE_STATIC (relax_ng); /* its type library is set up without a lock */
  g_autoptr (GBytes) grammar = podium_lookup_data ("experiment.rng");
  Validation validation = { file_name, NULL };
  xmlRelaxNGParserCtxt *parser;
  xmlRelaxNGValidCtxt *validator;
  xmlRelaxNG *schema;

  G_LOCK (relax_ng);
  parser = xmlRelaxNGNewMemParserCtxt (g_bytes_get_data (grammar, NULL),
                                       (int) g_bytes_get_size (grammar));
  schema = xmlRelaxNGParse (parser);
  validator = xmlRelaxNGNewValidCtxt (schema);
  xmlRelaxNGSetValidStructuredErrors (validator, (xmlStructuredErrorFunc) on_invalid, &validation);
  xmlRelaxNGValidateDoc (validator, document);
  xmlRelaxNGFreeValidCtxt (validator);
  xmlRelaxNGFree (schema);
  xmlRelaxNGFreeParserCtxt (parser);
  G_UNLOCK (relax_ng);

  if (validation.failure != NULL)
    g_propagate_error (error, validation.failure);
  return validation.failure == NULL;
}

static gboolean
is_named (const xmlNode *element, const char *name)
{
  return g_str_equal (element->name, name);
}

static char *
dup_attribute (xmlNode *element, const char *name)
{
  xmlChar *value = xmlGetProp (element, (const xmlChar *) name);
  char *copy = g_strdup ((char *) value);

  xmlFree (value);
  return copy;
}

static gpointer
create_registered (const PodiumTypeFunc *registry, xmlNode *element, GError **error)
{
  g_autofree char *id = dup_attribute (element, "id");

  if (id != NULL)
    return podium_registry_create (registry, id, error);
  podium_fail (error, PODIUM_ERROR_INVALID, _ ("<%s> needs the attribute “%s”"), element->name,
               "id");
  return NULL;
}

static gpointer
create_part (xmlNode *element, GError **error)
{
  g_autoptr (PodiumGenerator) generator = NULL;

  if (is_named (element, "experiment"))
    return podium_experiment_new ("");
  if (is_named (element, "set"))
    return podium_set_new ("");
  if (is_named (element, "analysis"))
    return podium_analysis_new ("");
  if (is_named (element, "solver"))
    return create_registered (podium_solver_registry, element, error);
  if (is_named (element, "selector"))
    return create_registered (podium_selector_registry, element, error);
  if (is_named (element, "generate"))
    {
      generator = create_registered (podium_generator_registry, element, error);
      return generator != NULL ? podium_source_new_for_generator (generator, 20, 1) : NULL;
    }
  if (xmlHasProp (element, (const xmlChar *) "path") != NULL)
    return podium_source_new_for_path ("");
  podium_fail (error, PODIUM_ERROR_INVALID, _ ("<%s> needs the attribute “%s”"), element->name,
               "path");
  return NULL;
}

static gboolean
read_attributes (gpointer part, xmlNode *element, GError **error)
{
  PodiumGenerator *generator = podium_experiment_get_generator (part);
  gboolean has_id =
      generator != NULL || is_named (element, "solver") || is_named (element, "selector");

  for (xmlAttr *attribute = element->properties; attribute != NULL; attribute = attribute->next)
    {
      const char *name = (const char *) attribute->name;
      g_autofree char *text = dup_attribute (element, name);
      gboolean is_own =
          generator == NULL || g_object_class_find_property (G_OBJECT_GET_CLASS (part), name);

      if (attribute->ns != NULL || (has_id && g_str_equal (name, "id")))
        continue;
      if (!podium_component_set (is_own ? part : generator, name, text, error))
        return FALSE;
    }
  return TRUE;
}

static GListStore *
get_list_for (gpointer parent, xmlNode *element)
{
  if (is_named (element, "set"))
    return PODIUM_EXPERIMENT (parent)->sets;
  if (is_named (element, "solver"))
    return PODIUM_EXPERIMENT (parent)->solvers;
  if (is_named (element, "analysis"))
    return PODIUM_EXPERIMENT (parent)->analyses;
  return podium_experiment_get_children (parent);
}

static gpointer
read_part (xmlNode *element, const char *file_name, GError **error)
{
  g_autoptr (GObject) part = create_part (element, error);

  if (part == NULL || !read_attributes (part, element, error))
    {
      g_prefix_error (error, "%s:%ld: ", file_name, xmlGetLineNo (element));
      return NULL;
    }
  for (xmlNode *child = xmlFirstElementChild (element); child;
       child = xmlNextElementSibling (child))
    {
      gpointer below = read_part (child, file_name, error);

      if (below == NULL)
        return NULL;
      podium_list_append_take (get_list_for (part, child), below);
    }
  return g_steal_pointer (&part);
}

PodiumExperiment *
podium_experiment_new_from_xml (GBytes *xml, const char *file_name, GError **error)
{
  g_autoptr (xmlDoc) document = podium_xml_parse (xml, file_name, error);

  if (document == NULL || !validate (document, file_name, error))
    return NULL;
  return read_part (xmlDocGetRootElement (document), file_name, error);
}

static void
anchor_source (PodiumSource *source, GFile *folder)
{
  g_autoptr (GFile) beside = g_file_resolve_relative_path (folder, source->path);

  if (source->generator == NULL && g_file_query_exists (beside, NULL))
    g_object_set (source, "path", g_file_peek_path (beside), NULL);
}

PodiumExperiment *
podium_experiment_new_from_file (GFile *file, GError **error)
{
  g_autoptr (GBytes) xml = podium_formats_load (file, NULL, error);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_parse_name (file);
  PodiumExperiment *self = xml != NULL ? podium_experiment_new_from_xml (xml, name, error) : NULL;

  for (int s = 0; self != NULL && s < podium_list_count (self->sets); s++)
    {
      PodiumSet *set = podium_list_peek (self->sets, s);

      for (int i = 0; i < podium_list_count (set->sources); i++)
        anchor_source (podium_list_peek (set->sources, i), folder);
    }
  return self;
}

gboolean
podium_experiment_is_experiment (GFile *file)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, NULL);
  char start[4096];
  gsize length = 0;

  if (stream != NULL)
    g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, &length, NULL, NULL);
  return g_strstr_len (start, (gssize) length, "<experiment") != NULL;
}

static void
set_attribute (xmlNode *element, const char *name, const char *value)
{
  g_autofree char *text = g_utf8_make_valid (value, -1);

  /* XML has no way to write these control characters. */
  for (char *c = text; *c != '\0'; c++)
    if ((guchar) *c < ' ' && strchr ("\t\r\n", *c) == NULL)
      *c = ' ';
  xmlNewProp (element, (const xmlChar *) name, (const xmlChar *) text);
}

static void
write_attributes (xmlNode *element, gpointer component)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (component);
  g_autofree char *name = NULL;

  g_object_get (component, "name", &name, NULL);
  if (*name != '\0' && !PODIUM_IS_GENERATOR (component))
    set_attribute (element, "name", name);
  for (guint i = 0; i < parameters->len; i++)
    if (!podium_component_is_default (component, parameters->pdata[i]))
      {
        g_autofree char *text = podium_component_dup_text (component, parameters->pdata[i]);

        set_attribute (element, g_param_spec_get_name (parameters->pdata[i]), text);
      }
}

static void
write_list (xmlNode *parent, GListStore *list, const char *name)
{
  for (int i = 0; i < podium_list_count (list); i++)
    {
      gpointer part = podium_list_peek (list, i);
      PodiumGenerator *generator = podium_experiment_get_generator (part);
      GListStore *children = podium_experiment_get_children (part);
      xmlNode *element =
          xmlNewChild (parent, NULL, (const xmlChar *) (generator ? "generate" : name), NULL);

      if (generator != NULL || (children == NULL && !PODIUM_IS_SOURCE (part)))
        set_attribute (element, "id", podium_component_get_id (generator ? generator : part));
      write_attributes (element, part);
      if (generator != NULL)
        write_attributes (element, generator);
      if (children != NULL)
        write_list (element, children, PODIUM_IS_SET (part) ? "files" : "selector");
    }
}

GBytes *
podium_experiment_to_xml (PodiumExperiment *self)
{
  g_autoptr (xmlDoc) document = xmlNewDoc ((const xmlChar *) "1.0");
  xmlNode *root = xmlNewNode (NULL, (const xmlChar *) "experiment");
  xmlChar *text;
  int length;

  xmlDocSetRootElement (document, root);
  write_attributes (root, self);
  write_list (root, self->sets, "set");
  write_list (root, self->solvers, "solver");
  write_list (root, self->analyses, "analysis");
  xmlDocDumpFormatMemoryEnc (document, &text, &length, "UTF-8", TRUE);
  return g_bytes_new_with_free_func (text, length, xmlFree, text);
}
