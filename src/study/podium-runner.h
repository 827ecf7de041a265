#pragma once

#include "study/podium-study.h"

/* Takes a finished run, on any thread. FALSE ends the execution, without an error. */
typedef gboolean (*PodiumSinkFunc) (gint64 slot, PodiumOutcome *outcome, gpointer user_data);

/* Runs the plan's @slots, which are in order, on the threads of @work. It only reads the study. A
 * run that Stop cut short is dropped. */
gboolean podium_runner_execute (PodiumStudy *study,
                                PodiumPlan *plan,
                                const gint64 *slots,
                                int n_slots,
                                PodiumSinkFunc sink,
                                gpointer user_data,
                                PodiumWork *work,
                                GError **error);
