#include "solvers/packing/support.h"

#include "base/podium-random.h"
#include "solvers/packing/podium-fit.h"

#include <json-glib/json-glib.h>

static void
check_reference (PodiumInstance *instance, const char *recipe, JsonObject *expected)
{
  g_autoptr (PodiumOutcome) outcome = solve (recipe, instance, 0);
  JsonArray *bins = json_object_get_array_member (expected, "bin_of_item");
  const PodiumSolution *solution = outcome->solution;

  for (int bin = 0; bin < solution->n_groups; bin++)
    for (int i = solution->starts[bin]; i < solution->starts[bin + 1]; i++)
      g_assert_cmpint (json_array_get_int_element (bins, solution->members[i]), ==, bin);
  g_assert_cmpfloat_with_epsilon (outcome->fill,
                                  json_object_get_double_member (expected, "mean_fill"), 1e-12);
  g_assert_cmpfloat_with_epsilon (
      outcome->usage, json_object_get_double_member (expected, "mean_squared_fill"), 1e-12);
}

static void
test_reference (void)
{
  static const char *const rules[][2] = {
    { "FF", "ff" },
    { "BF", "bf" },
    { "WF", "wf" },
    { "AWF", "awf" },
    { "AWF_legacy", "awf rule=tables" },
  };
  g_autoptr (GFile) file = podium_test_dup_file ("solvers/packing/packings.json");
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonArray *cases;

  g_assert_true (json_parser_load_from_file (parser, g_file_peek_path (file), NULL));
  cases =
      json_object_get_array_member (json_node_get_object (json_parser_get_root (parser)), "cases");
  g_assert_cmpuint (json_array_get_length (cases), >, 0);
  for (guint i = 0; i < json_array_get_length (cases); i++)
    {
      JsonObject *expected = json_array_get_object_element (cases, i);
      JsonArray *items = json_object_get_array_member (expected, "items");
      int n_items = (int) json_array_get_length (items);
      PodiumPacking packing = { n_items, g_new (gint64, n_items),
                                json_object_get_int_member (expected, "capacity") };
      g_autoptr (PodiumInstance) instance = NULL;

      for (int item = 0; item < n_items; item++)
        packing.weights[item] = json_array_get_int_element (items, item);
      instance = podium_packing_instance_new_take ("reference", &packing);
      for (guint rule = 0; rule < G_N_ELEMENTS (rules); rule++)
        check_reference (instance, rules[rule][1],
                         json_object_get_object_member (expected, rules[rule][0]));
    }
}

static void
test_public_table (gconstpointer set)
{
  static const char *const columns[] = { "ff", "bf", "wf", "awf rule=tables" };
  g_autoptr (GFile) folder = podium_test_dup_benchmark ("bpp/evolved");
  g_autofree char *table_name = g_strconcat (set, ".csv", NULL);
  g_autoptr (GBytes) table = NULL;
  g_autoptr (GPtrArray) rows = NULL;

  if (folder == NULL)
    return;
  table = load_below (folder, table_name);
  rows = split_table (table);
  g_assert_cmpuint (rows->len, ==, g_str_equal (set, "test") ? 400 : 100);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];
      g_autofree char *path = g_build_filename (set, row[0], NULL);
      g_autoptr (PodiumInstance) instance = read_below (folder, path, NULL);

      for (guint column = 0; column < G_N_ELEMENTS (columns); column++)
        {
          g_autoptr (PodiumOutcome) outcome = solve (columns[column], instance, 0);

          /* The tables have three decimals. */
          g_assert_cmpfloat_with_epsilon (outcome->usage, g_ascii_strtod (row[4 + column], NULL),
                                          0.0005 + 1e-9);
        }
    }
}

/* The earliest of the emptiest (@sign 1) or fullest (-1) bins that fit, or with 0 the earliest. */
static int
find_bin (const gint64 *room, int n_bins, gint64 weight, int sign, int skipped)
{
  int found = -1;

  for (int bin = 0; bin < n_bins; bin++)
    if (bin != skipped && room[bin] >= weight
        && (found < 0 || sign * room[bin] > sign * room[found]))
      found = bin;
  return found;
}

static int
choose_naively (const gint64 *room, int n_bins, gint64 weight, PodiumFit fit)
{
  int sign = fit == PODIUM_FIT_FIRST ? 0 : fit == PODIUM_FIT_BEST ? -1 : 1;
  int bin = find_bin (room, n_bins, weight, sign, -1);
  int other = -1;

  if (fit == PODIUM_FIT_SECOND_WORST)
    other = find_bin (room, n_bins, weight, 1, bin);
  else if (fit == PODIUM_FIT_WORST_BEFORE_WORST)
    other = find_bin (room, bin, weight, 1, -1);
  return other >= 0 ? other : bin;
}

static void
assert_packed_naively (const PodiumPacking *packing,
                       const int *order,
                       PodiumFit fit,
                       const int *bins)
{
  g_autofree gint64 *room = g_new (gint64, packing->n_items);
  int n_bins = 0;

  for (int i = 0; i < packing->n_items; i++)
    {
      int bin = choose_naively (room, n_bins, packing->weights[order[i]], fit);

      if (bin < 0)
        room[bin = n_bins++] = packing->capacity;
      room[bin] -= packing->weights[order[i]];
      g_assert_cmpint (bins[order[i]], ==, bin);
    }
}

static int
compare_decreasing (gconstpointer a, gconstpointer b, gpointer data)
{
  const gint64 *weights = data;

  return (weights[*(int *) a] < weights[*(int *) b]) - (weights[*(int *) a] > weights[*(int *) b]);
}

/* Small capacities make ties, large ones many distinct weights; sizes lie around 64, where the
 * data structures change. */
static void
test_against_naive (void)
{
  static const gint64 capacities[] = { 1, 7, 64, 1000, 1000000, 900000000000000 };
  PodiumRandom random = podium_random_from_seed (7);

  for (int round = 0; round < 300; round++)
    {
      int n_items =
          round % 100 == 5 ? 4500 : 1 + podium_random_below (&random, round % 2 ? 400 : 80);
      gint64 capacity =
          capacities[round % G_N_ELEMENTS (capacities)] / (n_items > 400 ? 1000 : 1) + 1;
      gint64 largest = 1 + (capacity - 1) / (1 + podium_random_below (&random, 3));
      g_autofree gint64 *weights = g_new (gint64, n_items);
      g_autofree int *order = g_new (int, n_items);
      g_autofree int *bins = g_new (int, n_items);
      PodiumPacking packing = { n_items, weights, capacity };

      for (int i = 0; i < n_items; i++)
        {
          weights[i] = 1 + (gint64) (podium_random_next (&random) % largest);
          order[i] = i;
        }
      for (PodiumFit fit = PODIUM_FIT_FIRST; fit <= PODIUM_FIT_WORST_BEFORE_WORST; fit++)
        {
          podium_fit_pack (&packing, fit, bins);
          assert_packed_naively (&packing, order, fit, bins);
        }
      g_qsort_with_data (order, n_items, sizeof (int), compare_decreasing, weights);
      for (PodiumFit fit = PODIUM_FIT_FIRST; fit <= PODIUM_FIT_BEST; fit++)
        {
          podium_fit_pack_decreasing (&packing, fit, bins);
          assert_packed_naively (&packing, order, fit, bins);
        }
    }
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/fit/reference", test_reference);
  g_test_add_data_func ("/fit/public-training-table", "training", test_public_table);
  g_test_add_data_func ("/fit/public-test-table", "test", test_public_table);
  g_test_add_func ("/fit/against-naive", test_against_naive);
  return g_test_run ();
}
