#pragma once

#include <gio/gio.h>

/* Borrowed access to a GListStore, which keeps its items alive. */

static inline int
podium_list_count (GListStore *store)
{
  return (int) g_list_model_get_n_items (G_LIST_MODEL (store));
}

static inline gpointer
podium_list_peek (GListStore *store, int position)
{
  gpointer item = g_list_model_get_item (G_LIST_MODEL (store), position);

  g_object_unref (item);
  return item;
}

static inline void
podium_list_append_take (GListStore *store, gpointer item)
{
  g_list_store_append (store, item);
  g_object_unref (item);
}
