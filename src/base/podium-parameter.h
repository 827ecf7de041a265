#pragma once

#include <gio/gio.h>

/* A parameter is a GParamSpec of type boolean, int, double, string or GStrv. Its nick and blurb
 * are marked with N_(). The XML, the command line and the window's forms all derive from it. */

typedef struct
{
  const char *id;
  const char *title; /* marked with N_() */
} PodiumChoice;

/* A string that is one of @choices, which are static and end with a NULL id. */
GParamSpec *podium_parameter_new_choice (const char *name,
                                         const char *nick,
                                         const char *blurb,
                                         const PodiumChoice *choices,
                                         const char *default_id);

/* A GStrv, written as words with blanks between them and quoted as in a shell. With @choices,
 * each word is one of them. @default_text is in the written form. */
GParamSpec *podium_parameter_new_list (const char *name,
                                       const char *nick,
                                       const char *blurb,
                                       const PodiumChoice *choices,
                                       const char *default_text);

/* A list whose words are numbers from @minimum to @maximum. */
GParamSpec *podium_parameter_new_numbers (const char *name,
                                          const char *nick,
                                          const char *blurb,
                                          double minimum,
                                          double maximum,
                                          const char *default_text);

const PodiumChoice *podium_parameter_get_choices (GParamSpec *parameter);
const char *podium_parameter_get_title (GParamSpec *parameter);
const char *podium_parameter_get_summary (GParamSpec *parameter);
char *podium_parameter_dup_default (GParamSpec *parameter);

/* Between a value and its written form, which is the same under every locale.
 * Parsing initialises @value, even when it fails. */
gboolean
podium_parameter_parse (GParamSpec *parameter, const char *text, GValue *value, GError **error);
char *podium_parameter_format (const GValue *value);

/* The position of @id in @choices, ignoring case, or -1. */
int podium_choice_find (const PodiumChoice *choices, const char *id);
