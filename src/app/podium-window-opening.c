/* How studies and files get into a window: from templates, choosers, drops and the command line. */

#include "app/ops/podium-ops.h"
#include "app/podium-dialogs.h"
#include "app/podium-library.h"
#include "app/podium-settings.h"
#include "app/podium-widgets.h"
#include "app/podium-window-private.h"

#include <glib/gi18n.h>

#define MAX_RECENT_STUDIES 20

/* A study to open from @file, or to create from @experiment or from the experiment in @file. */
typedef struct
{
  GFile *file;
  gboolean create;
  PodiumExperiment *experiment;
  PodiumScenario *scenario; /* results to import */
  GListModel *instances;    /* files to add */
  gboolean run;
  PodiumStudy *study;
  gboolean imported;
} Opening;

static void
opening_free (gpointer data)
{
  Opening *opening = data;

  g_clear_object (&opening->file);
  g_clear_object (&opening->experiment);
  g_clear_object (&opening->scenario);
  g_clear_object (&opening->instances);
  g_clear_object (&opening->study);
  g_free (opening);
}

static gboolean
create_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Opening *opening = data;

  if (opening->experiment == NULL)
    opening->experiment = podium_experiment_new_from_file (opening->file, error);
  if (opening->experiment != NULL)
    opening->study = podium_library_create (opening->experiment, error);
  opening->imported = opening->scenario != NULL;
  return opening->study != NULL
         && (!opening->imported
             || podium_study_import_scenario (opening->study, opening->scenario, error));
}

static gboolean
open_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Opening *opening = data;

  opening->study = podium_library_open (opening->file, error);
  if (opening->study == NULL)
    return FALSE;
  opening->imported = podium_study_is_imported (opening->study);
  opening->experiment = podium_study_load_experiment (opening->study, error);
  return opening->experiment != NULL;
}

static void
remember_study (GFile *file)
{
  g_auto (GStrv) before = g_settings_get_strv (podium_get_settings (), "recent-studies");
  g_autoptr (GPtrArray) after = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *uri = g_file_get_uri (file);

  g_ptr_array_add (after, uri);
  for (int i = 0; before[i] != NULL && after->len < MAX_RECENT_STUDIES; i++)
    if (!g_str_equal (before[i], uri))
      g_ptr_array_add (after, before[i]);
  g_settings_set_strv (podium_get_settings (), "recent-studies", (const char **) after->pdata);
}

static void
opened (gpointer owner, gpointer data, const GError *error)
{
  Opening *opening = data;
  g_autoptr (PodiumSession) session = NULL;
  PodiumWindow *window;
  GFile *file;

  gtk_widget_set_cursor (owner, NULL);
  if (error != NULL)
    {
      podium_show_error (owner,
                         opening->create ? _ ("Could Not Create the Study")
                                         : _ ("Could Not Open the Study"),
                         error);
      return;
    }
  file = podium_study_get_file (opening->study);
  session = podium_session_new (opening->study, opening->experiment, opening->imported);
  window = _podium_window_show_study (owner, session);
  if (!podium_library_holds (file))
    remember_study (file);
  else if (!opening->create && !g_file_equal (file, opening->file))
    podium_toast (window, _ ("Opened a copy among your studies; the original stays as it is"));
  if (opening->instances != NULL)
    podium_study_view_add_instances (window->view, opening->instances);
  if (opening->run)
    gtk_widget_activate_action (GTK_WIDGET (window->view), "study.run", NULL);
}

static void
start_opening (PodiumWindow *self, Opening opening)
{
  Opening *data = g_memdup2 (&opening, sizeof opening);

  /* A double click must not make two studies. */
  if (self->opening != NULL)
    {
      opening_free (data);
      return;
    }
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "progress");
  podium_job_replace (&self->opening,
                      podium_job_start (self, opening.create ? create_in_thread : open_in_thread,
                                        data, opening_free, opened));
}

static void
open_study (PodiumWindow *self, GFile *file)
{
  GList *windows = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));

  for (GList *link = windows; link != NULL; link = link->next)
    {
      PodiumSession *session =
          PODIUM_IS_WINDOW (link->data) ? podium_window_get_session (link->data) : NULL;

      if (session != NULL
          && g_file_equal (podium_study_get_file (podium_session_get_study (session)), file))
        {
          gtk_window_present (link->data);
          return;
        }
    }
  start_opening (self, (Opening){ .file = g_object_ref (file) });
}

static void
create_blank_study (PodiumWindow *self, GListModel *instances)
{
  start_opening (self,
                 (Opening){ .create = TRUE,
                            .experiment = podium_experiment_new_default (_ ("Untitled Study")),
                            .instances = instances != NULL ? g_object_ref (instances) : NULL });
}

static void
results_imported (gpointer self, PodiumScenario *scenario)
{
  start_opening (self, (Opening){ .create = TRUE,
                                  .experiment = podium_experiment_new_default (scenario->name),
                                  .scenario = g_object_ref (scenario) });
}

static void
import_results_from (gpointer self, GFile *file)
{
  podium_import_results (self, file, results_imported);
}

typedef struct
{
  GListModel *files;
  PodiumFileKind kind; /* of the first */
  gboolean dropped;
} Arrival;

static void
arrival_free (gpointer data)
{
  g_object_unref (((Arrival *) data)->files);
  g_free (data);
}

