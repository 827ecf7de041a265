#pragma once

#include <gio/gio.h>

/* SQLite can neither open nor lock a file behind Flatpak's document portal. */
gboolean podium_is_behind_portal (GFile *file);

/* A new name in the user's cache to work on instead. Freeing it deletes the file. */
typedef GFile PodiumStandIn;

PodiumStandIn *podium_stand_in_new (GError **error);
void podium_stand_in_free (PodiumStandIn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumStandIn, podium_stand_in_free)
