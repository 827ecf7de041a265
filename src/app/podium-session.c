#include "app/podium-session.h"

#include <glib/gi18n.h>

/* Edits that follow each other this closely are saved and planned together. */
#define PAUSE_MILLISECONDS 300

struct _PodiumSession
{
  GObject parent_instance;
  PodiumStudy *study;
  PodiumExperiment *experiment;
  gboolean imported;

  guint pause_source;
  gboolean unsaved;
  PodiumJob *save_job;

  PodiumPlanOptions options; /* for the next plan */
  PodiumJob *plan_job;
  PodiumPlan *plan;
  GError *plan_error;

  gboolean wants_run;
  PodiumJob *run_job;
  PodiumPlan *running_plan;

  PodiumJob *report_job;
  PodiumReport *report;
  GError *report_error;
};

G_DEFINE_FINAL_TYPE (PodiumSession, podium_session, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PLANNED,
  PROGRESS,
  RAN,
  UNSAVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

/* What one job reads and writes. It keeps the session, and so the study, alive. */
typedef struct
{
  PodiumSession *session;
  PodiumExperiment *experiment;
  PodiumPlanOptions options;
  PodiumPlan *plan;
  PodiumReport *report;
} Task;

static void
task_free (gpointer data)
{
  Task *task = data;

  g_clear_object (&task->experiment);
  g_clear_object (&task->plan);
  g_clear_object (&task->report);
  g_object_unref (task->session);
  g_free (task);
}

static void
emit_changed (PodiumSession *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
forward_progress (PodiumSession *self, PodiumJob *job)
{
  if (job == podium_session_get_job (self))
    g_signal_emit (self, signals[PROGRESS], 0);
}

static void
start (PodiumSession *self, PodiumJob **field, Task task, PodiumJobFunc run, PodiumJobDoneFunc done)
{
  task.session = g_object_ref (self);
  podium_job_replace (
      field, podium_job_start (self, run, g_memdup2 (&task, sizeof task), task_free, done));
  g_signal_connect_swapped (*field, "progress", G_CALLBACK (forward_progress), self);
}

static gboolean
save_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Task *task = data;

  return podium_study_save_experiment (task->session->study, task->experiment, error);
}

static void save (PodiumSession *self);

static void
saved (gpointer owner, gpointer data, const GError *error)
{
  PodiumSession *self = owner;

  save (self);
  if (error != NULL)
    {
      /* The next edit, or closing, tries again. */
      self->unsaved = self->save_job == NULL;
      g_signal_emit (self, signals[UNSAVED], 0, error);
    }
}

/* One at a time, so that an older experiment never lands after a newer one. */
static void
save (PodiumSession *self)
{
  if (!self->unsaved || self->save_job != NULL)
    return;
  self->unsaved = FALSE;
  start (self, &self->save_job, (Task){ .experiment = podium_experiment_copy (self->experiment) },
         save_in_thread, saved);
}

static gboolean
run_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Task *task = data;

  return podium_study_run (task->session->study, task->plan, work, error);
}

static void
ran (gpointer owner, gpointer data, const GError *error)
{
  PodiumSession *self = owner;

  g_signal_emit (self, signals[RAN], 0, error);
  g_clear_object (&self->running_plan);
  podium_session_refresh (self, FALSE);
}

static gboolean
plan_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Task *task = data;

  task->plan =
      podium_study_plan (task->session->study, task->experiment, &task->options, work, error);
  return task->plan != NULL;
}

static void
planned (gpointer owner, gpointer data, const GError *error)
{
  PodiumSession *self = owner;
  Task *task = data;
  gboolean wanted_run = self->wants_run;

  self->wants_run = FALSE;
  self->options = (PodiumPlanOptions){ 0 };
  if (error != NULL)
    self->plan_error = g_error_copy (error);
  else
    {
      g_set_object (&self->plan, task->plan);
      if (wanted_run)
        {
          self->running_plan = g_object_ref (task->plan);
          start (self, &self->run_job, (Task){ .plan = g_object_ref (task->plan) }, run_in_thread,
                 ran);
        }
      g_signal_emit (self, signals[PLANNED], 0);
    }
  emit_changed (self);
}

static void
forget_results (PodiumSession *self)
{
  g_clear_handle_id (&self->pause_source, g_source_remove);
  podium_job_replace (&self->plan_job, NULL);
  podium_job_replace (&self->report_job, NULL);
  g_clear_object (&self->report);
  g_clear_error (&self->plan_error);
  g_clear_error (&self->report_error);
}

void
podium_session_refresh (PodiumSession *self, gboolean reread)
{
  forget_results (self);
  save (self);
  self->options.reread |= reread;
  start (
      self, &self->plan_job,
      (Task){ .experiment = podium_experiment_copy (self->experiment), .options = self->options },
      plan_in_thread, planned);
  emit_changed (self);
}

static void
pause_ended (gpointer data)
{
  PodiumSession *self = data;

  self->pause_source = 0;
  podium_session_refresh (self, FALSE);
}

static void
edited (PodiumSession *self)
{
  gboolean known = self->pause_source != 0;

  forget_results (self);
  self->unsaved = TRUE;
  self->pause_source = g_timeout_add_once (PAUSE_MILLISECONDS, pause_ended, self);
  if (!known)
    emit_changed (self);
}

void
podium_session_run (PodiumSession *self, gboolean retry_failed)
{
  if (podium_session_is_running (self))
    return;
  self->wants_run = TRUE;
  self->options.retry_failed = retry_failed;
  podium_session_refresh (self, FALSE);
}

static gboolean
analyse_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Task *task = data;

  task->report = podium_study_build_report (task->session->study, task->plan, work, error);
  return task->report != NULL;
}

