#pragma once

#include "app/podium-session.h"
#include "app/podium-undo.h"

#include <adwaita.h>

/* A study's budgets and repetitions, and its analyses. */
#define PODIUM_TYPE_EXPERIMENT_PAGE (podium_experiment_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumExperimentPage, podium_experiment_page, PODIUM, EXPERIMENT_PAGE, AdwBin)

GtkWidget *podium_experiment_page_new (PodiumSession *session, PodiumUndo *undo);
