#include "base/podium-text.h"
#include "exchange/podium-aslib.h"
#include "support/podium-test.h"

#include <math.h>

#define RUNS_HEADER                                                                                \
  "@relation r\n@attribute instance_id string\n@attribute repetition numeric\n"                    \
  "@attribute algorithm string\n@attribute time numeric\n@attribute runstatus {ok}\n@data\n"
#define RUNTIME "performance_measures: [time]\nperformance_type: [runtime]\nmaximize: [false]\n"

static void
put (GFile *folder, const char *name, const char *text)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  g_assert_true (podium_file_ensure_folder (folder, NULL));
  g_assert_true (podium_file_write (file, text, strlen (text), NULL));
}

static PodiumScenario *
read_with (const char *description, const char *runs, GError **error)
{
  g_autoptr (GFile) folder = podium_test_dup_scratch ("scenario");

  put (folder, "description.txt", description);
  put (folder, "algorithm_runs.arff", runs);
  return podium_aslib_read (folder, PODIUM_DIRECTION_UNKNOWN, 0, error);
}

static double
get_mean_best (PodiumScenario *scenario)
{
  double sum = 0;

  for (int row = 0; row < scenario->n_rows; row++)
    {
      double best = NAN;

      for (int i = 0; i < scenario->n_solvers; i++)
        best = (scenario->maximize ? fmax
                                   : fmin) (best, scenario->results[row * scenario->n_solvers + i]);
      sum += best;
    }
  return sum / scenario->n_rows;
}

static void
test_public_scenarios (void)
{
  g_autoptr (GFile) root = podium_test_dup_benchmark ("aslib");
  g_autoptr (GFile) baseline = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (root == NULL)
    return;
  baseline = g_file_get_child (root, "baseline.csv");
  g_assert_true (g_file_load_contents (baseline, NULL, &text, NULL, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpint (g_strv_length (lines), >, 8);
  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], ",", -1);
      g_autoptr (GFile) folder = g_file_get_child (root, fields[0]);
      g_autoptr (GError) error = NULL;
      g_autoptr (PodiumScenario) scenario = podium_aslib_read (folder, 0, 0, &error);

      g_assert_no_error (error);
      g_assert_cmpint (scenario->n_rows, ==, g_ascii_strtoll (fields[1], NULL, 10));
      g_assert_cmpint (scenario->n_solvers, ==, g_ascii_strtoll (fields[2], NULL, 10));
      g_assert_cmpint (scenario->n_features, ==, g_ascii_strtoll (fields[3], NULL, 10));
      g_assert_cmpstr (scenario->measure, ==, fields[4]);
      g_assert_cmpint (scenario->rows[0].fold, >, 0);
      g_assert_cmpfloat_with_epsilon (get_mean_best (scenario), g_ascii_strtod (fields[6], NULL),
                                      1e-6);
    }
}

static void
test_scenario_that_breaks_the_rules (void)
{
  g_autoptr (GFile) folder = podium_test_dup_benchmark ("aslib/MACHINE-LEARNING-UCI-WEKA-DEFAULTS");
  g_autoptr (PodiumScenario) scenario = NULL;
  g_autoptr (GError) error = NULL;

  if (folder == NULL)
    return;
  scenario = podium_aslib_read (folder, 0, 0, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (scenario->measure, ==, "predictive_accuracy");
  g_assert_true (scenario->maximize);
  g_assert_cmpfloat (scenario->cutoff, ==, 0);
  g_assert_cmpint (scenario->rows[0].fold, ==, 0);
  g_assert_cmpstr (scenario->solvers[0], ==, "weka.ADTree(1.2)");
  g_assert_cmpint (scenario->statuses[0], ==, PODIUM_STATUS_INVALID);
  g_assert_true (isnan (scenario->results[0]));
}

static void
test_status_decides (void)
{
  static const double results[] = { 100, 0, 100, 10, 100, 52, 100 };
  static const guint8 statuses[] = { PODIUM_STATUS_TIMEOUT, PODIUM_STATUS_OK,
                                     PODIUM_STATUS_TIMEOUT, PODIUM_STATUS_OK,
                                     PODIUM_STATUS_CRASHED, PODIUM_STATUS_OK,
                                     PODIUM_STATUS_TIMEOUT };
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumScenario) scenario =
      read_with (RUNTIME "algorithm_cutoff_time: '1.0e+01'\n",
                 RUNS_HEADER "i,1,b,0,ok\r\n'i',1,\"a\",3,timeout\n% note\ni , 1 , c , 10.5 , OK\n"
                             "i,1,d,10,ok,,\ni\t1\te\t1\tmemout\ni,0,f,4,ok % again\n"
                             "i,1,f,10,timeout\n"
                             "i,1,'g, \\'h\\'',100,timeout",
                 &error);

  g_assert_no_error (error);
  g_assert_cmpmem (scenario->results, scenario->n_solvers * sizeof (double), results,
                   sizeof results);
  g_assert_cmpmem (scenario->statuses, scenario->n_solvers, statuses, sizeof statuses);
  g_assert_cmpstr (scenario->solvers[6], ==, "g, 'h'");
}

