#pragma once

#include "learn/podium-trees.h"
#include "selection/podium-selector.h"

/* Plans schedules from the run times of training instances. Each opens with the same few short
 * slices, which catch what is easy for some solver whatever the features say. */
typedef struct _PodiumScheduler PodiumScheduler;

/* @times, which is borrowed, has penalised run times without gaps, in @n_copies neighbouring lines
 * for each training instance. @picks has for each instance the solver that would be chosen without
 * knowing its times, or -1; the opening is judged by what it adds to those. */
PodiumScheduler *
podium_scheduler_new (const PodiumMatrix *times, int n_copies, double cutoff, const int *picks);
void podium_scheduler_free (PodiumScheduler *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumScheduler, podium_scheduler_free)

/* A schedule with a low expected cost on @neighbourhood. It fills the cutoff, and ends with one of
 * the first solvers of @ranking. Several threads may plan at once. */
PodiumSchedule podium_scheduler_plan (const PodiumScheduler *self,
                                      const PodiumNeighbourhood *neighbourhood,
                                      const int *ranking);
