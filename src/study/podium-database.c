#include "study/podium-database.h"

#include "base/podium-error.h"
#include "base/podium-init.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <math.h>

/* As in data/study.sql. */
#define APPLICATION_ID 1347372109
#define FORMAT_VERSION 1

#define BUSY_MILLISECONDS 60000

struct _PodiumDatabase
{
  GMutex mutex;
  sqlite3 *connection;
  char *name;
  GHashTable *statements;
  GError *failure;
};

static gboolean
check (PodiumDatabase *self, int code)
{
  const char *reason;

  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE || self->failure != NULL)
    return self->failure == NULL;

  if (code == SQLITE_NOTADB)
    return podium_fail_at (&self->failure, PODIUM_ERROR_INVALID, self->name, 0, "%s",
                           _ ("this is not a Podium study"));
  if (code == SQLITE_CORRUPT)
    return podium_fail_at (&self->failure, PODIUM_ERROR_INVALID, self->name, 0, "%s",
                           _ ("the study is damaged or cut short; it was left as it is"));
  if (code == SQLITE_FULL)
    reason = _ ("the disk is full; the study keeps what it had");
  else if (code == SQLITE_IOERR)
    reason = _ ("the disk failed or is full; the study keeps what it had");
  else if (code == SQLITE_READONLY)
    reason = _ ("the study cannot be written here; copy it to a folder of your own");
  else
    reason = sqlite3_errmsg (self->connection);
  return podium_fail_at (&self->failure, PODIUM_ERROR_FAILED, self->name, 0, "%s", reason);
}

static void
execute (PodiumDatabase *self, const char *script)
{
  if (self->failure == NULL)
    check (self, sqlite3_exec (self->connection, script, NULL, NULL, NULL));
}

static gboolean
release (PodiumDatabase *self, GError **error)
{
  GError *failure = g_steal_pointer (&self->failure);

  g_mutex_unlock (&self->mutex);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

static PodiumDatabase *
database_new (const char *path, int flags)
{
  PodiumDatabase *self = g_new0 (PodiumDatabase, 1);

  g_mutex_init (&self->mutex);
  self->name = g_filename_display_name (path);
  self->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  check (self, sqlite3_open_v2 (path, &self->connection, flags | SQLITE_OPEN_NOMUTEX, NULL));
  sqlite3_busy_timeout (self->connection, BUSY_MILLISECONDS);
  return self;
}

void
podium_database_free (PodiumDatabase *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->connection);
  g_clear_error (&self->failure);
  g_mutex_clear (&self->mutex);
  g_free (self->name);
  g_free (self);
}