static void
test_description_forms (void)
{
  static const char *const descriptions[] = {
    RUNTIME "algorithm_cutoff_time: 10.0\nalgorithm_cutoff_memory: ?\r\nfeatures_stochastic:\n"
            "a: &id001\n- x\nfeature_steps:\n  cheap:\n    provides: *id001\n",
    "performance_measures: time\nmaximize: no\nperformance_type: runtime\n"
    "algorithm_cutoff_time: 10\nfeature_steps: {cheap: {provides: x}}\n",
    "performance_measures: time, size\nmaximize: false, true\nalgorithm_cutoff_time: 10\n"
    "performance_type: runtime, solution_quality\nalgorithms_deterministic: a: b\n"
    "feature_step cheap: w, x\n",
  };
  g_autoptr (GFile) folder = podium_test_dup_scratch ("scenario");

  put (folder, "feature_values.arff",
       "@ATTRIBUTE instance_id STRING\n@ATTRIBUTE repetition NUMERIC\n@ATTRIBUTE 'x' NUMERIC\n"
       "@DATA,\nj,1,NaN\ni,2,7\ni,1,-512\n");
  for (guint i = 0; i < G_N_ELEMENTS (descriptions); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PodiumScenario) scenario =
          read_with (descriptions[i], RUNS_HEADER "j,1,a,1,ok\ni,1,a,2,ok\n", &error);

      g_assert_no_error (error);
      g_assert_cmpfloat (scenario->cutoff, ==, 10);
      g_assert_cmpstr (scenario->columns[0].group, ==, "cheap");
      g_assert_cmpfloat (scenario->features[0], ==, -512);
      g_assert_true (isnan (scenario->features[1]));
    }
}

static void
assert_refused (const char *description, const char *runs, PodiumError code, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumScenario) scenario = read_with (description, runs, &error);

  g_assert_error (error, PODIUM_ERROR, (int) code);
  g_assert_nonnull (strstr (error->message, text));
}

static void
test_refusals (void)
{
  const char *good = RUNTIME "algorithm_cutoff_time: 10\n";
  g_autofree char *deep = g_strnfill (1000000, '[');

  assert_refused (good, RUNS_HEADER "i,1,a,2\n", PODIUM_ERROR_INVALID, "algorithm_runs.arff:8:");
  assert_refused (good, RUNS_HEADER "i,1,'a,2,ok\n", PODIUM_ERROR_INVALID, "quote");
  assert_refused (good, RUNS_HEADER "i,1,a,fast,ok\n", PODIUM_ERROR_INVALID, "“fast”");
  assert_refused (good, RUNS_HEADER, PODIUM_ERROR_INVALID, "no instance");
  assert_refused (RUNTIME, RUNS_HEADER, PODIUM_ERROR_AMBIGUOUS, "--cutoff");
  assert_refused (RUNTIME "algorithm_cutoff_time: 5,000", RUNS_HEADER, PODIUM_ERROR_AMBIGUOUS,
                  "--cutoff");
  assert_refused ("performance_measures: time", RUNS_HEADER, PODIUM_ERROR_AMBIGUOUS, "--maximize");
  assert_refused ("a: b\n c: [", RUNS_HEADER, PODIUM_ERROR_INVALID, "description.txt:2:");
  assert_refused (deep, RUNS_HEADER, PODIUM_ERROR_LIMIT, "nesting");
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/aslib/public-scenarios", test_public_scenarios);
  g_test_add_func ("/aslib/scenario-that-breaks-the-rules", test_scenario_that_breaks_the_rules);
  g_test_add_func ("/aslib/status-decides", test_status_decides);
  g_test_add_func ("/aslib/description-forms", test_description_forms);
  g_test_add_func ("/aslib/refusals", test_refusals);
  return g_test_run ();
}
