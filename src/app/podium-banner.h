#pragma once

#include <adwaita.h>

/* A strip that warns of something, hidden while there is nothing to say. */
#define PODIUM_TYPE_BANNER (podium_banner_get_type ())
G_DECLARE_FINAL_TYPE (PodiumBanner, podium_banner, PODIUM, BANNER, AdwBin)

/* A button shows the @details. Either may be NULL. */
void podium_banner_show (PodiumBanner *self, const char *text, const char *details);
