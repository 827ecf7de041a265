#include "formats/support.h"

#include "base/podium-random.h"
#include "base/podium-text.h"
#include "formats/podium-scanner.h"
#include "problems/packing/podium-packing-instance.h"
#include "problems/routing/podium-routing-instance.h"

#define POINTS "NODE_COORD_SECTION\n1 0 0\n2 3 4\n3 6 0\n"
#define TSP "TYPE: TSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\n" POINTS
#define COORDINATES "DIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n"
#define FLEET "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nCAPACITY: 5\n" POINTS
#define DEMANDS "DEMAND_SECTION\n1 0\n2 3\n3 4\n"
#define CVRP "TYPE: CVRP\n" FLEET DEMANDS
#define SOLOMON_HEAD "T\nVEHICLE\nNUMBER CAPACITY\n2 5\nCUSTOMER\nCUST NO.\n0 0 0 0 0 99 0\n"
#define SOLOMON SOLOMON_HEAD "1 3 4 3 5 20 1\n"
#define UNIT_SQUARE                                                                                \
  "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 .3 .4\n3 .6 0\n"

#define VRP_REP(network, vehicle, request)                                                         \
  "<instance><network><nodes><node id='0' type='0'><cx>0</cx><cy>0</cy></node>\n"                  \
  "<node id='1' type='1'><cx>3</cx><cy>4</cy></node></nodes>" network "</network>\n"               \
  "<fleet><vehicle_profile number='2'><capacity>5.0</capacity>" vehicle                            \
  "</vehicle_profile></fleet>\n"                                                                   \
  "<requests><request node='1'><quantity>3</quantity>" request "</request></requests></instance>"

static void
test_metrics (void)
{
  /* From (0, 0, 0) to (1.5, 2, 6) and back. */
  static const struct
  {
    const char *type;
    double distance;
  } metrics[] = {
    { "EUC_2D", 3 },     { "EUC_3D", 7 },     { "MAN_2D", 4 },  { "MAN_3D", 10 },
    { "MAX_2D", 2 },     { "MAX_3D", 6 },     { "CEIL_2D", 3 }, { "FLOOR_2D", 2 },
    { "EXACT_2D", 2.5 }, { "EXACT_3D", 6.5 }, { "ATT", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (metrics); i++)
    {
      gboolean solid = g_str_has_suffix (metrics[i].type, "3D");
      g_autofree char *text = g_strdup_printf (
          "DIMENSION: 2\nEDGE_WEIGHT_TYPE: %s\nNODE_COORD_SECTION\n1 0 0 %s\n2 1.5 2 %s",
          metrics[i].type, solid ? "0" : "", solid ? "6" : "");
      g_autoptr (PodiumInstance) instance = read_text (text, NULL);

      g_assert_cmpfloat (measure_plain_tour (instance), ==, 2 * metrics[i].distance);
      for (const PodiumChoice *choice = podium_rounding_choices; choice->id != NULL; choice++)
        {
          g_autoptr (PodiumInstance) rounded = read_text (text, choice->id);

          assert_round_trip (rounded);
        }
    }
}

static void
test_matrix_layouts (void)
{
  static const char *const layouts[][2] = {
    { "UPPER_ROW", "1 2 3 4 5 6" },
    { "LOWER_COL", "1 2 3 4 5 6" },
    { "LOWER_ROW", "1 2 4 3 5 6" },
    { "UPPER_COL", "1 2 4 3 5 6" },
    { "UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0" },
    { "LOWER_DIAG_COL", "0 1 2 3 0 4 5 0 6 0" },
    { "LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0" },
    { "UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0" },
    { "FULL_MATRIX", "9 1 2 3 1 9 4 5 2 4 9 6 3 5 6 1e30" },
  };
  static const double expected[] = { 0, 1, 2, 3, 1, 0, 4, 5, 2, 4, 0, 6, 3, 5, 6, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("DIMENSION: 4\nEDGE_WEIGHT_FORMAT: %s\nEDGE_WEIGHT_SECTION\n%s",
                           layouts[i][0], layouts[i][1]);
      g_autoptr (PodiumInstance) instance = read_text (text, "exact");
      const PodiumRouting *routing =
          podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance));

      g_assert_cmpmem (routing->matrix, sizeof expected, expected, sizeof expected);
      g_assert_true (routing->symmetric);
      g_assert_cmpstr (podium_instance_get_convention (instance), ==, "explicit");
    }
}

