#include "app/podium-describe.h"

#include "selection/podium-analysis.h"

#include <glib/gi18n.h>

void
podium_append_part (GString *text, const char *separator, const char *part)
{
  if (text->len > 0 && *part != '\0')
    g_string_append (text, separator);
  g_string_append (text, part);
}

static const char *
get_word_title (GParamSpec *parameter, const char *word)
{
  const PodiumChoice *choices = podium_parameter_get_choices (parameter);
  int position = choices != NULL ? podium_choice_find (choices, word) : -1;

  if (G_IS_PARAM_SPEC_BOOLEAN (parameter))
    return g_str_equal (word, "true") ? _ ("on") : _ ("off");
  return position >= 0 && choices[position].title != NULL ? _ (choices[position].title) : word;
}

static char *
describe_value (gpointer component, GParamSpec *parameter)
{
  g_autofree char *text = podium_component_dup_text (component, parameter);
  g_auto (GStrv) words = NULL;
  GString *titles;

  if (parameter->value_type != G_TYPE_STRV)
    return g_strdup (get_word_title (parameter, text));
  g_object_get (component, parameter->name, &words, NULL);
  titles = g_string_new (words[0] == NULL ? _ ("none") : "");
  for (int i = 0; words[i] != NULL; i++)
    podium_append_part (titles, ", ", get_word_title (parameter, words[i]));
  return g_string_free (titles, FALSE);
}

char *
podium_describe_settings (gpointer component)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (component);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < parameters->len; i++)
    if (!podium_component_is_default (component, parameters->pdata[i]))
      {
        g_autofree char *value = describe_value (component, parameters->pdata[i]);
        /* Translators: a setting and its value. */
        g_autofree char *setting = g_strdup_printf (
            _ ("%s: %s"), podium_parameter_get_title (parameters->pdata[i]), value);

        podium_append_part (text, " · ", setting);
      }
  return g_string_free (text, FALSE);
}

static void
append_selectors (GString *text, PodiumAnalysis *analysis)
{
  GListModel *selectors = G_LIST_MODEL (podium_analysis_get_selectors (analysis));

  if (g_list_model_get_n_items (selectors) == 0)
    g_string_append (text, _ ("Baselines only"));
  for (guint i = 0; i < g_list_model_get_n_items (selectors); i++)
    {
      g_autoptr (GObject) selector = g_list_model_get_item (selectors, i);

      podium_append_part (text, ", ", podium_component_get_title (selector));
    }
}

gboolean
podium_has_own_name (gpointer component)
{
  return !g_str_equal (podium_component_get_label (component), podium_component_get_id (component));
}

char *
podium_describe_component (gpointer component)
{
  g_autofree char *settings = podium_describe_settings (component);
  GString *text = g_string_new (NULL);

  if (PODIUM_IS_ANALYSIS (component))
    append_selectors (text, component);
  else if (podium_has_own_name (component))
    g_string_append (text, podium_component_get_title (component));
  podium_append_part (text, " · ", settings);
  return g_string_free (text, FALSE);
}

char *
podium_describe_instance_count (guint count)
{
  return g_strdup_printf (ngettext ("%'u instance", "%'u instances", count), count);
}

char *
podium_describe_source (PodiumSource *source)
{
  if (source->generator == NULL)
    return g_filename_display_basename (source->path);
  return g_strdup_printf (ngettext ("%'d generated", "%'d generated", source->count),
                          source->count);
}
