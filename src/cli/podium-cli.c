#include "cli/podium-cli.h"

#include "base/podium-text.h"
#include "formats/podium-formats.h"
#include "report/podium-number.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

static char *rounding;
static gboolean free_fleet;
static char *instance_name;

const GOptionEntry podium_cli_instance_options[] = {
  { "rounding", 0, 0, G_OPTION_ARG_STRING, &rounding,
    N_ ("How edges are rounded: nint, exact, trunc1, ceil or floor"), "R" },
  { "free-fleet", 0, 0, G_OPTION_ARG_NONE, &free_fleet, N_ ("Lift the file’s limit on vehicles"),
    NULL },
  { "instance", 0, 0, G_OPTION_ARG_STRING, &instance_name,
    N_ ("Which one, in a file of several instances"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

gboolean
podium_cli_apply_settings (gpointer component, char **settings, GError **error)
{
  for (; settings != NULL && *settings != NULL; settings++)
    {
      g_auto (GStrv) parts = g_strsplit (*settings, "=", 2);

      if (g_strv_length (parts) < 2)
        return podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not of the form NAME=VALUE"),
                            *settings);
      if (!podium_component_set (component, parts[0], parts[1], error))
        return FALSE;
    }
  return TRUE;
}

static PodiumInstance *
pick_instance (PodiumCli *cli, GPtrArray *instances, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (instances->len, NULL, TRUE);
  guint position = 0;

  for (guint i = 0; i < instances->len; i++)
    g_ptr_array_add (names, (gpointer) podium_instance_get_name (instances->pdata[i]));
  if (instances->len > 1)
    podium_cli_set_strings (cli->json, "instances", (const char *const *) names->pdata);

  if (instance_name == NULL && instances->len > 1)
    g_printerr (_ ("The file holds %u instances; this is the first. Choose with --instance.\n"),
                instances->len);
  if (instance_name == NULL
      || g_ptr_array_find_with_equal_func (names, instance_name, g_str_equal, &position))
    return g_object_ref (instances->pdata[position]);
  podium_fail_at (error, PODIUM_ERROR_INVALID, cli->arguments[0], 0,
                  _ ("there is no instance “%s”; the first is “%s”"), instance_name,
                  (char *) names->pdata[0]);
  return NULL;
}

PodiumInstance *
podium_cli_read_instance (PodiumCli *cli, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (cli->arguments[0]);
  g_autofree char *name = g_filename_display_name (cli->arguments[0]);
  g_autoptr (GPtrArray) instances = NULL;
  g_autoptr (GBytes) bytes = NULL;
  int choice = rounding != NULL ? podium_choice_find (podium_rounding_choices, rounding) : 0;
  PodiumInstance *instance;

  if (choice < 0)
    {
      podium_fail (error, PODIUM_ERROR_INVALID,
                   _ ("--rounding is nint, exact, trunc1, ceil or floor, not “%s”"), rounding);
      return NULL;
    }
  bytes = podium_formats_load (file, NULL, error);
  if (bytes != NULL)
    instances = podium_formats_read_instances (
        bytes, name, &(PodiumReadOptions){ podium_rounding_choices[choice].id, free_fleet }, error);
  if (instances == NULL || (instance = pick_instance (cli, instances, error)) == NULL)
    return NULL;

  json_object_set_string_member (cli->json, "name", podium_instance_get_name (instance));
  json_object_set_string_member (cli->json, "problem", podium_instance_get_problem (instance)->id);
  json_object_set_int_member (cli->json, "size", podium_instance_get_size (instance));
  json_object_set_string_member (cli->json, "rounding", podium_instance_get_convention (instance));
  g_string_append_printf (cli->text, _ ("%s: %s of size %d\n"), podium_instance_get_name (instance),
                          _ (podium_instance_get_problem (instance)->title),
                          podium_instance_get_size (instance));
  return instance;
}

void
podium_cli_tell_of_plan (PodiumCli *cli, PodiumPlan *plan)
{
  for (const char *const *line = podium_plan_get_rejected (plan); *line != NULL; line++)
    fprintf (stderr, _ ("Left out: %s\n"), *line);
  for (const char *const *line = podium_plan_get_warnings (plan); *line != NULL; line++)
    fprintf (stderr, "%s\n", *line);
  podium_cli_set_strings (cli->json, "rejected", podium_plan_get_rejected (plan));
  podium_cli_set_strings (cli->json, "warnings", podium_plan_get_warnings (plan));
}

gboolean
podium_cli_open_study (
    PodiumCli *cli, const char *path, PodiumStudy **study, PodiumPlan **plan, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  *study = podium_study_open (file, PODIUM_STUDY_READ, error);
  *plan = *study != NULL ? podium_study_plan_stored (*study, cli->work, error) : NULL;
  if (*plan != NULL)
    podium_cli_tell_of_plan (cli, *plan);
  return *plan != NULL;
}

void
podium_cli_set_cost (PodiumCli *cli, PodiumInstance *instance, double cost, double usage)
{
  podium_cli_set_number (cli->json, "cost", cost);
  if (isnan (usage))
    {
      g_string_append_printf (cli->text, _ ("Cost: %s (%s)\n"), podium_number_cost (cost).text,
                              podium_instance_get_convention (instance));
      return;
    }
  podium_cli_set_number (cli->json, "usage", usage);
  g_string_append_printf (cli->text, _ ("Bins: %d\nUsage: %s\n"), (int) cost,
                          podium_number_plain (usage, 4).text);
}

gboolean
podium_cli_write (const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  return podium_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

void
podium_cli_set_number (JsonObject *object, const char *key, double value)
{
  if (!isfinite (value))
    json_object_set_null_member (object, key);
  else if (value == floor (value) && fabs (value) < 0x1p53)
    json_object_set_int_member (object, key, (gint64) value);
  else
    json_object_set_double_member (object, key, value);
}

void
podium_cli_set_strings (JsonObject *object, const char *key, const char *const *values)
{
  JsonArray *array = json_array_new ();

  for (; values != NULL && *values != NULL; values++)
    {
      g_autofree char *text = g_utf8_make_valid (*values, -1);

      json_array_add_string_element (array, text);
    }
  json_object_set_array_member (object, key, array);
}

gboolean
podium_cli_parse_seconds (const char *text, double *seconds, GError **error)
{
  /* GOption would read the number in the user's locale. */
  return text == NULL || (podium_text_to_double (text, seconds) && *seconds > 0)
         || podium_fail (error, PODIUM_ERROR_INVALID,
                         _ ("--time takes seconds above 0, such as 0.5, not “%s”"), text);
}

PodiumAdvice *
podium_cli_advise (PodiumCli *cli,
                   PodiumInstance *instance,
                   double seconds,
                   const char *study_path,
                   GError **error)
{
  g_autoptr (PodiumStudy) study = NULL;

  if (study_path != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (study_path);

      if ((study = podium_study_open (file, PODIUM_STUDY_READ, error)) == NULL)
        return NULL;
    }
  return podium_advice_new (instance, seconds > 0 ? seconds : podium_get_default_seconds (instance),
                            study, cli->work, error);
}
