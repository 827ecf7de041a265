#include "study/podium-import.h"

#include "base/podium-list.h"
#include "formats/podium-formats.h"
#include "study/podium-plan-private.h"
#include "study/podium-study-private.h"

#include <glib/gi18n.h>

/* Files are parsed and stored in batches, which bounds the memory of an import. */
#define BATCH_FILES 2048
#define BATCH_BYTES (64 << 20)
/* A generated file's size is known only afterwards, so these come in smaller batches. */
#define GENERATED_BYTES (BATCH_BYTES / 256)

typedef struct
{
  char *name;
  char *fingerprint;
  const PodiumProblem *problem;
  int size;
  char *convention;
  gint64 id;
} Member;

/* A source that is being brought in. */
typedef struct
{
  PodiumSource *source;
  char *origin;
  PodiumReadOptions options;
  GPtrArray *files;
} Arrival;

typedef struct
{
  Arrival *arrival;
  int index;
  char *name;
  GBytes *bytes; /* until it is stored */
  char *sha256;
  gint64 id;
  char *refusal;
  GArray *members;
} File;

typedef struct
{
  PodiumStudy *study;
  PodiumDatabase *database;
  PodiumWork *work;
  GPtrArray *arrivals;
  GPtrArray *batch;
  gsize batch_bytes;
  const char *walked_name; /* overrides the walk's, for a file listed under "only" */
  GError *failure;
} Import;

static void
member_clear (gpointer data)
{
  Member *member = data;

  g_free (member->name);
  g_free (member->fingerprint);
  g_free (member->convention);
}

static void
file_free (gpointer data)
{
  File *file = data;

  g_free (file->name);
  g_clear_pointer (&file->bytes, g_bytes_unref);
  g_free (file->sha256);
  g_free (file->refusal);
  g_array_unref (file->members);
  g_free (file);
}

static void
arrival_free (gpointer data)
{
  Arrival *arrival = data;

  g_free (arrival->origin);
  g_ptr_array_unref (arrival->files);
  g_free (arrival);
}

static void
generate_file (File *file)
{
  g_autoptr (PodiumInstance) instance = podium_source_generate (file->arrival->source, file->index);
  const char *extension;

  file->bytes = podium_formats_write_instance (instance, &extension);
  file->name = g_strdup_printf ("%s.%s", podium_instance_get_name (instance), extension);
}

static void
parse_file (int index, gpointer user_data)
{
  Import *import = user_data;
  File *file = import->batch->pdata[index];
  g_autoptr (GPtrArray) instances = NULL;
  g_autoptr (GError) error = NULL;

  podium_work_advance (import->work, 1);
  if (file->name == NULL)
    generate_file (file);
  if (file->bytes == NULL)
    return;

  instances =
      podium_formats_read_instances (file->bytes, file->name, &file->arrival->options, &error);
  if (instances == NULL)
    file->refusal = g_strdup (error->message);
  /* An ambiguous file is kept: it can be read once its set names a rounding. */
  if (instances == NULL && !g_error_matches (error, PODIUM_ERROR, PODIUM_ERROR_AMBIGUOUS))
    {
      g_clear_pointer (&file->bytes, g_bytes_unref);
      return;
    }

  file->sha256 = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, file->bytes);
  for (guint i = 0; instances != NULL && i < instances->len; i++)
    {
      PodiumInstance *instance = instances->pdata[i];
      Member member = {
        g_strdup (podium_instance_get_name (instance)),
        podium_instance_dup_fingerprint (instance),
        podium_instance_get_problem (instance),
        podium_instance_get_size (instance),
        g_strdup (podium_instance_get_convention (instance)),
      };

      g_array_append_val (file->members, member);
    }
}

