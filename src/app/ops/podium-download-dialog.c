#include "app/ops/podium-ops.h"
#include "app/ops/podium-status-bar.h"
#include "app/podium-widgets.h"
#include "study/download/podium-download.h"

#include <glib/gi18n.h>

typedef struct
{
  const PodiumBenchmarkSet *set;
  guint n_files;
  guint n_missing;
  GtkCheckButton *check;
} Offer;

/* Which sets to offer, and how much of each is here. */
typedef struct
{
  PodiumExperiment *experiment;
  PodiumConfirmFunc ready;
  GArray *offers;
  guint n_missing;
} Survey;

G_DECLARE_FINAL_TYPE (PodiumDownloadPage, podium_download_page, PODIUM, DOWNLOAD_PAGE, AdwBin)

struct _PodiumDownloadPage
{
  AdwBin parent_instance;
  gpointer opener;
  PodiumConfirmFunc ready;
  GArray *offers;
  PodiumJob *job;
  AdwPreferencesGroup *group;
  PodiumStatusBar *status;
  GtkWidget *button;
};

G_DEFINE_FINAL_TYPE (PodiumDownloadPage, podium_download_page, ADW_TYPE_BIN)

static void
free_survey (gpointer data)
{
  Survey *survey = data;

  g_clear_object (&survey->experiment);
  g_array_unref (survey->offers);
  g_free (survey);
}

static gboolean
take_survey (gpointer data, PodiumWork *work, GError **error)
{
  Survey *survey = data;
  g_autoptr (GFile) folder = podium_dup_benchmarks_folder ();

  for (const PodiumBenchmarkSet *set = podium_benchmark_sets; set->id != NULL; set++)
    if (survey->experiment == NULL || podium_benchmark_set_is_used (set, survey->experiment))
      {
        g_autoptr (GPtrArray) files = podium_benchmark_files_new ();
        Offer offer = { set };

        podium_benchmark_files_add_set (files, set);
        offer.n_files = files->len;
        offer.n_missing = podium_download_count_missing (files, folder);
        survey->n_missing += offer.n_missing;
        g_array_append_val (survey->offers, offer);
      }
  return TRUE;
}

static gboolean
download (gpointer files, PodiumWork *work, GError **error)
{
  g_autoptr (GFile) folder = podium_dup_benchmarks_folder ();

  return podium_download (files, folder, work, error);
}

static GPtrArray *
list_chosen_files (PodiumDownloadPage *self)
{
  GPtrArray *files = podium_benchmark_files_new ();

  for (guint i = 0; i < self->offers->len; i++)
    {
      const Offer *offer = &g_array_index (self->offers, Offer, i);

      if (offer->n_missing > 0 && gtk_check_button_get_active (offer->check))
        podium_benchmark_files_add_set (files, offer->set);
    }
  return files;
}

static void
update_controls (PodiumDownloadPage *self)
{
  g_autoptr (GPtrArray) files = list_chosen_files (self);

  gtk_widget_set_sensitive (self->button, self->job == NULL && files->len > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->group), self->job == NULL);
}

static void
finish (gpointer owner, gpointer files, const GError *error)
{
  PodiumDownloadPage *self = owner;

  if (error != NULL)
    {
      podium_status_bar_show_error (self->status, error);
      update_controls (self);
      return;
    }
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (owner)));
  if (self->opener != NULL && self->ready != NULL)
    self->ready (self->opener);
  else if (self->opener != NULL)
    podium_toast (self->opener, _ ("The benchmark sets are downloaded"));
}

static void
start (PodiumDownloadPage *self)
{
  podium_job_replace (&self->job, podium_job_start (self, download, list_chosen_files (self),
                                                    (GDestroyNotify) g_ptr_array_unref, finish));
  podium_status_bar_follow (self->status, self->job);
  update_controls (self);
}

