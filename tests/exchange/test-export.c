#include "base/podium-random.h"
#include "base/podium-text.h"
#include "exchange/podium-exchange.h"
#include "support/podium-test.h"

#include <math.h>

static const char *const odd_names[] = { "=1+1", "a, 'b' \"c\"", "<&_%>",   "año\\n",
                                         "?",    "'-x",          "{y}: #z", "two\nlines" };

static void
fill_cell (PodiumScenario *scenario, int cell, PodiumRandom *random)
{
  PodiumStatus status = cell % 2 == 0 ? PODIUM_STATUS_OK : podium_random_below (random, 5);

  scenario->statuses[cell] = status;
  if (status == PODIUM_STATUS_NOT_RUN)
    return;
  scenario->seconds[cell] = podium_random_unit (random);
  if (status == PODIUM_STATUS_OK)
    scenario->results[cell] = 15 * podium_random_unit (random);
  else if (scenario->cutoff > 0)
    scenario->results[cell] = 10 * scenario->cutoff;
}

static PodiumScenario *
make_scenario (int seed)
{
  PodiumRandom random = podium_random_from_seed (seed);
  int n_names = G_N_ELEMENTS (odd_names);
  PodiumScenario *scenario = podium_scenario_new (3 * n_names, seed % 4, n_names);

  scenario->name = g_strdup ("made");
  scenario->cutoff = seed % 3 == 0 ? 10 : 0;
  scenario->maximize = seed % 3 == 1;
  scenario->measure = g_strdup (scenario->cutoff > 0 ? "PAR10" : "bin usage");
  for (int i = 0; i < n_names; i++)
    scenario->solvers[i] = g_strdup (odd_names[i]);
  for (int i = 0; i < scenario->n_features; i++)
    scenario->columns[i] =
        (PodiumColumn){ g_strdup (odd_names[i]), g_strdup (i == 1 ? "probes" : "basic") };
  for (int i = 0; i < scenario->n_rows; i++)
    scenario->rows[i] = (PodiumRow){
      .name = g_strdup (odd_names[i / 3]),
      .group = g_strdup_printf ("g%d", i / 3),
      .set = g_strdup (i % 2 ? "odd" : ""),
      .size = i,
      .budget = g_strdup (i % 3 ? "1s" : "10s"),
      .convention = g_strdup ("nint"),
      .fold = seed % 2 ? 1 + i / 12 : 0,
      .best_known = i % 2 ? -1.0 / 3 : NAN,
      .feature_seconds = scenario->n_features > 0 ? 0.25 : 0,
      .probe_seconds = scenario->n_features > 1 ? 0.5 : 0,
    };
  for (int i = 0; i < scenario->n_rows * scenario->n_features; i++)
    scenario->features[i] = i % 5 ? podium_random_normal (&random) : NAN;
  for (int i = 0; i < scenario->n_rows * scenario->n_solvers; i++)
    fill_cell (scenario, i, &random);
  return scenario;
}

static void
assert_same_numbers (const double *a, const double *b, int count)
{
  for (int i = 0; i < count; i++)
    if (!isnan (a[i]) || !isnan (b[i]))
      g_assert_cmpfloat (a[i], ==, b[i]);
}

static void
assert_same_row (const PodiumRow *a, const PodiumRow *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->group, ==, b->group);
  g_assert_cmpstr (a->set, ==, b->set);
  g_assert_cmpstr (a->budget, ==, b->budget);
  g_assert_cmpstr (a->convention, ==, b->convention);
  g_assert_cmpint (a->size, ==, b->size);
  g_assert_cmpint (a->fold, ==, b->fold);
  g_assert_cmpfloat (a->feature_seconds, ==, b->feature_seconds);
  g_assert_cmpfloat (a->probe_seconds, ==, b->probe_seconds);
  assert_same_numbers (&a->best_known, &b->best_known, 1);
}

static void
assert_reads_back (PodiumScenario *a, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumScenario) b = podium_exchange_read (file, NULL, &error);
  int n_cells = a->n_rows * a->n_solvers;

  g_assert_no_error (error);
  g_assert_cmpstr (a->measure, ==, b->measure);
  g_assert_cmpint (a->maximize, ==, b->maximize);
  g_assert_cmpfloat (a->cutoff, ==, b->cutoff);
  g_assert_cmpint (a->n_rows, ==, b->n_rows);
  g_assert_cmpint (a->n_features, ==, b->n_features);
  g_assert_cmpstrv (a->solvers, b->solvers);
  for (int i = 0; i < a->n_rows; i++)
    assert_same_row (&a->rows[i], &b->rows[i]);
  for (int i = 0; i < a->n_features; i++)
    {
      g_assert_cmpstr (a->columns[i].name, ==, b->columns[i].name);
      g_assert_cmpstr (a->columns[i].group, ==, b->columns[i].group);
    }
  g_assert_cmpmem (a->statuses, n_cells, b->statuses, n_cells);
  assert_same_numbers (a->features, b->features, a->n_rows * a->n_features);
  assert_same_numbers (a->results, b->results, n_cells);
  assert_same_numbers (a->seconds, b->seconds, n_cells);
}

static void
assert_round_trips (PodiumScenario *scenario)
{
  g_autoptr (GFile) folder = podium_test_dup_scratch ("aslib");
  g_autoptr (GFile) file = podium_test_dup_scratch ("table.csv");

  g_assert_true (podium_exchange_write_aslib (scenario, folder, NULL));
  assert_reads_back (scenario, folder);
  g_assert_true (podium_exchange_write_csv (scenario, file, NULL));
  assert_reads_back (scenario, file);
}

static void
test_made_scenarios_read_back (void)
{
  for (int seed = 0; seed < 12; seed++)
    {
      g_autoptr (PodiumScenario) scenario = make_scenario (seed);

      assert_round_trips (scenario);
    }
}

static void
test_public_scenario_reads_back (gconstpointer path)
{
  g_autoptr (GFile) folder = podium_test_dup_benchmark (path);
  g_autoptr (PodiumScenario) scenario = folder ? podium_exchange_read (folder, NULL, NULL) : NULL;

  if (folder != NULL)
    assert_round_trips (scenario);
}

static void
test_formulas_stay_text (void)
{
  g_autoptr (PodiumScenario) scenario = make_scenario (1);
  g_autoptr (GFile) file = podium_test_dup_scratch ("table.csv");
  g_autofree char *text = NULL;

  g_assert_true (podium_exchange_write_csv (scenario, file, NULL));
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, ",'=1+1,"));
  g_assert_false (g_regex_match_simple ("(^|,)\"?=", text, G_REGEX_MULTILINE, 0));
}

static void
test_keeps_other_files (void)
{
  g_autoptr (PodiumScenario) scenario = make_scenario (1);
  g_autoptr (GFile) readme = podium_test_dup_scratch ("readme.txt");
  g_autoptr (GFile) folder = g_file_get_parent (readme);
  g_autoptr (GError) error = NULL;

  g_assert_true (podium_file_write (readme, "mine", 4, NULL));
  podium_exchange_write_aslib (scenario, folder, &error);
  g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/export/made-scenarios", test_made_scenarios_read_back);
  g_test_add_data_func ("/export/run-times", "aslib/MIP-2016", test_public_scenario_reads_back);
  g_test_add_data_func ("/export/quality", "aslib/MACHINE-LEARNING-UCI-WEKA-DEFAULTS",
                        test_public_scenario_reads_back);
  g_test_add_func ("/export/formulas-stay-text", test_formulas_stay_text);
  g_test_add_func ("/export/keeps-other-files", test_keeps_other_files);
  return g_test_run ();
}
