#include "cli/podium-cli.h"
#include "exchange/podium-exchange.h"

#include <glib/gi18n.h>

static char *copy_path;
static char *experiment_path;
static char *csv_path;
static char *aslib_path;

static const GOptionEntry options[] = {
  { "copy", 0, 0, G_OPTION_ARG_FILENAME, &copy_path, N_ ("Write a copy of the study"),
    N_ ("FILE") },
  { "experiment", 0, 0, G_OPTION_ARG_FILENAME, &experiment_path,
    N_ ("Write experiment.xml with the instance files that it names"), N_ ("FOLDER") },
  { "csv", 0, 0, G_OPTION_ARG_FILENAME, &csv_path, N_ ("Write results and features as one table"),
    N_ ("FILE") },
  { "aslib", 0, 0, G_OPTION_ARG_FILENAME, &aslib_path, N_ ("Write an ASlib scenario"),
    N_ ("FOLDER") },
  G_OPTION_ENTRY_NULL,
};

typedef gboolean (*ExportFunc) (
    PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GFile *file, GError **error);

static gboolean
export_copy (PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GFile *file, GError **error)
{
  return podium_study_export (study, file, error);
}

static gboolean
export_experiment (
    PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GFile *file, GError **error)
{
  return podium_study_export_experiment (study, plan, file, error);
}

static gboolean
export_csv (PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GFile *file, GError **error)
{
  g_autoptr (PodiumScenario) scenario = podium_study_build_scenario (study, plan, cli->work, error);

  return scenario != NULL && podium_exchange_write_csv (scenario, file, error);
}

static gboolean
export_aslib (PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GFile *file, GError **error)
{
  g_autoptr (PodiumScenario) scenario = podium_study_build_scenario (study, plan, cli->work, error);

  return scenario != NULL && podium_exchange_write_aslib (scenario, file, error);
}

static gboolean
run_export (PodiumCli *cli, GError **error)
{
  const struct
  {
    const char *path;
    ExportFunc func;
  } exports[] = {
    { copy_path, export_copy },
    { experiment_path, export_experiment },
    { csv_path, export_csv },
    { aslib_path, export_aslib },
  };
  g_autoptr (GPtrArray) written = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (PodiumStudy) study = NULL;
  g_autoptr (PodiumPlan) plan = NULL;

  if (!podium_cli_open_study (cli, cli->arguments[0], &study, &plan, error))
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (exports); i++)
    if (exports[i].path != NULL)
      {
        g_autoptr (GFile) file = g_file_new_for_commandline_arg (exports[i].path);

        if (!exports[i].func (cli, study, plan, file, error))
          return FALSE;
        g_ptr_array_add (written, (gpointer) exports[i].path);
        g_string_append_printf (cli->text, _ ("Wrote %s\n"), exports[i].path);
      }
  podium_cli_set_strings (cli->json, "files", (const char *const *) written->pdata);
  return written->len > 0
         || podium_fail (error, PODIUM_ERROR_INVALID,
                         _ ("Say what to export; “podium-cli export --help” lists the choices"));
}

const PodiumCommand podium_command_export = {
  "export", "STUDY",    N_ ("Write out a study, its experiment or its results"), 1, 1,
  options,  run_export,
};
