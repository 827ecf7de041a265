#pragma once

#include "app/podium-job.h"
#include "study/podium-study.h"

/* An open study as the window sees it. Edit its experiment in place: the session saves it and
 * plans it again, in threads. Signals:
 *
 *   changed    anything that a getter returns may differ
 *   planned    there is a new plan
 *   progress   the job moved on
 *   ran        a run ended, with its GError or NULL
 *   unsaved    saving failed, with the GError
 */
#define PODIUM_TYPE_SESSION (podium_session_get_type ())
G_DECLARE_FINAL_TYPE (PodiumSession, podium_session, PODIUM, SESSION, GObject)

PodiumSession *
podium_session_new (PodiumStudy *study, PodiumExperiment *experiment, gboolean imported);
/* Stops all jobs, and saves the last edits. */
void podium_session_close (PodiumSession *self);

PodiumStudy *podium_session_get_study (PodiumSession *self);
PodiumExperiment *podium_session_get_experiment (PodiumSession *self);
gboolean podium_session_is_imported (PodiumSession *self);

/* The latest plan that could be made, or NULL. */
PodiumPlan *podium_session_get_plan (PodiumSession *self);
/* Whether that plan is of the experiment as it is now. */
gboolean podium_session_is_planned (PodiumSession *self);
const GError *podium_session_get_plan_error (PodiumSession *self);
/* Plans again, after the study's runs or, with @reread, the instance files have changed. */
void podium_session_refresh (PodiumSession *self, gboolean reread);
/* Plans again, and then does the new runs. */
void podium_session_run (PodiumSession *self, gboolean retry_failed);
gboolean podium_session_is_running (PodiumSession *self);
/* The plan that is being run, or else the latest. */
PodiumPlan *podium_session_get_running_plan (PodiumSession *self);

/* Builds the report of the current plan, unless that is under way or done. */
void podium_session_analyse (PodiumSession *self);
gboolean podium_session_is_analysing (PodiumSession *self);
PodiumReport *podium_session_get_report (PodiumSession *self);
const GError *podium_session_get_report_error (PodiumSession *self);

/* What the user is waiting for, or NULL. */
PodiumJob *podium_session_get_job (PodiumSession *self);
void podium_session_stop (PodiumSession *self);
/* One line: the job's progress, or how many runs are new and how long they will take. */
char *podium_session_dup_status (PodiumSession *self);
char *podium_describe_counts (PodiumPlan *plan);
