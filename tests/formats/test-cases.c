#include "formats/support.h"

#include "problems/packing/podium-packing-instance.h"

#include <locale.h>

enum
{
  COLUMN_FILE,
  COLUMN_SOLUTION,
  COLUMN_VERDICT,
  COLUMN_SIZES,
  COLUMN_MEASURE,
  COLUMN_COSTS,
  COLUMN_ROUNDING,
};

/* What the message or the first violation of a case must say. */
static const char *const causes[][2] = {
  { "unknown-weight-type.tsp", "EDGE_WEIGHT_TYPE “GEOM”" },
  { "repeated-id.tsp", "is repeated in NODE_COORD_SECTION" },
  { "demand-over-capacity.vrp", "demand of node 3" },
  { "matrix-too-short.tsp", "has 10 values" },
  { "decimal-comma.tsp", "“40,5” is not a number" },
  { "length-limit-broken.vrp", "Route 1 takes 170, over the length limit of 150" },
  { "customer-twice.vrp", "visited" },
  { "window-exact.txt", "Route 1 is late at node 5" },
  { "fleet-exceeded.vrp", "more routes" },
};

static void
assert_cause (const char *file, const char *message)
{
  for (guint i = 0; i < G_N_ELEMENTS (causes); i++)
    if (g_str_equal (causes[i][0], file) && strstr (message, causes[i][1]) != NULL)
      return;
  g_error ("%s: unexpected “%s”", file, message);
}

static void
check_given_solution (GFile *folder, PodiumInstance *instance, const char *const *row, double cost)
{
  g_autoptr (GBytes) bytes = load_below (folder, row[COLUMN_SOLUTION]);
  g_autoptr (PodiumVerdict) verdict = check_bytes (instance, bytes);

  g_assert_cmpfloat_with_epsilon (verdict->cost, cost, 1e-4);
  g_assert_cmpint (verdict->violations->len == 0, ==, g_str_equal (row[COLUMN_VERDICT], "read"));
  if (verdict->violations->len > 0)
    assert_cause (row[COLUMN_FILE], verdict->violations->pdata[0]);
}

static void
check_instance (GFile *folder, PodiumInstance *instance, const char *const *row, double cost)
{
  g_assert_cmpstr (podium_instance_get_convention (instance), ==, row[COLUMN_ROUNDING]);
  assert_round_trip (instance);
  if (PODIUM_IS_PACKING_INSTANCE (instance))
    g_assert_cmpint (podium_packing_count_fewest_bins (
                         podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance))),
                     ==, cost);
  else if (*row[COLUMN_SOLUTION] == '\0')
    g_assert_cmpfloat (measure_plain_tour (instance), ==, cost);
  else
    check_given_solution (folder, instance, row, cost);
}

static void
test_case (gconstpointer data)
{
  const char *const *row = data;
  g_autoptr (GFile) folder = podium_test_dup_file ("cases");
  g_autoptr (GBytes) bytes = load_below (folder, row[COLUMN_FILE]);
  g_auto (GStrv) sizes = g_strsplit (row[COLUMN_SIZES], ";", -1);
  g_auto (GStrv) costs = g_strsplit (row[COLUMN_COSTS], ";", -1);
  /* Every other rounding is the file's own. */
  PodiumReadOptions options = { g_str_equal (row[COLUMN_ROUNDING], "exact") ? "exact" : NULL };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) instances =
      podium_formats_read_instances (bytes, row[COLUMN_FILE], &options, &error);

  if (g_str_equal (row[COLUMN_VERDICT], "must refuse"))
    {
      g_assert_null (instances);
      g_assert_true (g_str_has_prefix (error->message, row[COLUMN_FILE]));
      assert_cause (row[COLUMN_FILE], error->message);
      return;
    }
  g_assert_no_error (error);
  g_assert_cmpuint (instances->len, ==, g_strv_length (sizes));
  for (guint i = 0; i < instances->len; i++)
    {
      g_assert_cmpint (podium_instance_get_size (instances->pdata[i]), ==, atoi (sizes[i]));
      check_instance (folder, instances->pdata[i], row, g_ascii_strtod (costs[i], NULL));
    }
}

static void
test_decimal_comma_locale (gconstpointer data)
{
  const GPtrArray *rows = data;

  if (setlocale (LC_NUMERIC, "de_DE.UTF-8") == NULL
      && setlocale (LC_NUMERIC, "es_ES.UTF-8") == NULL)
    {
      g_test_skip ("no locale with a decimal comma is installed");
      return;
    }
  for (guint i = 0; i < rows->len; i++)
    test_case (rows->pdata[i]);
  setlocale (LC_NUMERIC, "C");
}

int
main (int argc, char **argv)
{
  g_autoptr (GBytes) table = NULL;
  g_autoptr (GPtrArray) rows = NULL;

  podium_test_init (&argc, &argv);
  table = podium_test_load ("cases/expected.csv");
  rows = split_table (table);
  for (guint i = 0; i < rows->len; i++)
    {
      g_autofree char *path = g_strconcat ("/cases/", *(GStrv) rows->pdata[i], NULL);

      g_test_add_data_func (path, rows->pdata[i], test_case);
    }
  g_test_add_data_func ("/cases/under-a-decimal-comma-locale", rows, test_decimal_comma_locale);
  return g_test_run ();
}
