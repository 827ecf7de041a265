#pragma once

#include "study/slurm/podium-slurm.h"

/* Slurm's commands. All jobs of one spool folder share a name, which is how they are found. */

gboolean podium_scheduler_is_busy (const char *spool, gboolean *is_busy, GError **error);
gboolean podium_scheduler_cancel (const char *spool, GError **error);
/* The most tasks that one array may have. */
int podium_scheduler_get_array_limit (void);

/* Submits tasks @first to @first + @count - 1 of the round in the folder @round as one array. */
gboolean podium_scheduler_submit (const char *spool,
                                  const char *round,
                                  int first,
                                  int count,
                                  PodiumSlurmOptions *options,
                                  GError **error);
