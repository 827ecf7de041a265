#include "app/instance/podium-instance-page.h"
#include "app/podium-dialogs.h"
#include "app/podium-main-menu.h"
#include "app/podium-settings.h"
#include "app/podium-start-page.h"
#include "app/podium-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumWindow, podium_window, ADW_TYPE_APPLICATION_WINDOW)

PodiumSession *
podium_window_get_session (PodiumWindow *self)
{
  return self->view != NULL ? podium_study_view_get_session (self->view) : NULL;
}

static gboolean
is_running (PodiumWindow *self)
{
  return self->view != NULL && podium_session_is_running (podium_window_get_session (self));
}

static void
close_study (PodiumWindow *self)
{
  if (self->view != NULL)
    podium_session_close (podium_window_get_session (self));
  self->view = NULL;
}

static void
show (PodiumWindow *self, gpointer page)
{
  close_study (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_window_set_title (GTK_WINDOW (self), "Podium");
  adw_bin_set_child (self->content, page);
}

static void
show_start (gpointer self)
{
  show (self, podium_start_page_new ());
}

static PodiumWindow *
find_free_window (PodiumWindow *self)
{
  if (is_running (self))
    self = podium_window_new (gtk_window_get_application (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

PodiumWindow *
_podium_window_show_study (PodiumWindow *self, PodiumSession *session)
{
  PodiumStudyView *view = podium_study_view_new (session);

  self = find_free_window (self);
  show (self, view);
  self->view = view;
  g_object_bind_property (podium_session_get_experiment (session), "name", self, "title",
                          G_BINDING_SYNC_CREATE);
  return self;
}

PodiumWindow *
_podium_window_show_instance (PodiumWindow *self, GFile *file)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/podium/Podium/podium-instance-frame.ui");
  GtkWidget *frame = GTK_WIDGET (gtk_builder_get_object (builder, "frame"));
  GObject *title = gtk_builder_get_object (builder, "title");
  GtkWidget *page = podium_instance_page_new (file);

  self = find_free_window (self);
  g_object_bind_property (page, "title", title, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (page, "subtitle", title, "subtitle", G_BINDING_SYNC_CREATE);
  gtk_widget_set_vexpand (page, TRUE);
  gtk_box_append (GTK_BOX (frame), page);
  show (self, frame);
  g_object_bind_property (page, "title", self, "title", G_BINDING_SYNC_CREATE);
  return self;
}

static void
confirm_stopping (PodiumWindow *self, PodiumConfirmFunc confirmed)
{
  podium_confirm (self, _ ("Stop the Study?"),
                  _ ("The runs that have finished are kept, and you can resume later."),
                  _ ("_Stop and Close"), TRUE, confirmed);
}

static void
go_to_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumWindow *self = PODIUM_WINDOW (widget);

  if (is_running (self))
    confirm_stopping (self, show_start);
  else
    show_start (self);
}

static void
close_anyway (gpointer self)
{
  close_study (self);
  gtk_window_close (self);
}

static gboolean
podium_window_close_request (GtkWindow *window)
{
  PodiumWindow *self = PODIUM_WINDOW (window);

  if (is_running (self))
    {
      confirm_stopping (self, close_anyway);
      return GDK_EVENT_STOP;
    }
  podium_job_replace (&self->opening, NULL);
  g_clear_object (&self->template);
  close_study (self);
  return GTK_WINDOW_CLASS (podium_window_parent_class)->close_request (window);
}

static void
podium_window_class_init (PodiumWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  GTK_WINDOW_CLASS (klass)->close_request = podium_window_close_request;
  g_type_ensure (PODIUM_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/podium/Podium/podium-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumWindow, content);
  gtk_widget_class_install_action (widget_class, "win.start", NULL, go_to_start);
  _podium_window_class_init_opening (widget_class);
}

static void
podium_window_init (PodiumWindow *self)
{
  GSettings *settings = podium_get_settings ();
  GSettingsBindFlags once =
      G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES;

  gtk_widget_init_template (GTK_WIDGET (self));
  g_settings_bind (settings, "window-width", self, "default-width", once);
  g_settings_bind (settings, "window-height", self, "default-height", once);
  g_settings_bind (settings, "window-maximized", self, "maximized", once);
  _podium_window_init_opening (self);
}

PodiumWindow *
podium_window_new (GtkApplication *application)
{
  PodiumWindow *self = g_object_new (PODIUM_TYPE_WINDOW, "application", application, NULL);

  show_start (self);
  return self;
}
