#include "cli/podium-cli.h"
#include "study/download/podium-download.h"

#include <glib/gi18n.h>

static char *data_path;
static gboolean only_lists;

static const GOptionEntry options[] = {
  { "list", 0, 0, G_OPTION_ARG_NONE, &only_lists,
    N_ ("Only show the sets and how much of each is here"), NULL },
  { "data", 0, 0, G_OPTION_ARG_FILENAME, &data_path,
    N_ ("Where to put them (default: the download folder)"), N_ ("FOLDER") },
  G_OPTION_ENTRY_NULL,
};

static const PodiumBenchmarkSet *
find_set (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (const PodiumBenchmarkSet *set = podium_benchmark_sets; set->id != NULL; set++)
    {
      if (g_ascii_strcasecmp (set->id, id) == 0)
        return set;
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", set->id);
    }
  podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not one of: %s"), id, known->str);
  return NULL;
}

static gboolean
choose_sets (char **ids, GPtrArray *sets, GError **error)
{
  for (const PodiumBenchmarkSet *set = podium_benchmark_sets; *ids == NULL && set->id; set++)
    g_ptr_array_add (sets, (gpointer) set);
  for (; *ids != NULL; ids++)
    {
      const PodiumBenchmarkSet *set = find_set (*ids, error);

      if (set == NULL)
        return FALSE;
      g_ptr_array_add (sets, (gpointer) set);
    }
  return TRUE;
}

static JsonObject *
describe_set (PodiumCli *cli, const PodiumBenchmarkSet *set, GFile *folder)
{
  g_autoptr (GPtrArray) files = podium_benchmark_files_new ();
  g_autofree char *credit = podium_benchmark_set_dup_credit (set);
  JsonObject *object = json_object_new ();
  guint n_present;

  podium_benchmark_files_add_set (files, set);
  n_present = files->len - podium_download_count_missing (files, folder);
  json_object_set_string_member (object, "id", set->id);
  json_object_set_int_member (object, "files", files->len);
  json_object_set_int_member (object, "present", n_present);
  json_object_set_string_member (object, "credit", credit);
  g_string_append_printf (cli->text, "%s: ", set->id);
  g_string_append_printf (cli->text, ngettext ("%u of %u file", "%u of %u files", files->len),
                          n_present, files->len);
  g_string_append_printf (cli->text, "\n%s\n%s\n\n", _ (set->summary), credit);
  return object;
}

static gboolean
run_download (PodiumCli *cli, GError **error)
{
  g_autoptr (GFile) folder = data_path != NULL ? g_file_new_for_commandline_arg (data_path)
                                               : podium_dup_benchmarks_folder ();
  g_autofree char *path = g_file_get_parse_name (folder);
  g_autoptr (GPtrArray) sets = g_ptr_array_new ();
  g_autoptr (GPtrArray) files = podium_benchmark_files_new ();
  JsonArray *described;

  if (!choose_sets (cli->arguments, sets, error))
    return FALSE;
  for (guint i = 0; i < sets->len; i++)
    podium_benchmark_files_add_set (files, sets->pdata[i]);
  if (!only_lists && !podium_download (files, folder, cli->work, error))
    return FALSE;

  described = json_array_new ();
  for (guint i = 0; i < sets->len; i++)
    json_array_add_object_element (described, describe_set (cli, sets->pdata[i], folder));
  json_object_set_array_member (cli->json, "sets", described);
  json_object_set_string_member (cli->json, "folder", path);
  g_string_append_printf (cli->text, _ ("The files are kept in %s"), path);
  g_string_append_c (cli->text, '\n');
  return TRUE;
}

const PodiumCommand podium_command_download = {
  "download", "[SET…]", N_ ("Fetch public benchmark sets"), 0, G_MAXINT, options, run_download,
};
