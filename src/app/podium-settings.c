#include "config.h"

#include "app/podium-settings.h"

#include "base/podium-component.h"

/* Looks near the program first, so that a build folder or any prefix works with no set-up. */
static GSettings *
open_settings (void)
{
  static const char *const places[] = { ".", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *home = g_path_get_dirname (program != NULL ? program : ".");

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *folder = g_build_filename (home, places[i], NULL);
      GSettingsSchemaSource *source =
          g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
      g_autoptr (GSettingsSchema) schema = NULL;

      if (source == NULL)
        continue;
      schema = g_settings_schema_source_lookup (source, PODIUM_APPLICATION_ID, FALSE);
      g_settings_schema_source_unref (source);
      if (schema != NULL)
        return g_settings_new_full (schema, NULL, NULL);
    }
  return g_settings_new (PODIUM_APPLICATION_ID);
}

GSettings *
podium_get_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings ();
  return settings;
}

static char *
dup_key (gpointer component, GParamSpec *parameter)
{
  return g_strconcat (podium_component_get_id (component), ".", parameter->name, NULL);
}

void
podium_settings_remember (gpointer component)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (component);
  g_autoptr (GVariant) before = g_settings_get_value (podium_get_settings (), "remembered");
  g_autofree char *prefix = g_strconcat (podium_component_get_id (component), ".", NULL);
  GVariantBuilder after = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{ss}"));
  GVariantIter iter;
  const char *old_key;
  const char *old_text;

  g_variant_iter_init (&iter, before);
  while (g_variant_iter_next (&iter, "{&s&s}", &old_key, &old_text))
    if (!g_str_has_prefix (old_key, prefix))
      g_variant_builder_add (&after, "{ss}", old_key, old_text);
  for (guint i = 0; i < parameters->len; i++)
    {
      g_autofree char *key = dup_key (component, parameters->pdata[i]);
      g_autofree char *text = podium_component_dup_text (component, parameters->pdata[i]);

      g_variant_builder_add (&after, "{ss}", key, text);
    }
  g_settings_set_value (podium_get_settings (), "remembered", g_variant_builder_end (&after));
}

void
podium_settings_recall (gpointer component)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (component);
  g_autoptr (GVariant) remembered = g_settings_get_value (podium_get_settings (), "remembered");

  for (guint i = 0; i < parameters->len; i++)
    {
      g_autofree char *key = dup_key (component, parameters->pdata[i]);
      const char *text;

      if (g_variant_lookup (remembered, key, "&s", &text))
        podium_component_set (component, g_param_spec_get_name (parameters->pdata[i]), text, NULL);
    }
}
