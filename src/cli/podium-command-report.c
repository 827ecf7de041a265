#include "cli/podium-cli.h"
#include "report/podium-export.h"

#include <glib/gi18n.h>

static char *out_path;
static char *format;
static char *width;
static char *resolution;
static char *style;

static const GOptionEntry options[] = {
  { "out", 0, 0, G_OPTION_ARG_FILENAME, &out_path, N_ ("The folder to write into"), N_ ("FOLDER") },
  { "format", 0, 0, G_OPTION_ARG_STRING, &format, N_ ("Of figures: pdf (default), svg or png"),
    "F" },
  { "width", 0, 0, G_OPTION_ARG_STRING, &width, N_ ("Of figures, in millimetres"), "MM" },
  { "resolution", 0, 0, G_OPTION_ARG_STRING, &resolution, N_ ("Of PNG files, in dots per inch"),
    "DPI" },
  { "style", 0, 0, G_OPTION_ARG_STRING, &style, N_ ("colour (default) or grey"), "S" },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_export_options (PodiumExportOptions *export, GError **error)
{
  const char *given[][2] = {
    { "format", format }, { "width", width }, { "resolution", resolution }, { "style", style }
  };

  for (guint i = 0; i < G_N_ELEMENTS (given); i++)
    if (given[i][1] != NULL && !podium_component_set (export, given[i][0], given[i][1], error))
      return FALSE;
  return out_path != NULL
         || podium_fail (error, PODIUM_ERROR_INVALID, _ ("Name the folder to write with --out"));
}

static gboolean
run_report (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumExportOptions) export = podium_export_options_new ();
  g_autoptr (PodiumStudy) study = NULL;
  g_autoptr (PodiumPlan) plan = NULL;
  g_autoptr (PodiumReport) report = NULL;
  g_autoptr (GFile) folder = NULL;
  g_auto (GStrv) files = NULL;
  g_auto (GStrv) findings = NULL;

  if (!read_export_options (export, error)
      || !podium_cli_open_study (cli, cli->arguments[0], &study, &plan, error))
    return FALSE;
  if (podium_plan_get_counts (plan).n_new > 0)
    g_printerr (_ ("The study is not finished. Runs left: %ld\n"),
                (long) podium_plan_get_counts (plan).n_new);

  folder = g_file_new_for_commandline_arg (out_path);
  if ((report = podium_study_build_report (study, plan, cli->work, error)) == NULL
      || (files = podium_report_write_all (report, folder, export, cli->work, error)) == NULL)
    return FALSE;

  findings = podium_report_dup_findings (report);
  podium_cli_set_strings (cli->json, "files", (const char *const *) files);
  podium_cli_set_strings (cli->json, "findings", (const char *const *) findings);
  for (GStrv finding = findings; *finding != NULL; finding++)
    g_string_append_printf (cli->text, "%s\n", *finding);
  g_string_append_printf (cli->text, _ ("Files written to %s: %u\n"), out_path,
                          g_strv_length (files));
  return TRUE;
}

const PodiumCommand podium_command_report = {
  "report", "STUDY --out FOLDER", N_ ("Write a study’s figures, tables and results.csv"), 1, 1,
  options,  run_report,
};
