#include "cli/podium-cli.h"
#include "problems/podium-feature.h"
#include "report/podium-number.h"

#include <glib/gi18n.h>

static gboolean
run_info (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumInstance) instance = podium_cli_read_instance (cli, error);
  g_autofree double *values = NULL;
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);
  JsonObject *object;

  if (instance == NULL)
    return FALSE;
  values = podium_instance_compute_features (instance);
  object = json_object_new ();
  json_object_set_object_member (cli->json, "features", object);
  g_string_append_printf (cli->text, _ ("Rounding: %s\n\n"),
                          podium_instance_get_convention (instance));

  for (int f = 0; f < n_features; f++)
    if (podium_problem_is_a (podium_instance_get_problem (instance), features[f].problem))
      {
        podium_cli_set_number (object, features[f].id, values[f]);
        g_string_append_printf (cli->text, "%-24s %12s  %s\n", features[f].id,
                                podium_number_brief (values[f]).text, _ (features[f].summary));
      }
  return TRUE;
}

const PodiumCommand podium_command_info = {
  "info",
  "FILE",
  N_ ("Show an instance’s problem, size and features"),
  1,
  1,
  NULL,
  run_info,
  podium_cli_instance_options,
};
