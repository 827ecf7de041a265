#pragma once

#include "app/podium-dialogs.h"
#include "study/podium-study.h"

/* Dialogs for what reaches outside Podium: other people's results, downloads, programs and
 * clusters. @widget is any widget in a window. A callback gets it back, and is not called if the
 * user cancels. */

typedef void (*PodiumImportedFunc) (gpointer widget, PodiumScenario *scenario);

/* Reads an ASlib scenario, or a CSV file by way of a preview. The scenario is lent. */
void podium_import_results (gpointer widget, GFile *file, PodiumImportedFunc imported);
/* Offers to write a study's table of results as an ASlib scenario or as CSV. */
void podium_export_results (gpointer widget, PodiumStudy *study, PodiumPlan *plan);

/* Offers the public benchmark sets: all of them if @experiment and @ready are NULL, or else those
 * that @experiment uses, and no dialog opens if they are all there. Nothing may change @experiment.
 */
void
podium_download_benchmarks (gpointer widget, PodiumExperiment *experiment, PodiumConfirmFunc ready);

/* Shows the commands among @solvers that the user has not allowed yet, if any, and asks. */
void podium_confirm_solvers (gpointer widget, GListModel *solvers, PodiumConfirmFunc confirmed);
/* The form of an external solver, with a Try button for an instance of @plan, which may be NULL. */
GtkWidget *podium_external_editor_new (PodiumSolver *solver, PodiumStudy *study, PodiumPlan *plan);

/* Whether to offer podium_slurm_dialog(). */
gboolean podium_slurm_is_available (void);
/* Runs the new runs of @plan on Slurm. @finished is called when the dialog closes after that. */
void podium_slurm_dialog (gpointer widget,
                          PodiumStudy *study,
                          PodiumPlan *plan,
                          PodiumConfirmFunc finished);