static void
store_file (PodiumDatabase *database, File *file)
{
  const PodiumReadOptions *options = &file->arrival->options;

  podium_database_run (database, "INSERT OR IGNORE INTO files VALUES (NULL, ?, ?)", "sb",
                       file->sha256, file->bytes);
  file->id =
      podium_database_run (database, "SELECT id FROM files WHERE sha256 = ?", "s", file->sha256);
  g_clear_pointer (&file->bytes, g_bytes_unref);

  for (guint i = 0; i < file->members->len; i++)
    {
      Member *member = &g_array_index (file->members, Member, i);

      podium_database_run (
          database, "INSERT OR IGNORE INTO instances VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
          "slisisis", member->fingerprint, file->id, i, options->rounding, options->free_fleet,
          member->problem->id, member->size, member->convention);
      member->id = podium_database_run (database, "SELECT id FROM instances WHERE fingerprint = ?",
                                        "s", member->fingerprint);
    }
}

static gboolean
flush_batch (Import *import)
{
  if (import->failure != NULL || import->batch->len == 0)
    return import->failure == NULL;
  podium_work_begin_stage (import->work, _ ("Reading instances"), import->batch->len);
  podium_work_for_each (import->work, (int) import->batch->len, parse_file, import);
  if (!podium_work_check (import->work, &import->failure))
    return FALSE;

  podium_database_begin_write (import->database);
  for (guint i = 0; i < import->batch->len; i++)
    if (((File *) import->batch->pdata[i])->bytes != NULL)
      store_file (import->database, import->batch->pdata[i]);
  g_ptr_array_set_size (import->batch, 0);
  import->batch_bytes = 0;
  return podium_database_end (import->database, &import->failure);
}

/* Adds a file to the newest arrival. Without @name it is generated. */
static gboolean
add_file (Import *import, const char *name, GBytes *bytes, const char *refusal)
{
  Arrival *arrival = import->arrivals->pdata[import->arrivals->len - 1];
  File *file = g_new0 (File, 1);

  file->arrival = arrival;
  file->index = (int) arrival->files->len;
  file->name = name != NULL ? g_utf8_make_valid (name, -1) : NULL;
  file->bytes = bytes != NULL ? g_bytes_ref (bytes) : NULL;
  file->refusal = g_strdup (refusal);
  file->members = g_array_new (FALSE, FALSE, sizeof (Member));
  g_array_set_clear_func (file->members, member_clear);
  g_ptr_array_add (arrival->files, file);
  g_ptr_array_add (import->batch, file);

  import->batch_bytes += bytes != NULL ? g_bytes_get_size (bytes) : GENERATED_BYTES;
  if (import->batch->len < BATCH_FILES && import->batch_bytes < BATCH_BYTES)
    return import->failure == NULL;
  return flush_batch (import);
}

static gboolean
add_walked_file (const char *name, GBytes *bytes, const GError *problem, gpointer user_data)
{
  Import *import = user_data;

  return add_file (import, import->walked_name != NULL ? import->walked_name : name, bytes,
                   problem != NULL ? problem->message : NULL);
}

static void
walk (Import *import, GFile *file, const char *name)
{
  g_autoptr (GError) error = NULL;

  import->walked_name = name;
  if (!podium_formats_walk (file, add_walked_file, import,
                            podium_work_get_cancellable (import->work), &error)
      && error != NULL && import->failure == NULL
      && podium_work_check (import->work, &import->failure))
    add_file (import, "", NULL, error->message);
}

static void
add_files_on_disk (Import *import, PodiumSource *source, GFile *location)
{
  if (source->only[0] == NULL)
    walk (import, location, NULL);
  for (int i = 0; source->only[i] != NULL && import->failure == NULL; i++)
    {
      g_autoptr (GFile) file = g_file_resolve_relative_path (location, source->only[i]);

      walk (import, file, source->only[i]);
    }
}

