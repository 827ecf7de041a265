#include "config.h"

#include "app/podium-application.h"

#include "app/podium-settings.h"
#include "app/podium-window.h"

#include <glib/gi18n.h>

struct _PodiumApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumApplication, podium_application, ADW_TYPE_APPLICATION)

static const struct
{
  const char *action;
  const char *keys[3];
} shortcuts[] = {
  { "app.quit", { "<Control>q" } },
  { "app.new-window", { "<Control><Shift>n" } },
  { "window.close", { "<Control>w" } },
  { "win.new-study", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.start", { "<Alt>Home" } },
  { "win.show-help-overlay", { "<Control>question" } },
};

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_present (GTK_WINDOW (podium_window_new (self)));
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (self));

  /* Closing lets each window save, and ask if it is running a study. */
  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", "Podium", "application-icon",
      PODIUM_APPLICATION_ID, "version", PODIUM_VERSION, "license-type", GTK_LICENSE_MIT_X11,
      "comments", _ ("Find out which solver to run on an instance, and see the evidence."), NULL);
}

static void
apply_style (GSettings *settings)
{
  g_autofree char *style = g_settings_get_string (settings, "style");
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
}

static void
podium_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "new-window", new_window },
    { "about", show_about },
    { "quit", quit },
  };
  GSettings *settings = podium_get_settings ();
  g_autoptr (GAction) style = g_settings_create_action (settings, "style");

  G_APPLICATION_CLASS (podium_application_parent_class)->startup (application);

  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  g_action_map_add_action (G_ACTION_MAP (application), style);
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
  gtk_window_set_default_icon_name (PODIUM_APPLICATION_ID);
  g_signal_connect (settings, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (settings);
}

static GtkWindow *
ensure_window (GApplication *application)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (application));

  for (GList *link = windows; link != NULL; link = link->next)
    if (PODIUM_IS_WINDOW (link->data))
      return link->data;
  return GTK_WINDOW (podium_window_new (GTK_APPLICATION (application)));
}

static void
podium_application_activate (GApplication *application)
{
  gtk_window_present (ensure_window (application));
}

static void
podium_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);
  GtkWindow *window = ensure_window (application);

  g_list_store_splice (list, 0, 0, (gpointer *) files, n_files);
  podium_window_open (PODIUM_WINDOW (window), G_LIST_MODEL (list));
  gtk_window_present (window);
}

static void
podium_application_class_init (PodiumApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = podium_application_startup;
  application_class->activate = podium_application_activate;
  application_class->open = podium_application_open;
}

static void
podium_application_init (PodiumApplication *self)
{
  g_set_application_name ("Podium");
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
  g_application_set_option_context_summary (
      G_APPLICATION (self), _ ("Opens instances, studies, experiments and tables of results."));
}

PodiumApplication *
podium_application_new (void)
{
  return g_object_new (PODIUM_TYPE_APPLICATION, "application-id", PODIUM_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
