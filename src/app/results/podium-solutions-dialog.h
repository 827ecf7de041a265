#pragma once

#include "study/podium-study.h"

#include <adwaita.h>

/* A row's instance, with the best solution of each solver to choose from. */
#define PODIUM_TYPE_SOLUTIONS_DIALOG (podium_solutions_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumSolutionsDialog, podium_solutions_dialog, PODIUM, SOLUTIONS_DIALOG, AdwBin)

/* It starts on @solver or, if that is negative, on the best. */
void podium_solutions_dialog_present (
    gpointer widget, PodiumStudy *study, PodiumPlan *plan, int row, int solver);