static void
test_spellings (void)
{
  static const char *const pairs[][2] = {
    { TSP, "\xef\xbb\xbf" TSP "EOF" },
    { TSP, "Deliveries, week 3\nExported: today\n\n# a remark\n" TSP },
    { TSP, "type = tsp\rdimension 3\redge_weight_type:euc_2d\rNode_Coord_Section:\r3 6 0\r1 0 0\r2 "
           "3 4" },
    { TSP, "DIMENSION;3;\r\n;;\r\nEDGE_WEIGHT_TYPE;EUC_2D;\r\nNODE_COORD_SECTION;;\r\n1;0;0\r\n2;3;"
           "4\r\n3;6;0" },
    { TSP, "DIMENSION,3,\n,,\nEDGE_WEIGHT_TYPE,EUC_2D,\nNODE_COORD_SECTION,,\n1, 0, 0\n2, 3, 4\n3, "
           "6, 0" },
    { TSP, "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n0 -0 0\n1 +3\xc2\xa0"
           "4.0\n2 .6e1 0 # last" },
    { TSP, "Distance table, north\nType A trucks\n" TSP },
    { TSP, "TYPE,:,TSP\nDIMENSION,3,\nEDGE_WEIGHT_TYPE,EUC_2D,\nNODE_COORD_SECTION,,\nid,x,y\n"
           "1,0,0\n2,3.0,4\n3,6,0" },
    { COORDINATES "1 1.125 -2.5\n2 30 4", COORDINATES "1;1,125;\u22122,5\n2;30;4" },
    { COORDINATES "1 1.125 -2.5\n2 30 4", COORDINATES "1,\"1,125\",\"-2,5\"\n\"2\",\"30\",4" },
    { SOLOMON, "VEHICLE,,\nNUMBER,CAPACITY\n2,5\nCUSTOMER\n0,0,0,0,0,99,0\n1,3,4,3,5,20,1" },
    { "3\n10\n4\n4\n6", "Type A items\n\"3\"\n\"10\"\n\"4\"\n\"4\"\n\"6\"" },
    { CVRP, FLEET DEMANDS "DEPOT_SECTION\n1 -1\nDISTANCE: 0\nSERVICE_TIME: 0\nBEST_KNOWN: 22" },
    { CVRP, "DIMENSION: 3\nEDGE_WEIGHT_TYPE: EUC_2D\nCAPACITY: 5\nNODE_COORD_SECTION\n1 3 4\n2 0 "
            "0\n3 6 0\n"
            "DEMAND_SECTION\n1 3\n2 0\n3 4\nDEPOT_SECTION\n2" },
    { "DIMENSION: 3\nCAPACITY: 5\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 1 2 3 0 "
      "4 5 6 0\n" DEMANDS,
      "DIMENSION: 3\nCAPACITY: 5\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 4 3 6 0 "
      "5 1 2 0\n"
      "DEMAND_SECTION\n1 3\n2 4\n3 0\nDEPOT_SECTION\n3" },
    { SOLOMON, "vehicle number 2\ncapacity: 5\ncust no.\n1 0 0 0 0 99 0\n2 3 4 3.00 5 20 1\nEOF" },
    { SOLOMON,
      VRP_REP ("<euclidean/><decimals>0</decimals><note/>", "<max_travel_time>99</max_travel_time>",
               "<tw><start>5</start><end>\n20\n</end></tw><service_time>1</service_time>") },
    { "DIMENSION: 2\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 15 7 0",
      "<travellingSalesmanProblemInstance><graph><vertex><edge cost='1.5e+01'>1</edge></vertex>"
      "<vertex><edge cost='7'>0</edge></vertex></graph></travellingSalesmanProblemInstance>" },
    { "3\n10\n4\n4\n6", "My items\n\n3 10\n4 4 6\n" },
    { "3\n10\n4\n4\n6", "3 # types\n10.0\n4\t2\n5\t0\n6\t1\n" },
    { "2\n10\n4\n4", "2\n10\n4 2\n0.5 0" },
    { "3\n10\n4\n4\n6", "1\n first one\n 1.0 3 2\n0.4\n0.4\n0.6" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (PodiumInstance) clean = read_text (pairs[i][0], NULL);
      g_autoptr (PodiumInstance) other = read_text (pairs[i][1], NULL);

      g_test_message ("pair %u", i);
      assert_same_instance (clean, other);
      assert_round_trip (other);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *text;
    PodiumError code;
    const char *cause;
  } refusals[] = {
    { "", PODIUM_ERROR_INVALID, "f: The file is empty" },
    { "Dear reader,\nhello", PODIUM_ERROR_INVALID, "not an instance" },
    { TSP "FIXED_EDGES_SECTION\n1 2\n-1", PODIUM_ERROR_UNSUPPORTED,
      "f:8: Podium does not model “FIXED_EDGES_SECTION”" },
    { "MAX_STOPS: 2\n" CVRP, PODIUM_ERROR_UNSUPPORTED, "MAX_STOPS" },
    { CVRP "BACKHAUL_SECTION\n2", PODIUM_ERROR_UNSUPPORTED, "BACKHAUL_SECTION" },
    { CVRP "DEPOT_SECTION\n1\n2\n-1", PODIUM_ERROR_UNSUPPORTED, "several depots" },
    { CVRP "DEPOT_SECTION\n2\n-1", PODIUM_ERROR_UNSUPPORTED, "has a demand" },
    { CVRP "SCALE: 100", PODIUM_ERROR_UNSUPPORTED, "SCALE “100”" },
    { CVRP "CAPACITY: 6", PODIUM_ERROR_INVALID, "given twice" },
    { CVRP "TIME_WINDOW_SECTION\n1 0 9\n2 5 4\n3 0 9", PODIUM_ERROR_INVALID,
      "node 2 closes before" },
    { CVRP "EOF\nTIME_WINDOW_SECTION", PODIUM_ERROR_INVALID, "after EOF" },
    { "TYPE: OVRP\n" FLEET DEMANDS, PODIUM_ERROR_UNSUPPORTED, "TYPE “OVRP”" },
    { "TYPE: VRPTW\n" FLEET DEMANDS, PODIUM_ERROR_INVALID, "TIME_WINDOW_SECTION is missing" },
    { FLEET "DEMAND_SECTION\n1 0\n2 -3\n3 4", PODIUM_ERROR_UNSUPPORTED, "pickups" },
    { FLEET "DEMAND_SECTION\n1 0\n2 2.5\n3 4", PODIUM_ERROR_INVALID,
      "f:10: 2.5 is not a whole number" },
    { TSP "VEHICLES: 2", PODIUM_ERROR_UNSUPPORTED, "VEHICLES" },
    { TSP "4 1 1", PODIUM_ERROR_INVALID, "4 rows, but DIMENSION is 3" },
    { "DIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 nan 0",
      PODIUM_ERROR_INVALID, "“nan” is not a number" },
    { "DIMENSION: 2\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 1e300 0",
      PODIUM_ERROR_LIMIT, "Node 2" },
    { "TYPE: TOUR\nTOUR_SECTION\n1", PODIUM_ERROR_INVALID, "a tour, not an instance" },
    { COORDINATES "1;1,125;2\n2;30;4", PODIUM_ERROR_INVALID, "“1,125” is not a number" },
    { COORDINATES "1;1.125;2,5\n2;30;4", PODIUM_ERROR_INVALID, "“2,5” is not a number" },
    { "2\n10\n4,2\n5,1", PODIUM_ERROR_INVALID, "“4,2” is not a number" },
    { UNIT_SQUARE, PODIUM_ERROR_AMBIGUOUS, "Choose a rounding" },
    { SOLOMON_HEAD "1 3 4 3 5 20 1 0 2", PODIUM_ERROR_UNSUPPORTED, "pickups" },
    { SOLOMON_HEAD "2 3 4 3 5 20 1", PODIUM_ERROR_INVALID, "f:8: This row should be customer 1" },
    { SOLOMON_HEAD "1 3 4 3 5", PODIUM_ERROR_INVALID, "f:8: A number is missing" },
    { VRP_REP ("<links/>", "", ""), PODIUM_ERROR_UNSUPPORTED,
      "f:2: Podium does not model <links>" },
    { VRP_REP ("<decimals>2</decimals>", "", ""), PODIUM_ERROR_AMBIGUOUS, "Choose a rounding" },
    { VRP_REP ("", "</vehicle_profile><vehicle_profile>", ""), PODIUM_ERROR_UNSUPPORTED,
      "mixed fleets" },
    { VRP_REP ("", "<arrival_node>1</arrival_node>", ""), PODIUM_ERROR_UNSUPPORTED,
      "<arrival_node>" },
    { VRP_REP ("", "", "<release>4</release>"), PODIUM_ERROR_UNSUPPORTED,
      "f:4: Podium does not model <release>" },
    { VRP_REP ("", "", "<tw/><tw/>"), PODIUM_ERROR_UNSUPPORTED, "several <tw>" },
    { "<instance>\n<network></instance>", PODIUM_ERROR_INVALID, "f:2: The XML is not well formed" },
    { "<instance>\n<network>", PODIUM_ERROR_INVALID, "f:2: <network> is never closed" },
    { "<!DOCTYPE a [<!ENTITY e SYSTEM 'absent.txt'>]><a>&e;</a>", PODIUM_ERROR_UNSUPPORTED,
      "entity" },
    { "3\n10\n4\n4", PODIUM_ERROR_INVALID, "ends after 2 weights" },
    { "4\n10\n4 1\n5 1", PODIUM_ERROR_INVALID, "ends after 2 weights" },
    { "1\n10\n4\n4", PODIUM_ERROR_INVALID, "f:4: The file goes on" },
    { "1\n10\n11", PODIUM_ERROR_INVALID, "f:3: The weight 11 exceeds" },
    { "1\n10\n0", PODIUM_ERROR_INVALID, "above zero" },
    { "1\n1\n0.12345678901234567", PODIUM_ERROR_LIMIT, "too many digits" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (refusals); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (refusals[i].text, strlen (refusals[i].text));
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", refusals[i].cause);
      g_assert_null (podium_formats_read_instances (bytes, "f", NULL, &error));
      g_assert_error (error, PODIUM_ERROR, (int) refusals[i].code);
      if (strstr (error->message, refusals[i].cause) == NULL)
        g_error ("Unexpected “%s”", error->message);
    }
}

static void
test_options (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (SOLOMON, strlen (SOLOMON));
  PodiumReadOptions options = { "nint", .free_fleet = TRUE };
  g_autoptr (GPtrArray) instances =
      podium_formats_read_instances (bytes, "sets/C1.25.txt.gz", &options, NULL);
  g_autoptr (PodiumInstance) exact = read_text (UNIT_SQUARE, "exact");
  g_autoptr (PodiumInstance) rounded = read_text (UNIT_SQUARE, "nint");

  g_assert_cmpstr (podium_instance_get_name (instances->pdata[0]), ==, "C1.25");
  g_assert_cmpstr (podium_instance_get_convention (instances->pdata[0]), ==, "nint");
  g_assert_cmpint (podium_routing_instance_get_data (instances->pdata[0])->max_vehicles, ==, 0);
  assert_round_trip (instances->pdata[0]);
  g_assert_cmpfloat_with_epsilon (measure_plain_tour (exact), 1.6, 1e-12);
  assert_round_trip (rounded);
}

static void
test_decimals_stay_exact (void)
{
  g_autoptr (PodiumInstance) instance = read_text ("4\n100\n36\n37.2\n26.25\n5.5e-1", NULL);
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
  static const gint64 expected[] = { 3600, 3720, 2625, 55 };

  g_assert_cmpint (packing->scale, ==, 100);
  g_assert_cmpint (packing->capacity, ==, 10000);
  g_assert_cmpmem (packing->weights, sizeof expected, expected, sizeof expected);
}

static void
assert_written_as_by_printf (double value)
{
  char written[G_ASCII_DTOSTR_BUF_SIZE];
  char printed[G_ASCII_DTOSTR_BUF_SIZE];

  g_assert_cmpfloat (g_ascii_strtod (podium_text_from_double (written, value), NULL), ==, value);
  if (g_ascii_strtod (g_ascii_formatd (printed, sizeof printed, "%.15g", value), NULL) == value)
    g_assert_cmpstr (written, ==, printed);
}

static void
test_numbers_match_strtod (void)
{
  PodiumRandom random = podium_random_from_seed (1);

  for (int round = 0; round < 100000; round++)
    {
      char text[20] = { 0 };
      int length = 2 + podium_random_below (&random, 17);
      double value;

      for (int i = 0; i < length; i++)
        text[i] = (char) ('0' + podium_random_below (&random, 10));
      text[1 + podium_random_below (&random, length - 1)] = '.';
      g_assert_true (podium_word_to_number ((PodiumWord){ text, length }, &value));
      g_assert_cmpfloat (value, ==, g_ascii_strtod (text, NULL));
      assert_written_as_by_printf (value);
      assert_written_as_by_printf (-value / 1e6);
    }
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/instances/metrics", test_metrics);
  g_test_add_func ("/instances/matrix-layouts", test_matrix_layouts);
  g_test_add_func ("/instances/spellings", test_spellings);
  g_test_add_func ("/instances/refusals", test_refusals);
  g_test_add_func ("/instances/options", test_options);
  g_test_add_func ("/instances/decimals-stay-exact", test_decimals_stay_exact);
  g_test_add_func ("/instances/numbers-match-strtod", test_numbers_match_strtod);
  return g_test_run ();
}
