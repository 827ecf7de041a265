#include "app/podium-widgets.h"

#include <glib/gi18n.h>

#define SMALL_SCREEN_HEIGHT 560

void
podium_set_accessible_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

AdwActionRow *
podium_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  return row;
}

GtkWidget *
podium_icon_button_new (const char *icon_name, const char *tooltip)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "tooltip-text",
                                    tooltip, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  podium_set_accessible_name (button, tooltip);
  return button;
}

GtkWidget *
podium_paragraph_new (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);
  return label;
}

GtkWindow *
podium_dialog_new (gpointer widget, const char *title, GtkWidget *content, GtkWidget *action)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *header = adw_header_bar_new ();
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWindow *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "modal", TRUE, "destroy-with-parent", TRUE,
                    "transient-for", gtk_widget_get_root (widget), "content", box, NULL);

  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), header);
  gtk_box_append (GTK_BOX (box), content);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  if (action != NULL)
    {
      GtkWidget *cancel = gtk_button_new_with_mnemonic (_ ("_Cancel"));

      gtk_actionable_set_action_name (GTK_ACTIONABLE (cancel), "window.close");
      gtk_widget_add_css_class (action, "suggested-action");
      g_object_set (header, "show-start-title-buttons", FALSE, "show-end-title-buttons", FALSE,
                    NULL);
      adw_header_bar_pack_start (ADW_HEADER_BAR (header), cancel);
      adw_header_bar_pack_end (ADW_HEADER_BAR (header), action);
      gtk_window_set_default_widget (dialog, action);
    }
  return dialog;
}

void
podium_dialog_present (GtkWindow *dialog, int width, int height)
{
  int room = gtk_widget_get_height (GTK_WIDGET (gtk_window_get_transient_for (dialog)));

  gtk_window_set_default_size (dialog, width, MIN (height, MAX (room, SMALL_SCREEN_HEIGHT)));
  gtk_window_present (dialog);
}

char *
podium_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

static void
hide_other_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

void
podium_stack_hide_other_pages (GtkStack *stack)
{
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (hide_other_pages), NULL);
  hide_other_pages (stack);
}

void
podium_row_activate_with (AdwActionRow *row, GtkWidget *button)
{
  adw_action_row_set_activatable_widget (row, button);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

GtkWidget *
podium_row_add_button (AdwActionRow *row, const char *icon_name, const char *name)
{
  GtkWidget *button = podium_icon_button_new (icon_name, name);

  g_object_set (button, "tooltip-text", NULL, "focusable", FALSE, "can-target", FALSE, NULL);
  adw_action_row_add_suffix (row, button);
  podium_row_activate_with (row, button);
  return button;
}

void
podium_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

GtkListBox *
podium_boxed_list_new (const char *name, const char *empty_text)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *placeholder = podium_paragraph_new (empty_text, "dim-label");

  g_object_set (placeholder, "margin-start", 12, "margin-end", 12, "margin-top", 18,
                "margin-bottom", 18, NULL);
  gtk_list_box_set_placeholder (list, placeholder);
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  podium_set_accessible_name (list, name);
  return list;
}

void
podium_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}
