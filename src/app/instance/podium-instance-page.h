#pragma once

#include <adwaita.h>

/* One instance file: its picture, the ranked solvers and why, Solve, and export. It has no header
 * bar of its own; the properties "title" and "subtitle" are for the window's. */
#define PODIUM_TYPE_INSTANCE_PAGE (podium_instance_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumInstancePage, podium_instance_page, PODIUM, INSTANCE_PAGE, AdwBin)

GtkWidget *podium_instance_page_new (GFile *file);
