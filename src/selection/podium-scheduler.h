#pragma once

#include "learn/podium-trees.h"
#include "selection/podium-selector.h"

/* Plans schedules from the run times of training instances. Each opens with the same few short
 * slices, which catch what is easy for some solver whatever the features say. */
typedef struct _PodiumScheduler PodiumScheduler;

/* @times, which is borrowed, has penalised run times without gaps, in @n_copies neighbouring lines
 * for each training instance. */
PodiumScheduler *podium_scheduler_new (const PodiumMatrix *times, int n_copies, double cutoff);
void podium_scheduler_free (PodiumScheduler *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumScheduler, podium_scheduler_free)

/* Tells which solver would be picked for a training @row without knowing its times, and from which
 * @neighbourhood, if any. Several threads may rehearse different rows at once. */
void podium_scheduler_rehearse (PodiumScheduler *self,
                                int row,
                                int pick,
                                const PodiumNeighbourhood *neighbourhood);
/* Learns from the rehearsals which opening pays, and how far to trust neighbourhoods. It comes
 * once, before any plan. */
void podium_scheduler_prepare (PodiumScheduler *self);

/* A schedule with a low expected cost on @neighbourhood. It fills the cutoff, and ends with one of
 * the first solvers of @ranking. Several threads may plan at once. */
PodiumSchedule podium_scheduler_plan (const PodiumScheduler *self,
                                      const PodiumNeighbourhood *neighbourhood,
                                      const int *ranking);