static void
add_offer (PodiumDownloadPage *self, Offer *offer, gboolean is_needed)
{
  g_autofree char *credit = podium_benchmark_set_dup_credit (offer->set);
  g_autofree char *subtitle = g_strjoin ("\n", _ (offer->set->summary), credit, NULL);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u of %u file", "%u of %u files", offer->n_files),
                       offer->n_files - offer->n_missing, offer->n_files);
  AdwActionRow *row = podium_row_new (_ (offer->set->title), subtitle);

  offer->check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", TRUE, "valign", GTK_ALIGN_CENTER,
                               "sensitive", !is_needed && offer->n_missing > 0, NULL);
  podium_set_accessible_name (offer->check, _ (offer->set->title));
  g_signal_connect_swapped (offer->check, "toggled", G_CALLBACK (update_controls), self);
  adw_action_row_add_prefix (row, GTK_WIDGET (offer->check));
  adw_action_row_set_activatable_widget (row, GTK_WIDGET (offer->check));
  adw_action_row_add_suffix (row, gtk_label_new (count));
  adw_preferences_group_add (self->group, GTK_WIDGET (row));
}

static void
podium_download_page_finalize (GObject *object)
{
  PodiumDownloadPage *self = PODIUM_DOWNLOAD_PAGE (object);

  g_clear_weak_pointer (&self->opener);
  g_array_unref (self->offers);
  G_OBJECT_CLASS (podium_download_page_parent_class)->finalize (object);
}

/* Closing the dialog stops the download. */
static void
podium_download_page_unroot (GtkWidget *widget)
{
  podium_job_replace (&PODIUM_DOWNLOAD_PAGE (widget)->job, NULL);
  GTK_WIDGET_CLASS (podium_download_page_parent_class)->unroot (widget);
}

static void
podium_download_page_class_init (PodiumDownloadPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_download_page_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = podium_download_page_unroot;
}

static void
podium_download_page_init (PodiumDownloadPage *self)
{
  GtkWidget *page = adw_preferences_page_new ();

  self->group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  self->status = podium_status_bar_new ();
  self->button = gtk_button_new_with_mnemonic (_ ("_Download"));
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), self->group);
  adw_bin_set_child (ADW_BIN (self), podium_status_bar_place_below (self->status, page));
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (start), self);
}

static void
open_dialog (gpointer widget, const Survey *survey)
{
  PodiumDownloadPage *self = g_object_new (podium_download_page_get_type (), NULL);
  GtkWindow *dialog =
      podium_dialog_new (widget, _ ("Benchmark Sets"), GTK_WIDGET (self), self->button);
  g_autoptr (GFile) folder = podium_dup_benchmarks_folder ();
  g_autofree char *path = g_file_get_parse_name (folder);
  g_autofree char *where = g_strdup_printf (_ ("The files are kept in %s"), path);

  g_set_weak_pointer (&self->opener, widget);
  self->ready = survey->ready;
  self->offers = g_array_ref (survey->offers);
  for (guint i = 0; i < self->offers->len; i++)
    add_offer (self, &g_array_index (self->offers, Offer, i), survey->experiment != NULL);
  if (survey->experiment != NULL)
    adw_preferences_group_set_description (self->group, _ ("This study needs these public sets."));
  podium_status_bar_show_text (self->status, where);
  update_controls (self);
  podium_dialog_present (dialog, 660, MIN (220 + 85 * (int) self->offers->len, 680));
}

static void
finish_survey (gpointer widget, gpointer data, const GError *error)
{
  const Survey *survey = data;

  if (survey->ready != NULL && survey->n_missing == 0)
    survey->ready (widget);
  else
    open_dialog (widget, survey);
}

void
podium_download_benchmarks (gpointer widget, PodiumExperiment *experiment, PodiumConfirmFunc ready)
{
  Survey *survey = g_new (Survey, 1);

  *survey = (Survey){ experiment != NULL ? g_object_ref (experiment) : NULL, ready,
                      g_array_new (FALSE, FALSE, sizeof (Offer)) };
  podium_job_start (widget, take_survey, survey, free_survey, finish_survey);
}