static void
analysed (gpointer owner, gpointer data, const GError *error)
{
  PodiumSession *self = owner;
  Task *task = data;

  g_set_object (&self->report, task->report);
  if (error != NULL)
    self->report_error = g_error_copy (error);
  emit_changed (self);
}

void
podium_session_analyse (PodiumSession *self)
{
  if (!podium_session_is_planned (self) || self->report != NULL
      || podium_session_get_job (self) != NULL)
    return;
  g_clear_error (&self->report_error);
  start (self, &self->report_job, (Task){ .plan = g_object_ref (self->plan) }, analyse_in_thread,
         analysed);
  emit_changed (self);
}

void
podium_session_stop (PodiumSession *self)
{
  if (podium_session_get_job (self) != NULL)
    podium_job_stop (podium_session_get_job (self));
  self->wants_run = FALSE;
  emit_changed (self);
}

void
podium_session_close (PodiumSession *self)
{
  g_signal_handlers_disconnect_by_data (self->experiment, self);
  forget_results (self);
  podium_job_replace (&self->run_job, NULL);
  save (self);
}

static gboolean
close_in_thread (gpointer study, PodiumWork *work, GError **error)
{
  g_object_unref (study);
  return TRUE;
}

static void
podium_session_finalize (GObject *object)
{
  PodiumSession *self = PODIUM_SESSION (object);

  forget_results (self);
  g_clear_object (&self->experiment);
  g_clear_object (&self->plan);
  g_clear_object (&self->running_plan);
  podium_job_start (NULL, close_in_thread, self->study, NULL, NULL);
  G_OBJECT_CLASS (podium_session_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_errors)
{
  return g_signal_new (name, PODIUM_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_errors, G_TYPE_ERROR);
}

static void
podium_session_class_init (PodiumSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_session_finalize;
  signals[CHANGED] = add_signal ("changed", 0);
  signals[PLANNED] = add_signal ("planned", 0);
  signals[PROGRESS] = add_signal ("progress", 0);
  signals[RAN] = add_signal ("ran", 1);
  signals[UNSAVED] = add_signal ("unsaved", 1);
}

static void
podium_session_init (PodiumSession *self)
{
}

PodiumSession *
podium_session_new (PodiumStudy *study, PodiumExperiment *experiment, gboolean imported)
{
  PodiumSession *self = g_object_new (PODIUM_TYPE_SESSION, NULL);

  self->study = g_object_ref (study);
  self->experiment = g_object_ref (experiment);
  self->imported = imported;
  g_signal_connect_object (experiment, "changed", G_CALLBACK (edited), self, G_CONNECT_SWAPPED);
  podium_session_refresh (self, FALSE);
  return self;
}

PodiumStudy *
podium_session_get_study (PodiumSession *self)
{
  return self->study;
}

PodiumExperiment *
podium_session_get_experiment (PodiumSession *self)
{
  return self->experiment;
}

gboolean
podium_session_is_imported (PodiumSession *self)
{
  return self->imported;
}

PodiumPlan *
podium_session_get_plan (PodiumSession *self)
{
  return self->plan;
}

gboolean
podium_session_is_planned (PodiumSession *self)
{
  return self->plan != NULL && self->plan_error == NULL && self->plan_job == NULL
         && self->pause_source == 0;
}

const GError *
podium_session_get_plan_error (PodiumSession *self)
{
  return self->plan_error;
}

gboolean
podium_session_is_running (PodiumSession *self)
{
  return self->wants_run || self->run_job != NULL;
}

PodiumPlan *
podium_session_get_running_plan (PodiumSession *self)
{
  return self->running_plan != NULL ? self->running_plan : self->plan;
}

gboolean
podium_session_is_analysing (PodiumSession *self)
{
  return self->report_job != NULL;
}

PodiumReport *
podium_session_get_report (PodiumSession *self)
{
  return self->report;
}

const GError *
podium_session_get_report_error (PodiumSession *self)
{
  return self->report_error;
}

PodiumJob *
podium_session_get_job (PodiumSession *self)
{
  if (self->run_job != NULL)
    return self->run_job;
  return self->plan_job != NULL ? self->plan_job : self->report_job;
}

char *
podium_describe_counts (PodiumPlan *plan)
{
  PodiumPlanCounts counts = podium_plan_get_counts (plan);
  long n_new = counts.n_new;
  long n_reused = counts.n_reused;
  long n_failed = counts.n_failed;
  g_autofree char *time = podium_format_duration (counts.cpu_seconds / g_get_num_processors ());

  if (n_new > 0)
    return g_strdup_printf (ngettext ("%'ld new run, about %s", "%'ld new runs, about %s", n_new),
                            n_new, time);
  if (n_failed > 0)
    return g_strdup_printf (
        ngettext ("%'ld of %'ld runs failed", "%'ld of %'ld runs failed", n_failed), n_failed,
        n_reused);
  if (n_reused > 0)
    return g_strdup_printf (ngettext ("%'ld run is done", "All %'ld runs are done", n_reused),
                            n_reused);
  return g_strdup (_ ("Nothing to run yet"));
}

char *
podium_session_dup_status (PodiumSession *self)
{
  if (podium_session_get_job (self) != NULL)
    return podium_job_dup_status (podium_session_get_job (self));
  if (self->imported)
    return g_strdup (_ ("Imported results"));
  if (self->plan_error != NULL)
    return g_strdup (_ ("Cannot run yet"));
  if (!podium_session_is_planned (self))
    return g_strdup (_ ("Working…"));
  return podium_describe_counts (self->plan);
}
