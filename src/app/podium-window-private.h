#pragma once

#include "app/podium-study-view.h"
#include "app/podium-window.h"

struct _PodiumWindow
{
  AdwApplicationWindow parent_instance;
  AdwBin *content;
  PodiumStudyView *view; /* the content, while that is a study */
  PodiumJob *opening;
  PodiumExperiment *template; /* waits for its benchmark sets */
};

/* These two use a new window while this one is running a study, and return the one they used. */
PodiumWindow *_podium_window_show_study (PodiumWindow *self, PodiumSession *session);
PodiumWindow *_podium_window_show_instance (PodiumWindow *self, GFile *file);

void _podium_window_class_init_opening (GtkWidgetClass *widget_class);
void _podium_window_init_opening (PodiumWindow *self);
