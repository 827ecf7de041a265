#pragma once

#include "study/podium-recorder.h"

/* A task appends a line to a file of its own for each run that it finishes. A line carries its
 * checksum, so one that was cut short, or has not arrived whole over the network, is not taken. */
#define PODIUM_RESULT_FILE_SUFFIX ".results"

/* The line for a run made on this machine. */
char *podium_result_line_new (gint64 slot, const PodiumOutcome *outcome);

/* Passes the runs in a folder's files on to a study, each line once. */
typedef struct _PodiumHarvest PodiumHarvest;

PodiumHarvest *
podium_harvest_new (const char *folder, PodiumStudy *study, PodiumPlan *plan, PodiumWork *work);
/* Takes the lines that are new. FALSE once the study cannot be written. */
gboolean podium_harvest_collect (PodiumHarvest *self);
/* Takes and commits what is left, and frees the harvest. */
gboolean podium_harvest_finish (PodiumHarvest *self, GError **error);
