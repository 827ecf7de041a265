#pragma once

#include "app/podium-session.h"

#include <adwaita.h>

/* Shows the start page, one study or one instance. */
#define PODIUM_TYPE_WINDOW (podium_window_get_type ())
G_DECLARE_FINAL_TYPE (PodiumWindow, podium_window, PODIUM, WINDOW, AdwApplicationWindow)

PodiumWindow *podium_window_new (GtkApplication *application);

/* Opens studies, experiments, results and instances, each told by its content. Several instances,
 * a folder or an archive go into the study on show, or else into a new one. */
void podium_window_open (PodiumWindow *self, GListModel *files);

/* The study on show, or NULL. */
PodiumSession *podium_window_get_session (PodiumWindow *self);
