#include "formats/support.h"

enum
{
  COLUMN_FILE,
  COLUMN_COST,
  COLUMN_ROUNDING = 3,
  COLUMN_INSTANCE = 5,
  COLUMN_SIZE,
  COLUMN_SOLUTION = 8,
  COLUMN_CHECKED,
  COLUMN_NOTE,
};

static void
check_solution (GFile *data, PodiumInstance *instance, GStrv row)
{
  g_autoptr (GBytes) bytes = load_below (data, row[COLUMN_SOLUTION]);
  g_autoptr (PodiumSolution) solution =
      podium_formats_read_solution (instance, bytes, "best", NULL);
  g_autoptr (PodiumVerdict) verdict = check_bytes (instance, bytes);
  g_autoptr (GBytes) written = podium_formats_write_solution (instance, solution, NULL);
  g_autoptr (PodiumVerdict) again = check_bytes (instance, written);
  /* Unrounded costs are listed with as few as two decimals. */
  double tolerance = g_str_equal (row[COLUMN_ROUNDING], "exact") ? 0.011 : 1e-9;

  g_assert_cmpuint (verdict->violations->len, ==, 0);
  g_assert_cmpfloat_with_epsilon (verdict->cost, g_ascii_strtod (row[COLUMN_COST], NULL),
                                  tolerance);
  g_assert_cmpfloat (again->cost, ==, verdict->cost);
}

static void
check_row (GFile *data, GStrv row)
{
  gboolean is_setting = podium_choice_find (podium_rounding_choices, row[COLUMN_ROUNDING]) >= 0;
  g_autoptr (PodiumInstance) instance =
      read_below (data, row[COLUMN_FILE], is_setting ? row[COLUMN_ROUNDING] : NULL);
  const char *plain_cost = strstr (row[COLUMN_NOTE], "tour 1..n costs ");

  g_assert_cmpstr (podium_instance_get_convention (instance), ==, row[COLUMN_ROUNDING]);
  if (*row[COLUMN_INSTANCE] == '\0')
    g_assert_cmpint (podium_instance_get_size (instance), ==, atoi (row[COLUMN_SIZE]));
  if (plain_cost != NULL)
    g_assert_cmpfloat (measure_plain_tour (instance), ==,
                       g_ascii_strtod (plain_cost + strlen ("tour 1..n costs "), NULL));
  if (g_str_equal (row[COLUMN_CHECKED], "solution recomputed"))
    check_solution (data, instance, row);
  assert_round_trip (instance);
}

static void
test_best_known (void)
{
  g_autoptr (GFile) data = podium_test_dup_benchmark (".");
  g_autoptr (GBytes) table = NULL;
  g_autoptr (GPtrArray) rows = NULL;

  if (data == NULL)
    return;
  table = load_below (data, "best-known.csv");
  rows = split_table (table);
  g_assert_cmpuint (rows->len, >, 400);
  for (guint i = 0; i < rows->len; i++)
    {
      GStrv row = rows->pdata[i];

      if (g_test_verbose ())
        g_test_message ("%s", row[COLUMN_FILE]);
      /* Its fixed edges are refused, as the next test shows. */
      if (!g_str_has_suffix (row[COLUMN_FILE], "linhp318.tsp"))
        check_row (data, row);
    }
}

static gboolean
note_refusal (const char *name, GBytes *bytes, const GError *problem, gpointer refused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) instances = NULL;

  g_assert_no_error (problem);
  if (g_str_has_prefix (name, "aslib/") || g_str_has_suffix (name, ".csv"))
    return TRUE;
  instances = podium_formats_read_instances (bytes, name, NULL, &error);
  if (instances == NULL)
    g_string_append (refused, error->message);
  return TRUE;
}

static void
test_every_file (void)
{
  g_autoptr (GFile) data = podium_test_dup_benchmark (".");
  g_autoptr (GString) refused = g_string_new (NULL);

  if (data == NULL)
    return;
  g_assert_true (podium_formats_walk (data, note_refusal, refused, NULL, NULL));
  g_assert_cmpstr (refused->str, ==,
                   "tsplib/linhp318.tsp:6: Podium does not model “FIXED_EDGES_SECTION”, and "
                   "leaving it out could change the problem");
}

static void
test_same_data_in_two_formats (void)
{
  static const char *const pairs[][2] = {
    { "solomon/100/C101.txt", "vrp-rep/C101_100.xml" },
    { "solomon/100/R101.txt", "vrptw-vrplib/R101.vrp" },
    { "homberger/1000/C1_10_1.txt", "vrptw-vrplib/C1_10_1.vrp" },
    { "augerat/A/A-n32-k5.vrp", "vrp-rep/A-n32-k05.xml" },
    { "tsplib/brazil58.tsp", "tsplib/xml/brazil58.xml" },
    { "bpp/scholl/N1C1W1_A.txt", "bpp/cutting-stock/N1C1W1_A.txt" },
  };
  g_autoptr (GFile) data = podium_test_dup_benchmark (".");

  for (guint i = 0; i < G_N_ELEMENTS (pairs) && data != NULL; i++)
    {
      g_autoptr (PodiumInstance) first = read_below (data, pairs[i][0], NULL);
      g_autoptr (PodiumInstance) second = read_below (data, pairs[i][1], NULL);

      g_test_message ("%s", pairs[i][1]);
      assert_same_instance (first, second);
    }
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/benchmarks/every-file", test_every_file);
  g_test_add_func ("/benchmarks/best-known", test_best_known);
  g_test_add_func ("/benchmarks/same-data-in-two-formats", test_same_data_in_two_formats);
  return g_test_run ();
}
