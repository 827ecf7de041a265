#include "base/podium-text.h"
#include "cli/podium-cli.h"
#include "exchange/podium-csv.h"
#include "exchange/podium-exchange.h"
#include "selection/podium-analysis.h"
#include "selection/podium-summarise.h"

#include <glib/gi18n.h>
#include <math.h>

static char *selector_id;
static char **settings;
static char *missing;
static char *mar_feature;
static char *treatment;
static char *ties;
static char *folds;
static char *groups;
static gboolean single;
static gboolean charge;
static int seed = 1;
static char *decisions_path;
static PodiumImportOptions import;

static const GOptionEntry options[] = {
  { "selector", 0, 0, G_OPTION_ARG_STRING, &selector_id, N_ ("The selector (default: auto)"),
    N_ ("ID") },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, N_ ("Set a parameter of the selector"),
    N_ ("NAME=VALUE") },
  { "missing", 0, 0, G_OPTION_ARG_STRING, &missing,
    N_ ("Hide training results by mcar, mar or mnar, as in mcar:0.25"), N_ ("MECHANISM:RATE") },
  { "mar-feature", 0, 0, G_OPTION_ARG_STRING, &mar_feature,
    N_ ("The feature that losses follow under mar"), N_ ("NAME") },
  { "treatment", 0, 0, G_OPTION_ARG_STRING, &treatment,
    N_ ("For missing results: observed (default), none, complete, median or worst"), N_ ("ID") },
  { "ties", 0, 0, G_OPTION_ARG_STRING, &ties,
    N_ ("For tied labels: best-mean (default), first or random"), N_ ("ID") },
  { "folds", 0, 0, G_OPTION_ARG_STRING, &folds,
    N_ ("Draw this many folds (default: the scenario’s own, or 10)"), "N" },
  { "features", 0, 0, G_OPTION_ARG_STRING, &groups,
    N_ ("The feature groups to use, with blanks between them"), N_ ("GROUPS") },
  { "single", 0, 0, G_OPTION_ARG_NONE, &single, N_ ("Forbid schedules"), NULL },
  { "charge", 0, 0, G_OPTION_ARG_NONE, &charge,
    N_ ("Add the time that features take to the selector’s run times"), NULL },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, N_ ("The seed (default: 1)"), "N" },
  { "decisions", 0, 0, G_OPTION_ARG_FILENAME, &decisions_path,
    N_ ("Write what was chosen for each instance"), "CSV" },
  PODIUM_IMPORT_OPTION_ENTRIES (import),
  G_OPTION_ENTRY_NULL,
};

static const char *const baselines[] = { PODIUM_ORACLE, PODIUM_SINGLE_BEST, PODIUM_MEAN_RANK,
                                         NULL };

static gboolean
wants_baseline (void)
{
  return selector_id != NULL && g_strv_contains (baselines, selector_id);
}

static gboolean
add_selector (PodiumAnalysis *analysis, GError **error)
{
  g_autoptr (PodiumSelector) selector = podium_registry_create (
      podium_selector_registry, selector_id != NULL ? selector_id : PODIUM_DEFAULT_SELECTOR, error);

  if (selector == NULL || !podium_cli_apply_settings (selector, settings, error))
    return FALSE;
  g_list_store_append (podium_analysis_get_selectors (analysis), selector);
  return TRUE;
}

static gboolean
has_one_value (PodiumAnalysis *analysis, const char *list_name)
{
  g_auto (GStrv) words = NULL;

  g_object_get (analysis, list_name, &words, NULL);
  return g_strv_length (words) == 1;
}

static gboolean
apply_options (PodiumAnalysis *analysis, GError **error)
{
  g_auto (GStrv) mask = g_strsplit (missing != NULL ? missing : "mcar:0", ":", -1);
  gboolean is_pair = g_strv_length (mask) == 2;
  const char *const texts[][2] = {
    { "missing", mask[0] },
    { "rates", is_pair ? mask[1] : NULL },
    { "mar-feature", mar_feature },
    { "treatments", treatment },
    { "ties", ties },
    { "folds", folds },
    { "features", groups },
  };

  if (!is_pair)
    return podium_fail (error, PODIUM_ERROR_INVALID,
                        _ ("--missing takes a mechanism and a rate, as in mcar:0.25"));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    if (texts[i][1] != NULL && !podium_component_set (analysis, texts[i][0], texts[i][1], error))
      return FALSE;
  if (!has_one_value (analysis, "missing") || !has_one_value (analysis, "rates")
      || !has_one_value (analysis, "treatments"))
    return podium_fail (
        error, PODIUM_ERROR_INVALID,
        _ ("--missing and --treatment take one value each; an experiment can compare several"));
  g_object_set (analysis, "single", single, "charge", charge, NULL);
  return wants_baseline () || add_selector (analysis, error);
}

static PodiumScenario *
read_scenario (PodiumCli *cli, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (cli->arguments[0]);
  g_autoptr (PodiumStudy) study = NULL;
  g_autoptr (PodiumPlan) plan = NULL;

  if (!podium_study_is_study (file))
    return podium_exchange_read (file, &import, error);
  if (!podium_cli_open_study (cli, cli->arguments[0], &study, &plan, error))
    return NULL;
  return podium_study_build_scenario (study, plan, cli->work, error);
}

static void
append_slice (GString *csv, PodiumScenario *scenario, int row, PodiumSlice slice)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  podium_csv_append_text (csv, scenario->rows[row].name);
  g_string_append_c (csv, ',');
  podium_csv_append_text (csv, scenario->solvers[slice.solver]);
  g_string_append_printf (
      csv, ",%s\n", scenario->cutoff > 0 ? podium_text_from_double (buffer, slice.seconds) : "");
}

