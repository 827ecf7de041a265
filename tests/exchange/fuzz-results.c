/* A libFuzzer target for ARFF files, ASlib descriptions and CSV results. Link it, with
 * -fsanitize=fuzzer,address,undefined, to a library that clang built with fuzzer-no-link. */

#include "exchange/podium-arff.h"
#include "exchange/podium-aslib-description.h"
#include "exchange/podium-csv-import.h"
#include "exchange/podium-csv.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

/* Takes the sheets. */
static void
import_sheets (PodiumSheet *results, PodiumSheet *features, gboolean as_run_times)
{
  PodiumImportOptions options = { .minimize = TRUE, .cutoff = as_run_times ? (char *) "10" : NULL };
  g_autoptr (PodiumCsvImport) import =
      podium_csv_import_new_take (results, features, &options, NULL);
  g_autoptr (PodiumScenario) scenario = NULL;

  if (import == NULL)
    return;
  import->needs_review = FALSE;
  scenario = podium_csv_import_build (import, NULL);
  if (scenario != NULL)
    g_free (podium_exchange_describe (scenario));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  g_autoptr (PodiumAslibDescription) description =
      podium_aslib_description_parse (bytes, "a", NULL);
  PodiumSheet *arff = podium_arff_parse (bytes, "a", NULL);
  PodiumSheet *csv = podium_csv_parse (bytes, "a", NULL);

  g_assert (description == NULL || description->measure != NULL);
  if (arff != NULL)
    import_sheets (arff, NULL, length % 2 == 0);
  if (csv != NULL)
    import_sheets (csv, length % 3 == 0 ? podium_csv_parse (bytes, "b", NULL) : NULL,
                   length % 2 == 0);
  return 0;
}
