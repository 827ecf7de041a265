#pragma once

#include "app/podium-job.h"

#include <adwaita.h>

/* The foot of a dialog: one message, which can be copied, and the progress of a job. */
#define PODIUM_TYPE_STATUS_BAR (podium_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (PodiumStatusBar, podium_status_bar, PODIUM, STATUS_BAR, GtkBox)

PodiumStatusBar *podium_status_bar_new (void);
/* A box with @page above the bar. */
GtkWidget *podium_status_bar_place_below (PodiumStatusBar *self, GtkWidget *page);

void podium_status_bar_show_text (PodiumStatusBar *self, const char *text);
/* Leaves out the options in brackets, which are for the command line. */
void podium_status_bar_show_error (PodiumStatusBar *self, const GError *error);
void podium_status_bar_follow (PodiumStatusBar *self, PodiumJob *job);
