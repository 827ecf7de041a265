#include "study/download/podium-catalogue.h"

#include "src/study/download/podium-benchmarks.h"

#include <glib/gi18n.h>
#include <math.h>

#define RESOURCES "/org/podium/Podium/benchmarks/"

const PodiumBenchmarkSet podium_benchmark_sets[] = {
  { "tsplib", "tsplib", N_ ("TSPLIB"), N_ ("TSP instances collected by Reinelt") },
  { "augerat", "augerat", N_ ("Augerat"), N_ ("The CVRP sets A, B and P of Augerat et al.") },
  { "x", "uchoa-x", N_ ("X"), N_ ("A part of the CVRP set of Uchoa et al.") },
  { "solomon", "solomon", N_ ("Solomon"),
    N_ ("Solomon’s CVRPTW instances with 25, 50 and 100 customers") },
  { "homberger", "homberger", N_ ("Homberger"),
    N_ ("Gehring and Homberger’s CVRPTW instances with 200 customers, and some with 1000") },
  { "evolved", "bpp/evolved", N_ ("Evolved packing"),
    N_ ("Bin packing instances evolved to tell four heuristics apart") },
  { NULL },
};

static GKeyFile *
get_key_file (GKeyFile **kept, const char *path)
{
  if (g_once_init_enter (kept))
    {
      g_autoptr (GBytes) bytes =
          g_resource_lookup_data (podium_benchmarks_get_resource (), path, 0, NULL);
      GKeyFile *key_file = g_key_file_new ();

      g_key_file_load_from_bytes (key_file, bytes, G_KEY_FILE_NONE, NULL);
      g_once_init_leave (kept, key_file);
    }
  return *kept;
}

static GKeyFile *
get_catalogue (void)
{
  static GKeyFile *catalogue;

  return get_key_file (&catalogue, RESOURCES "benchmark-files.ini");
}

static char *
dup_value (const char *group, const char *key)
{
  return g_key_file_get_value (get_catalogue (), group, key, NULL);
}

static gboolean
is_at_or_below (const char *path, const char *folder)
{
  return g_str_has_prefix (path, folder) && strchr ("/", path[strlen (folder)]) != NULL;
}

static GStrv
list_groups (const PodiumBenchmarkSet *set)
{
  g_auto (GStrv) groups = g_key_file_get_groups (get_catalogue (), NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();

  for (int i = 0; groups[i] != NULL; i++)
    {
      g_autofree char *folder = dup_value (groups[i], "into");

      if (is_at_or_below (folder, set->folder))
        g_strv_builder_add (found, groups[i]);
    }
  return g_strv_builder_end (found);
}

static void
free_file (gpointer data)
{
  PodiumBenchmarkFile *file = data;

  g_free (file->name);
  g_free (file->address);
  g_free (file->sha256);
  g_free (file);
}

GPtrArray *
podium_benchmark_files_new (void)
{
  return g_ptr_array_new_with_free_func (free_file);
}

void
podium_benchmark_files_add (GPtrArray *files,
                            const char *name,
                            const char *address,
                            const char *sha256)
{
  PodiumBenchmarkFile file = { g_strdup (name), g_strdup (address), g_strdup (sha256) };

  g_ptr_array_add (files, g_memdup2 (&file, sizeof file));
}

void
podium_benchmark_files_add_set (GPtrArray *files, const PodiumBenchmarkSet *set)
{
  g_auto (GStrv) groups = list_groups (set);

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *folder = dup_value (*group, "into");
      g_autofree char *source = dup_value (*group, "from");
      g_auto (GStrv) keys = g_key_file_get_keys (get_catalogue (), *group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        if (strchr (*key, '.') != NULL)
          {
            g_autofree char *sha256 = dup_value (*group, *key);
            g_autofree char *name = g_strjoin ("/", folder, *key, NULL);
            g_autofree char *address = g_strjoin ("/", source, *key, NULL);

            podium_benchmark_files_add (files, name, address, sha256);
          }
    }
}

char *
podium_benchmark_set_dup_credit (const PodiumBenchmarkSet *set)
{
  g_auto (GStrv) groups = list_groups (set);
  GString *credit = g_string_new (NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *source = dup_value (*group, "from");
      g_auto (GStrv) parts = g_strsplit (source, "/", 3);
      g_autofree char *licence = dup_value (*group, "licence");
      g_autofree char *line =
          g_strdup_printf (_ ("github.com/%s/%s, licence: %s"), parts[0], parts[1], licence);

      if (strstr (credit->str, line) == NULL)
        g_string_append_printf (credit, "%s%s", credit->len > 0 ? "\n" : "", line);
    }
  return g_string_free (credit, FALSE);
}

gboolean
podium_benchmark_set_is_used (const PodiumBenchmarkSet *set, PodiumExperiment *experiment)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (experiment->sets)); i++)
    {
      g_autoptr (PodiumSet) instances = g_list_model_get_item (G_LIST_MODEL (experiment->sets), i);

      for (guint j = 0; j < g_list_model_get_n_items (G_LIST_MODEL (instances->sources)); j++)
        {
          g_autoptr (PodiumSource) source =
              g_list_model_get_item (G_LIST_MODEL (instances->sources), j);

          if (is_at_or_below (source->path, set->folder))
            return TRUE;
        }
    }
  return FALSE;
}

double
podium_find_best_known (const char *sha256, const char *convention)
{
  static GKeyFile *costs;
  g_autofree char *entry = g_key_file_get_value (get_key_file (&costs, RESOURCES "best-known.ini"),
                                                 convention, sha256, NULL);

  return entry != NULL ? g_ascii_strtod (entry, NULL) : NAN;
}
