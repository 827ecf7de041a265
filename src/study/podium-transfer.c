/* Studies and experiments on their way to and from other places. */

#include "base/podium-init.h"
#include "base/podium-list.h"
#include "base/podium-text.h"
#include "study/podium-plan-private.h"
#include "study/podium-study-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static gboolean
check_is_another (PodiumStudy *self, GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  GStatBuf own;
  GStatBuf other;

  if (path == NULL)
    return podium_fail (error, PODIUM_ERROR_UNSUPPORTED, _ ("A study must be a local file"));
  if (g_stat (g_file_peek_path (self->file), &own) == 0 && g_stat (path, &other) == 0
      && own.st_dev == other.st_dev && own.st_ino == other.st_ino)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, path, 0, "%s",
                           _ ("this is the study itself; choose another file"));
  return TRUE;
}

gboolean
podium_study_export (PodiumStudy *self, GFile *file, GError **error)
{
  g_autoptr (PodiumStandIn) copy = NULL;

  if (!check_is_another (self, file, error))
    return FALSE;
  if (!podium_is_behind_portal (file))
    return podium_database_copy_to (self->database, g_file_peek_path (file), error);
  return (copy = podium_stand_in_new (error)) != NULL
         && podium_database_copy_to (self->database, g_file_peek_path (copy), error)
         && g_file_copy (copy, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, error);
}

gboolean
podium_study_merge (PodiumStudy *self, GFile *other, gint64 *n_added, GError **error)
{
  g_autoptr (GBytes) script = podium_lookup_data ("merge.sql");
  g_autoptr (PodiumStudy) checked = NULL;

  if (!podium_study_check_writable (self, error) || !check_is_another (self, other, error)
      || (checked = podium_study_open (other, PODIUM_STUDY_READ, error)) == NULL)
    return FALSE;
  *n_added = podium_database_run_with_other (
      self->database, g_file_peek_path (checked->copy != NULL ? checked->copy : other),
      g_bytes_get_data (script, NULL), error);
  return *n_added >= 0;
}

/* A name from an archive may point anywhere, so one that leaves @folder is flattened. */
static GFile *
resolve_inside (GFile *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, name);
  g_autofree char *flat = NULL;

  if (g_file_has_prefix (file, folder))
    return g_steal_pointer (&file);
  flat = g_strdelimit (g_strconcat ("_", name, NULL), "/", '_');
  return g_file_get_child (folder, flat);
}

static gboolean
export_file (PodiumStudy *self, PodiumEntry *entry, GFile *folder, GError **error)
{
  g_autoptr (GFile) file = resolve_inside (folder, entry->file_name);
  g_autoptr (GFile) parent = g_file_get_parent (file);
  g_autoptr (GBytes) bytes = NULL;

  podium_database_begin_read (self->database);
  bytes = podium_database_dup_bytes (self->database, "SELECT bytes FROM files WHERE sha256 = ?",
                                     "s", entry->file_sha256);
  return podium_database_end (self->database, error) && podium_file_ensure_folder (parent, error)
         && podium_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                               error);
}

/* The folder is named after its contents, so that no file of an earlier export joins the set. */
static gboolean
export_source (
    PodiumStudy *self, PodiumSource *source, GPtrArray *entries, GFile *folder, GError **error)
{
  g_autoptr (GChecksum) contents = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GFile) destination = NULL;
  g_autofree char *path = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      PodiumEntry *entry = entries->pdata[i];

      g_checksum_update (contents, (const guchar *) entry->file_name, -1);
      g_checksum_update (contents, (const guchar *) entry->file_sha256, -1);
    }
  path = g_strdup_printf ("instances/%.10s", g_checksum_get_string (contents));
  destination = g_file_resolve_relative_path (folder, path);
  g_object_set (source, "path", path, "only", NULL, NULL);

  if (!podium_file_ensure_folder (destination, error))
    return FALSE;
  for (guint i = 0; i < entries->len; i++)
    if (!export_file (self, entries->pdata[i], destination, error))
      return FALSE;
  return TRUE;
}

/* One entry for each file of a source. */
static GPtrArray *
list_files (PodiumPlan *plan, int set_position, int source_position)
{
  GPtrArray *entries = g_ptr_array_new ();
  const char *previous = NULL;

  for (guint e = 0; e < plan->entries->len; e++)
    {
      PodiumEntry *entry = plan->entries->pdata[e];

      if (entry->set_position != set_position || entry->source_position != source_position
          || g_strcmp0 (previous, entry->file_name) == 0)
        continue;
      g_ptr_array_add (entries, entry);
      previous = entry->file_name;
    }
  return entries;
}

gboolean
podium_study_export_experiment (PodiumStudy *self, PodiumPlan *plan, GFile *folder, GError **error)
{
  g_autoptr (PodiumExperiment) experiment = podium_experiment_copy (plan->experiment);
  g_autoptr (GFile) file = g_file_get_child (folder, "experiment.xml");
  g_autoptr (GBytes) xml = NULL;

  if (!podium_file_ensure_folder (folder, error))
    return FALSE;
  for (int s = 0; s < podium_list_count (experiment->sets); s++)
    {
      PodiumSet *set = podium_list_peek (experiment->sets, s);

      for (int i = 0; i < podium_list_count (set->sources); i++)
        {
          PodiumSource *source = podium_list_peek (set->sources, i);
          g_autoptr (GPtrArray) entries = list_files (plan, s, i);

          if (source->generator == NULL && entries->len > 0
              && !export_source (self, source, entries, folder, error))
            return FALSE;
        }
    }
  xml = podium_experiment_to_xml (experiment);
  return podium_file_write (file, g_bytes_get_data (xml, NULL), g_bytes_get_size (xml), error);
}
