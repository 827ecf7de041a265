#pragma once

#include "study/podium-study.h"

/* The folder that tasks and the submitting side share. It holds a copy of the study, which tasks
 * only read, and a folder for the current round of jobs: its list of runs, and each task's log and
 * file of results. */

char *podium_spool_dup_path (PodiumStudy *study);
char *podium_spool_dup_round (const char *spool);

/* Clears out the last round and lays out a new one, of @slots (gint64). */
gboolean podium_spool_begin_round (const char *spool,
                                   PodiumStudy *study,
                                   PodiumPlan *plan,
                                   GArray *slots,
                                   int runs_per_task,
                                   GError **error);

/* Whether there is a round, and its slots mean other runs than they do in @plan. */
gboolean podium_spool_is_of_other_plan (const char *spool, PodiumPlan *plan);
/* Opens the copy, and plans it as the round was planned. */
PodiumPlan *podium_spool_plan (const char *spool, PodiumStudy **copy, GError **error);
/* The slots (gint64) of one task. */
GArray *podium_spool_list_slots (const char *spool, int task, GError **error);

/* The end of a task's log, or "". */
char *podium_spool_dup_log (const char *spool);
