#include "base/podium-list.h"
#include "base/podium-text.h"
#include "study/podium-test-study.h"

#include <sqlite3.h>

static void
write_square (const char *name, const char *side)
{
  g_autoptr (GFile) file = podium_test_dup_scratch (name);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *text = g_strdup_printf ("TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\n"
                                           "NODE_COORD_SECTION\n1 0 0\n2 %s 0\n3 %s %s\n4 0 %s\n",
                                           side, side, side, side);

  g_assert_true (podium_file_ensure_folder (folder, NULL));
  g_assert_true (podium_file_write (file, text, strlen (text), NULL));
}

static void
remove_scratch (const char *name)
{
  g_autoptr (GFile) file = podium_test_dup_scratch (name);

  g_assert_true (g_file_delete (file, NULL, NULL));
}

/* One set, on the scratch folder "in", and the greedy solver. */
static PodiumExperiment *
folder_experiment_new (void)
{
  g_autoptr (GFile) folder = podium_test_dup_scratch ("in");
  g_autofree char *xml = g_markup_printf_escaped (
      "<experiment><set name='s'><files path='%s'/></set><solver id='gh'/></experiment>",
      g_file_peek_path (folder));

  return podium_test_parse_experiment (xml);
}

static double
get_first_result (PodiumStudy *study, PodiumExperiment *experiment)
{
  g_autoptr (PodiumScenario) scenario = podium_test_run (study, experiment, 1, NULL);

  return scenario->results[0];
}

static void
execute_sql (GFile *file, const char *sql)
{
  sqlite3 *connection;

  g_assert_cmpint (sqlite3_open (g_file_peek_path (file), &connection), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (connection, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (connection);
}

static void
test_one_bad_file_spares_the_rest (void)
{
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumExperiment) experiment = folder_experiment_new ();
  PodiumSet *set = podium_list_peek (experiment->sets, 0);
  g_autoptr (PodiumPlan) plan = NULL;
  g_autoptr (PodiumEntry) second = NULL;

  write_square ("in/a.tsp", "100");
  write_square ("in/bad.tsp", "wide");
  write_square ("in/more/a.tsp", "200");
  plan = podium_test_plan (study, experiment);
  g_assert_cmpuint (g_list_model_get_n_items (podium_plan_get_entries (plan)), ==, 2);
  g_assert_nonnull (strstr (podium_plan_get_rejected (plan)[0], "bad.tsp:6"));
  g_assert_null (podium_plan_get_rejected (plan)[1]);

  second = g_list_model_get_item (podium_plan_get_entries (plan), 1);
  g_object_set (podium_list_peek (set->sources, 0), "exclude",
                (const char *[]){ second->handle, NULL }, NULL);
  g_set_object (&plan, NULL);
  plan = podium_test_plan (study, experiment);
  g_assert_cmpuint (g_list_model_get_n_items (podium_plan_get_entries (plan)), ==, 1);
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 400);
}

static void
test_instances_outlive_their_files (void)
{
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumExperiment) experiment = folder_experiment_new ();

  write_square ("in/a.tsp", "100.25");
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 400);
  remove_scratch ("in/a.tsp");
  remove_scratch ("in");
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 400);
  g_object_set (podium_list_peek (experiment->sets, 0), "rounding", "exact", NULL);
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 401);
}

static void
test_a_source_added_again_is_read_again (void)
{
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumExperiment) experiment = folder_experiment_new ();
  g_autoptr (PodiumExperiment) blank = podium_experiment_new ("");
  g_autoptr (PodiumPlan) empty = NULL;

  write_square ("in/a.tsp", "100");
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 400);
  write_square ("in/a.tsp", "200");
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 400);
  empty = podium_test_plan (study, blank);
  g_assert_cmpint (podium_plan_get_counts (empty).n_new, ==, 0);
  g_assert_cmpfloat (get_first_result (study, experiment), ==, 800);
}

static void
test_a_missing_source_forbids_a_run (void)
{
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumExperiment) experiment = folder_experiment_new ();
  g_autoptr (PodiumPlan) plan = podium_test_plan (study, experiment);
  g_autoptr (GError) error = NULL;

  g_assert_false (podium_study_run (study, plan, NULL, &error));
  g_assert_cmpstr (error->message, ==, podium_plan_get_rejected (plan)[0]);
}

static void
test_an_exported_experiment_stands_alone (void)
{
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumStudy) other = podium_test_create_study ("other.podium");
  g_autoptr (PodiumExperiment) experiment = folder_experiment_new ();
  g_autoptr (GFile) folder = podium_test_dup_scratch ("out");
  g_autoptr (GFile) file = podium_test_dup_scratch ("out/experiment.xml");
  g_autoptr (PodiumExperiment) exported = NULL;
  g_autoptr (PodiumScenario) here = NULL;
  g_autoptr (PodiumScenario) there = NULL;
  g_autoptr (PodiumPlan) plan = NULL;

  write_square ("in/b.tsp", "100");
  write_square ("in/a/z.tsp", "200");
  here = podium_test_run (study, experiment, 1, NULL);
  remove_scratch ("in/b.tsp");
  plan = podium_test_plan (study, experiment);
  g_assert_true (podium_study_export_experiment (study, plan, folder, NULL));
  g_assert_true (podium_experiment_is_experiment (file));
  exported = podium_experiment_new_from_file (file, NULL);
  there = podium_test_run (other, exported, 1, NULL);
  g_assert_cmpint (there->n_rows, ==, 2);
  podium_test_assert_same_results (here, there);
}

