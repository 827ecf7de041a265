#include "formats/podium-formats.h"

#include "base/podium-text.h"
#include "formats/podium-dialect.h"
#include "formats/podium-readers.h"

#include <glib/gi18n.h>

/* How far down a format's first typical line may stand, below titles and comments. */
#define MAX_HEADER_LINES 200
#define MAX_TITLE_LINES 5

typedef enum
{
  FORMAT_UNKNOWN,
  FORMAT_TSPLIB,
  FORMAT_SOLOMON,
  FORMAT_BPP,
} TextFormat;

static TextFormat
detect_format (PodiumScanner scanner)
{
  TextFormat format = FORMAT_UNKNOWN;
  gboolean seen_numbers = FALSE;

  /* Packing files have no keywords, so they are what remains. */
  for (int i = 0; i < MAX_HEADER_LINES && podium_scanner_next_line (&scanner); i++)
    if (podium_scanner_at_number (&scanner))
      {
        if (!seen_numbers && i <= MAX_TITLE_LINES && podium_bpp_detect (scanner))
          format = FORMAT_BPP;
        seen_numbers = TRUE;
      }
    else if (podium_solomon_detect (scanner))
      return FORMAT_SOLOMON;
    else if (podium_tsplib_detect (scanner))
      return FORMAT_TSPLIB;
  return format;
}

static gboolean
refuse_format (const char *file_name, GError **error)
{
  return podium_fail_at (error, PODIUM_ERROR_INVALID, file_name, 0,
                         _ ("This is not an instance that Podium reads: TSPLIB, VRPLIB, Solomon, "
                            "VRP-REP, BPPLIB, cutting stock or OR-Library, saved as UTF-8 text"));
}

static gboolean
read_xml (GBytes *bytes, PodiumRoutingDraft *draft, GError **error)
{
  g_autoptr (xmlDoc) document = podium_xml_parse_streaming (
      bytes, draft->file, "vertex", podium_tsplib_xml_read_vertex, draft, error);
  xmlNode *root = xmlDocGetRootElement (document);

  if (document == NULL)
    return FALSE;
  if (podium_xml_is (root, "travellingSalesmanProblemInstance"))
    return podium_tsplib_xml_finish (root, draft, error);
  if (podium_xml_is (root, "instance") && draft->n_matrix_rows == 0)
    return podium_vrp_rep_read (root, draft, error);
  return refuse_format (draft->file, error);
}

/* Fills @draft for routing, and @instances for packing. */
static gboolean
read_text (GBytes *bytes,
           const char *name,
           PodiumRoutingDraft *draft,
           GPtrArray *instances,
           GError **error)
{
  g_autofree char *text = podium_text_from_bytes (bytes);
  PodiumScanner scanner = { draft->file, text };

  podium_dialect_clean_instance (text);
  switch (detect_format (scanner))
    {
    case FORMAT_TSPLIB:
      return podium_tsplib_read (scanner, draft, error);
    case FORMAT_SOLOMON:
      return podium_solomon_read (scanner, draft, error);
    case FORMAT_BPP:
      return podium_bpp_read (scanner, name, instances, error);
    default:
      if (!podium_scanner_next_line (&scanner))
        return podium_fail_at (error, PODIUM_ERROR_INVALID, draft->file, 0,
                               _ ("The file is empty"));
      return refuse_format (draft->file, error);
    }
}

static char *
dup_instance_name (const char *file_name)
{
  char *name = g_filename_display_basename (file_name);
  char *dot;

  if (g_str_has_suffix (name, ".gz") && strlen (name) > 3)
    name[strlen (name) - 3] = '\0';
  dot = strrchr (name, '.');
  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

GPtrArray *
podium_formats_read_instances (GBytes *bytes,
                               const char *file_name,
                               const PodiumReadOptions *options,
                               GError **error)
{
  static const PodiumReadOptions defaults;
  g_autoptr (GPtrArray) instances = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (PodiumRoutingDraft) draft = podium_routing_draft_start (file_name);
  g_autofree char *name = dup_instance_name (file_name);

  if (options == NULL)
    options = &defaults;
  if (options->rounding != NULL
      && podium_choice_find (podium_rounding_choices, options->rounding) < 0)
    {
      podium_fail (error, PODIUM_ERROR_INVALID,
                   _ ("“%s” is not a rounding: use nint, exact, trunc1, ceil or floor"),
                   options->rounding);
      return NULL;
    }
  if (!(podium_xml_detect (bytes) ? read_xml (bytes, &draft, error)
                                  : read_text (bytes, name, &draft, instances, error)))
    return NULL;
  if (instances->len == 0)
    {
      PodiumInstance *instance = podium_routing_draft_finish (&draft, name, options, error);

      if (instance == NULL)
        return NULL;
      g_ptr_array_add (instances, instance);
    }
  return g_steal_pointer (&instances);
}

void
podium_append_number (GString *text, const char *before, double value)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (text, before);
  g_string_append (text, podium_text_from_double (buffer, value));
}

void
podium_append_name (GString *text, PodiumInstance *instance)
{
  g_autofree char *name = g_strdup (podium_instance_get_name (instance));

  g_string_append_printf (text, "NAME : %s\n", g_strdelimit (name, "\r\n", ' '));
}

GBytes *
podium_formats_write_instance (PodiumInstance *instance, const char **extension)
{
  GString *text = g_string_new (NULL);
  const char *ending = "bpp";

  if (PODIUM_IS_PACKING_INSTANCE (instance))
    podium_bpp_write (text, podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance)));
  else
    {
      podium_tsplib_write (text, instance);
      ending = podium_instance_get_problem (instance) == &podium_problem_tsp ? "tsp" : "vrp";
    }
  if (extension != NULL)
    *extension = ending;
  return g_string_free_to_bytes (text);
}
