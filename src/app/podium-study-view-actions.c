#include "app/ops/podium-ops.h"
#include "app/podium-dialogs.h"
#include "app/podium-outcome-page.h"
#include "app/podium-study-view-private.h"

#include <glib/gi18n.h>

static void
run_confirmed (gpointer widget)
{
  PodiumStudyView *self = widget;

  podium_session_run (self->session, self->retry_failed);
  _podium_study_view_show_page (self, PODIUM_STUDY_PAGE_RESULTS);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->runs_button), FALSE);
}

static void
confirm_commands (PodiumStudyView *self, PodiumConfirmFunc confirmed)
{
  podium_confirm_solvers (
      self, G_LIST_MODEL (podium_session_get_experiment (self->session)->solvers), confirmed);
}

static void
run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumStudyView *self = PODIUM_STUDY_VIEW (widget);

  self->retry_failed = g_str_equal (action, "study.retry");
  confirm_commands (self, run_confirmed);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_session_stop (PODIUM_STUDY_VIEW (widget)->session);
}

static void
cluster_finished (gpointer widget)
{
  podium_session_refresh (PODIUM_STUDY_VIEW (widget)->session, FALSE);
  _podium_study_view_show_page (widget, PODIUM_STUDY_PAGE_RESULTS);
}

static void
cluster_confirmed (gpointer widget)
{
  PodiumSession *session = PODIUM_STUDY_VIEW (widget)->session;

  podium_slurm_dialog (widget, podium_session_get_study (session),
                       podium_session_get_plan (session), cluster_finished);
}

static void
run_on_cluster (GtkWidget *widget, const char *action, GVariant *parameter)
{
  confirm_commands (PODIUM_STUDY_VIEW (widget), cluster_confirmed);
}

static void
reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_session_refresh (PODIUM_STUDY_VIEW (widget)->session, TRUE);
}

static void
analyse (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_session_analyse (PODIUM_STUDY_VIEW (widget)->session);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_undo_take_back (PODIUM_STUDY_VIEW (widget)->undo);
}

static void
show_page (GtkWidget *widget, const char *action, GVariant *page)
{
  _podium_study_view_show_page (PODIUM_STUDY_VIEW (widget),
                                CLAMP (g_variant_get_int32 (page), 0, PODIUM_N_STUDY_PAGES - 1));
}

static void
toggle_sidebar (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = PODIUM_STUDY_VIEW (widget)->sidebar_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
export_figure (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_outcome_page_export (
      _podium_study_view_show_page (PODIUM_STUDY_VIEW (widget), PODIUM_STUDY_PAGE_RESULTS));
}

/* Between the study and a file or folder. */
typedef struct
{
  PodiumSession *session;
  PodiumStudy *study;
  PodiumPlan *plan;
  GFile *file;
  gint64 n_added;
} Transfer;

static void
transfer_free (gpointer data)
{
  Transfer *transfer = data;

  g_clear_object (&transfer->plan);
  g_object_unref (transfer->file);
  g_object_unref (transfer->session);
  g_free (transfer);
}

static void
start_transfer (PodiumStudyView *self, GFile *file, PodiumJobFunc func, PodiumJobDoneFunc done)
{
  Transfer *transfer = g_new0 (Transfer, 1);

  transfer->session = g_object_ref (self->session);
  transfer->study = podium_session_get_study (self->session);
  transfer->file = g_object_ref (file);
  g_set_object (&transfer->plan, podium_session_get_plan (self->session));
  podium_job_start (self, func, transfer, transfer_free, done);
}

static gboolean
export_study_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Transfer *transfer = data;

  return podium_study_export (transfer->study, transfer->file, error);
}

static void
study_exported (gpointer self, gpointer data, const GError *error)
{
  if (error != NULL)
    podium_show_error (self, _ ("Could Not Export the Study"), error);
  else
    podium_toast (self, _ ("Exported a copy of the study"));
}

static void
export_study_to (gpointer self, GFile *file)
{
  start_transfer (self, file, export_study_in_thread, study_exported);
}

static void
export_study (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumExperiment *experiment =
      podium_session_get_experiment (PODIUM_STUDY_VIEW (widget)->session);
  g_autofree char *name = g_strconcat (podium_component_get_label (experiment), ".podium", NULL);

  podium_choose_destination (widget, _ ("Export the Study"), name, export_study_to);
}

static gboolean
export_experiment_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Transfer *transfer = data;

  return podium_study_export_experiment (transfer->study, transfer->plan, transfer->file, error);
}

static void
experiment_exported (gpointer self, gpointer data, const GError *error)
{
  if (error != NULL)
    podium_show_error (self, _ ("Could Not Export the Experiment"), error);
  else
    podium_toast_exported (self, ((Transfer *) data)->file);
}

static void
export_experiment_to (gpointer self, GFile *folder)
{
  start_transfer (self, folder, export_experiment_in_thread, experiment_exported);
}

