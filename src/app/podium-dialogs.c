/* Newer GTK and libadwaita replace the dialogs used here, so no other file names them. */

#include "app/podium-dialogs.h"

#include "app/podium-widgets.h"

#include <glib/gi18n.h>

static GtkWindow *
get_window (gpointer widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
chooser_answered (GtkFileChooser *chooser, int response, GtkWidget *widget)
{
  G_GNUC_UNUSED g_autoptr (GObject) held =
      g_object_steal_data (G_OBJECT (widget), "podium-chooser");
  gpointer callback = g_object_get_data (G_OBJECT (chooser), "callback");
  g_autoptr (GListModel) files = NULL;
  g_autoptr (GFile) first = NULL;

  if (response != GTK_RESPONSE_ACCEPT)
    return;
  files = gtk_file_chooser_get_files (chooser);
  first = g_list_model_get_item (files, 0);
  if (first == NULL)
    return;
  if (gtk_file_chooser_get_select_multiple (chooser))
    ((PodiumFilesFunc) callback) (widget, files);
  else
    ((PodiumFileFunc) callback) (widget, first);
}

static GtkFileChooser *
create_chooser (gpointer widget, const char *title, GtkFileChooserAction action, gpointer callback)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, get_window (widget), action, NULL, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_object_set_data (G_OBJECT (chooser), "callback", callback);
  g_object_set_data_full (widget, "podium-chooser", chooser, g_object_unref);
  g_signal_connect_object (chooser, "response", G_CALLBACK (chooser_answered), widget, 0);
  return GTK_FILE_CHOOSER (chooser);
}

void
podium_choose_file (gpointer widget, const char *title, PodiumFileFunc chosen)
{
  gtk_native_dialog_show (
      GTK_NATIVE_DIALOG (create_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen)));
}

void
podium_choose_files (gpointer widget, const char *title, PodiumFilesFunc chosen)
{
  GtkFileChooser *chooser = create_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen);

  gtk_file_chooser_set_select_multiple (chooser, TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
podium_choose_folder (gpointer widget, const char *title, PodiumFileFunc chosen)
{
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      create_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen)));
}

void
podium_choose_destination (gpointer widget,
                           const char *title,
                           const char *name,
                           PodiumFileFunc chosen)
{
  GtkFileChooser *chooser = create_chooser (widget, title, GTK_FILE_CHOOSER_ACTION_SAVE, chosen);
  g_autofree char *plain = g_strdelimit (g_strdup (name), "/", '-');

  gtk_file_chooser_set_current_name (chooser, plain);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static AdwMessageDialog *
create_message (gpointer widget, const char *heading, const char *body, const char *close_label)
{
  g_autofree char *valid = g_utf8_make_valid (body, -1);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (widget), heading, valid));

  adw_message_dialog_add_response (dialog, "close", close_label);
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  return dialog;
}

void
podium_confirm (gpointer widget,
                const char *heading,
                const char *body,
                const char *action,
                gboolean destructive,
                PodiumConfirmFunc confirmed)
{
  AdwMessageDialog *dialog = create_message (widget, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "confirm", action);
  adw_message_dialog_set_response_appearance (
      dialog, "confirm", destructive ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (confirmed), widget,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
podium_show_message (gpointer widget, const char *heading, const char *body)
{
  gtk_window_present (GTK_WINDOW (create_message (widget, heading, body, _ ("_Close"))));
}

void
podium_show_error (gpointer widget, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    podium_show_message (widget, heading, error->message);
}

void
podium_show_text (gpointer widget, const char *title, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE,
                                  "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 12,
                                  "right-margin", 12, "top-margin", 12, "bottom-margin", 12, NULL);
  GtkWindow *dialog = podium_dialog_new (
      widget, title, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL), NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), valid, -1);
  podium_set_accessible_name (view, title);
  podium_dialog_present (dialog, 680, 420);
}

AdwToast *
podium_toast (gpointer widget, const char *format, ...)
{
  GtkWindow *window = get_window (widget);
  g_autofree char *text = NULL;
  g_autofree char *valid = NULL;
  g_autofree char *markup = NULL;
  AdwToast *toast;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  valid = g_utf8_make_valid (text, -1);
  markup = g_markup_escape_text (valid, -1);
  toast = adw_toast_new (markup);
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);

  while (!ADW_IS_APPLICATION_WINDOW (window))
    window = gtk_window_get_transient_for (window);
  adw_toast_overlay_add_toast (
      ADW_TOAST_OVERLAY (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window))),
      toast);
  return toast;
}

static void
launch (AdwToast *toast)
{
  gtk_show_uri (NULL, g_object_get_data (G_OBJECT (toast), "uri"), GDK_CURRENT_TIME);
}

void
podium_toast_exported (gpointer widget, GFile *file)
{
  g_autofree char *name = podium_dup_display_name (file);
  AdwToast *toast = podium_toast (widget, _ ("Exported “%s”"), name);

  adw_toast_set_button_label (toast, _ ("_Open"));
  g_object_set_data_full (G_OBJECT (toast), "uri", g_file_get_uri (file), g_free);
  g_signal_connect (toast, "button-clicked", G_CALLBACK (launch), NULL);
}