static gboolean
write_decisions (PodiumScenario *scenario, const PodiumTrial *trial, GError **error)
{
  GString *csv = g_string_new ("instance,solver,seconds\n");
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < trial->decisions->len; i++)
    {
      const PodiumDecision *decision = &g_array_index (trial->decisions, PodiumDecision, i);

      if (decision->n_slices == 0)
        append_slice (csv, scenario, decision->row,
                      (PodiumSlice){ decision->chosen, scenario->cutoff });
      for (int k = 0; k < decision->n_slices; k++)
        append_slice (csv, scenario, decision->row,
                      g_array_index (trial->slices, PodiumSlice, decision->first_slice + k));
    }
  bytes = g_string_free_to_bytes (csv);
  return podium_cli_write (decisions_path, bytes, error);
}

static gboolean
has_schedules (const PodiumTrial *trial)
{
  for (guint i = 0; i < trial->decisions->len; i++)
    if (g_array_index (trial->decisions, PodiumDecision, i).n_slices > 1)
      return TRUE;
  return FALSE;
}

static void
answer_in_json (JsonObject *json,
                PodiumEvaluation *evaluation,
                const PodiumTrial *trial,
                const PodiumSummary *summary)
{
  json_object_set_string_member (json, "scenario", evaluation->scenario->name);
  json_object_set_string_member (json, "measure", evaluation->scenario->measure);
  json_object_set_boolean_member (json, "maximize", evaluation->scenario->maximize);
  json_object_set_string_member (json, "selector", trial->selector);
  json_object_set_int_member (json, "instances", summary->n_rows);
  json_object_set_int_member (json, "unscored", summary->n_unknown);
  podium_cli_set_number (json, "vbs", summary->oracle);
  podium_cli_set_number (json, "sbs", summary->single_best);
  podium_cli_set_number (json, "score", summary->score);
  podium_cli_set_number (json, "gap_closed", summary->gap_closed.value);
  podium_cli_set_number (json, "gap_closed_low", summary->gap_closed.low);
  podium_cli_set_number (json, "gap_closed_high", summary->gap_closed.high);
  podium_cli_set_number (json, "rho", summary->rho);
  json_object_set_boolean_member (json, "schedules", has_schedules (trial));
  json_object_set_boolean_member (json, "costs_charged", evaluation->costs_charged);
}

static void
answer_in_text (GString *text,
                PodiumEvaluation *evaluation,
                const PodiumTrial *trial,
                const PodiumSummary *summary)
{
  PodiumScenario *scenario = evaluation->scenario;

  g_string_append_printf (text,
                          scenario->maximize ? _ ("%s: mean %s, where higher is better\n")
                                             : _ ("%s: mean %s, where lower is better\n"),
                          scenario->name, scenario->measure);
  g_string_append_printf (text, "%18.6f  %s\n%18.6f  %s\n%18.6f  %s\n", summary->single_best,
                          _ ("single best solver"), summary->score, trial->selector,
                          summary->oracle, _ ("oracle"));
  if (isnan (summary->gap_closed.value))
    g_string_append (text, _ ("The single best solver leaves no gap to close.\n"));
  else
    g_string_append_printf (text, _ ("Gap closed: %.3f (95 %% interval: %.3f to %.3f)\n"),
                            summary->gap_closed.value, summary->gap_closed.low,
                            summary->gap_closed.high);
  if (summary->n_unknown > 0)
    g_string_append_printf (
        text,
        ngettext ("%d instance is left out, since a chosen solver was not run on it.\n",
                  "%d instances are left out, since a chosen solver was not run on them.\n",
                  summary->n_unknown),
        summary->n_unknown);
  if (has_schedules (trial))
    g_string_append (text, _ ("The selector answered with schedules; --single forbids them.\n"));
  g_string_append (text, evaluation->costs_charged ? _ ("Feature costs were charged.\n")
                                                   : _ ("Feature costs were not charged.\n"));
}

static gboolean
run_evaluate (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumAnalysis) analysis = podium_analysis_new ("evaluate");
  g_autoptr (PodiumScenario) scenario = NULL;
  g_autoptr (PodiumEvaluation) evaluation = NULL;
  g_autoptr (GPtrArray) repeats = NULL;
  const PodiumTrial *trial;
  PodiumSummary summary;

  if (!apply_options (analysis, error))
    return FALSE;
  scenario = read_scenario (cli, error);
  if (scenario != NULL)
    evaluation = podium_analysis_run (analysis, scenario, seed, cli->work, error);
  if (evaluation == NULL)
    return FALSE;

  trial = wants_baseline ()
              ? podium_evaluation_find_trial (evaluation, PODIUM_ROLE_BASELINE, selector_id, "")
              : evaluation->trials->pdata[0];
  repeats = podium_evaluation_list_repeats (evaluation, trial);
  summary = podium_evaluation_summarise (evaluation, repeats, PODIUM_ROWS_ALL);
  if (summary.n_rows == 0)
    return podium_fail (error, PODIUM_ERROR_INVALID,
                        _ ("There are too few results to score any choice"));
  answer_in_json (cli->json, evaluation, trial, &summary);
  answer_in_text (cli->text, evaluation, trial, &summary);
  return decisions_path == NULL || write_decisions (scenario, trial, error);
}

const PodiumCommand podium_command_evaluate = {
  "evaluate", "SCENARIO",   N_ ("Cross-validate a selector on ASlib, CSV or a study"), 1, 1,
  options,    run_evaluate,
};
