#pragma once

#include <adwaita.h>

/* Choosers, questions and messages. @widget is any widget in a window. A callback gets it back,
 * and is not called if the user cancels or @widget is gone. All texts are plain, never markup. */

typedef void (*PodiumFileFunc) (gpointer widget, GFile *file);
typedef void (*PodiumFilesFunc) (gpointer widget, GListModel *files);
typedef void (*PodiumConfirmFunc) (gpointer widget);

void podium_choose_file (gpointer widget, const char *title, PodiumFileFunc chosen);
void podium_choose_files (gpointer widget, const char *title, PodiumFilesFunc chosen);
void podium_choose_folder (gpointer widget, const char *title, PodiumFileFunc chosen);
/* Asks where to save a file, and suggests @name. */
void podium_choose_destination (gpointer widget,
                                const char *title,
                                const char *name,
                                PodiumFileFunc chosen);

/* Offers Cancel and @action, a label with a mnemonic. */
void podium_confirm (gpointer widget,
                     const char *heading,
                     const char *body,
                     const char *action,
                     gboolean destructive,
                     PodiumConfirmFunc confirmed);

void podium_show_message (gpointer widget, const char *heading, const char *body);
/* Shows nothing for G_IO_ERROR_CANCELLED. */
void podium_show_error (gpointer widget, const char *heading, const GError *error);
/* A window of selectable text of any length, such as a program's output. */
void podium_show_text (gpointer widget, const char *title, const char *text);

/* Shows a toast in @widget's main window, and lends it, so that a button can be added. */
AdwToast *podium_toast (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Says that @file was written, with a button that opens it. */
void podium_toast_exported (gpointer widget, GFile *file);
