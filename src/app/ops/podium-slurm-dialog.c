#include "app/ops/podium-ops.h"
#include "app/ops/podium-status-bar.h"
#include "app/podium-form.h"
#include "app/podium-settings.h"
#include "app/podium-widgets.h"
#include "solvers/external/podium-process.h"
#include "study/slurm/podium-slurm.h"

#include <glib/gi18n.h>

typedef struct
{
  PodiumStudy *study;
  PodiumPlan *plan;
  PodiumSlurmOptions *options;
} Submission;

G_DECLARE_FINAL_TYPE (PodiumSlurmPage, podium_slurm_page, PODIUM, SLURM_PAGE, AdwBin)

struct _PodiumSlurmPage
{
  AdwBin parent_instance;
  gpointer opener;
  PodiumConfirmFunc finished;
  Submission submission;
  PodiumJob *job;
  GtkWindow *dialog;
  gboolean has_started;
  gboolean is_leaving;
  gboolean is_cancelling;
  PodiumForm *form;
  PodiumStatusBar *status;
  GtkWidget *submit;
  GtkWidget *cancel;
};

G_DEFINE_FINAL_TYPE (PodiumSlurmPage, podium_slurm_page, ADW_TYPE_BIN)

static void
clear_submission (Submission *submission)
{
  g_object_unref (submission->study);
  g_object_unref (submission->plan);
  g_object_unref (submission->options);
}

static void
free_submission (gpointer submission)
{
  clear_submission (submission);
  g_free (submission);
}

static gboolean
follow_jobs (gpointer data, PodiumWork *work, GError **error)
{
  Submission *submission = data;

  return podium_slurm_run (submission->study, submission->plan, submission->options, work, error);
}

static gboolean
cancel_jobs (gpointer data, PodiumWork *work, GError **error)
{
  return podium_slurm_cancel (((Submission *) data)->study, error);
}

static void
update_controls (PodiumSlurmPage *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), self->job == NULL);
  gtk_widget_set_sensitive (self->submit, self->job == NULL);
  gtk_widget_set_visible (self->cancel,
                          podium_slurm_has_jobs (self->submission.study) || self->job != NULL);
}

static void finish (gpointer owner, gpointer data, const GError *error);

/* Only "Cancel Jobs" cancels: closing the dialog, or Podium, leaves the jobs running. */
static void
start (PodiumSlurmPage *self, PodiumJobFunc run)
{
  Submission *submission = g_new (Submission, 1);

  *submission =
      (Submission){ g_object_ref (self->submission.study), g_object_ref (self->submission.plan),
                    podium_component_copy (self->submission.options) };
  g_object_set (submission->options, "wait", TRUE, "on-stop", "leave", NULL);
  self->has_started = TRUE;
  podium_job_replace (&self->job,
                      podium_job_start (self, run, submission, free_submission, finish));
  podium_status_bar_follow (self->status, self->job);
  update_controls (self);
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  PodiumSlurmPage *self = owner;

  if (self->is_cancelling)
    {
      self->is_cancelling = FALSE;
      start (self, cancel_jobs);
    }
  else if (error == NULL || self->is_leaving)
    gtk_window_close (self->dialog);
  else
    {
      podium_status_bar_show_error (self->status, error);
      update_controls (self);
    }
}

static void
submit (PodiumSlurmPage *self)
{
  if (!podium_form_check (GTK_WIDGET (self->form)))
    return;
  podium_settings_remember (self->submission.options);
  start (self, follow_jobs);
}

static void
cancel (PodiumSlurmPage *self)
{
  self->is_cancelling = self->job != NULL;
  if (self->is_cancelling)
    podium_job_stop (self->job);
  else
    start (self, cancel_jobs);
}

/* The dialog stays until its job has let go of the study. */
static gboolean
leave (PodiumSlurmPage *self)
{
  if (self->job != NULL)
    {
      self->is_leaving = TRUE;
      podium_job_stop (self->job);
      return GDK_EVENT_STOP;
    }
  if (self->has_started && self->opener != NULL)
    self->finished (self->opener);
  return GDK_EVENT_PROPAGATE;
}

static void
podium_slurm_page_finalize (GObject *object)
{
  g_clear_weak_pointer (&PODIUM_SLURM_PAGE (object)->opener);
  clear_submission (&PODIUM_SLURM_PAGE (object)->submission);
  G_OBJECT_CLASS (podium_slurm_page_parent_class)->finalize (object);
}

static void
podium_slurm_page_class_init (PodiumSlurmPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_slurm_page_finalize;
}

static void
podium_slurm_page_init (PodiumSlurmPage *self)
{
  GtkWidget *page = adw_preferences_page_new ();
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_END, NULL);

  self->submission.options = g_object_new (PODIUM_TYPE_SLURM_OPTIONS, NULL);
  podium_settings_recall (self->submission.options);
  self->form = podium_form_new (self->submission.options);
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->form, "wait")), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->form, "on-stop")), FALSE);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page),
                            g_object_new (ADW_TYPE_PREFERENCES_GROUP, "description",
                                          _ ("The nodes must see the study’s folder. You can close "
                                             "this dialog, or Podium, while the "
                                             "jobs run, and collect their results here later."),
                                          NULL));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), ADW_PREFERENCES_GROUP (self->form));

  self->status = podium_status_bar_new ();
  self->submit = gtk_button_new_with_mnemonic (_ ("_Submit"));
  self->cancel = gtk_button_new_with_mnemonic (_ ("Cancel _Jobs"));
  gtk_widget_add_css_class (self->submit, "suggested-action");
  gtk_widget_add_css_class (self->cancel, "destructive-action");
  g_signal_connect_swapped (self->submit, "clicked", G_CALLBACK (submit), self);
  g_signal_connect_swapped (self->cancel, "clicked", G_CALLBACK (cancel), self);
  gtk_box_append (GTK_BOX (buttons), self->cancel);
  gtk_box_append (GTK_BOX (buttons), self->submit);
  gtk_box_append (GTK_BOX (self->status), buttons);
  adw_bin_set_child (ADW_BIN (self), podium_status_bar_place_below (self->status, page));
}

/* The Flatpak cannot look without the permission, which the dialog explains. */
gboolean
podium_slurm_is_available (void)
{
  return podium_process_is_sandboxed () || podium_process_check_program ("sbatch", NULL);
}

void
podium_slurm_dialog (gpointer widget,
                     PodiumStudy *study,
                     PodiumPlan *plan,
                     PodiumConfirmFunc finished)
{
  PodiumSlurmPage *self = g_object_new (podium_slurm_page_get_type (), NULL);
  long n_new = podium_plan_get_counts (plan).n_new;
  g_autofree char *count = g_strdup_printf (
      ngettext ("%'ld run is outstanding.", "%'ld runs are outstanding.", n_new), n_new);
  g_autoptr (GError) error = NULL;

  g_set_weak_pointer (&self->opener, widget);
  self->finished = finished;
  self->submission.study = g_object_ref (study);
  self->submission.plan = g_object_ref (plan);
  self->dialog = podium_dialog_new (widget, _ ("Run on a Slurm Cluster"), GTK_WIDGET (self), NULL);
  if (podium_slurm_has_jobs (study))
    gtk_button_set_label (GTK_BUTTON (self->submit), _ ("_Collect and Continue"));
  if (podium_process_check_permission (&error))
    podium_status_bar_show_text (self->status, count);
  else
    podium_status_bar_show_error (self->status, error);
  update_controls (self);
  g_signal_connect_swapped (self->dialog, "close-request", G_CALLBACK (leave), self);
  podium_dialog_present (self->dialog, 620, 660);
}
