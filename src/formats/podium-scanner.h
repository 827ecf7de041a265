#pragma once

#include "base/podium-error.h"

/* Reads the text formats line by line and word by word, without changing or copying the text.
 * Copy the struct to look ahead or to come back.
 *
 * Blanks, tabs, semicolons and a comma before a blank separate words. Lines end with LF, CRLF or
 * CR. Empty lines and those that start with # are passed over. */
typedef struct
{
  const char *file; /* for messages */
  const char *at;
  guint line; /* 0 before the first */
} PodiumScanner;

typedef struct
{
  const char *start;
  int length; /* 0 at the end of a line */
} PodiumWord;

/* For "%.*s". Long words are cut short, so that messages stay readable. */
#define PODIUM_WORD_ARGS(word) podium_word_get_shown_length (word), (word).start

/* Sets @error, with the file and line, and is FALSE. */
#define podium_scanner_fail(self, error, code, ...)                                                \
  podium_fail_at (error, PODIUM_ERROR_##code, (self)->file, (self)->line, __VA_ARGS__)

/* Leaves the rest of this line for the first word of the next. FALSE at the end of the text. */
gboolean podium_scanner_next_line (PodiumScanner *self);
gboolean podium_scanner_at_line_end (const PodiumScanner *self);
/* Where line breaks mean nothing: moves on if this line is used up. FALSE at the end of the text.
 */
gboolean podium_scanner_find_word (PodiumScanner *self);
gboolean podium_scanner_at_number (const PodiumScanner *self);
int podium_scanner_count_words (const PodiumScanner *self);

PodiumWord podium_scanner_take_word (PodiumScanner *self);
/* A word that also ends at a colon, an equals sign or a comma, which is then passed over. */
PodiumWord podium_scanner_take_key (PodiumScanner *self);
/* These two stay on the line. A whole number may be written as 200.0 or 2e2. */
gboolean podium_scanner_take_number (PodiumScanner *self, double *value, GError **error);
gboolean podium_scanner_take_whole (PodiumScanner *self, gint64 *value, GError **error);
gboolean podium_scanner_expect_line_end (PodiumScanner *self, GError **error);

/* These ignore letter case. */
gboolean podium_word_is (PodiumWord word, const char *text);
gboolean podium_word_has_suffix (PodiumWord word, const char *suffix);
/* The position of @word in @texts, which ends with NULL, or -1. */
int podium_word_find (PodiumWord word, const char *const *texts);

gboolean podium_word_to_number (PodiumWord word, double *value);
int podium_word_get_shown_length (PodiumWord word);
