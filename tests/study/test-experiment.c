#include "base/podium-list.h"
#include "selection/podium-analysis.h"
#include "study/podium-test-study.h"

static void
test_templates_survive_a_round_trip (void)
{
  for (const PodiumTemplate *template = podium_templates; template->id != NULL; template ++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PodiumExperiment) first =
          podium_experiment_new_from_template (template->id, &error);
      g_autoptr (PodiumExperiment) copy = NULL;
      g_autoptr (PodiumExperiment) second = NULL;
      g_autoptr (GBytes) written = NULL;
      g_autoptr (GBytes) rewritten = NULL;

      g_assert_no_error (error);
      copy = podium_experiment_copy (first);
      written = podium_experiment_to_xml (copy);
      second = podium_experiment_new_from_xml (written, "x", &error);
      g_assert_no_error (error);
      rewritten = podium_experiment_to_xml (second);
      g_assert_true (g_bytes_equal (written, rewritten));
      g_assert_cmpint (podium_list_count (second->sets), ==, podium_list_count (first->sets));
      g_assert_cmpint (podium_list_count (second->solvers), >, 1);
      g_assert_cmpint (second->repetitions, ==, first->repetitions);
    }
}

static void
test_names_stay_text (void)
{
  const char *name = "<a & \"b\"> 'é' %s\n\t=1";
  g_autoptr (PodiumExperiment) experiment = podium_experiment_new (name);
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumExperiment) loaded = NULL;

  podium_list_append_take (experiment->sets, podium_set_new (name));
  g_assert_true (podium_study_save_experiment (study, experiment, NULL));
  loaded = podium_study_load_experiment (study, NULL);
  g_assert_cmpstr (podium_component_get_label (loaded), ==, name);
  g_assert_cmpstr (podium_component_get_label (podium_list_peek (loaded->sets, 0)), ==, name);
}

static void
test_errors_name_line_and_cause (void)
{
  const char *cases[][2] = {
    { "<solver id='lsn'/>", "lsn" },
    { "<solver/>", "id" },
    { "<solver id='lns' speed='2'/>", "speed" },
    { "<slover id='lns'/>", "slover" },
    { "<set><files/></set>", "path" },
    { "<set><generate id='routing' count='-1'/></set>", "count" },
    { "<set rounding='up'/>", "nint" },
    { "<analysis rates='0,5'/>", "0,5" },
    { "<analysis><selector id='knn'></analysis>", "selector" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      char *xml = g_strdup_printf ("<experiment>\n\n%s\n</experiment>", cases[i][0]);
      g_autoptr (GBytes) bytes = g_bytes_new_take (xml, strlen (xml));
      g_autoptr (GError) error = NULL;

      g_assert_null (podium_experiment_new_from_xml (bytes, "e.xml", &error));
      g_test_message ("%s", error->message);
      g_assert_true (g_str_has_prefix (error->message, "e.xml:3: "));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
count_change (int *count)
{
  (*count)++;
}

static void
test_deep_edits_are_announced (void)
{
  g_autoptr (PodiumExperiment) experiment = podium_test_parse_experiment (PODIUM_TEST_EXPERIMENT);
  PodiumSet *set = podium_list_peek (experiment->sets, 0);
  g_autoptr (PodiumSource) source = g_object_ref (podium_list_peek (set->sources, 0));
  GListStore *selectors =
      podium_analysis_get_selectors (podium_list_peek (experiment->analyses, 0));
  int count = 0;

  g_signal_connect_swapped (experiment, "changed", G_CALLBACK (count_change), &count);
  g_object_set (experiment, "seed", 2, NULL);
  g_object_set (podium_list_peek (selectors, 0), "name", "near", NULL);
  g_list_store_remove (set->sources, 0);
  g_list_store_append (set->sources, source);
  g_assert_true (podium_component_set (source->generator, "problem", "tsp", NULL));
  g_assert_cmpint (count, ==, 5);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/experiment/templates", test_templates_survive_a_round_trip);
  g_test_add_func ("/experiment/names", test_names_stay_text);
  g_test_add_func ("/experiment/errors", test_errors_name_line_and_cause);
  g_test_add_func ("/experiment/changed", test_deep_edits_are_announced);
  return g_test_run ();
}