static void
test_merging_twice_changes_nothing (void)
{
  g_autoptr (PodiumExperiment) experiment = podium_test_parse_experiment (PODIUM_TEST_EXPERIMENT);
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (GFile) file = podium_test_dup_scratch ("copy.podium");
  g_autoptr (PodiumStudy) copy = NULL;
  g_autoptr (PodiumScenario) first = NULL;
  g_autoptr (PodiumScenario) away = NULL;
  g_autoptr (PodiumScenario) merged = NULL;
  gint64 count;

  g_object_set (experiment, "repetitions", 1, NULL);
  first = podium_test_run (study, experiment, 2, NULL);
  g_assert_null (first->halves[0]);
  g_assert_false (podium_study_export (study, podium_study_get_file (study), NULL));
  g_assert_true (podium_study_export (study, file, NULL));
  copy = podium_study_open (file, PODIUM_STUDY_WRITE, NULL);
  g_object_set (experiment, "repetitions", 3, NULL);
  away = podium_test_run (copy, experiment, 2, NULL);

  g_assert_true (podium_study_merge (study, file, &count, NULL));
  g_assert_cmpint (count, ==, 12 * 4);
  g_assert_true (podium_study_merge (study, file, &count, NULL));
  g_assert_cmpint (count, ==, 0);
  merged = podium_test_run (study, experiment, 2, &count);
  g_assert_cmpint (count, ==, 0);
  podium_test_assert_same_results (away, merged);
}

static void
test_timed_runs_of_other_processors_are_pointed_out (void)
{
  g_autoptr (PodiumExperiment) experiment = podium_test_parse_experiment (PODIUM_TEST_EXPERIMENT);
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (PodiumScenario) scenario = NULL;
  g_autoptr (PodiumPlan) same = NULL;
  g_autoptr (PodiumPlan) mixed = NULL;

  g_assert_true (podium_component_set (experiment, "seconds", "10", NULL));
  scenario = podium_test_run (study, experiment, 2, NULL);
  g_assert_cmpstr (scenario->rows[0].budget, ==, "10");
  execute_sql (podium_study_get_file (study), "UPDATE machines SET processor = 'Abacus'");
  same = podium_test_plan (study, experiment);
  g_assert_null (podium_plan_get_warnings (same)[0]);
  g_object_set (experiment, "repetitions", 4, NULL);
  mixed = podium_test_plan (study, experiment);
  g_assert_nonnull (strstr (podium_plan_get_warnings (mixed)[0], "Abacus"));
}

static void
test_a_second_writer_is_refused (void)
{
  g_autoptr (PodiumStudy) first = podium_test_create_study ("s.podium");
  g_autoptr (GFile) file = g_object_ref (podium_study_get_file (first));
  g_autoptr (PodiumStudy) reader = podium_study_open (file, PODIUM_STUDY_READ, NULL);
  g_autoptr (PodiumExperiment) blank = podium_experiment_new ("");
  g_autoptr (PodiumStudy) second = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (podium_study_open (file, PODIUM_STUDY_WRITE, &error));
  g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_BUSY);
  g_assert_false (podium_study_save_experiment (reader, blank, NULL));
  g_clear_object (&first);
  second = podium_study_open (file, PODIUM_STUDY_WRITE, NULL);
  g_assert_nonnull (second);
}

static void
assert_refused_untouched (GFile *file, const char *reason)
{
  g_autoptr (GBytes) before = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (podium_study_open (file, PODIUM_STUDY_CREATE, &error));
  g_test_message ("%s", error->message);
  g_assert_nonnull (strstr (error->message, reason));
  after = g_file_load_bytes (file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_unusable_files_are_left_alone (void)
{
  g_autoptr (PodiumStudy) study = podium_test_create_study ("s.podium");
  g_autoptr (GFile) file = g_object_ref (podium_study_get_file (study));
  g_autoptr (GFile) instance = podium_test_dup_scratch ("a.tsp");
  g_autoptr (GFile) cut = podium_test_dup_scratch ("cut.podium");
  g_autoptr (GBytes) whole = g_file_load_bytes (file, NULL, NULL, NULL);
  gsize lengths[] = { g_bytes_get_size (whole) - 10, g_bytes_get_size (whole) / 2, 200 };

  g_clear_object (&study);
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_assert_true (podium_file_write (cut, g_bytes_get_data (whole, NULL), lengths[i], NULL));
      g_assert_true (podium_study_is_study (cut));
      assert_refused_untouched (cut, "cut short");
    }
  write_square ("a.tsp", "10");
  g_assert_false (podium_study_is_study (instance));
  assert_refused_untouched (instance, "not a Podium study");
  execute_sql (file, "PRAGMA user_version = 1000");
  assert_refused_untouched (file, "newer version");
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/store/bad-file", test_one_bad_file_spares_the_rest);
  g_test_add_func ("/store/own-bytes", test_instances_outlive_their_files);
  g_test_add_func ("/store/added-again", test_a_source_added_again_is_read_again);
  g_test_add_func ("/store/missing-source", test_a_missing_source_forbids_a_run);
  g_test_add_func ("/store/export-experiment", test_an_exported_experiment_stands_alone);
  g_test_add_func ("/store/merge", test_merging_twice_changes_nothing);
  g_test_add_func ("/store/mixed-machines", test_timed_runs_of_other_processors_are_pointed_out);
  g_test_add_func ("/store/second-writer", test_a_second_writer_is_refused);
  g_test_add_func ("/store/unusable", test_unusable_files_are_left_alone);
  return g_test_run ();
}
