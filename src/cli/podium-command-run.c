#include "cli/podium-cli.h"
#include "study/slurm/podium-slurm.h"

#include <glib/gi18n.h>

static char *study_path;
static char *data_path;
static char **settings;
static gboolean retry_failed;
static gboolean is_dry_run;
static gboolean uses_slurm;
static char **slurm_settings;
static gboolean cancels_jobs;

static const GOptionEntry options[] = {
  { "study", 0, 0, G_OPTION_ARG_FILENAME, &study_path, N_ ("The study to create or add to"),
    "STUDY" },
  { "data", 0, 0, G_OPTION_ARG_FILENAME, &data_path,
    N_ ("Where the benchmark sets are (default: the download folder)"), N_ ("FOLDER") },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings,
    N_ ("Change a setting of the experiment, such as repetitions=3"), N_ ("NAME=VALUE") },
  { "retry-failed", 0, 0, G_OPTION_ARG_NONE, &retry_failed, N_ ("Do failed runs again"), NULL },
  { "dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry_run, N_ ("Only say how many runs are new"), NULL },
  { "slurm", 0, 0, G_OPTION_ARG_NONE, &uses_slurm,
    N_ ("Do the runs as Slurm jobs, or take up those submitted before"), NULL },
  { "slurm-set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &slurm_settings,
    N_ ("Set partition, time, options, runs-per-task, program, wait or on-stop"),
    N_ ("NAME=VALUE") },
  { "slurm-cancel", 0, 0, G_OPTION_ARG_NONE, &cancels_jobs,
    N_ ("Only cancel the study’s Slurm jobs"), NULL },
  G_OPTION_ENTRY_NULL,
};

/* A study stands for the experiment that it holds. */
static PodiumExperiment *
load_experiment (const char *name, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (name);
  g_autoptr (PodiumStudy) study = NULL;

  if (!g_file_test (name, G_FILE_TEST_IS_REGULAR))
    return podium_experiment_new_from_template (name, error);
  if (!podium_study_is_study (file))
    return podium_experiment_new_from_file (file, error);
  study = podium_study_open (file, PODIUM_STUDY_READ, error);
  return study != NULL ? podium_study_load_experiment (study, error) : NULL;
}

static void
tell_counts (PodiumCli *cli, PodiumPlanCounts before, PodiumPlanCounts after)
{
  json_object_set_int_member (cli->json, "runs_done", before.n_new - after.n_new);
  json_object_set_int_member (cli->json, "runs_reused", before.n_reused);
  json_object_set_int_member (cli->json, "runs_failed", after.n_failed);
  json_object_set_int_member (cli->json, "runs_left", after.n_new);
  g_string_append_printf (cli->text, _ ("Runs done: %ld\nRuns reused: %ld\nRuns failed: %ld\n"),
                          (long) (before.n_new - after.n_new), (long) before.n_reused,
                          (long) after.n_failed);
  if (after.n_new == 0)
    return;
  podium_cli_set_number (cli->json, "estimated_cpu_seconds", after.cpu_seconds);
  g_string_append_printf (cli->text, _ ("Runs left: %ld, about %.0f s of processor time\n"),
                          (long) after.n_new, after.cpu_seconds);
}

static gboolean
run_on_slurm (PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GError **error)
{
  g_autoptr (PodiumSlurmOptions) slurm = g_object_new (PODIUM_TYPE_SLURM_OPTIONS, NULL);

  return podium_cli_apply_settings (slurm, slurm_settings, error)
         && podium_slurm_run (study, plan, slurm, cli->work, error);
}

static gboolean
cancel_jobs (GFile *file, GError **error)
{
  g_autoptr (PodiumStudy) study = podium_study_open (file, PODIUM_STUDY_READ, error);

  return study != NULL && podium_slurm_cancel (study, error);
}

static gboolean
execute (PodiumCli *cli, PodiumStudy *study, PodiumPlan *plan, GError **error)
{
  if (uses_slurm || slurm_settings != NULL ? run_on_slurm (cli, study, plan, error)
                                           : podium_study_run (study, plan, cli->work, error))
    return TRUE;
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      g_clear_error (error);
      podium_fail (error, PODIUM_ERROR_FAILED,
                   _ ("Stopped. The finished runs are kept; the same command goes on from there."));
    }
  return FALSE;
}

static gboolean
run_run (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumExperiment) experiment = load_experiment (cli->arguments[0], error);
  g_autoptr (GFile) given = g_file_new_for_commandline_arg (cli->arguments[0]);
  g_autoptr (GFile) data = data_path != NULL ? g_file_new_for_commandline_arg (data_path) : NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (PodiumStudy) study = NULL;
  g_autoptr (PodiumPlan) plan = NULL;
  PodiumPlanOptions plan_options = { data, !podium_study_is_study (given), retry_failed };
  PodiumPlanCounts before;
  gboolean finished;

  if (experiment == NULL || !podium_cli_apply_settings (experiment, settings, error))
    return FALSE;
  if (study_path == NULL && plan_options.reread)
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("Name the study to write with --study"));
  file = study_path != NULL ? g_file_new_for_commandline_arg (study_path) : g_object_ref (given);
  if (cancels_jobs)
    return cancel_jobs (file, error);
  if ((study = podium_study_open (file, PODIUM_STUDY_CREATE, error)) == NULL
      || (plan = podium_study_plan (study, experiment, &plan_options, cli->work, error)) == NULL
      || !podium_plan_check_runnable (plan, error))
    return FALSE;

  podium_cli_tell_of_plan (cli, plan);
  before = podium_plan_get_counts (plan);
  finished = is_dry_run
             || (podium_study_save_experiment (study, experiment, error)
                 && execute (cli, study, plan, error));
  tell_counts (cli, before, podium_plan_get_counts (plan));
  return finished;
}

const PodiumCommand podium_command_run = {
  "run",
  "EXPERIMENT --study STUDY",
  N_ ("Do the runs of an experiment or template that a study lacks"),
  1,
  1,
  options,
  run_run,
};
