#include "cli/podium-cli.h"
#include "problems/podium-feature.h"
#include "selection/podium-analysis.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

static JsonObject *
add_item (PodiumCli *cli, JsonArray *items, int indent, const char *id, const char *summary)
{
  JsonObject *item = json_object_new ();

  json_object_set_string_member (item, "id", id);
  json_object_set_string_member (item, "summary", summary);
  json_array_add_object_element (items, item);
  g_string_append_printf (cli->text, "%*s%-*s %s\n", indent, "", MAX (30 - indent, 1), id, summary);
  return item;
}

static void
add_parameter (PodiumCli *cli, JsonArray *items, GParamSpec *parameter)
{
  const PodiumChoice *choices = podium_parameter_get_choices (parameter);
  g_autofree char *fallback = podium_parameter_dup_default (parameter);
  g_autofree char *setting = g_strdup_printf ("%s=%s", parameter->name, fallback);
  g_autoptr (GString) summary = g_string_new (podium_parameter_get_summary (parameter));
  JsonObject *item;

  for (int i = 0; choices != NULL && choices[i].id != NULL; i++)
    g_string_append_printf (summary, "%s%s%s", i == 0 ? " [" : " ", choices[i].id,
                            choices[i + 1].id == NULL ? "]" : "");
  item = add_item (cli, items, 6, setting, summary->str);
  json_object_set_string_member (item, "id", parameter->name);
  json_object_set_string_member (item, "default", fallback);
}

static void
add_component (PodiumCli *cli, JsonArray *items, gpointer component)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (component);
  JsonObject *item = add_item (cli, items, 2, podium_component_get_id (component),
                               podium_component_get_summary (component));
  JsonArray *below = json_array_new ();

  json_object_set_array_member (item, "parameters", below);
  for (guint i = 0; i < parameters->len; i++)
    add_parameter (cli, below, parameters->pdata[i]);
}

static void
add_registry (PodiumCli *cli, JsonArray *items, const PodiumTypeFunc *registry)
{
  for (; *registry != NULL; registry++)
    {
      g_autoptr (GObject) component = g_object_new ((*registry) (), NULL);

      add_component (cli, items, component);
    }
}

static void
add_problems (PodiumCli *cli, JsonArray *items, const PodiumTypeFunc *unused)
{
  for (const PodiumProblem *const *problem = podium_problem_get_all (); *problem; problem++)
    {
      const PodiumProblem *parent = (*problem)->parent;
      int indent = 2;

      for (const PodiumProblem *above = parent; above != NULL; above = above->parent)
        indent += 2;
      json_object_set_string_member (
          add_item (cli, items, indent, (*problem)->id, _ ((*problem)->summary)), "parent",
          parent != NULL ? parent->id : NULL);
    }
}

static void
add_features (PodiumCli *cli, JsonArray *items, const PodiumTypeFunc *unused)
{
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);

  for (int f = 0; f < n_features; f++)
    {
      JsonObject *item = add_item (cli, items, 2, features[f].id, _ (features[f].summary));

      json_object_set_string_member (item, "group", features[f].group);
      json_object_set_string_member (item, "problem", features[f].problem->id);
    }
}

static void
add_templates (PodiumCli *cli, JsonArray *items, const PodiumTypeFunc *unused)
{
  for (int i = 0; podium_templates[i].id != NULL; i++)
    add_item (cli, items, 2, podium_templates[i].id, _ (podium_templates[i].summary));
}

static const PodiumTypeFunc experiment_parts[] = {
  podium_experiment_get_type,
  podium_set_get_type,
  podium_source_get_type,
  podium_analysis_get_type,
  NULL,
};

static const struct
{
  const char *id;
  void (*add) (PodiumCli *cli, JsonArray *items, const PodiumTypeFunc *registry);
  const PodiumTypeFunc *registry;
} kinds[] = {
  { "problems", add_problems },
  { "solvers", add_registry, podium_solver_registry },
  { "selectors", add_registry, podium_selector_registry },
  { "generators", add_registry, podium_generator_registry },
  { "templates", add_templates },
  { "settings", add_registry, experiment_parts },
  { "features", add_features },
};

static gboolean
run_list (PodiumCli *cli, GError **error)
{
  for (guint k = 0; k < G_N_ELEMENTS (kinds); k++)
    if (cli->arguments[0] == NULL || g_str_equal (cli->arguments[0], kinds[k].id))
      {
        JsonArray *items = json_array_new ();

        json_object_set_array_member (cli->json, kinds[k].id, items);
        g_string_append_printf (cli->text, "%s%s\n", cli->text->len > 0 ? "\n" : "", kinds[k].id);
        kinds[k].add (cli, items, kinds[k].registry);
      }
  return cli->text->len > 0
         || podium_fail (error, PODIUM_ERROR_INVALID,
                         _ ("There is no list of “%s”; “podium-cli list --help” names them"),
                         cli->arguments[0]);
}

const PodiumCommand podium_command_list = {
  "list",
  "[problems|solvers|selectors|generators|templates|settings|features]",
  N_ ("Show what there is to choose from, with all parameters"),
  0,
  1,
  NULL,
  run_list,
};
