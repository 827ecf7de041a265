#include "study/podium-portal.h"

#include "base/podium-text.h"

gboolean
podium_is_behind_portal (GFile *file)
{
  g_autoptr (GFile) documents = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) sandboxed = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, documents) || g_file_has_prefix (file, sandboxed);
}

/* The sandbox keeps its temporary folder in memory, which a study may not fit. */
PodiumStandIn *
podium_stand_in_new (GError **error)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_user_cache_dir (), "podium", NULL);
  g_autofree char *name = g_uuid_string_random ();

  return podium_file_ensure_folder (folder, error) ? g_file_get_child (folder, name) : NULL;
}

void
podium_stand_in_free (PodiumStandIn *self)
{
  g_file_delete (self, NULL, NULL);
  g_object_unref (self);
}
