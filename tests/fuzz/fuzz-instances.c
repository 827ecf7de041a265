#include "formats/podium-formats.h"

/* Larger instances only slow the search down. */
#define MAX_SIZE 2000

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* Whatever is read must be written, and read back as the same instance. */
static void
check_round_trip (PodiumInstance *instance)
{
  g_autoptr (GBytes) written = podium_formats_write_instance (instance, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) again = podium_formats_read_instances (written, "again", NULL, &error);
  g_autofree char *before = podium_instance_dup_fingerprint (instance);
  g_autofree char *after = NULL;

  g_assert_no_error (error);
  after = podium_instance_dup_fingerprint (again->pdata[0]);
  g_assert_cmpstr (before, ==, after);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) instances = podium_formats_read_instances (bytes, "input", NULL, &error);

  if (instances == NULL)
    g_assert_true (g_str_has_prefix (error->message, "input:")
                   && g_utf8_validate (error->message, -1, NULL));
  else if (podium_instance_get_size (instances->pdata[0]) <= MAX_SIZE)
    check_round_trip (instances->pdata[0]);
  return 0;
}