static void
export_experiment (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_folder (widget, _ ("Choose a Folder for the Experiment and Its Instances"),
                        export_experiment_to);
}

static void
export_results (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumSession *session = PODIUM_STUDY_VIEW (widget)->session;

  podium_export_results (widget, podium_session_get_study (session),
                         podium_session_get_plan (session));
}

static gboolean
merge_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Transfer *transfer = data;

  return podium_study_merge (transfer->study, transfer->file, &transfer->n_added, error);
}

static void
merged (gpointer self, gpointer data, const GError *error)
{
  Transfer *transfer = data;
  long n_added = transfer->n_added;

  if (error != NULL)
    {
      podium_show_error (self, _ ("Could Not Merge the Studies"), error);
      return;
    }
  podium_toast (self, ngettext ("Added %'ld run", "Added %'ld runs", n_added), n_added);
  podium_session_refresh (transfer->session, FALSE);
}

static void
merge_from (gpointer self, GFile *file)
{
  start_transfer (self, file, merge_in_thread, merged);
}

static void
merge (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_file (widget, _ ("Merge Runs from a Copy of the Study"), merge_from);
}

void
_podium_study_view_class_init_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "study.run", NULL, run);
  gtk_widget_class_install_action (widget_class, "study.retry", NULL, run);
  gtk_widget_class_install_action (widget_class, "study.stop", NULL, stop);
  gtk_widget_class_install_action (widget_class, "study.slurm", NULL, run_on_cluster);
  gtk_widget_class_install_action (widget_class, "study.reload", NULL, reload);
  gtk_widget_class_install_action (widget_class, "study.analyse", NULL, analyse);
  gtk_widget_class_install_action (widget_class, "study.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "study.show", "i", show_page);
  gtk_widget_class_install_action (widget_class, "study.toggle-sidebar", NULL, toggle_sidebar);
  gtk_widget_class_install_action (widget_class, "study.export-figure", NULL, export_figure);
  gtk_widget_class_install_action (widget_class, "study.export", NULL, export_study);
  gtk_widget_class_install_action (widget_class, "study.export-experiment", NULL,
                                   export_experiment);
  gtk_widget_class_install_action (widget_class, "study.export-results", NULL, export_results);
  gtk_widget_class_install_action (widget_class, "study.merge", NULL, merge);
}

void
_podium_study_view_update_actions (PodiumStudyView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  PodiumSession *session = self->session;
  PodiumPlan *plan = podium_session_get_plan (session);
  PodiumPlanCounts counts = plan != NULL ? podium_plan_get_counts (plan) : (PodiumPlanCounts){ 0 };
  gboolean imported = podium_session_is_imported (session);
  gboolean running = podium_session_is_running (session);
  gboolean planned = podium_session_is_planned (session);
  gboolean idle = !imported && !running;
  gboolean stoppable = running || podium_session_is_analysing (session);

  gtk_widget_action_set_enabled (widget, "study.run", idle && (!planned || counts.n_new > 0));
  gtk_widget_action_set_enabled (widget, "study.retry", idle && counts.n_failed > 0);
  gtk_widget_action_set_enabled (widget, "study.stop",
                                 running || podium_session_get_job (session) != NULL);
  gtk_widget_action_set_enabled (widget, "study.slurm",
                                 idle && planned && podium_slurm_is_available ());
  gtk_widget_action_set_enabled (widget, "study.reload", idle);
  gtk_widget_action_set_enabled (widget, "study.merge", idle);
  gtk_widget_action_set_enabled (widget, "study.export-experiment", !imported && planned);
  gtk_widget_action_set_enabled (widget, "study.export-results",
                                 planned && (imported || counts.n_reused > 0));

  gtk_widget_set_visible (self->stop_button, stoppable);
  gtk_widget_set_visible (self->run_button, !stoppable && !imported);
  gtk_button_set_label (GTK_BUTTON (self->run_button),
                        self->stopped && counts.n_new > 0 ? _ ("_Resume") : _ ("_Run"));
}

void
_podium_study_view_announce_run (PodiumStudyView *self, const GError *error)
{
  PodiumExperiment *experiment = podium_session_get_experiment (self->session);
  g_autofree char *status = NULL;
  g_autoptr (GNotification) notification = NULL;

  self->stopped = error != NULL;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (error != NULL)
    podium_show_error (self, _ ("Could Not Run the Study"), error);
  status = error != NULL ? g_strdup (_ ("The runs could not be finished"))
                         : podium_describe_counts (podium_session_get_running_plan (self->session));
  if (!gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)))))
    {
      notification = g_notification_new (podium_component_get_label (experiment));
      g_notification_set_body (notification, status);
      g_application_send_notification (g_application_get_default (), NULL, notification);
    }
  else if (error == NULL && !gtk_widget_get_mapped (self->made[PODIUM_STUDY_PAGE_RESULTS]))
    podium_toast (self, "%s", status);
}
