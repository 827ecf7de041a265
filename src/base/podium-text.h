#pragma once

#include <gio/gio.h>

/* The UTF-8 text of a file, without a byte order mark. Other bytes become U+FFFD. */
char *podium_text_from_bytes (GBytes *bytes);

/* Reads all of @text as a finite number, whatever the locale. */
gboolean podium_text_to_double (const char *text, double *value);

/* The shortest text that reads back as @value, whatever the locale. Returns @buffer. */
const char *podium_text_from_double (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value);

/* Replaces @file in one step, so that a failure leaves what was there. */
gboolean podium_file_write (GFile *file, gconstpointer data, gsize length, GError **error);

/* Creates @folder and its parents, unless it exists. */
gboolean podium_file_ensure_folder (GFile *folder, GError **error);
