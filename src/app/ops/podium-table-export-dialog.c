#include "app/ops/podium-ops.h"
#include "app/ops/podium-status-bar.h"
#include "app/podium-widgets.h"
#include "exchange/podium-exchange.h"

#include <glib/gi18n.h>

typedef gboolean (*Writer) (PodiumScenario *scenario, GFile *file, GError **error);

typedef struct
{
  PodiumStudy *study;
  PodiumPlan *plan;
  GFile *file;
  Writer write;
} Export;

G_DECLARE_FINAL_TYPE (PodiumTableExport, podium_table_export, PODIUM, TABLE_EXPORT, AdwBin)

struct _PodiumTableExport
{
  AdwBin parent_instance;
  PodiumStudy *study;
  PodiumPlan *plan;
  PodiumStatusBar *status;
  GtkWidget *page;
};

G_DEFINE_FINAL_TYPE (PodiumTableExport, podium_table_export, ADW_TYPE_BIN)

static void
free_export (gpointer data)
{
  Export *export = data;

  g_object_unref (export->study);
  g_object_unref (export->plan);
  g_object_unref (export->file);
  g_free (export);
}

static gboolean
write_table (gpointer data, PodiumWork *work, GError **error)
{
  Export *export = data;
  g_autoptr (PodiumScenario) scenario =
      podium_study_build_scenario (export->study, export->plan, work, error);

  return scenario != NULL && export->write (scenario, export->file, error);
}

static void
finish (gpointer owner, gpointer data, const GError *error)
{
  PodiumTableExport *self = owner;
  GtkWindow *dialog = GTK_WINDOW (gtk_widget_get_root (owner));

  gtk_widget_set_sensitive (self->page, TRUE);
  if (error != NULL)
    podium_status_bar_show_error (self->status, error);
  else if (dialog != NULL)
    {
      podium_toast_exported (gtk_window_get_transient_for (dialog), ((Export *) data)->file);
      gtk_window_destroy (dialog);
    }
}

static void
start (PodiumTableExport *self, GFile *file, Writer write)
{
  Export *export = g_new (Export, 1);

  *export =
      (Export){ g_object_ref (self->study), g_object_ref (self->plan), g_object_ref (file), write };
  gtk_widget_set_sensitive (self->page, FALSE);
  podium_status_bar_follow (self->status,
                            podium_job_start (self, write_table, export, free_export, finish));
}

static char *
dup_file_name (PodiumTableExport *self, const char *ending)
{
  const char *title = podium_component_get_label (podium_plan_get_experiment (self->plan));

  return g_strdelimit (g_strconcat (title, ending, NULL), "/", '-');
}

static void
export_aslib (gpointer widget, GFile *parent)
{
  g_autofree char *name = dup_file_name (widget, "-aslib");
  g_autoptr (GFile) folder = g_file_get_child (parent, name);

  start (widget, folder, podium_exchange_write_aslib);
}

static void
export_csv (gpointer widget, GFile *file)
{
  start (widget, file, podium_exchange_write_csv);
}

static void
choose_aslib (PodiumTableExport *self)
{
  podium_choose_folder (self, _ ("Choose Where the Scenario’s Folder Goes"), export_aslib);
}

static void
choose_csv (PodiumTableExport *self)
{
  g_autofree char *name = dup_file_name (self, ".csv");

  podium_choose_destination (self, _ ("Export as CSV"), name, export_csv);
}

static void
add_format (PodiumTableExport *self,
            AdwPreferencesGroup *group,
            AdwActionRow *row,
            const char *action,
            GCallback choose)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", action, "valign", GTK_ALIGN_CENTER, NULL);

  g_signal_connect_swapped (button, "clicked", choose, self);
  adw_action_row_add_suffix (row, button);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static void
podium_table_export_finalize (GObject *object)
{
  g_object_unref (PODIUM_TABLE_EXPORT (object)->study);
  g_object_unref (PODIUM_TABLE_EXPORT (object)->plan);
  G_OBJECT_CLASS (podium_table_export_parent_class)->finalize (object);
}

static void
podium_table_export_class_init (PodiumTableExportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_table_export_finalize;
}

static void
podium_table_export_init (PodiumTableExport *self)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());

  add_format (self, group,
              podium_row_new (_ ("ASlib scenario"), _ ("A folder for other selection tools")),
              _ ("Export ASlib…"), G_CALLBACK (choose_aslib));
  add_format (self, group,
              podium_row_new (_ ("CSV file"), _ ("One row for each instance and solver")),
              _ ("Export CSV…"), G_CALLBACK (choose_csv));
  self->page = adw_preferences_page_new ();
  self->status = podium_status_bar_new ();
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self->page), group);
  podium_status_bar_show_text (self->status,
                               _ ("Both hold the features too, and Podium reads both back."));
  adw_bin_set_child (ADW_BIN (self), podium_status_bar_place_below (self->status, self->page));
}

void
podium_export_results (gpointer widget, PodiumStudy *study, PodiumPlan *plan)
{
  PodiumTableExport *self = g_object_new (podium_table_export_get_type (), NULL);
  GtkWindow *dialog =
      podium_dialog_new (widget, _ ("Export Results as a Table"), GTK_WIDGET (self), NULL);

  self->study = g_object_ref (study);
  self->plan = g_object_ref (plan);
  podium_dialog_present (dialog, 520, 290);
}
