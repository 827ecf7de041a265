#include "cli/podium-cli.h"
#include "exchange/podium-exchange.h"

#include <glib/gi18n.h>

static char *study_path;
static PodiumImportOptions import;

static const GOptionEntry options[] = {
  { "study", 0, 0, G_OPTION_ARG_FILENAME, &study_path,
    N_ ("The study to create; without it, only show what is read"), "STUDY" },
  PODIUM_IMPORT_OPTION_ENTRIES (import),
  G_OPTION_ENTRY_NULL,
};

static gboolean
store (PodiumScenario *scenario, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (study_path);
  g_autoptr (PodiumExperiment) experiment = podium_experiment_new_default (scenario->name);
  g_autoptr (PodiumStudy) study = NULL;

  if (g_file_query_exists (file, NULL))
    return podium_fail_at (error, PODIUM_ERROR_INVALID, study_path, 0,
                           _ ("this file exists; import into a new study"));
  study = podium_study_open (file, PODIUM_STUDY_CREATE, error);
  return study != NULL && podium_study_import_scenario (study, scenario, error)
         && podium_study_save_experiment (study, experiment, error);
}

static gboolean
run_import (PodiumCli *cli, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (cli->arguments[0]);
  g_autoptr (PodiumScenario) scenario = podium_exchange_read (file, &import, error);
  g_autofree const char **features = NULL;
  g_autofree char *summary = NULL;

  if (scenario == NULL || (study_path != NULL && !store (scenario, error)))
    return FALSE;
  features = g_new0 (const char *, scenario->n_features + 1);
  for (int i = 0; i < scenario->n_features; i++)
    features[i] = scenario->columns[i].name;
  json_object_set_int_member (cli->json, "instances", scenario->n_rows);
  podium_cli_set_strings (cli->json, "solvers", (const char *const *) scenario->solvers);
  podium_cli_set_strings (cli->json, "features", features);
  json_object_set_string_member (cli->json, "measure", scenario->measure);
  json_object_set_boolean_member (cli->json, "maximize", scenario->maximize);
  summary = podium_exchange_describe (scenario);
  g_string_append_printf (cli->text, "%s\n", summary);
  return TRUE;
}

const PodiumCommand podium_command_import = {
  "import",
  "SCENARIO --study STUDY",
  N_ ("Make a study of an ASlib scenario or of CSV results"),
  1,
  1,
  options,
  run_import,
};
