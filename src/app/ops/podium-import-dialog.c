#include "app/ops/podium-ops.h"
#include "app/ops/podium-status-bar.h"
#include "app/podium-widgets.h"
#include "exchange/podium-aslib.h"
#include "exchange/podium-csv-import.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_COLUMNS 300
#define N_SAMPLES 4
#define SAMPLE_BYTES 40

enum
{
  MEANING_OPEN,
  MEANING_LOWER,
  MEANING_HIGHER,
  MEANING_TIME
};

/* A file on its way in. The dialog shares it with the jobs that read it. */
typedef struct
{
  GFile *file;
  PodiumImportOptions options;
  PodiumImportedFunc imported;
  PodiumCsvImport *import;
  PodiumScenario *scenario; /* of an ASlib folder, which needs no preview */
} Reading;

/* The choices in the dialog, as they were when a job began to build their scenario. */
typedef struct
{
  Reading *reading;
  PodiumCsvImport import;
  PodiumSheet sheets[2];
  PodiumScenario *scenario;
} Attempt;

G_DECLARE_FINAL_TYPE (PodiumImportPreview, podium_import_preview, PODIUM, IMPORT_PREVIEW, AdwBin)

struct _PodiumImportPreview
{
  AdwBin parent_instance;
  gpointer opener;
  Reading *reading;
  PodiumScenario *scenario;
  PodiumJob *job;
  AdwPreferencesPage *page;
  AdwPreferencesGroup *column_groups[2];
  GtkDropDown *meaning;
  GtkDropDown *decimal_mark;
  GtkSpinButton *cutoff;
  AdwActionRow *cutoff_row;
  AdwActionRow *features_row;
  PodiumStatusBar *status;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (PodiumImportPreview, podium_import_preview, ADW_TYPE_BIN)

static void
clear_reading (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->file);
  podium_import_options_clear (&reading->options);
  g_clear_pointer (&reading->import, podium_csv_import_free);
  g_clear_object (&reading->scenario);
}

static void
release_reading (gpointer reading)
{
  g_rc_box_release_full (reading, clear_reading);
}

static gboolean
read_file (gpointer data, PodiumWork *work, GError **error)
{
  Reading *reading = data;
  g_autoptr (GFile) folder = podium_aslib_find_folder (reading->file);

  if (folder != NULL)
    reading->scenario = podium_exchange_read (folder, NULL, error);
  else
    reading->import = podium_csv_import_new (reading->file, &reading->options, error);
  return reading->scenario != NULL || reading->import != NULL;
}

static PodiumJob *
start_reading (gpointer owner,
               GFile *file,
               GFile *features,
               PodiumImportedFunc imported,
               PodiumJobDoneFunc done)
{
  Reading *reading = g_rc_box_new0 (Reading);

  reading->file = g_object_ref (file);
  reading->options.feature_file = features != NULL ? g_file_get_uri (features) : NULL;
  reading->imported = imported;
  return podium_job_start (owner, read_file, reading, release_reading, done);
}

static void
free_attempt (gpointer data)
{
  Attempt *attempt = data;

  for (guint i = 0; i < G_N_ELEMENTS (attempt->sheets); i++)
    {
      g_free (attempt->sheets[i].columns);
      g_free (attempt->sheets[i].file_name);
    }
  g_clear_object (&attempt->scenario);
  release_reading (attempt->reading);
  g_free (attempt);
}

static PodiumSheet *
copy_choices (PodiumImportPreview *self, PodiumSheet *copy, const PodiumSheet *sheet)
{
  guint mark = gtk_drop_down_get_selected (self->decimal_mark);

  if (sheet == NULL)
    return NULL;
  *copy = *sheet;
  copy->file_name = g_path_get_basename (sheet->file_name);
  copy->columns = g_memdup2 (sheet->columns, sheet->n_columns * sizeof *sheet->columns);
  if (mark > 0)
    copy->decimal_mark = mark == 1 ? '.' : ',';
  return copy;
}

static gboolean
build_scenario (gpointer data, PodiumWork *work, GError **error)
{
  Attempt *attempt = data;

  attempt->scenario = podium_csv_import_build (&attempt->import, error);
  return attempt->scenario != NULL;
}

static void
show_scenario (gpointer owner, gpointer data, const GError *error)
{
  PodiumImportPreview *self = owner;
  Attempt *attempt = data;
  g_autofree char *summary = error == NULL ? podium_exchange_describe (attempt->scenario) : NULL;

  g_set_object (&self->scenario, attempt->scenario);
  gtk_widget_set_sensitive (self->button, error == NULL);
  if (error != NULL)
    podium_status_bar_show_error (self->status, error);
  else
    podium_status_bar_show_text (self->status, summary);
}

