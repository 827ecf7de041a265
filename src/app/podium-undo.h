#pragma once

#include "study/podium-plan.h"

#include <adwaita.h>

/* Removals from an experiment that can be taken back, the latest first. Each shows a toast. */
#define PODIUM_TYPE_UNDO (podium_undo_get_type ())
G_DECLARE_FINAL_TYPE (PodiumUndo, podium_undo, PODIUM, UNDO, GObject)

/* Toasts appear in the window of @widget, which is borrowed. */
PodiumUndo *podium_undo_new (GtkWidget *widget);

/* @name is what the toast calls the removed thing. */
void podium_undo_remove (PodiumUndo *self, GListStore *store, gpointer item, const char *name);
/* Adds @entry to the "exclude" list of its source. */
void podium_undo_exclude (PodiumUndo *self, PodiumSource *source, PodiumEntry *entry);
void podium_undo_take_back (PodiumUndo *self);
