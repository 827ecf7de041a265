#pragma once

#include "base/podium-error.h"
#include "formats/podium-formats.h"
#include "support/podium-test.h"

/* The rows of a CSV file below its header, each a GStrv. A quoted field loses its commas. */
static inline GPtrArray *
split_table (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_auto (GStrv) lines = NULL;
  gboolean quoted = FALSE;

  for (char *c = text; *c != '\0'; c++)
    if (*c == '"')
      quoted = !quoted;
    else if (quoted && *c == ',')
      *c = ' ';
  lines = g_strsplit (text, "\n", -1);
  for (int i = 1; lines[i] != NULL; i++)
    if (*g_strchomp (lines[i]) != '\0')
      g_ptr_array_add (rows, g_strsplit (lines[i], ",", -1));
  return rows;
}

static inline GBytes *
load_below (GFile *folder, const char *path)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = podium_formats_load (file, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

/* The first instance in @bytes. */
static inline PodiumInstance *
read_bytes (GBytes *bytes, const char *name, const char *rounding)
{
  PodiumReadOptions options = { rounding };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) instances = podium_formats_read_instances (bytes, name, &options, &error);

  g_assert_no_error (error);
  return g_object_ref (instances->pdata[0]);
}

static inline PodiumInstance *
read_below (GFile *folder, const char *path, const char *rounding)
{
  g_autoptr (GBytes) bytes = load_below (folder, path);

  return read_bytes (bytes, path, rounding);
}

static inline PodiumInstance *
read_text (const char *text, const char *rounding)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return read_bytes (bytes, "test.txt", rounding);
}

static inline void
assert_same_instance (PodiumInstance *a, PodiumInstance *b)
{
  g_autofree char *first = podium_instance_dup_fingerprint (a);
  g_autofree char *second = podium_instance_dup_fingerprint (b);

  g_assert_cmpstr (first, ==, second);
}

static inline void
assert_round_trip (PodiumInstance *instance)
{
  g_autoptr (GBytes) written = podium_formats_write_instance (instance, NULL);
  g_autoptr (PodiumInstance) again =
      read_bytes (written, podium_instance_get_name (instance), NULL);

  assert_same_instance (instance, again);
}

/* The cost of visiting the nodes in file order. */
static inline double
measure_plain_tour (PodiumInstance *instance)
{
  int n_members = podium_instance_get_size (instance) - 1;
  g_autoptr (PodiumSolution) tour = podium_solution_new (1, n_members);
  g_autoptr (PodiumVerdict) verdict = NULL;

  for (int i = 0; i < n_members; i++)
    tour->members[i] = i + 1;
  verdict = podium_instance_check (instance, tour);
  return verdict->cost;
}

static inline PodiumVerdict *
check_bytes (PodiumInstance *instance, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumSolution) solution =
      podium_formats_read_solution (instance, bytes, "test.sol", &error);

  g_assert_no_error (error);
  return podium_instance_check (instance, solution);
}
