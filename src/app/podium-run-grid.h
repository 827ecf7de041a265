#pragma once

#include "study/podium-plan.h"

#include <adwaita.h>

/* Solvers by instances, coloured by how far their runs are. Where instances are too many, a cell
 * stands for several. It emits "cell-activated" with a row of the plan and a solver. */
#define PODIUM_TYPE_RUN_GRID (podium_run_grid_get_type ())
G_DECLARE_FINAL_TYPE (PodiumRunGrid, podium_run_grid, PODIUM, RUN_GRID, GtkDrawingArea)

/* Call it again to show the runs that have finished since. */
void podium_run_grid_show (PodiumRunGrid *self, PodiumPlan *plan);
/* Names a run, as “SOLVER on INSTANCE”. */
char *podium_describe_cell (PodiumPlan *plan, int row, int solver);
gboolean podium_cell_has_failed (PodiumCell cell);
