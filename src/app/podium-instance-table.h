#pragma once

#include "app/podium-session.h"
#include "app/podium-undo.h"

#include <adwaita.h>

/* The plan's instances, to sort and search, with a picture of the selected one. */
#define PODIUM_TYPE_INSTANCE_TABLE (podium_instance_table_get_type ())
G_DECLARE_FINAL_TYPE (PodiumInstanceTable, podium_instance_table, PODIUM, INSTANCE_TABLE, AdwBin)

GtkWidget *podium_instance_table_new (PodiumSession *session, PodiumUndo *undo);
