#include "cli/podium-cli.h"

#include <glib/gi18n.h>

static gboolean
run_merge (PodiumCli *cli, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (cli->arguments[0]);
  g_autoptr (GFile) copy = g_file_new_for_commandline_arg (cli->arguments[1]);
  g_autoptr (PodiumStudy) study = podium_study_open (file, PODIUM_STUDY_WRITE, error);
  g_autoptr (PodiumPlan) plan = NULL;
  gint64 n_added;

  if (study == NULL || !podium_study_merge (study, copy, &n_added, error)
      || (plan = podium_study_plan_stored (study, cli->work, error)) == NULL)
    return FALSE;
  podium_cli_tell_of_plan (cli, plan);
  json_object_set_int_member (cli->json, "runs_added", n_added);
  g_string_append_printf (cli->text, _ ("Runs added: %ld\n"), (long) n_added);
  return TRUE;
}

const PodiumCommand podium_command_merge = {
  "merge", "STUDY COPY", N_ ("Add to a study the runs that a copy of it made elsewhere"), 2, 2,
  NULL,    run_merge,
};
