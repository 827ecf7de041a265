#include "formats/podium-formats.h"

#define POINTS                                                                                     \
  "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 0 3\n3 4 3\n4 4 0\n"

static const char *const texts[] = {
  POINTS,
  (POINTS "CAPACITY: 2\nDEMAND_SECTION\n1 1\n2 1\n3 1\n4 0\nDEPOT_SECTION\n4"),
  "DIMENSION: 3\nEDGE_WEIGHT_TYPE: GEO\nNODE_COORD_SECTION\n0 0 0\n1 0 3\n2 4 3",
  "VEHICLE\n2 5\nCUSTOMER\n0 0 0 0 0 99 0\n1 3 4 3 5 20 1\n2 4 4 3 5 20 1",
  "3\n10\n4\n6\n5",
};

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* The checker must judge whatever is read, and what it accepts must survive being written. */
static void
try_on (PodiumInstance *instance, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumSolution) solution =
      podium_formats_read_solution (instance, bytes, "input", &error);
  g_autoptr (PodiumVerdict) verdict = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (PodiumSolution) again = NULL;
  g_autoptr (PodiumVerdict) second = NULL;

  if (solution == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }
  verdict = podium_instance_check (instance, solution);
  if (verdict->violations->len > 0)
    return;
  written = podium_formats_write_solution (instance, solution, NULL);
  again = podium_formats_read_solution (instance, written, "again", &error);
  g_assert_no_error (error);
  second = podium_instance_check (instance, again);
  g_assert_true (second->violations->len == 0 && second->cost == verdict->cost);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  static GPtrArray *instances[G_N_ELEMENTS (texts)];
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      if (instances[i] == NULL)
        {
          g_autoptr (GBytes) text = g_bytes_new_static (texts[i], strlen (texts[i]));

          instances[i] = podium_formats_read_instances (text, "instance", NULL, NULL);
        }
      try_on (instances[i]->pdata[0], bytes);
    }
  return 0;
}
