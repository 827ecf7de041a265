#include "base/podium-text.h"
#include "cli/podium-cli.h"
#include "formats/podium-formats.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

static char *out_path;
static char **settings;
static char *count;
static char *seed;
static char *name;

static const GOptionEntry options[] = {
  { "out", 0, 0, G_OPTION_ARG_FILENAME, &out_path, N_ ("The folder to write into"), N_ ("FOLDER") },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, N_ ("Set a parameter of the generator"),
    N_ ("NAME=VALUE") },
  { "count", 0, 0, G_OPTION_ARG_STRING, &count, N_ ("How many instances (default: 1)"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The random seed (default: 1)"), "N" },
  { "name", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("How the files’ names start"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static char *
write_instance (PodiumSource *source, int index, GError **error)
{
  g_autoptr (PodiumInstance) instance = podium_source_generate (source, index);
  const char *extension;
  g_autoptr (GBytes) text = podium_formats_write_instance (instance, &extension);
  g_autofree char *path =
      g_strdup_printf ("%s/%s.%s", out_path, podium_instance_get_name (instance), extension);

  return podium_cli_write (path, text, error) ? g_steal_pointer (&path) : NULL;
}

static gboolean
run_generate (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumGenerator) generator =
      podium_registry_create (podium_generator_registry, cli->arguments[0], error);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (PodiumSource) source = NULL;
  g_autoptr (GFile) folder = NULL;

  if (generator == NULL || !podium_cli_apply_settings (generator, settings, error))
    return FALSE;
  if (out_path == NULL)
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("Name the folder to write with --out"));
  source = podium_source_new_for_generator (generator, 1, 1);
  folder = g_file_new_for_commandline_arg (out_path);
  if ((count != NULL && !podium_component_set (source, "count", count, error))
      || (seed != NULL && !podium_component_set (source, "seed", seed, error))
      || (name != NULL && !podium_component_set (source, "name", name, error))
      || !podium_file_ensure_folder (folder, error))
    return FALSE;

  podium_work_begin_stage (cli->work, _ ("Generating instances"), source->count);
  for (int i = 0; i < source->count; i++)
    {
      char *path = podium_work_check (cli->work, error) ? write_instance (source, i, error) : NULL;

      if (path == NULL)
        return FALSE;
      g_ptr_array_add (paths, path);
      g_string_append_printf (cli->text, "%s\n", path);
      podium_work_advance (cli->work, 1);
    }
  podium_cli_set_strings (cli->json, "files", (const char *const *) paths->pdata);
  return TRUE;
}

const PodiumCommand podium_command_generate = {
  "generate",   "GENERATOR --out FOLDER", N_ ("Write generated instances"), 1, 1, options,
  run_generate,
};
