#pragma once

#include "app/podium-session.h"
#include "app/podium-undo.h"

#include <adwaita.h>

/* A study's sets, their instances, and the problem tree. */
#define PODIUM_TYPE_PROBLEMS_PAGE (podium_problems_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumProblemsPage, podium_problems_page, PODIUM, PROBLEMS_PAGE, AdwBin)

GtkWidget *podium_problems_page_new (PodiumSession *session, PodiumUndo *undo);
/* Adds GFiles to the set that was last added to, or else to the last set or a new one. */
void podium_problems_page_add_files (PodiumProblemsPage *self, GListModel *files);
