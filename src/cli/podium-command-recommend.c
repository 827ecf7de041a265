#include "cli/podium-cli.h"
#include "report/podium-number.h"
#include "study/podium-advice.h"

#include <glib/gi18n.h>

static char *study_path;
static char *time_text;

static const GOptionEntry options[] = {
  { "study", 0, 0, G_OPTION_ARG_FILENAME, &study_path,
    N_ ("Learn from this study, not from built-in knowledge"), "STUDY" },
  { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_ ("The seconds that the solver will have"),
    "S" },
  G_OPTION_ENTRY_NULL,
};

static void
tell_ranking (PodiumCli *cli, const PodiumAdvice *advice)
{
  JsonArray *ranking = json_array_new ();

  json_object_set_array_member (cli->json, "ranking", ranking);
  for (guint i = 0; i < advice->ranking->len; i++)
    {
      gpointer solver = advice->ranking->pdata[i];

      json_array_add_string_element (ranking, podium_component_get_label (solver));
      g_string_append_printf (cli->text, "%2u. %-12s %s\n", i + 1,
                              podium_component_get_label (solver),
                              podium_component_get_title (solver));
    }
}

static void
tell_reasons (PodiumCli *cli, const PodiumAdvice *advice)
{
  JsonArray *features = json_array_new ();
  JsonArray *neighbours = json_array_new ();

  json_object_set_string_member (cli->json, "node", advice->node->id);
  json_object_set_string_member (cli->json, "trained_on", advice->trained_on->id);
  json_object_set_int_member (cli->json, "training_rows", advice->n_training);
  podium_cli_set_number (cli->json, "confidence", advice->confidence);
  json_object_set_array_member (cli->json, "features", features);
  json_object_set_array_member (cli->json, "neighbours", neighbours);
  for (guint i = 0; i < advice->features->len; i++)
    json_array_add_string_element (features, advice->features->pdata[i]);

  g_string_append_printf (
      cli->text,
      _ ("Trained on: %s (rows: %d)\nTree node: %s (features: %u)\nNearest known instances:\n"),
      _ (advice->trained_on->title), advice->n_training, _ (advice->node->title),
      advice->features->len);
  for (guint i = 0; i < advice->neighbours->len; i++)
    {
      const PodiumNeighbour *neighbour = &g_array_index (advice->neighbours, PodiumNeighbour, i);
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "name", neighbour->name);
      json_object_set_string_member (object, "best_solver", neighbour->best_solver);
      podium_cli_set_number (object, "distance", neighbour->distance);
      json_array_add_object_element (neighbours, object);
      g_string_append_printf (cli->text, _ ("  %s, at distance %s, where %s was best\n"),
                              neighbour->name, podium_number_plain (neighbour->distance, 2).text,
                              neighbour->best_solver);
    }
}

static gboolean
run_recommend (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumInstance) instance = podium_cli_read_instance (cli, error);
  g_autoptr (PodiumAdvice) advice = NULL;
  double seconds = 0;

  if (instance == NULL || !podium_cli_parse_seconds (time_text, &seconds, error))
    return FALSE;
  advice = podium_cli_advise (cli, instance, seconds, study_path, error);
  if (advice == NULL)
    return FALSE;
  tell_ranking (cli, advice);
  tell_reasons (cli, advice);
  return TRUE;
}

const PodiumCommand podium_command_recommend = {
  "recommend",
  "FILE",
  N_ ("Rank the solvers for an instance, and say why"),
  1,
  1,
  options,
  run_recommend,
  podium_cli_instance_options,
};
