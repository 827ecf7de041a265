#pragma once

#include "base/podium-component.h"
#include "base/podium-work.h"
#include "problems/podium-instance.h"

#include <json-glib/json-glib.h>

/* One call of podium-cli. A command fills in both forms of its answer, and main() prints one. */
typedef struct
{
  char **arguments; /* what is left after the options; ends with NULL */
  gint64 start;     /* when the program started, in monotonic microseconds */
  PodiumWork *work; /* follows --jobs and Ctrl+C; its progress goes to standard error */
  JsonObject *json;
  GString *text;
  int exit_status; /* for an answer that is not an error, such as "infeasible" */
} PodiumCli;

typedef struct
{
  const char *name;
  const char *usage;   /* its arguments, such as "FILE SOLUTION" */
  const char *summary; /* marked with N_() */
  int min_arguments;
  int max_arguments;
  const GOptionEntry *options; /* besides --json and --jobs; may be NULL */
  gboolean (*run) (PodiumCli *cli, GError **error);
} PodiumCommand;

/* Applies NAME=VALUE settings, which may be NULL, to a component. */
gboolean podium_cli_apply_settings (gpointer component, char **settings, GError **error);

/* Reads the one instance in @path or, in a file of several, the one that @name picks. */
PodiumInstance *
podium_cli_read_instance (const char *path, const char *name, const char *rounding, GError **error);

/* Sets a number, or null for NAN. */
void podium_cli_set_number (JsonObject *object, const char *key, double value);
void podium_cli_set_strings (JsonObject *object, const char *key, const char *const *values);
