#pragma once

#include <adwaita.h>

/* Shows the start page, one study or one instance. */
#define PODIUM_TYPE_WINDOW (podium_window_get_type ())
G_DECLARE_FINAL_TYPE (PodiumWindow, podium_window, PODIUM, WINDOW, AdwApplicationWindow)

PodiumWindow *podium_window_new (GtkApplication *application);
