#pragma once

#include "base/podium-component.h"
#include "base/podium-work.h"
#include "study/podium-advice.h"

#include <json-glib/json-glib.h>

/* One call of podium-cli. A command fills in both forms of its answer, and main() prints one. */
typedef struct
{
  char **arguments; /* what is left after the options; ends with NULL */
  gint64 start;     /* when the program started, in monotonic microseconds */
  int jobs;         /* 0 when --jobs was not given */
  PodiumWork *work; /* follows --jobs and Ctrl+C; its progress goes to standard error */
  JsonObject *json;
  GString *text;
  int exit_status; /* for an answer that is not an error, such as "infeasible" */
} PodiumCli;

typedef struct
{
  const char *name;
  const char *usage;   /* its arguments, such as "FILE SOLUTION" */
  const char *summary; /* marked with N_(); NULL hides the command */
  int min_arguments;
  int max_arguments;
  const GOptionEntry *options; /* besides --json and --jobs; may be NULL */
  gboolean (*run) (PodiumCli *cli, GError **error);
  const GOptionEntry *shared_options; /* a table that several commands use; may be NULL */
} PodiumCommand;

/* Applies NAME=VALUE settings, which may be NULL, to a component. */
gboolean podium_cli_apply_settings (gpointer component, char **settings, GError **error);

/* --rounding, --free-fleet and --instance, for the commands that read one instance. */
extern const GOptionEntry podium_cli_instance_options[];

/* Reads the command's first argument under those options, and says in the answer what it is. */
PodiumInstance *podium_cli_read_instance (PodiumCli *cli, GError **error);

/* Leaves @seconds alone when @text is NULL. */
gboolean podium_cli_parse_seconds (const char *text, double *seconds, GError **error);
/* Takes 0 seconds for the default time, and a NULL path for built-in knowledge. */
PodiumAdvice *podium_cli_advise (PodiumCli *cli,
                                 PodiumInstance *instance,
                                 double seconds,
                                 const char *study_path,
                                 GError **error);

/* Opens a study for reading, and plans the experiment that it holds. */
gboolean podium_cli_open_study (
    PodiumCli *cli, const char *path, PodiumStudy **study, PodiumPlan **plan, GError **error);
/* Passes on the plan's refused files and warnings, to standard error and in the answer. */
void podium_cli_tell_of_plan (PodiumCli *cli, PodiumPlan *plan);

/* Puts a result in the answer, with its convention beside it. */
void podium_cli_set_cost (PodiumCli *cli, PodiumInstance *instance, double cost, double usage);
gboolean podium_cli_write (const char *path, GBytes *bytes, GError **error);

/* Sets a number, or null for NAN. */
void podium_cli_set_number (JsonObject *object, const char *key, double value);
void podium_cli_set_strings (JsonObject *object, const char *key, const char *const *values);
