#include "exchange/podium-roster.h"

static guint
hash_key (gconstpointer data)
{
  const PodiumRosterKey *key = data;

  return g_str_hash (key->name) + (key->set != NULL ? 31 * g_str_hash (key->set) : 0)
         + (key->budget != NULL ? 961 * g_str_hash (key->budget) : 0);
}

static gboolean
keys_are_equal (gconstpointer first, gconstpointer second)
{
  const PodiumRosterKey *a = first;
  const PodiumRosterKey *b = second;

  return g_str_equal (a->name, b->name) && g_strcmp0 (a->set, b->set) == 0
         && g_strcmp0 (a->budget, b->budget) == 0;
}

PodiumRoster *
podium_roster_new (void)
{
  PodiumRoster *self = g_new (PodiumRoster, 1);

  self->keys = g_ptr_array_new_with_free_func (g_free);
  self->positions = g_hash_table_new (hash_key, keys_are_equal);
  return self;
}

void
podium_roster_free (PodiumRoster *self)
{
  g_hash_table_unref (self->positions);
  g_ptr_array_unref (self->keys);
  g_free (self);
}

int
podium_roster_add (PodiumRoster *self, const PodiumRosterKey *key)
{
  int position = podium_roster_find (self, key);
  PodiumRosterKey *copy;

  if (position >= 0)
    return position;
  copy = g_memdup2 (key, sizeof *key);
  g_hash_table_insert (self->positions, copy, GUINT_TO_POINTER (self->keys->len));
  g_ptr_array_add (self->keys, copy);
  return (int) self->keys->len - 1;
}

int
podium_roster_find (const PodiumRoster *self, const PodiumRosterKey *key)
{
  gpointer position;

  return g_hash_table_lookup_extended (self->positions, key, NULL, &position)
             ? GPOINTER_TO_INT (position)
             : -1;
}

const PodiumRosterKey *
podium_roster_get (const PodiumRoster *self, int position)
{
  return self->keys->pdata[position];
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(PodiumRosterKey *const *) a)->name, (*(PodiumRosterKey *const *) b)->name);
}

void
podium_roster_sort (PodiumRoster *self)
{
  g_ptr_array_sort (self->keys, compare_names);
  for (guint i = 0; i < self->keys->len; i++)
    g_hash_table_insert (self->positions, self->keys->pdata[i], GUINT_TO_POINTER (i));
}

PodiumKeyColumns
podium_key_columns_find (const PodiumSheet *sheet)
{
  return (PodiumKeyColumns){ podium_sheet_find_role (sheet, PODIUM_COLUMN_INSTANCE),
                             podium_sheet_find_role (sheet, PODIUM_COLUMN_SET),
                             podium_sheet_find_role (sheet, PODIUM_COLUMN_BUDGET) };
}

PodiumRosterKey
podium_key_columns_read (PodiumKeyColumns columns, const PodiumSheet *sheet, int row)
{
  return (PodiumRosterKey){
    podium_sheet_get_text (sheet, row, columns.name),
    columns.set >= 0 ? podium_sheet_get_text (sheet, row, columns.set) : NULL,
    columns.budget >= 0 ? podium_sheet_get_text (sheet, row, columns.budget) : NULL,
  };
}