/* Reads again, under other conventions, the files that the stored source @id brought in. */
static void
add_stored_files (Import *import, gint64 id)
{
  for (int position = 0; import->failure == NULL;)
    {
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *name = NULL;
      g_autofree char *refusal = NULL;
      sqlite3_stmt *row;

      podium_database_begin_read (import->database);
      row = podium_database_query (
          import->database,
          "SELECT position, file_name, refusal, bytes FROM members AS m LEFT JOIN files ON id = "
          "file "
          "WHERE source = ?1 AND position >= ?2 AND NOT EXISTS (SELECT 1 FROM members WHERE "
          "source = ?1 AND position = m.position - 1 AND file = m.file AND file_name = "
          "m.file_name) "
          "ORDER BY position LIMIT 1",
          "li", id, position);
      if (podium_database_next (import->database, row))
        {
          position = sqlite3_column_int (row, 0) + 1;
          name = g_strdup (podium_column_get_text (row, 1));
          refusal = g_strdup (podium_column_get_text (row, 2));
          bytes = podium_column_dup_bytes (row, 3);
        }
      if (!podium_database_end (import->database, &import->failure) || name == NULL)
        return;
      add_file (import, name, bytes, bytes == NULL ? refusal : NULL);
    }
}

/* The first of the source's files that is not on disk, or NULL. */
static char *
find_absent (PodiumSource *source, GFile *location)
{
  if (!g_file_query_exists (location, NULL))
    return g_file_get_parse_name (location);
  for (int i = 0; source->only[i] != NULL; i++)
    {
      g_autoptr (GFile) file = g_file_resolve_relative_path (location, source->only[i]);

      if (!g_file_query_exists (file, NULL))
        return g_file_get_parse_name (file);
    }
  return NULL;
}

static char *
describe_absent (PodiumSource *source, const char *absent)
{
  if (g_path_is_absolute (source->path))
    return g_strdup_printf (_ ("%s: no such file or folder"), absent);
  return g_strdup_printf (_ ("%s: no such file or folder. Download the benchmark sets, or name the "
                             "folder that holds “%s”."),
                          absent, source->path);
}

gint64
podium_study_find_source (PodiumStudy *self,
                          PodiumExperiment *experiment,
                          PodiumSet *set,
                          PodiumSource *source)
{
  g_autofree char *origin = podium_source_dup_origin (source);

  return podium_database_run (
      self->database, "SELECT id FROM sources WHERE origin = ? AND rounding = ? AND free_fleet = ?",
      "ssi", origin, set->rounding, experiment->free_fleet);
}

static void
import_source (Import *import,
               PodiumExperiment *experiment,
               PodiumSet *set,
               PodiumSource *source,
               const PodiumPlanOptions *options,
               GPtrArray *missing)
{
  g_autofree char *origin = podium_source_dup_origin (source);
  g_autoptr (GFile) location = g_file_resolve_relative_path (options->data_folder, source->path);
  g_autofree char *absent = NULL;
  gboolean is_current;
  gboolean from_disk;
  gint64 exact;
  gint64 related;
  Arrival *arrival;

  podium_database_begin_read (import->database);
  exact = podium_study_find_source (import->study, experiment, set, source);
  related = podium_database_run (
      import->database,
      "SELECT id FROM sources WHERE origin = ? ORDER BY in_use DESC, id = ? DESC, id DESC", "sl",
      origin, exact);
  /* A source that was removed and is added again may have changed on disk since. */
  is_current = podium_database_run (import->database, "SELECT in_use FROM sources WHERE id = ?",
                                    "l", related)
               && !options->reread;
  if (!podium_database_end (import->database, &import->failure))
    return;

  if (exact != 0
      && ((is_current && related == exact) || source->generator != NULL
          || import->study->lock_path == NULL))
    return;
  absent = source->generator == NULL ? find_absent (source, location) : NULL;
  from_disk = absent == NULL && !is_current;
  if (absent != NULL && related == 0)
    g_ptr_array_add (missing, describe_absent (source, absent));
  if ((absent != NULL && (exact != 0 || related == 0))
      || !podium_study_check_writable (import->study, &import->failure))
    return;

  arrival = g_new0 (Arrival, 1);
  *arrival = (Arrival){ source,
                        g_steal_pointer (&origin),
                        { set->rounding, experiment->free_fleet },
                        g_ptr_array_new_with_free_func (file_free) };
  g_ptr_array_add (import->arrivals, arrival);

  if (source->generator != NULL)
    for (int i = 0; i < source->count && import->failure == NULL; i++)
      add_file (import, NULL, NULL, NULL);
  else if (from_disk)
    add_files_on_disk (import, source, location);
  else
    add_stored_files (import, related);
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(File *const *) a)->name, (*(File *const *) b)->name);
}

