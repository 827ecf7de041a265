#include "cli/podium-cli.h"
#include "formats/podium-formats.h"

#include <glib/gi18n.h>

static gboolean
run_check (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumInstance) instance = podium_cli_read_instance (cli, error);
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (cli->arguments[1]);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PodiumSolution) solution = NULL;
  g_autoptr (PodiumVerdict) verdict = NULL;
  JsonArray *violations;
  gboolean feasible;

  if (instance == NULL || (bytes = podium_formats_load (file, NULL, error)) == NULL)
    return FALSE;
  solution = podium_formats_read_solution (instance, bytes, cli->arguments[1], error);
  if (solution == NULL)
    return FALSE;

  verdict = podium_instance_check (instance, solution);
  feasible = verdict->violations->len == 0;
  podium_cli_set_cost (cli, instance, verdict->cost, verdict->usage);
  json_object_set_boolean_member (cli->json, "feasible", feasible);
  g_string_append_printf (cli->text, "%s\n", feasible ? _ ("Feasible") : _ ("Infeasible:"));

  violations = json_array_new ();
  json_object_set_array_member (cli->json, "violations", violations);
  for (guint i = 0; i < verdict->violations->len; i++)
    {
      json_array_add_string_element (violations, verdict->violations->pdata[i]);
      g_string_append_printf (cli->text, "  %s\n", (char *) verdict->violations->pdata[i]);
    }
  cli->exit_status = feasible ? EXIT_SUCCESS : EXIT_FAILURE;
  return TRUE;
}

const PodiumCommand podium_command_check = {
  "check",
  "FILE SOLUTION",
  N_ ("Recompute a solution’s cost and list its violations"),
  2,
  2,
  NULL,
  run_check,
  podium_cli_instance_options,
};
