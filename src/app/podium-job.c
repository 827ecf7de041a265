#include "app/podium-job.h"

#include <glib/gi18n.h>
#include <math.h>

#define POLL_MILLISECONDS 100

struct _PodiumJob
{
  GObject parent_instance;
  PodiumWork *work;
  PodiumJobFunc run;
  PodiumJobDoneFunc done;
  gpointer data;
  GDestroyNotify free_data;
  GObject *owner; /* weak */
  PodiumJob **field;
  guint poll_source;
};

G_DEFINE_FINAL_TYPE (PodiumJob, podium_job, G_TYPE_OBJECT)

static guint progress_signal;

static void
podium_job_finalize (GObject *object)
{
  g_object_unref (PODIUM_JOB (object)->work);
  G_OBJECT_CLASS (podium_job_parent_class)->finalize (object);
}

static void
podium_job_class_init (PodiumJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_job_finalize;
  progress_signal = g_signal_new ("progress", PODIUM_TYPE_JOB, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
podium_job_init (PodiumJob *self)
{
  self->work = podium_work_new (0);
}

static void
abandon (PodiumJob *self)
{
  if (self->field != NULL)
    *self->field = NULL;
  self->field = NULL;
  self->done = NULL;
  g_clear_handle_id (&self->poll_source, g_source_remove);
  podium_job_stop (self);
}

static void
owner_disposed (gpointer data, GObject *owner)
{
  PodiumJob *self = data;

  self->owner = NULL;
  abandon (self);
}

static gboolean
emit_progress (gpointer self)
{
  g_signal_emit (self, progress_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  PodiumJob *self = source;
  GError *error = NULL;

  if (self->run (self->data, self->work, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer user_data)
{
  PodiumJob *self = PODIUM_JOB (source);
  g_autoptr (GApplication) application = user_data;
  g_autoptr (GObject) owner = NULL;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (self->field != NULL)
    *self->field = NULL;
  if (self->owner != NULL)
    {
      owner = g_object_ref (self->owner);
      g_object_weak_unref (owner, owner_disposed, self);
    }
  if (self->done != NULL)
    self->done (owner, self->data, error);
  if (self->free_data != NULL)
    self->free_data (self->data);
  g_application_release (application);
}

PodiumJob *
podium_job_start (gpointer owner,
                  PodiumJobFunc run,
                  gpointer data,
                  GDestroyNotify free_data,
                  PodiumJobDoneFunc done)
{
  g_autoptr (PodiumJob) self = g_object_new (PODIUM_TYPE_JOB, NULL);
  GApplication *application = g_application_get_default ();
  g_autoptr (GTask) task = g_task_new (self, NULL, finish, g_object_ref (application));

  self->owner = owner;
  self->run = run;
  self->data = data;
  self->free_data = free_data;
  self->done = done;
  self->poll_source = g_timeout_add (POLL_MILLISECONDS, emit_progress, self);
  if (owner != NULL)
    g_object_weak_ref (owner, owner_disposed, self);
  g_application_hold (application);
  g_task_run_in_thread (task, run_in_thread);
  return self;
}

void
podium_job_replace (PodiumJob **field, PodiumJob *job)
{
  if (*field != NULL)
    abandon (*field);
  *field = job;
  if (job != NULL)
    job->field = field;
}

void
podium_job_stop (PodiumJob *self)
{
  g_cancellable_cancel (podium_work_get_cancellable (self->work));
}

double
podium_job_get_fraction (PodiumJob *self)
{
  PodiumProgress progress = podium_work_get_progress (self->work);

  return progress.total > 0 ? (double) progress.done / (double) progress.total : -1;
}

char *
podium_job_dup_status (PodiumJob *self)
{
  PodiumProgress progress = podium_work_get_progress (self->work);
  g_autofree char *left = NULL;

  if (!podium_work_check (self->work, NULL))
    return g_strdup (_ ("Stopping…"));
  if (progress.stage == NULL)
    return g_strdup (_ ("Working…"));
  if (progress.total <= 0)
    return g_strdup (progress.stage);
  if (progress.seconds_left < 0)
    /* Translators: a stage of work, then steps done and steps in all. */
    return g_strdup_printf (_ ("%s: %'ld of %'ld"), progress.stage, (long) progress.done,
                            (long) progress.total);
  left = podium_format_duration (progress.seconds_left);
  return g_strdup_printf (_ ("%s: %'ld of %'ld, about %s left"), progress.stage,
                          (long) progress.done, (long) progress.total, left);
}

char *
podium_format_duration (double seconds)
{
  long count = MAX (1, lround (seconds));

  if (count < 90)
    return g_strdup_printf (ngettext ("%ld second", "%ld seconds", count), count);
  count = lround (seconds / 60);
  if (count < 90)
    return g_strdup_printf (ngettext ("%ld minute", "%ld minutes", count), count);
  count = lround (seconds / 3600);
  if (count < 48)
    return g_strdup_printf (ngettext ("%ld hour", "%ld hours", count), count);
  count = lround (seconds / 86400);
  return g_strdup_printf (ngettext ("%'ld day", "%'ld days", count), count);
}
