#include "exchange/podium-spelling.h"

#include <glib/gi18n.h>

/* The names in a column. */
typedef struct
{
  GHashTable *exact;
  GHashTable *folded; /* to the first spelling */
} Names;

static void
names_clear (Names *names)
{
  g_hash_table_unref (names->exact);
  g_hash_table_unref (names->folded);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Names, names_clear)

static Names
collect_names (const PodiumSheet *sheet, int column)
{
  Names names = { g_hash_table_new (g_str_hash, g_str_equal),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  for (int row = 0; row < sheet->n_rows; row++)
    {
      char *name = (char *) podium_sheet_get_text (sheet, row, column);
      g_autofree char *key =
          g_hash_table_add (names.exact, name) ? g_utf8_casefold (name, -1) : NULL;

      if (key != NULL && !g_hash_table_contains (names.folded, key))
        g_hash_table_insert (names.folded, g_steal_pointer (&key), name);
    }
  return names;
}

/* The first spelling of @name among @names, if it is another. */
static const char *
find_twin (const Names *names, const char *name)
{
  g_autofree char *key = g_utf8_casefold (name, -1);
  const char *first = g_hash_table_lookup (names->folded, key);

  return g_strcmp0 (first, name) != 0 ? first : NULL;
}

static gboolean
refuse_twin (const PodiumSheet *sheet, int row, const char *name, const char *twin, GError **error)
{
  return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, sheet->file_name,
                         podium_sheet_get_line (sheet, row),
                         _ ("“%s” is also written “%s”; spell it in one way"), name, twin);
}

/* Two solvers with a result for the same instance are really two, and the other way round. */
static gboolean
share_a_partner (const PodiumSheet *sheet, int column, int partners, const char *const pair[2])
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (int side = 0; side < 2; side++)
    for (int row = 0; row < sheet->n_rows; row++)
      {
        char *partner = (char *) podium_sheet_get_text (sheet, row, partners);

        if (!g_str_equal (podium_sheet_get_text (sheet, row, column), pair[side]))
          continue;
        if (side == 0)
          g_hash_table_add (seen, partner);
        else if (g_hash_table_contains (seen, partner))
          return TRUE;
      }
  return FALSE;
}

/* The first pair decides whether letter case means something in this column. */
static gboolean
check_column (const PodiumSheet *sheet, int column, int partners, GError **error)
{
  g_auto (Names) names = collect_names (sheet, column);

  if (g_hash_table_size (names.exact) == g_hash_table_size (names.folded))
    return TRUE;
  for (int row = 0;; row++)
    {
      const char *name = podium_sheet_get_text (sheet, row, column);
      const char *const pair[] = { name, find_twin (&names, name) };

      if (pair[1] != NULL)
        return share_a_partner (sheet, column, partners, pair)
               || refuse_twin (sheet, row, name, pair[1], error);
    }
}

static gboolean
check_join (const PodiumSheet *results, int column, const PodiumSheet *features, GError **error)
{
  g_auto (Names) names =
      collect_names (features, podium_sheet_find_role (features, PODIUM_COLUMN_INSTANCE));

  for (int row = 0; row < results->n_rows; row++)
    {
      const char *name = podium_sheet_get_text (results, row, column);
      const char *twin =
          g_hash_table_contains (names.exact, name) ? NULL : find_twin (&names, name);

      if (twin != NULL)
        return refuse_twin (results, row, name, twin, error);
    }
  return TRUE;
}

gboolean
podium_spelling_check (const PodiumSheet *results, const PodiumSheet *features, GError **error)
{
  int instances = podium_sheet_find_role (results, PODIUM_COLUMN_INSTANCE);
  int solvers = podium_sheet_find_role (results, PODIUM_COLUMN_SOLVER);

  return (solvers < 0
          || (check_column (results, instances, solvers, error)
              && check_column (results, solvers, instances, error)))
         && (features == NULL || check_join (results, instances, features, error));
}
