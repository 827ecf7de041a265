#include "formats/podium-formats.h"
#include "study/podium-study-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>

G_DEFINE_FINAL_TYPE (PodiumStudy, podium_study, G_TYPE_OBJECT)

static void
podium_study_finalize (GObject *object)
{
  PodiumStudy *self = PODIUM_STUDY (object);

  g_clear_pointer (&self->database, podium_database_free);
  g_clear_pointer (&self->copy, podium_stand_in_free);
  if (self->lock_path != NULL)
    {
      g_unlink (self->lock_path);
      g_close (self->lock_descriptor, NULL);
    }
  g_free (self->lock_path);
  g_object_unref (self->file);
  g_mutex_clear (&self->import_mutex);
  G_OBJECT_CLASS (podium_study_parent_class)->finalize (object);
}

static void
podium_study_class_init (PodiumStudyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_study_finalize;
}

static void
podium_study_init (PodiumStudy *self)
{
  g_mutex_init (&self->import_mutex);
}

static gboolean
is_still_named (int descriptor, const char *path)
{
  struct stat held;
  struct stat named;

  return fstat (descriptor, &held) == 0 && stat (path, &named) == 0 && held.st_ino == named.st_ino;
}

/* The lock is on a file of its own: one on the study would upset SQLite's. The kernel drops it
 * when the process dies, so a lock file that is left behind blocks nobody. */
static gboolean
become_writer (PodiumStudy *self, const char *path, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  g_autofree char *lock_path = g_strconcat (resolved != NULL ? resolved : path, "-lock", NULL);

  for (;;)
    {
      int descriptor = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);

      if (descriptor < 0)
        return podium_fail_at (error, PODIUM_ERROR_FAILED, path, 0, "%s", g_strerror (errno));
      if (flock (descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        {
          g_close (descriptor, NULL);
          return podium_fail_at (error, PODIUM_ERROR_BUSY, path, 0, "%s",
                                 _ ("another Podium window or command is writing to this study"));
        }
      /* The last writer may have removed the file between the two calls above. */
      if (is_still_named (descriptor, lock_path))
        {
          self->lock_descriptor = descriptor;
          self->lock_path = g_steal_pointer (&lock_path);
          return TRUE;
        }
      g_close (descriptor, NULL);
    }
}

static gboolean
is_absent_or_empty (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) != 0 || (S_ISREG (status.st_mode) && status.st_size == 0);
}

PodiumStudy *
podium_study_open (GFile *file, PodiumStudyMode mode, GError **error)
{
  g_autoptr (PodiumStudy) self = g_object_new (PODIUM_TYPE_STUDY, NULL);
  const char *path = g_file_peek_path (file);

  self->file = g_object_ref (file);
  if (path == NULL)
    {
      podium_fail (error, PODIUM_ERROR_UNSUPPORTED, _ ("A study must be a local file"));
      return NULL;
    }
  if (mode == PODIUM_STUDY_READ && podium_is_behind_portal (file))
    {
      if ((self->copy = podium_stand_in_new (error)) == NULL
          || !g_file_copy (file, self->copy, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
        return NULL;
      path = g_file_peek_path (self->copy);
    }
  if (mode == PODIUM_STUDY_CREATE)
    {
      g_autofree char *folder = g_path_get_dirname (path);

      g_mkdir_with_parents (folder, 0777);
    }
  if (mode != PODIUM_STUDY_READ && !become_writer (self, path, error))
    return NULL;
  if (mode == PODIUM_STUDY_CREATE && is_absent_or_empty (path)
      && !podium_database_create (path, error))
    return NULL;
  self->database = podium_database_open (path, error);
  return self->database != NULL ? g_steal_pointer (&self) : NULL;
}

GFile *
podium_study_get_file (PodiumStudy *self)
{
  return self->file;
}

gboolean
podium_study_is_study (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL && g_file_test (path, G_FILE_TEST_IS_REGULAR)
         && podium_database_recognise (path);
}

GFile *
podium_dup_studies_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "podium", "studies", NULL);
}

GFile *
podium_dup_benchmarks_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "podium", "benchmarks", NULL);
}

gboolean
podium_study_check_writable (PodiumStudy *self, GError **error)
{
  return self->lock_path != NULL
         || podium_fail_at (error, PODIUM_ERROR_FAILED, g_file_peek_path (self->file), 0, "%s",
                            _ ("the study is open for reading only"));
}

