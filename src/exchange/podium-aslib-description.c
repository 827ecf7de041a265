#include "exchange/podium-aslib-description.h"

#include "base/podium-text.h"
#include "exchange/podium-cell-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <yaml.h>

#define MAX_BYTES (16 << 20)
#define MAX_DEPTH 64
#define OLD_STEP_KEY "feature_step "

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (yaml_parser_t, yaml_parser_delete)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (yaml_document_t, yaml_document_delete)

void
podium_aslib_description_free (PodiumAslibDescription *self)
{
  g_free (self->name);
  g_free (self->measure);
  g_hash_table_unref (self->steps);
  g_free (self);
}

/* Its comma made a list of a cutoff such as 2,5. That of 5,000 is ambiguous, and gives 0. */
static double
read_cutoff (GStrv words)
{
  g_autofree char *text = g_strjoinv (",", words);
  double cutoff;

  return (podium_text_to_double (text, &cutoff) || podium_cell_to_number (text, 0, &cutoff))
                 && isfinite (cutoff)
             ? cutoff
             : 0;
}

/* Of a list, only the first entry counts: it belongs to the primary measure. */
static void
apply_setting (PodiumAslibDescription *self, const char *key, GStrv words)
{
  const char *value = words[0];

  if (podium_cell_is_missing (value))
    return;
  if (podium_cell_is_one_of (key, "scenario_id") && self->name == NULL)
    self->name = g_strdup (value);
  else if (podium_cell_is_one_of (key, "performance_measures") && self->measure == NULL)
    self->measure = g_strdup (value);
  else if (podium_cell_is_one_of (key, "performance_type"))
    self->is_runtime = podium_cell_is_one_of (value, "runtime");
  else if (podium_cell_is_one_of (key, "maximize")
           && podium_cell_is_one_of (value, "true|yes|on|1"))
    self->direction = PODIUM_DIRECTION_MAXIMIZE;
  else if (podium_cell_is_one_of (key, "maximize")
           && podium_cell_is_one_of (value, "false|no|off|0"))
    self->direction = PODIUM_DIRECTION_MINIMIZE;
  else if (podium_cell_is_one_of (key, "algorithm_cutoff_time"))
    self->cutoff = read_cutoff (words);
}

static GStrv
split_words (const char *text)
{
  GStrv words = g_strsplit (text, ",", -1);

  for (int i = 0; words[i] != NULL; i++)
    g_strstrip (words[i]);
  return words;
}

static void
add_step (PodiumAslibDescription *self, const char *step, char *const *features)
{
  for (; *features != NULL; features++)
    g_hash_table_insert (self->steps, g_strdup (*features), g_strdup (step));
}

static void
read_old_form (PodiumAslibDescription *self, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    {
      char *colon = strchr (lines[i], ':');
      g_auto (GStrv) words = split_words (colon != NULL ? colon + 1 : "");

      if (words[0] == NULL)
        continue;
      *colon = '\0';
      if (g_str_has_prefix (g_strstrip (lines[i]), OLD_STEP_KEY))
        add_step (self, g_strchug (lines[i] + strlen (OLD_STEP_KEY)), words);
      else
        apply_setting (self, lines[i], words);
    }
}

static const char *
get_scalar (yaml_document_t *document, int index)
{
  yaml_node_t *node = yaml_document_get_node (document, index);

  return node->type == YAML_SCALAR_NODE ? (const char *) node->data.scalar.value : "";
}

