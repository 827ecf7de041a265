#include "app/podium-window.h"

#include "app/podium-settings.h"

struct _PodiumWindow
{
  AdwApplicationWindow parent_instance;
  AdwBin *content;
};

G_DEFINE_FINAL_TYPE (PodiumWindow, podium_window, ADW_TYPE_APPLICATION_WINDOW)

static void
podium_window_class_init (PodiumWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/podium/Podium/podium-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumWindow, content);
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
}

PodiumWindow *
podium_window_new (GtkApplication *application)
{
  return g_object_new (PODIUM_TYPE_WINDOW, "application", application, NULL);
}
