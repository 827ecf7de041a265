#pragma once

#include "app/podium-session.h"
#include "app/podium-undo.h"

#include <adwaita.h>

/* The solvers that compete in a study, and those that could. */
#define PODIUM_TYPE_SOLVERS_PAGE (podium_solvers_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumSolversPage, podium_solvers_page, PODIUM, SOLVERS_PAGE, AdwBin)

GtkWidget *podium_solvers_page_new (PodiumSession *session, PodiumUndo *undo);
