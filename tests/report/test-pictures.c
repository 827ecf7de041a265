#include "formats/podium-formats.h"
#include "report/figures/podium-picture.h"
#include "support/podium-test.h"

#include <math.h>

static const char windows_file[] =
    "demo\nVEHICLE\nNUMBER CAPACITY\n2 50\nCUSTOMER\n"
    "CUST NO. XCOORD. YCOORD. DEMAND READY TIME DUE DATE SERVICE TIME\n"
    "0 0 0 0 0 1000 0\n"
    "1 30 40 10 60 100 5\n"
    "2 30 0 15 0 200 7\n";

/* The corners of a rectangle of 30 by 40, without their coordinates. */
static const char matrix_file[] = "TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\n"
                                  "EDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n"
                                  "30 50 40\n40 50\n30\nEOF\n";

static PodiumInstance *
read_instance (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) instances = podium_formats_read_instances (bytes, "demo.txt", NULL, &error);

  g_assert_no_error (error);
  return g_object_ref (instances->pdata[0]);
}

static PodiumSolution *
create_group (int first, int second)
{
  PodiumSolution *solution = podium_solution_new (1, 2);

  solution->members[0] = first;
  solution->members[1] = second;
  return solution;
}

static GArray *
list_hits (PodiumFigure *picture)
{
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (PodiumHit));
  PodiumPage page = { PODIUM_THEME_DARK, .width = 200, .height = 200 };

  cairo_surface_destroy (podium_figure_render (picture, &page, 1, hits, NULL));
  return hits;
}

static const PodiumHit *
find_item (GArray *hits, int item)
{
  for (guint i = 0; i < hits->len; i++)
    if (g_array_index (hits, PodiumHit, i).item == item)
      return &g_array_index (hits, PodiumHit, i);
  return NULL;
}

static void
test_load_and_times (void)
{
  g_autoptr (PodiumInstance) instance = read_instance (windows_file);
  g_autoptr (PodiumSolution) route = create_group (1, 2);
  g_autoptr (PodiumFigure) picture = podium_picture_new (instance, route, PODIUM_VIEWPORT_ALL);
  g_autoptr (GArray) hits = list_hits (picture);
  PodiumRect second = find_item (hits, 2)->area;
  g_autofree char *text =
      podium_figure_describe (picture, podium_hits_find (hits, second.x + 2, second.y - 2));

  /* It waits at the first customer until 60, serves for 5, and then drives 40. */
  g_assert_cmpstr (text, ==,
                   "Customer 2, demand 15\nOpen from 0 to 200\nRoute 1, stop 2 of 2\n"
                   "Load so far: 25 of 50\nArrives at 105, leaves at 112");
  g_assert_cmpfloat (find_item (hits, 1)->area.y, <, second.y);
  g_assert_null (podium_hits_find (hits, 100, 100));
}

static void
test_zoom (void)
{
  g_autoptr (PodiumInstance) instance = read_instance (windows_file);
  g_autoptr (PodiumFigure) picture =
      podium_picture_new (instance, NULL, (PodiumViewport){ 2, 0.75, 0.25 });
  g_autoptr (GArray) hits = list_hits (picture);

  g_assert_nonnull (find_item (hits, 1));
  g_assert_null (find_item (hits, 2));
}

static double
get_distance (GArray *hits, int a, int b)
{
  return hypot (find_item (hits, a)->area.x - find_item (hits, b)->area.x,
                find_item (hits, a)->area.y - find_item (hits, b)->area.y);
}

static void
test_matrix_keeps_its_shape (void)
{
  g_autoptr (PodiumInstance) instance = read_instance (matrix_file);
  g_autoptr (PodiumFigure) picture = podium_picture_new (instance, NULL, PODIUM_VIEWPORT_ALL);
  g_autoptr (GArray) hits = list_hits (picture);
  double unit = get_distance (hits, 0, 2) / 50;

  g_assert_cmpfloat_with_epsilon (get_distance (hits, 0, 1) / unit, 30, 1e-6);
  g_assert_cmpfloat_with_epsilon (get_distance (hits, 1, 2) / unit, 40, 1e-6);
  g_assert_cmpfloat_with_epsilon (get_distance (hits, 1, 3) / unit, 50, 1e-6);
}

static void
test_packing (void)
{
  g_autoptr (PodiumInstance) instance = read_instance ("2\n10\n2.5\n5\n");
  g_autoptr (PodiumSolution) bin = create_group (1, 0);
  g_autoptr (PodiumFigure) picture = podium_picture_new (instance, bin, PODIUM_VIEWPORT_ALL);
  g_autoptr (GArray) hits = list_hits (picture);
  PodiumRect area = find_item (hits, 0)->area;
  g_autofree char *item = podium_figure_describe (
      picture, podium_hits_find (hits, area.x + 1, area.y + 0.4 * area.height));
  g_autofree char *room = podium_figure_describe (
      picture, podium_hits_find (hits, area.x + 1, area.y + 0.2 * area.height));

  g_assert_cmpstr (item, ==, "Item 1 weighs 2.5\nBin 1 holds 7.5 of 10.0");
  g_assert_cmpstr (room, ==, "Bin 1 holds 7.5 of 10.0");
}

static void
test_foreign_solution_is_left_out (void)
{
  g_autoptr (PodiumInstance) instance = read_instance (windows_file);
  g_autoptr (PodiumSolution) route = create_group (1, 99);
  g_autoptr (PodiumFigure) picture = podium_picture_new (instance, route, PODIUM_VIEWPORT_ALL);
  g_autoptr (GArray) hits = list_hits (picture);

  g_assert_cmpuint (hits->len, ==, 3);
  g_assert_cmpint (find_item (hits, 1)->part, ==, -1);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/pictures/load-and-times", test_load_and_times);
  g_test_add_func ("/pictures/zoom", test_zoom);
  g_test_add_func ("/pictures/matrix-keeps-its-shape", test_matrix_keeps_its_shape);
  g_test_add_func ("/pictures/packing", test_packing);
  g_test_add_func ("/pictures/foreign-solution-is-left-out", test_foreign_solution_is_left_out);
  return g_test_run ();
}
