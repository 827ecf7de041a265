#include "app/podium-start-page.h"

#include "app/podium-dialogs.h"
#include "app/podium-job.h"
#include "app/podium-library.h"
#include "app/podium-settings.h"
#include "app/podium-widgets.h"

#include <glib/gi18n.h>

struct _PodiumStartPage
{
  AdwBin parent_instance;
  AdwPreferencesGroup *templates;
  GtkListBox *studies;
  PodiumJob *listing;
  GFile *doomed; /* waits for the user to confirm */
};

G_DEFINE_FINAL_TYPE (PodiumStartPage, podium_start_page, ADW_TYPE_BIN)

typedef struct
{
  GStrv elsewhere;
  GPtrArray *listings;
} Survey;

static void list_studies (PodiumStartPage *self);

static gboolean
trash_in_thread (gpointer file, PodiumWork *work, GError **error)
{
  return podium_library_trash (file, error);
}

static void
trashed (gpointer self, gpointer file, const GError *error)
{
  if (error != NULL)
    podium_show_error (self, _ ("Could Not Move the Study to the Trash"), error);
  list_studies (self);
}

static void
trash_confirmed (gpointer widget)
{
  PodiumStartPage *self = widget;

  podium_job_start (self, trash_in_thread, g_steal_pointer (&self->doomed), g_object_unref,
                    trashed);
}

static void
trash_clicked (PodiumStartPage *self, GtkWidget *button)
{
  AdwPreferencesRow *row = (gpointer) gtk_widget_get_ancestor (button, ADW_TYPE_PREFERENCES_ROW);
  g_autofree char *body = g_strdup_printf (_ ("“%s” and all its runs will be moved to the trash."),
                                           adw_preferences_row_get_title (row));

  g_set_object (&self->doomed, g_object_get_data (G_OBJECT (button), "file"));
  podium_confirm (self, _ ("Remove the Study?"), body, _ ("_Move to Trash"), TRUE, trash_confirmed);
}

static GtkWidget *
create_study_row (PodiumStartPage *self, const PodiumListing *listing)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (listing->modified);
  /* Translators: when a study was last changed, as for g_date_time_format(). */
  g_autofree char *when = g_date_time_format (local, _ ("%-d %B %Y, %H:%M"));
  g_autofree char *path = g_file_get_parse_name (listing->file);
  g_autofree char *uri = g_file_get_uri (listing->file);
  g_autofree char *tooltip = g_strdup_printf (_ ("Move “%s” to the Trash"), listing->title);
  AdwActionRow *row = podium_row_new (listing->title, when);
  GtkWidget *open = podium_row_add_button (row, "go-next-symbolic", listing->title);
  GtkWidget *trash = podium_icon_button_new ("user-trash-symbolic", tooltip);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (open), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (open), "win.open-recent");
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), path);
  g_object_set_data_full (G_OBJECT (trash), "file", g_object_ref (listing->file), g_object_unref);
  g_signal_connect_swapped (trash, "clicked", G_CALLBACK (trash_clicked), self);
  gtk_widget_insert_before (trash, gtk_widget_get_parent (open), open);
  return GTK_WIDGET (row);
}

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  g_strfreev (survey->elsewhere);
  g_ptr_array_unref (survey->listings);
  g_free (survey);
}

static gboolean
survey_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Survey *survey = data;

  survey->listings = podium_library_list ((const char *const *) survey->elsewhere);
  return TRUE;
}

static void
surveyed (gpointer owner, gpointer data, const GError *error)
{
  PodiumStartPage *self = owner;
  Survey *survey = data;

  podium_list_box_clear (self->studies);
  for (guint i = 0; i < survey->listings->len; i++)
    gtk_list_box_append (self->studies, create_study_row (self, survey->listings->pdata[i]));
}

static void
list_studies (PodiumStartPage *self)
{
  Survey *survey = g_new0 (Survey, 1);

  survey->elsewhere = g_settings_get_strv (podium_get_settings (), "recent-studies");
  podium_job_replace (&self->listing,
                      podium_job_start (self, survey_in_thread, survey, survey_free, surveyed));
}

static void
add_templates (PodiumStartPage *self)
{
  for (int i = 0; podium_templates[i].id != NULL; i++)
    {
      const PodiumTemplate *template = &podium_templates[i];
      AdwActionRow *row = podium_row_new (_ (template->title), _ (template->summary));
      GtkWidget *button = podium_row_add_button (
          row, template->needs_data ? "folder-download-symbolic" : "media-playback-start-symbolic",
          _ (template->title));

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.use-template");
      adw_preferences_group_add (self->templates, GTK_WIDGET (row));
    }
}

static void
podium_start_page_finalize (GObject *object)
{
  g_clear_object (&PODIUM_START_PAGE (object)->doomed);
  G_OBJECT_CLASS (podium_start_page_parent_class)->finalize (object);
}

static void
podium_start_page_class_init (PodiumStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_start_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumStartPage, templates);
  gtk_widget_class_bind_template_child (widget_class, PodiumStartPage, studies);
}

static void
podium_start_page_init (PodiumStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_templates (self);
  list_studies (self);
}

PodiumStartPage *
podium_start_page_new (void)
{
  return g_object_new (PODIUM_TYPE_START_PAGE, NULL);
}
