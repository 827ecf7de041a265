#include "exchange/podium-exchange.h"

#include "base/podium-text.h"
#include "exchange/podium-aslib.h"
#include "exchange/podium-csv-import.h"

#include <glib/gi18n.h>

void
podium_import_options_clear (PodiumImportOptions *options)
{
  g_clear_pointer (&options->cutoff, g_free);
  g_clear_pointer (&options->feature_file, g_free);
  g_clear_pointer (&options->decimal, g_free);
  g_clear_pointer (&options->results, g_strfreev);
  g_clear_pointer (&options->roles, g_strfreev);
}

gboolean
podium_import_options_get_measure (const PodiumImportOptions *options,
                                   PodiumDirection *direction,
                                   double *cutoff,
                                   GError **error)
{
  *direction = options->minimize   ? PODIUM_DIRECTION_MINIMIZE
               : options->maximize ? PODIUM_DIRECTION_MAXIMIZE
                                   : PODIUM_DIRECTION_UNKNOWN;
  *cutoff = 0;
  if (options->minimize && options->maximize)
    return podium_fail (error, PODIUM_ERROR_INVALID,
                        _ ("Give --minimize or --maximize, but not both"));
  return options->cutoff == NULL || (podium_text_to_double (options->cutoff, cutoff) && *cutoff > 0)
         || podium_fail (error, PODIUM_ERROR_INVALID,
                         _ ("The cutoff “%s” is not a number of seconds such as 300 or 0.5"),
                         options->cutoff);
}

static PodiumScenario *
read_aslib (GFile *folder, const PodiumImportOptions *options, GError **error)
{
  PodiumDirection direction;
  double cutoff;

  if (options->feature_file || options->decimal || options->results || options->roles)
    podium_fail (error, PODIUM_ERROR_INVALID,
                 _ ("--feature-file, --results, --column and --decimal are for CSV files only"));
  else if (podium_import_options_get_measure (options, &direction, &cutoff, error))
    return podium_aslib_read (folder, direction, cutoff, error);
  return NULL;
}

PodiumScenario *
podium_exchange_read (GFile *file, const PodiumImportOptions *options, GError **error)
{
  static const PodiumImportOptions none;
  g_autoptr (GFile) folder = podium_aslib_find_folder (file);
  g_autoptr (PodiumCsvImport) import = NULL;

  if (options == NULL)
    options = &none;
  if (folder != NULL)
    return read_aslib (folder, options, error);
  import = podium_csv_import_new (file, options, error);
  return import != NULL ? podium_csv_import_build (import, error) : NULL;
}

gboolean
podium_exchange_looks_like_results (GFile *file)
{
  g_autoptr (GFile) folder = podium_aslib_find_folder (file);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) runs = NULL;

  if (folder == NULL)
    return g_regex_match_simple ("\\.[ct]sv$", name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
  runs = g_file_get_child (folder, PODIUM_ASLIB_RUNS_FILE);
  return g_file_query_exists (runs, NULL);
}