static void
refresh (PodiumImportPreview *self)
{
  guint meaning = gtk_drop_down_get_selected (self->meaning);
  const PodiumCsvImport *import = self->reading->import;
  Attempt *attempt;

  gtk_widget_set_visible (GTK_WIDGET (self->cutoff_row), meaning == MEANING_TIME);
  gtk_widget_set_sensitive (self->button, FALSE);
  podium_job_replace (&self->job, NULL);
  if (meaning == MEANING_OPEN
      || (meaning == MEANING_TIME && gtk_spin_button_get_value (self->cutoff) == 0))
    {
      podium_status_bar_show_text (self->status,
                                   meaning == MEANING_OPEN
                                       ? _ ("Check the columns, and say which results are better.")
                                       : _ ("Give the time limit of the runs."));
      return;
    }

  attempt = g_new0 (Attempt, 1);
  attempt->reading = g_rc_box_acquire (self->reading);
  attempt->import = (PodiumCsvImport){
    .name = import->name,
    .results = copy_choices (self, &attempt->sheets[0], import->results),
    .features = copy_choices (self, &attempt->sheets[1], import->features),
    .direction = meaning == MEANING_HIGHER ? PODIUM_DIRECTION_MAXIMIZE : PODIUM_DIRECTION_MINIMIZE,
    .cutoff = meaning == MEANING_TIME ? gtk_spin_button_get_value (self->cutoff) : 0,
  };
  podium_job_replace (
      &self->job, podium_job_start (self, build_scenario, attempt, free_attempt, show_scenario));
}

static AdwActionRow *
add_row (AdwPreferencesGroup *group, const char *title, const char *subtitle, gpointer control)
{
  AdwActionRow *row = podium_row_new (title, subtitle);

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  podium_set_accessible_name (control, title);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);
  adw_preferences_group_add (group, GTK_WIDGET (row));
  return row;
}

static void
change_role (GtkDropDown *roles, GParamSpec *property, PodiumSheetColumn *column)
{
  column->role = gtk_drop_down_get_selected (roles);
}

static void
add_column (PodiumImportPreview *self, AdwPreferencesGroup *group, PodiumSheet *sheet, int index)
{
  PodiumSheetColumn *column = &sheet->columns[index];
  g_autoptr (GString) samples = g_string_new (NULL);
  GtkStringList *titles = gtk_string_list_new (NULL);
  GtkWidget *roles;

  for (int i = 0; i < MIN (sheet->n_rows, N_SAMPLES) && samples->len < SAMPLE_BYTES; i++)
    g_string_append_printf (samples, "%s%s", i > 0 ? "  ·  " : "",
                            podium_sheet_get_text (sheet, i, index));
  for (const PodiumChoice *role = podium_column_roles; role->id != NULL; role++)
    gtk_string_list_append (titles, _ (role->title));
  roles = gtk_drop_down_new (G_LIST_MODEL (titles), NULL);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (roles), column->role);
  g_signal_connect (roles, "notify::selected", G_CALLBACK (change_role), column);
  g_signal_connect_swapped (roles, "notify::selected", G_CALLBACK (refresh), self);
  add_row (group, *column->heading != '\0' ? column->heading : _ ("No heading"), samples->str,
           roles);
}

static AdwPreferencesGroup *
add_columns (PodiumImportPreview *self, PodiumSheet *sheet, const char *title, const char *advice)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", advice, NULL);

  for (int i = 0; i < MIN (sheet->n_columns, MAX_SHOWN_COLUMNS); i++)
    add_column (self, group, sheet, i);
  if (sheet->n_columns > MAX_SHOWN_COLUMNS)
    adw_preferences_group_add (
        group, GTK_WIDGET (podium_row_new (_ ("Further columns"),
                                           _ ("They keep the roles that Podium guessed"))));
  adw_preferences_page_add (self->page, group);
  return group;
}

static void
show_reading (PodiumImportPreview *self, Reading *reading)
{
  PodiumCsvImport *import = reading->import;

  for (guint i = 0; i < G_N_ELEMENTS (self->column_groups); i++)
    if (self->column_groups[i] != NULL)
      adw_preferences_page_remove (self->page, g_steal_pointer (&self->column_groups[i]));
  g_clear_pointer (&self->reading, release_reading);
  self->reading = g_rc_box_acquire (reading);

  self->column_groups[0] = add_columns (
      self, import->results, _ ("Columns"),
      import->needs_review
          ? _ ("The headings leave the roles open, so check each of them.")
          : _ ("Without a column of solver names, each column of results is one solver."));
  if (import->features != NULL)
    {
      g_autofree char *name = g_path_get_basename (import->features->file_name);

      adw_action_row_set_subtitle (self->features_row, name);
      self->column_groups[1] =
          add_columns (self, import->features, _ ("Columns of the Feature File"), NULL);
    }
  refresh (self);
}