static gboolean
identify_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Arrival *arrival = data;
  g_autoptr (GFile) first = g_list_model_get_item (arrival->files, 0);

  return podium_library_identify (first, &arrival->kind, error);
}

static void
open_instances (PodiumWindow *self, Arrival *arrival, GFile *first)
{
  gboolean lone =
      arrival->kind == PODIUM_FILE_INSTANCE && g_list_model_get_n_items (arrival->files) == 1;
  gboolean in_study =
      self->view != NULL && !podium_session_is_imported (podium_window_get_session (self));

  if (in_study && (arrival->dropped || !lone))
    podium_study_view_add_instances (self->view, arrival->files);
  else if (lone)
    _podium_window_show_instance (self, first);
  else
    create_blank_study (self, arrival->files);
}

/* Each further study or experiment gets a window of its own. */
static void
open_rest (PodiumWindow *self, GListModel *files)
{
  g_autoptr (GtkSliceListModel) rest =
      gtk_slice_list_model_new (g_object_ref (files), 1, g_list_model_get_n_items (files) - 1);
  PodiumWindow *window = podium_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  podium_window_open (window, G_LIST_MODEL (rest));
  gtk_window_present (GTK_WINDOW (window));
}

static void
identified (gpointer self, gpointer data, const GError *error)
{
  Arrival *arrival = data;
  g_autoptr (GFile) first = g_list_model_get_item (arrival->files, 0);

  if (error != NULL)
    {
      podium_show_error (self, _ ("Could Not Open the File"), error);
      return;
    }
  if (arrival->kind == PODIUM_FILE_STUDY)
    open_study (self, first);
  else if (arrival->kind == PODIUM_FILE_EXPERIMENT)
    start_opening (self, (Opening){ .create = TRUE, .file = g_object_ref (first) });
  else if (arrival->kind == PODIUM_FILE_RESULTS)
    import_results_from (self, first);
  else
    {
      open_instances (self, arrival, first);
      return;
    }
  if (g_list_model_get_n_items (arrival->files) > 1)
    open_rest (self, arrival->files);
}

static void
receive (PodiumWindow *self, GListModel *files, gboolean dropped)
{
  Arrival arrival = { .files = g_object_ref (files), .dropped = dropped };

  podium_job_start (self, identify_in_thread, g_memdup2 (&arrival, sizeof arrival), arrival_free,
                    identified);
}

void
podium_window_open (PodiumWindow *self, GListModel *files)
{
  g_return_if_fail (g_list_model_get_n_items (files) > 0);

  receive (self, files, FALSE);
}

static gboolean
files_dropped (PodiumWindow *self, const GValue *value)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  GSList *list = g_value_get_boxed (value);

  for (GSList *link = list; link != NULL; link = link->next)
    g_list_store_append (files, link->data);
  if (list != NULL)
    receive (self, G_LIST_MODEL (files), TRUE);
  return list != NULL;
}

static void
run_template (gpointer widget)
{
  PodiumWindow *self = widget;

  /* A double click comes here twice. */
  if (self->template != NULL)
    start_opening (
        self,
        (Opening){ .create = TRUE, .experiment = g_steal_pointer (&self->template), .run = TRUE });
}

static void
use_template (GtkWidget *widget, const char *action, GVariant *position)
{
  PodiumWindow *self = PODIUM_WINDOW (widget);
  g_autoptr (GError) error = NULL;

  g_clear_object (&self->template);
  self->template = podium_experiment_new_from_template (
      podium_templates[g_variant_get_int32 (position)].id, &error);
  if (self->template == NULL)
    podium_show_error (self, _ ("Could Not Create the Study"), error);
  else
    podium_download_benchmarks (self, self->template, run_template);
}

static void
new_study (GtkWidget *widget, const char *action, GVariant *parameter)
{
  create_blank_study (PODIUM_WINDOW (widget), NULL);
}

static void
open_recent (GtkWidget *widget, const char *action, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  open_study (PODIUM_WINDOW (widget), file);
}

static void
files_chosen (gpointer self, GListModel *files)
{
  podium_window_open (self, files);
}

static void
open_files (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_files (widget, _ ("Open an Instance, a Study or an Experiment"), files_chosen);
}

static void
experiment_chosen (gpointer self, GFile *file)
{
  start_opening (self, (Opening){ .create = TRUE, .file = g_object_ref (file) });
}

static void
import_experiment (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_file (widget, _ ("Import an Experiment"), experiment_chosen);
}

static void
import_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_file (widget, _ ("Import Results from a CSV File"), import_results_from);
}

static void
import_scenario (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_folder (widget, _ ("Import an ASlib Scenario"), import_results_from);
}

static void
download_benchmarks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_download_benchmarks (widget, NULL, NULL);
}

void
_podium_window_class_init_opening (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.new-study", NULL, new_study);
  gtk_widget_class_install_action (widget_class, "win.use-template", "i", use_template);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, open_files);
  gtk_widget_class_install_action (widget_class, "win.open-recent", "s", open_recent);
  gtk_widget_class_install_action (widget_class, "win.import-experiment", NULL, import_experiment);
  gtk_widget_class_install_action (widget_class, "win.import-table", NULL, import_table);
  gtk_widget_class_install_action (widget_class, "win.import-scenario", NULL, import_scenario);
  gtk_widget_class_install_action (widget_class, "win.download", NULL, download_benchmarks);
}

void
_podium_window_init_opening (PodiumWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (files_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self->content), GTK_EVENT_CONTROLLER (target));
}