PodiumDatabase *
podium_database_open (const char *path, GError **error)
{
  g_autoptr (PodiumDatabase) self = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    {
      podium_fail_at (error, PODIUM_ERROR_INVALID, path, 0, "%s", g_strerror (errno));
      return NULL;
    }

  self = database_new (path, SQLITE_OPEN_READWRITE);
  podium_database_begin_read (self);
  if (podium_database_run (self, "PRAGMA application_id", "") != APPLICATION_ID)
    check (self, SQLITE_NOTADB);
  else if (podium_database_run (self, "PRAGMA user_version", "") > FORMAT_VERSION)
    podium_fail_at (&self->failure, PODIUM_ERROR_UNSUPPORTED, self->name, 0, "%s",
                    _ ("a newer version of Podium made this study; update Podium to open it"));
  /* SQLite notices missing pages, but pads a last page that is cut short. */
  else if (g_stat (path, &status) == 0
           && status.st_size < podium_database_run (self, "PRAGMA page_size", "")
                                   * podium_database_run (self, "PRAGMA page_count", ""))
    check (self, SQLITE_CORRUPT);
  execute (self, "PRAGMA trusted_schema = OFF; PRAGMA cache_size = -32000");
  return podium_database_end (self, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
podium_database_create (const char *path, GError **error)
{
  g_autoptr (PodiumDatabase) memory = database_new (":memory:", SQLITE_OPEN_READWRITE);
  g_autoptr (GBytes) schema = podium_lookup_data ("study.sql");
  sqlite3_int64 size;
  guchar *image;
  gboolean written;

  execute (memory, g_bytes_get_data (schema, NULL));
  g_assert_no_error (memory->failure);
  image = sqlite3_serialize (memory->connection, "main", &size, 0);
  written = g_file_set_contents (path, (char *) image, size, error);
  sqlite3_free (image);
  return written;
}

gboolean
podium_database_recognise (const char *path)
{
  /* Closing the file behind SQLite's back would drop the locks of a study that is open. */
  g_autoptr (PodiumDatabase) self = database_new (path, SQLITE_OPEN_READWRITE);
  int code = sqlite3_exec (self->connection, "SELECT 1 FROM members LIMIT 1", NULL, NULL, NULL);

  return self->failure == NULL && (code == SQLITE_OK || code == SQLITE_CORRUPT);
}

void
podium_database_begin_read (PodiumDatabase *self)
{
  g_mutex_lock (&self->mutex);
  execute (self, "BEGIN");
}

void
podium_database_begin_write (PodiumDatabase *self)
{
  g_mutex_lock (&self->mutex);
  execute (self, "BEGIN IMMEDIATE");
}

static void
close_transaction (PodiumDatabase *self)
{
  GHashTableIter iter;
  gpointer statement;

  g_hash_table_iter_init (&iter, self->statements);
  while (g_hash_table_iter_next (&iter, NULL, &statement))
    {
      sqlite3_reset (statement);
      sqlite3_clear_bindings (statement);
    }
  execute (self, "COMMIT");
  if (self->failure != NULL)
    sqlite3_exec (self->connection, "ROLLBACK", NULL, NULL, NULL);
}

gboolean
podium_database_end (PodiumDatabase *self, GError **error)
{
  close_transaction (self);
  return release (self, error);
}

static int
bind_bytes (sqlite3_stmt *statement, int position, GBytes *bytes)
{
  gsize size;
  gconstpointer data;

  if (bytes == NULL)
    return sqlite3_bind_null (statement, position);
  data = g_bytes_get_data (bytes, &size);
  return sqlite3_bind_blob64 (statement, position, size > 0 ? data : "", size, SQLITE_STATIC);
}

static sqlite3_stmt *
prepare (PodiumDatabase *self, const char *sql, const char *types, va_list arguments)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (self->failure != NULL)
    return NULL;
  if (statement == NULL)
    {
      if (!check (self, sqlite3_prepare_v2 (self->connection, sql, -1, &statement, NULL)))
        return NULL;
      g_hash_table_insert (self->statements, (gpointer) sql, statement);
    }
  sqlite3_reset (statement);

  for (int at = 1; *types != '\0'; types++, at++)
    if (*types == 'i')
      sqlite3_bind_int (statement, at, va_arg (arguments, int));
    else if (*types == 'l')
      sqlite3_bind_int64 (statement, at, va_arg (arguments, gint64));
    else if (*types == 'd')
      sqlite3_bind_double (statement, at, va_arg (arguments, double));
    else if (*types == 's')
      sqlite3_bind_text (statement, at, va_arg (arguments, const char *), -1, SQLITE_STATIC);
    else
      check (self, bind_bytes (statement, at, va_arg (arguments, GBytes *)));
  return statement;
}

sqlite3_stmt *
podium_database_query (PodiumDatabase *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement;
  va_list arguments;

  va_start (arguments, types);
  statement = prepare (self, sql, types, arguments);
  va_end (arguments);
  return statement;
}

gboolean
podium_database_next (PodiumDatabase *self, sqlite3_stmt *rows)
{
  int code = self->failure == NULL ? sqlite3_step (rows) : SQLITE_DONE;

  return check (self, code) && code == SQLITE_ROW;
}

gint64
podium_database_run (PodiumDatabase *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement;
  va_list arguments;
  gint64 number;

  va_start (arguments, types);
  statement = prepare (self, sql, types, arguments);
  va_end (arguments);
  number = podium_database_next (self, statement) ? sqlite3_column_int64 (statement, 0) : 0;
  check (self, sqlite3_reset (statement));
  return number;
}

GBytes *
podium_database_dup_bytes (PodiumDatabase *self, const char *sql, const char *types, ...)
{
  sqlite3_stmt *statement;
  va_list arguments;

  va_start (arguments, types);
  statement = prepare (self, sql, types, arguments);
  va_end (arguments);
  return podium_database_next (self, statement) ? podium_column_dup_bytes (statement, 0) : NULL;
}

gint64
podium_database_get_last_id (PodiumDatabase *self)
{
  return sqlite3_last_insert_rowid (self->connection);
}

const char *
podium_column_get_text (sqlite3_stmt *row, int column)
{
  const guchar *text = sqlite3_column_text (row, column);

  return text != NULL ? (const char *) text : "";
}

double
podium_column_get_double (sqlite3_stmt *row, int column)
{
  return sqlite3_column_type (row, column) != SQLITE_NULL ? sqlite3_column_double (row, column)
                                                          : NAN;
}

GBytes *
podium_column_dup_bytes (sqlite3_stmt *row, int column)
{
  gconstpointer data;

  if (sqlite3_column_type (row, column) == SQLITE_NULL)
    return NULL;
  data = sqlite3_column_blob (row, column);
  return g_bytes_new (data, sqlite3_column_bytes (row, column));
}

gboolean
podium_database_copy_to (PodiumDatabase *self, const char *path, GError **error)
{
  g_autofree char *temporary = g_strconcat (path, ".XXXXXX", NULL);
  int descriptor = g_mkstemp_full (temporary, O_RDWR | O_CLOEXEC, 0666);
  gboolean copied;

  if (descriptor < 0)
    return podium_fail_at (error, PODIUM_ERROR_FAILED, path, 0, "%s", g_strerror (errno));

  g_mutex_lock (&self->mutex);
  podium_database_run (self, "VACUUM INTO ?", "s", temporary);
  copied = release (self, error);
  if (copied && (g_fsync (descriptor) != 0 || g_rename (temporary, path) != 0))
    copied = podium_fail_at (error, PODIUM_ERROR_FAILED, path, 0, "%s", g_strerror (errno));
  g_close (descriptor, NULL);
  if (!copied)
    g_unlink (temporary);
  return copied;
}

gint64
podium_database_run_with_other (PodiumDatabase *self,
                                const char *path,
                                const char *script,
                                GError **error)
{
  gint64 n_changed;

  g_mutex_lock (&self->mutex);
  podium_database_run (self, "ATTACH ? AS other", "s", path);
  execute (self, "BEGIN");
  execute (self, script);
  n_changed = sqlite3_changes64 (self->connection);
  close_transaction (self);
  sqlite3_exec (self->connection, "DETACH other", NULL, NULL, NULL);
  return release (self, error) ? n_changed : -1;
}
