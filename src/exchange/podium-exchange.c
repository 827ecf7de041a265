#include "exchange/podium-exchange.h"

#include "base/podium-text.h"
#include "exchange/podium-aslib.h"
#include "exchange/podium-csv-import.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_LISTED_NAMES 8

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

static void
append_name (GString *text, int position, const char *name)
{
  if (position <= N_LISTED_NAMES)
    g_string_append_printf (text, "%s%s", position == 0 ? ": " : ", ",
                            position < N_LISTED_NAMES ? name : "…");
}

static int
count_rows_without_features (PodiumScenario *scenario)
{
  int count = 0;

  for (gsize row = 0; scenario->n_features > 0 && row < (gsize) scenario->n_rows; row++)
    {
      int i = 0;

      while (i < scenario->n_features && isnan (scenario->features[row * scenario->n_features + i]))
        i++;
      count += i == scenario->n_features;
    }
  return count;
}

char *
podium_exchange_describe (PodiumScenario *scenario)
{
  GString *text = g_string_new (NULL);
  int n_bare = count_rows_without_features (scenario);
  int n_absent = 0;
  int n_failed = 0;

  for (gsize i = 0; i < (gsize) scenario->n_rows * scenario->n_solvers; i++)
    {
      n_absent += scenario->statuses[i] == PODIUM_STATUS_NOT_RUN;
      n_failed += scenario->statuses[i] > PODIUM_STATUS_OK;
    }
  g_string_append_printf (text, ngettext ("%d instance", "%d instances", scenario->n_rows),
                          scenario->n_rows);
  if (n_bare > 0)
    g_string_append_printf (
        text, ngettext (" (%d without features)", " (%d without features)", n_bare), n_bare);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, ngettext ("%d solver", "%d solvers", scenario->n_solvers),
                          scenario->n_solvers);
  for (int i = 0; i < scenario->n_solvers; i++)
    append_name (text, i, scenario->solvers[i]);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, ngettext ("%d feature", "%d features", scenario->n_features),
                          scenario->n_features);
  for (int i = 0; i < scenario->n_features; i++)
    append_name (text, i, scenario->columns[i].name);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Failed: %d; not run: %d"), n_failed, n_absent);
  return g_string_free (text, FALSE);
}