static void
store_members (PodiumDatabase *database, gint64 source, Arrival *arrival)
{
  static const char insert[] =
      "INSERT INTO members VALUES (?, ?, ?, nullif(?, 0), ?, ?, nullif(?, 0), ?)";
  int position = 0;

  /* So that a folder, its archive and its export give the same order. */
  if (arrival->source->generator == NULL)
    g_ptr_array_sort (arrival->files, compare_files);

  for (guint f = 0; f < arrival->files->len; f++)
    {
      File *file = arrival->files->pdata[f];

      if (file->refusal != NULL)
        podium_database_run (database, insert, "lislssls", source, position++, file->name, file->id,
                             NULL, NULL, (gint64) 0, file->refusal);
      for (guint i = 0; i < file->members->len; i++)
        {
          Member *member = &g_array_index (file->members, Member, i);
          /* Files in different folders may share a name. */
          gboolean by_path = file->members->len == 1 && strchr (file->name, '/') != NULL;

          podium_database_run (database, insert, "lislssls", source, position++, file->name,
                               file->id, member->name, by_path ? file->name : member->name,
                               member->id, NULL);
        }
    }
}

static void
store_arrivals (Import *import, PodiumExperiment *experiment)
{
  PodiumDatabase *database = import->database;

  podium_database_begin_write (database);
  for (guint i = 0; i < import->arrivals->len; i++)
    {
      Arrival *arrival = import->arrivals->pdata[i];
      gint64 id = podium_database_run (
          database,
          "INSERT INTO sources VALUES (NULL, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET in_use = 1 "
          "RETURNING id",
          "ssi", arrival->origin, arrival->options.rounding, arrival->options.free_fleet);

      podium_database_run (database, "DELETE FROM members WHERE source = ?", "l", id);
      store_members (database, id, arrival);
    }

  podium_database_run (database, "UPDATE sources SET in_use = 0", "");
  for (int s = 0; s < podium_list_count (experiment->sets); s++)
    {
      PodiumSet *set = podium_list_peek (experiment->sets, s);

      for (int i = 0; i < podium_list_count (set->sources); i++)
        podium_database_run (database, "UPDATE sources SET in_use = 1 WHERE id = ?", "l",
                             podium_study_find_source (import->study, experiment, set,
                                                       podium_list_peek (set->sources, i)));
    }
  podium_database_end (database, &import->failure);
}

static double
count_generated (PodiumExperiment *experiment)
{
  double count = 0;

  for (int s = 0; s < podium_list_count (experiment->sets); s++)
    {
      PodiumSet *set = podium_list_peek (experiment->sets, s);

      for (int i = 0; i < podium_list_count (set->sources); i++)
        {
          PodiumSource *source = podium_list_peek (set->sources, i);

          count += source->generator != NULL ? source->count : 0;
        }
    }
  return count;
}

gboolean
podium_study_import_sources (PodiumStudy *self,
                             PodiumExperiment *experiment,
                             const PodiumPlanOptions *options,
                             GPtrArray *missing,
                             PodiumWork *work,
                             GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->import_mutex);
  g_autoptr (GPtrArray) arrivals = g_ptr_array_new_with_free_func (arrival_free);
  g_autoptr (GPtrArray) batch = g_ptr_array_new ();
  Import import = { self, self->database, work, arrivals, batch };

  if (!podium_plan_check_size (experiment, count_generated (experiment), error))
    return FALSE;
  for (int s = 0; s < podium_list_count (experiment->sets); s++)
    {
      PodiumSet *set = podium_list_peek (experiment->sets, s);

      for (int i = 0; i < podium_list_count (set->sources) && import.failure == NULL; i++)
        import_source (&import, experiment, set, podium_list_peek (set->sources, i), options,
                       missing);
    }
  if (flush_batch (&import) && self->lock_path != NULL)
    store_arrivals (&import, experiment);

  if (import.failure != NULL)
    g_propagate_error (error, import.failure);
  return import.failure == NULL;
}
