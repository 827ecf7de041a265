#pragma once

#include "study/podium-machine.h"
#include "study/podium-study.h"

/* Takes finished runs from any thread and commits them from its own, a few times a second. */
typedef struct _PodiumRecorder PodiumRecorder;

/* Each stored run marks the plan and advances @work. */
PodiumRecorder *podium_recorder_new (PodiumStudy *study, PodiumPlan *plan, PodiumWork *work);

/* Takes @outcome. @machine must outlive the recorder. A slot that is not pending is ignored, so
 * adding a run twice is harmless. FALSE once the study cannot be written. */
gboolean podium_recorder_add (PodiumRecorder *self,
                              gint64 slot,
                              PodiumOutcome *outcome,
                              const PodiumMachine *machine);

/* Commits what is left, and frees the recorder. */
gboolean podium_recorder_finish (PodiumRecorder *self, GError **error);