static void
show_features (gpointer owner, gpointer reading, const GError *error)
{
  if (error != NULL)
    podium_show_error (owner, _ ("Could Not Read the Features"), error);
  else
    show_reading (owner, reading);
}

static void
read_features (gpointer widget, GFile *file)
{
  Reading *reading = PODIUM_IMPORT_PREVIEW (widget)->reading;

  start_reading (widget, reading->file, file, reading->imported, show_features);
}

static void
choose_features (PodiumImportPreview *self)
{
  podium_choose_file (self, _ ("Choose the File of Features"), read_features);
}

static void
accept (PodiumImportPreview *self)
{
  g_autoptr (PodiumScenario) scenario = g_object_ref (self->scenario);
  PodiumImportedFunc imported = self->reading->imported;
  gpointer opener = self->opener;

  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  if (opener != NULL)
    imported (opener, scenario);
}

static void
podium_import_preview_finalize (GObject *object)
{
  PodiumImportPreview *self = PODIUM_IMPORT_PREVIEW (object);

  g_clear_weak_pointer (&self->opener);
  g_clear_pointer (&self->reading, release_reading);
  g_clear_object (&self->scenario);
  G_OBJECT_CLASS (podium_import_preview_parent_class)->finalize (object);
}

static void
podium_import_preview_class_init (PodiumImportPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_import_preview_finalize;
}

static void
podium_import_preview_init (PodiumImportPreview *self)
{
  const char *meanings[] = { _ ("Choose…"), _ ("Lower values"), _ ("Higher values"),
                             _ ("Shorter run times"), NULL };
  const char *marks[] = { _ ("As the file shows"), _ ("Point"), _ ("Comma"), NULL };
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *choose = gtk_button_new_with_label (_ ("Choose…"));

  self->page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  self->meaning = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (meanings));
  self->decimal_mark = GTK_DROP_DOWN (gtk_drop_down_new_from_strings (marks));
  self->cutoff = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, G_MAXINT, 1));
  self->status = podium_status_bar_new ();
  self->button = gtk_button_new_with_mnemonic (_ ("_Import"));
  gtk_spin_button_set_digits (self->cutoff, 3);

  add_row (group, _ ("Better results"), NULL, self->meaning);
  self->cutoff_row = add_row (group, _ ("Cutoff"),
                              _ ("Seconds; an unsolved run counts ten times this"), self->cutoff);
  add_row (group, _ ("Decimal mark"), NULL, self->decimal_mark);
  self->features_row =
      add_row (group, _ ("Feature file"), _ ("If the features are in a second file"), choose);
  adw_preferences_page_add (self->page, group);
  adw_bin_set_child (ADW_BIN (self),
                     podium_status_bar_place_below (self->status, GTK_WIDGET (self->page)));
  g_signal_connect_swapped (choose, "clicked", G_CALLBACK (choose_features), self);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (accept), self);
}

static void
open_preview (gpointer widget, Reading *reading)
{
  PodiumImportPreview *self = g_object_new (podium_import_preview_get_type (), NULL);
  GtkWindow *dialog =
      podium_dialog_new (widget, _ ("Import Results"), GTK_WIDGET (self), self->button);
  const PodiumCsvImport *import = reading->import;

  g_set_weak_pointer (&self->opener, widget);
  if (import->cutoff > 0)
    gtk_drop_down_set_selected (self->meaning, MEANING_TIME);
  else if (import->direction != PODIUM_DIRECTION_UNKNOWN)
    gtk_drop_down_set_selected (self->meaning, import->direction == PODIUM_DIRECTION_MAXIMIZE
                                                   ? MEANING_HIGHER
                                                   : MEANING_LOWER);
  gtk_spin_button_set_value (self->cutoff, import->cutoff);
  show_reading (self, reading);
  g_signal_connect_swapped (self->meaning, "notify::selected", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->decimal_mark, "notify::selected", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->cutoff, "value-changed", G_CALLBACK (refresh), self);
  podium_dialog_present (dialog, 620, 720);
}

static void
finish_reading (gpointer widget, gpointer data, const GError *error)
{
  Reading *reading = data;

  if (error != NULL)
    podium_show_error (widget, _ ("Could Not Import the Results"), error);
  else if (reading->scenario != NULL)
    reading->imported (widget, reading->scenario);
  else
    open_preview (widget, reading);
}

void
podium_import_results (gpointer widget, GFile *file, PodiumImportedFunc imported)
{
  start_reading (widget, file, NULL, imported, finish_reading);
}