static gboolean
load_document (PodiumStudy *self, const char *name, GBytes **bytes, GError **error)
{
  podium_database_begin_read (self->database);
  *bytes = podium_database_dup_bytes (self->database, "SELECT bytes FROM documents WHERE name = ?",
                                      "s", name);
  return podium_database_end (self->database, error);
}

static gboolean
save_document (PodiumStudy *self, const char *name, GBytes *bytes, GError **error)
{
  if (!podium_study_check_writable (self, error))
    return FALSE;
  podium_database_begin_write (self->database);
  podium_database_run (self->database, "INSERT OR REPLACE INTO documents VALUES (?, ?)", "sb", name,
                       bytes);
  return podium_database_end (self->database, error);
}

PodiumExperiment *
podium_study_load_experiment (PodiumStudy *self, GError **error)
{
  g_autoptr (GBytes) xml = NULL;

  if (!load_document (self, "experiment", &xml, error))
    return NULL;
  if (xml == NULL)
    return podium_experiment_new ("");
  return podium_experiment_new_from_xml (xml, g_file_peek_path (self->file), error);
}

gboolean
podium_study_save_experiment (PodiumStudy *self, PodiumExperiment *experiment, GError **error)
{
  g_autoptr (GBytes) xml = podium_experiment_to_xml (experiment);
  /* Text that XML cannot hold must not make the study unreadable. */
  g_autoptr (PodiumExperiment) readable =
      podium_experiment_new_from_xml (xml, g_file_peek_path (self->file), error);

  return readable != NULL && save_document (self, "experiment", xml, error);
}

gboolean
podium_study_import_scenario (PodiumStudy *self, PodiumScenario *scenario, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  gboolean has_runs;

  podium_database_begin_read (self->database);
  has_runs = podium_database_run (self->database, "SELECT 1 FROM runs LIMIT 1", "") != 0;
  if (!podium_database_end (self->database, error))
    return FALSE;
  if (has_runs)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, g_file_peek_path (self->file), 0, "%s",
                           _ ("this study has runs of its own; import into a new one"));
  bytes = podium_scenario_to_bytes (scenario);
  return save_document (self, "scenario", bytes, error);
}

gboolean
podium_study_is_imported (PodiumStudy *self)
{
  gint64 found;

  podium_database_begin_read (self->database);
  found =
      podium_database_run (self->database, "SELECT 1 FROM documents WHERE name = 'scenario'", "");
  return podium_database_end (self->database, NULL) && found != 0;
}

PodiumScenario *
podium_study_load_imported (PodiumStudy *self, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!load_document (self, "scenario", &bytes, error) || bytes == NULL)
    return NULL;
  return podium_scenario_new_from_bytes (bytes, error);
}

PodiumInstance *
podium_study_load_instance_by_id (PodiumStudy *self, gint64 id, GError **error)
{
  g_autoptr (GPtrArray) instances = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *rounding = NULL;
  PodiumReadOptions options = { 0 };
  guint position = 0;
  sqlite3_stmt *row;

  podium_database_begin_read (self->database);
  row = podium_database_query (self->database,
                               "SELECT bytes, position, rounding, free_fleet FROM instances "
                               "JOIN files ON files.id = file WHERE instances.id = ?",
                               "l", id);
  if (podium_database_next (self->database, row))
    {
      bytes = podium_column_dup_bytes (row, 0);
      position = sqlite3_column_int (row, 1);
      options.rounding = rounding = g_strdup (podium_column_get_text (row, 2));
      options.free_fleet = sqlite3_column_int (row, 3);
    }
  if (!podium_database_end (self->database, error))
    return NULL;

  if (bytes != NULL)
    instances = podium_formats_read_instances (bytes, "instance", &options, NULL);
  if (instances != NULL && position < instances->len)
    return g_object_ref (instances->pdata[position]);
  podium_fail_at (error, PODIUM_ERROR_INVALID, g_file_peek_path (self->file), 0, "%s",
                  _ ("an instance in the study is damaged"));
  return NULL;
}

PodiumInstance *
podium_study_load_instance (PodiumStudy *self, PodiumEntry *entry, GError **error)
{
  return podium_study_load_instance_by_id (self, entry->instance_id, error);
}
