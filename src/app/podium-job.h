#pragma once

#include "base/podium-work.h"

/* A blocking function that runs in a thread on behalf of an owner, usually a widget. While it
 * runs, it emits "progress" ten times a second and keeps the application alive. */
#define PODIUM_TYPE_JOB (podium_job_get_type ())
G_DECLARE_FINAL_TYPE (PodiumJob, podium_job, PODIUM, JOB, GObject)

/* Runs in the thread: it takes its input from @data and leaves its result there. */
typedef gboolean (*PodiumJobFunc) (gpointer data, PodiumWork *work, GError **error);
/* Runs on the main thread. @error is NULL on success. */
typedef void (*PodiumJobDoneFunc) (gpointer owner, gpointer data, const GError *error);

/* Returns a borrowed job, valid until @done returns. If @owner is disposed first, the job is
 * stopped and @done is not called. @owner, @free_data and @done may be NULL. */
PodiumJob *podium_job_start (gpointer owner,
                             PodiumJobFunc run,
                             gpointer data,
                             GDestroyNotify free_data,
                             PodiumJobDoneFunc done);

/* Stores @job, which may be NULL, in a field of its owner that becomes NULL before @done is
 * called. The job that was there is stopped, and its @done is not called. */
void podium_job_replace (PodiumJob **field, PodiumJob *job);

/* @done then gets whatever the function returns, usually G_IO_ERROR_CANCELLED. */
void podium_job_stop (PodiumJob *self);

/* From 0 to 1, or negative while unknown. */
double podium_job_get_fraction (PodiumJob *self);
/* The stage, the count and the time left, in one line. */
char *podium_job_dup_status (PodiumJob *self);

/* A rough length of time, such as "3 minutes". */
char *podium_format_duration (double seconds);
