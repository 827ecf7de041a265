#pragma once

#include <adwaita.h>

/* Small pieces that pages and dialogs share. All texts are plain, never markup. */

void podium_set_accessible_name (gpointer widget, const char *name);

/* @subtitle may be NULL. */
AdwActionRow *podium_row_new (const char *title, const char *subtitle);
/* A flat button whose tooltip is its accessible name too. */
GtkWidget *podium_icon_button_new (const char *icon_name, const char *tooltip);
/* A label that wraps and starts at the left. @css_class may be NULL. */
GtkWidget *podium_paragraph_new (const char *text, const char *css_class);

/* A modal window over @widget's, with a header bar, that Escape closes. With an @action button,
 * the bar also has Cancel. */
GtkWindow *
podium_dialog_new (gpointer widget, const char *title, GtkWidget *content, GtkWidget *action);
/* At this size, or lower if its window suggests a small screen. */
void podium_dialog_present (GtkWindow *dialog, int width, int height);

/* The last part of a file's path, as UTF-8. */
char *podium_dup_display_name (GFile *file);

/* Hides a stack's other pages from screen readers, which GTK 4.8 leaves undone. */
void podium_stack_hide_other_pages (GtkStack *stack);

/* Makes a click anywhere on @row press a new button at its end, which screen readers call @name. */
GtkWidget *podium_row_add_button (AdwActionRow *row, const char *icon_name, const char *name);
/* The same for a control of the row, which keeps its own accessible name. */
void podium_row_activate_with (AdwActionRow *row, GtkWidget *button);

GtkListBox *podium_boxed_list_new (const char *name, const char *empty_text);
void podium_box_clear (GtkBox *box);
/* Removes the rows, and leaves the placeholder. */
void podium_list_box_clear (GtkListBox *list);

/* Calls @handler with @receiver first, for as long as that lives. */
#define podium_connect(sender, signal, handler, receiver)                                          \
  g_signal_connect_object (sender, signal, G_CALLBACK (handler), receiver, G_CONNECT_SWAPPED)
