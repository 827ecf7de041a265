#include "formats/support.h"

#define SQUARE                                                                                     \
  "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 0 3\n3 4 3\n4 4 0\n"
#define CVRP SQUARE "CAPACITY: 2\nDEMAND_SECTION\n1 0\n2 1\n3 1\n4 1\n"
#define STRICT                                                                                     \
  CVRP "VEHICLES: 1\nDISTANCE: 13\nSERVICE_TIME: 1\nTIME_WINDOW_SECTION\n1 2 19\n2 6 9\n3 0 "      \
       "10\n4 0 99"
#define ITEMS "3\n1\n0.4\n0.6\n0.5"

/* @verdict is the cost and then every violation, or else the start of the error. */
static const struct
{
  const char *instance;
  const char *solution;
  const char *verdict;
} examples[] = {
  { SQUARE, "TOUR_SECTION\n3 4\n1 2 -1", "14" },
  { SQUARE, "tour_section: 1, 3, 2, 4, 1\nEOF", "18" },
  { SQUARE, "Route #1: 1 2 3", "14" },
  { SQUARE, "TOUR_SECTION\n2 3 4", "14|Node 1 is not visited" },
  { SQUARE, "TOUR_SECTION\n1 2 1 3 4", "18|Node 1, the start, is visited again along the way" },
  { SQUARE, "TOUR_SECTION\n1 2 3 5",
    "s:2: 5 is not in this instance, whose numbers run from 1 to 4" },
  { SQUARE, "Route #1: 1\nRoute #2: 2 3", "18|There are more routes (2) than the 1 vehicle" },
  { CVRP, "Routes: 2\r\nroute 1 : 0 1 2 0\r\n\r\nROUTE #2:3\r\nRoute #3:\r\nCost: 1", "20" },
  { CVRP, "Route #1: 1 1",
    "6|Node 2 is visited 2 times|Node 3 is not visited|Node 4 is not visited" },
  { CVRP, "Route #1: 1\n2 3",
    "s:2: These numbers belong to no route or bin: keep each on one line" },
  { CVRP, "TOUR_SECTION\n1 2 3 4", "s:1: A tour solves a TSP, which this instance is not" },
  { CVRP,
    "<solution><route><node id='1'/><node id='2'/><node id='3'/><node id='1'/></route><route><node "
    "id='4'/></route></solution>",
    "20" },
  { CVRP,
    "<solution><route><node id='4'/><node id='1'/><node id='2'/><node id='4'/></route><route><node "
    "id='3'/></route></solution>",
    "20" },
  { STRICT, "Route #1: 1 2 3",
    "14|Route 1 is late at node 3: it arrives at 11, due at 10"
    "|Route 1 is late at the depot: it returns at 20, due at 19"
    "|Route 1 carries 3, over the capacity of 2|Route 1 takes 17, over the length limit of 13" },
  { CVRP, "Route,#1:,1,2\n\"Route #2: 3\",,", "20" },
  { CVRP, "Route\u00a0#1: 0 -> 1 \u2192 2 -> 0\nRoute #2: 0-3-0", "20" },
  { CVRP, "Route #1: [1, 2]\nRoute #2: [3]", "20" },
  { SQUARE, "TOUR_SECTION\n1.0\n2.0\n3.0\n4.0\n\u22121.0", "14" },
  { ITEMS, "Bin #1: 1 2\nBin #2: 3\nBins: 2", "2" },
  { ITEMS, "Bin #1: 2 3\nBin #2: 3",
    "2|Bin 1 holds 1.1, over the capacity of 1|Item 1 is not packed|Item 3 is packed more than "
    "once" },
  { ITEMS, "Bin #1: 0 1 2", "s:1: 0 is not in this instance, whose numbers run from 1 to 3" },
  { ITEMS, "Route #1: 1 2 3",
    "s: This is not a packing: it has no line such as “Bin #1: 3 5” in UTF-8 text" },
};

static void
assert_written_back (PodiumInstance *instance, const PodiumSolution *solution, double cost)
{
  g_autoptr (GBytes) written = podium_formats_write_solution (instance, solution, NULL);
  g_autoptr (PodiumVerdict) verdict = check_bytes (instance, written);

  g_assert_cmpfloat (verdict->cost, ==, cost);
  g_assert_cmpuint (verdict->violations->len, ==, 0);
}

static char *
dup_verdict (PodiumInstance *instance, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumSolution) solution = podium_formats_read_solution (instance, bytes, "s", &error);
  g_autoptr (PodiumVerdict) verdict = NULL;
  GString *summary;

  if (solution == NULL)
    return g_strdup (error->message);
  verdict = podium_instance_check (instance, solution);
  summary = g_string_new (NULL);
  g_string_printf (summary, "%g", verdict->cost);
  for (guint i = 0; i < verdict->violations->len; i++)
    g_string_append_printf (summary, "|%s", (char *) verdict->violations->pdata[i]);
  if (verdict->violations->len == 0)
    assert_written_back (instance, solution, verdict->cost);
  return g_string_free (summary, FALSE);
}

static void
test_verdicts (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (PodiumInstance) instance = read_text (examples[i].instance, NULL);
      g_autofree char *verdict = dup_verdict (instance, examples[i].solution);

      g_assert_cmpstr (verdict, ==, examples[i].verdict);
    }
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/solutions/verdicts", test_verdicts);
  return g_test_run ();
}
