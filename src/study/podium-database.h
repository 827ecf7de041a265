#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

/* A study's SQLite file. All use is between begin and end, which hold a lock and a transaction.
 * After a failure the calls in between do nothing and find no rows, and end rolls back and reports
 * it, so callers check once. */
typedef struct _PodiumDatabase PodiumDatabase;

/* Refuses anything but a whole study of a format that this release knows. */
PodiumDatabase *podium_database_open (const char *path, GError **error);
void podium_database_free (PodiumDatabase *self);
/* Writes an empty study in one step. */
gboolean podium_database_create (const char *path, GError **error);
gboolean podium_database_recognise (const char *path);

void podium_database_begin_read (PodiumDatabase *self);
void podium_database_begin_write (PodiumDatabase *self);
gboolean podium_database_end (PodiumDatabase *self, GError **error);

/* @sql is a literal. @types has a letter for each argument: i int, l gint64, d double (NAN is
 * NULL), s string, b GBytes; the last two may be NULL. The statement is lent until its next use. */
sqlite3_stmt *podium_database_query (PodiumDatabase *self, const char *sql, const char *types, ...);
gboolean podium_database_next (PodiumDatabase *self, sqlite3_stmt *rows);
/* Runs a statement, and returns the first number it gives, or 0. */
gint64 podium_database_run (PodiumDatabase *self, const char *sql, const char *types, ...);
/* The same for a blob, or NULL. */
GBytes *podium_database_dup_bytes (PodiumDatabase *self, const char *sql, const char *types, ...);
gint64 podium_database_get_last_id (PodiumDatabase *self);

const char *podium_column_get_text (sqlite3_stmt *row, int column); /* "" for NULL */
double podium_column_get_double (sqlite3_stmt *row, int column);    /* NAN for NULL */
GBytes *podium_column_dup_bytes (sqlite3_stmt *row, int column);    /* NULL for NULL */

/* Writes a compact copy in one step. */
gboolean podium_database_copy_to (PodiumDatabase *self, const char *path, GError **error);
/* Runs @script, which sees the study at @path as "other", in one transaction. Returns the number of
 * rows that its last statement changed, or -1. */
gint64 podium_database_run_with_other (PodiumDatabase *self,
                                       const char *path,
                                       const char *script,
                                       GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumDatabase, podium_database_free)