/* A list, or a scalar that stands for one. */
static GStrv
dup_list (yaml_document_t *document, int index)
{
  yaml_node_t *node = yaml_document_get_node (document, index);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (node->type == YAML_SEQUENCE_NODE)
    for (int *item = node->data.sequence.items.start; item < node->data.sequence.items.top; item++)
      g_strv_builder_add (words, get_scalar (document, *item));
  else if (node->type == YAML_SCALAR_NODE && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
    return split_words (get_scalar (document, index));
  else
    g_strv_builder_add (words, get_scalar (document, index));
  return g_strv_builder_end (words);
}

static yaml_node_pair_t *
get_pairs (yaml_document_t *document, int index, gssize *count)
{
  yaml_node_t *node = yaml_document_get_node (document, index);

  *count = 0;
  if (node == NULL || node->type != YAML_MAPPING_NODE)
    return NULL;
  *count = node->data.mapping.pairs.top - node->data.mapping.pairs.start;
  return node->data.mapping.pairs.start;
}

static void
read_steps (PodiumAslibDescription *self, yaml_document_t *document, int index)
{
  gssize n_steps;
  yaml_node_pair_t *steps = get_pairs (document, index, &n_steps);

  for (gssize s = 0; s < n_steps; s++)
    {
      gssize n_fields;
      yaml_node_pair_t *fields = get_pairs (document, steps[s].value, &n_fields);

      for (gssize f = 0; f < n_fields; f++)
        if (g_str_equal (get_scalar (document, fields[f].key), "provides"))
          {
            g_auto (GStrv) features = dup_list (document, fields[f].value);

            add_step (self, get_scalar (document, steps[s].key), features);
          }
    }
}

static void
start_parser (yaml_parser_t *parser, const char *text)
{
  yaml_parser_initialize (parser);
  yaml_parser_set_input_string (parser, (const guchar *) text, strlen (text));
}

/* libyaml's time grows with the square of the depth. */
static gboolean
is_too_deep (const char *text)
{
  g_auto (yaml_parser_t) parser = { 0 };
  yaml_event_t event;
  int depth = 0;

  start_parser (&parser, text);
  while (depth <= MAX_DEPTH && yaml_parser_parse (&parser, &event) && event.type != YAML_NO_EVENT)
    {
      depth += event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT;
      depth -= event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT;
      yaml_event_delete (&event);
    }
  return depth > MAX_DEPTH;
}

static gboolean
read_yaml (PodiumAslibDescription *self, const char *text, const char *file_name, GError **error)
{
  /* Descriptions write a bare "?" for an unknown value, which YAML takes for the start of a key. */
  g_autoptr (GRegex) bare =
      g_regex_new ("(?<=[:-] )\\?(?=[ \\t\\r]*$)", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *quoted = g_regex_replace_literal (bare, text, -1, 0, "'?'", 0, error);
  g_auto (yaml_parser_t) parser = { 0 };
  g_auto (yaml_document_t) document = { 0 };
  yaml_node_pair_t *pairs;
  gssize n_pairs;

  if (quoted == NULL)
    return FALSE;
  if (is_too_deep (quoted))
    return podium_fail_at (error, PODIUM_ERROR_LIMIT, file_name, 0,
                           _ ("the limit on nesting is %d"), MAX_DEPTH);
  start_parser (&parser, quoted);
  if (!yaml_parser_load (&parser, &document))
    return podium_fail_at (error, PODIUM_ERROR_INVALID, file_name, parser.problem_mark.line + 1,
                           _ ("this is not valid YAML: %s"), parser.problem);

  pairs = get_pairs (&document, 1, &n_pairs);
  for (gssize i = 0; i < n_pairs; i++)
    {
      const char *key = get_scalar (&document, pairs[i].key);
      g_auto (GStrv) words = dup_list (&document, pairs[i].value);

      if (g_str_equal (key, "feature_steps"))
        read_steps (self, &document, pairs[i].value);
      else if (words[0] != NULL)
        apply_setting (self, key, words);
    }
  return TRUE;
}

PodiumAslibDescription *
podium_aslib_description_parse (GBytes *bytes, const char *file_name, GError **error)
{
  g_autoptr (PodiumAslibDescription) self = g_new0 (PodiumAslibDescription, 1);
  g_autofree char *text = NULL;

  self->steps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  if (g_bytes_get_size (bytes) > MAX_BYTES)
    {
      podium_fail_at (error, PODIUM_ERROR_LIMIT, file_name, 0,
                      _ ("a description may have at most 16 MiB"));
      return NULL;
    }
  text = podium_text_from_bytes (bytes);
  if (g_regex_match_simple ("^" OLD_STEP_KEY, text, G_REGEX_MULTILINE, 0))
    read_old_form (self, text);
  else if (!read_yaml (self, text, file_name, error))
    return NULL;
  if (self->measure != NULL)
    return g_steal_pointer (&self);
  podium_fail_at (error, PODIUM_ERROR_INVALID, file_name, 0,
                  _ ("it names no performance_measures, or is not UTF-8 text"));
  return NULL;
}
