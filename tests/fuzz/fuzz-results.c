#include "exchange/podium-arff.h"
#include "exchange/podium-aslib-description.h"
#include "exchange/podium-aslib.h"
#include "exchange/podium-csv-import.h"
#include "exchange/podium-csv.h"

#include <glib/gstdio.h>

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

/* Reads @parts as the files of an ASlib scenario. */
static void
import_folder (GPtrArray *parts)
{
  static const char *const names[] = {
    "description.txt", PODIUM_ASLIB_RUNS_FILE, "feature_values.arff",
    "cv.arff",         "feature_costs.arff",   PODIUM_ASLIB_DETAILS_FILE,
  };
  g_autofree char *path = g_dir_make_tmp ("podium-fuzz-XXXXXX", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PodiumScenario) scenario = NULL;

  for (guint i = 0; i < MIN (parts->len, G_N_ELEMENTS (names)); i++)
    {
      gsize length;
      const char *data = g_bytes_get_data (parts->pdata[i], &length);

      g_ptr_array_add (files, g_build_filename (path, names[i], NULL));
      g_file_set_contents_full (files->pdata[i], data, (gssize) length, G_FILE_SET_CONTENTS_NONE,
                                0600, NULL);
    }
  scenario = podium_aslib_read (folder, PODIUM_DIRECTION_UNKNOWN, 0, NULL);
  if (scenario != NULL)
    g_free (podium_exchange_describe (scenario));
  for (guint i = 0; i < files->len; i++)
    g_unlink (files->pdata[i]);
  g_rmdir (path);
}

/* Form feeds part the input into files: one or two are results and features, more are ASlib. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (PodiumAslibDescription) description = NULL;
  PodiumSheet *sheet;

  for (gsize start = 0, i = 0; i <= length; i++)
    if (i == length || data[i] == '\f')
      {
        g_ptr_array_add (parts, g_bytes_new (data + start, i - start));
        start = i + 1;
      }
  if (parts->len > 2)
    {
      import_folder (parts);
      return 0;
    }
  description = podium_aslib_description_parse (parts->pdata[0], "a", NULL);
  g_assert (description == NULL || description->measure != NULL);
  if ((sheet = podium_arff_parse (parts->pdata[0], "a", NULL)) != NULL)
    import_sheets (sheet, NULL, length % 2 == 0);
  if ((sheet = podium_csv_parse (parts->pdata[0], "a", NULL)) != NULL)
    import_sheets (sheet, parts->len > 1 ? podium_csv_parse (parts->pdata[1], "b", NULL) : NULL,
                   length % 2 == 0);
  return 0;
}
