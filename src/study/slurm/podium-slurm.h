#pragma once

#include "study/podium-study.h"

/* How runs are submitted. Read its fields, and set them as parameters. */
#define PODIUM_TYPE_SLURM_OPTIONS (podium_slurm_options_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumSlurmOptions, podium_slurm_options, PODIUM, SLURM_OPTIONS, PodiumComponent)

struct _PodiumSlurmOptions
{
  PodiumComponent parent_instance;
  char *partition;
  char *time;
  GStrv options;
  int runs_per_task;
  GStrv program;
  gboolean wait;
  char *on_stop;
};

/* Does the plan's new runs as Slurm job arrays, and stores their results as they come. It takes up
 * the jobs of an earlier call, and submits again what they lost. Its files are in the folder
 * NAME.podium-slurm beside the study, which the nodes must see. */
gboolean podium_slurm_run (PodiumStudy *study,
                           PodiumPlan *plan,
                           PodiumSlurmOptions *options,
                           PodiumWork *work,
                           GError **error);

/* Whether jobs were submitted whose results are not all stored yet. */
gboolean podium_slurm_has_jobs (PodiumStudy *study);
/* Cancels those jobs. The next podium_slurm_run() stores what they had finished. */
gboolean podium_slurm_cancel (PodiumStudy *study, GError **error);

/* What a node runs: one task of the round whose folder is @round. */
gboolean podium_slurm_run_task (const char *round, int task, PodiumWork *work, GError **error);
