#include "exchange/podium-csv-import.h"

#include "exchange/podium-assembly.h"
#include "exchange/podium-cell-text.h"
#include "exchange/podium-csv.h"
#include "exchange/podium-spelling.h"

#include <glib/gi18n.h>
#include <math.h>

void
podium_csv_import_free (PodiumCsvImport *self)
{
  g_free (self->name);
  g_clear_pointer (&self->results, podium_sheet_free);
  g_clear_pointer (&self->features, podium_sheet_free);
  g_free (self);
}

static int *
new_open_roles (const PodiumSheet *sheet)
{
  int n_columns = sheet != NULL ? sheet->n_columns : 0;
  int *roles = g_new (int, n_columns);

  for (int i = 0; i < n_columns; i++)
    roles[i] = -1;
  return roles;
}

static int
give_role (const PodiumSheet *sheet, int *given, const char *pattern, int role)
{
  int named = sheet != NULL ? podium_sheet_find_heading (sheet, pattern) : -1;
  int count = 0;

  for (int i = 0; sheet != NULL && i < sheet->n_columns; i++)
    if (named >= 0 ? i == named : g_pattern_match_simple (pattern, sheet->columns[i].heading))
      {
        given[i] = role;
        count++;
      }
  return count;
}

static gboolean
refuse_heading (const PodiumSheet *sheet, const char *heading, GError **error)
{
  return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                         _ ("no column has the heading “%s”"), heading);
}

static gboolean
give_roles (PodiumCsvImport *self, GStrv settings, int *results, int *features, GError **error)
{
  for (int i = 0; settings != NULL && settings[i] != NULL; i++)
    {
      const char *sign = strrchr (settings[i], '=');
      int role = sign != NULL ? podium_choice_find (podium_column_roles, sign + 1) : -1;
      g_autofree char *heading = role >= 0 ? g_strndup (settings[i], sign - settings[i]) : NULL;

      if (role < 0)
        return podium_fail (error, PODIUM_ERROR_INVALID,
                            _ ("“%s” is not HEADING=ROLE, with a role such as instance, solver, "
                               "result, feature, status or ignore"),
                            settings[i]);
      if (give_role (self->results, results, heading, role)
              + give_role (self->features, features, heading, role)
          == 0)
        return refuse_heading (self->results, heading, error);
    }
  return TRUE;
}

/* Headings are taken at their word; patterns go to @patterns, to pick among the numbers only. */
static gboolean
give_results (PodiumSheet *sheet, GStrv lists, int *given, GStrvBuilder *patterns, GError **error)
{
  for (int i = 0; lists != NULL && lists[i] != NULL; i++)
    {
      gboolean is_one_heading = podium_sheet_find_heading (sheet, lists[i]) >= 0;
      g_auto (GStrv) words = g_strsplit (lists[i], ",", is_one_heading ? 1 : -1);

      for (int w = 0; words[w] != NULL; w++)
        {
          g_autofree int *unused = new_open_roles (sheet);
          gboolean is_pattern = podium_sheet_find_heading (sheet, g_strstrip (words[w])) < 0;

          if (give_role (sheet, is_pattern ? unused : given, words[w], PODIUM_COLUMN_RESULT) == 0)
            return refuse_heading (sheet, words[w], error);
          if (is_pattern)
            g_strv_builder_add (patterns, words[w]);
        }
    }
  return TRUE;
}

static PodiumContent
get_content (const PodiumCsvImport *self)
{
  return self->features != NULL ? PODIUM_CONTENT_RESULTS : PODIUM_CONTENT_ALL;
}

static gboolean
assign_roles (PodiumCsvImport *self, const PodiumImportOptions *options, GError **error)
{
  g_autofree int *results = new_open_roles (self->results);
  g_autofree int *features = new_open_roles (self->features);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) patterns = NULL;

  if (!give_results (self->results, options->results, results, builder, error)
      || !give_roles (self, options->roles, results, features, error))
    return FALSE;
  patterns = g_strv_builder_end (builder);
  self->needs_review = !podium_roles_guess (self->results, get_content (self), results,
                                            (const char *const *) patterns);
  if (self->features != NULL)
    podium_roles_guess (self->features, PODIUM_CONTENT_FEATURES, features, NULL);
  return TRUE;
}

/* An exported file states its direction and cutoff in columns. */
static gboolean
read_measure (PodiumCsvImport *self, GError **error)
{
  const PodiumSheet *sheet = self->results;
  int direction = podium_sheet_find_role (sheet, PODIUM_COLUMN_DIRECTION);
  int cutoff = podium_sheet_find_role (sheet, PODIUM_COLUMN_CUTOFF);

  if (sheet->n_rows > 0 && direction >= 0 && self->direction == PODIUM_DIRECTION_UNKNOWN)
    {
      const char *word = podium_sheet_get_text (sheet, 0, direction);

      if (podium_cell_is_one_of (word, "minimize|minimise"))
        self->direction = PODIUM_DIRECTION_MINIMIZE;
      else if (podium_cell_is_one_of (word, "maximize|maximise"))
        self->direction = PODIUM_DIRECTION_MAXIMIZE;
    }
  if (sheet->n_rows == 0 || cutoff < 0 || self->cutoff > 0)
    return TRUE;
  if (!podium_sheet_read_number (sheet, 0, cutoff, &self->cutoff, error))
    return FALSE;
  self->cutoff = isfinite (self->cutoff) ? MAX (self->cutoff, 0) : 0;
  return TRUE;
}

static gboolean
apply_decimal_mark (PodiumCsvImport *self, const char *word, GError **error)
{
  if (word == NULL)
    return TRUE;
  if (!podium_cell_is_one_of (word, "point|.|comma|,"))
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not one of: %s"), word,
                        "point, comma");
  self->results->decimal_mark = podium_cell_is_one_of (word, "point|.") ? '.' : ',';
  if (self->features != NULL)
    self->features->decimal_mark = self->results->decimal_mark;
  return TRUE;
}

PodiumCsvImport *
podium_csv_import_new_take (PodiumSheet *results,
                            PodiumSheet *features,
                            const PodiumImportOptions *options,
                            GError **error)
{
  g_autoptr (PodiumCsvImport) self = g_new0 (PodiumCsvImport, 1);
  char *ending;

  self->results = results;
  self->features = features;
  self->name = g_path_get_basename (results->file_name);
  ending = strrchr (self->name, '.');
  if (ending != NULL && ending != self->name)
    *ending = '\0';
  if (!podium_import_options_get_measure (options, &self->direction, &self->cutoff, error)
      || !apply_decimal_mark (self, options->decimal, error) || !assign_roles (self, options, error)
      || !read_measure (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

static PodiumSheet *
load_sheet (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = podium_sheet_load (file, error);
  g_autofree char *name = g_file_get_parse_name (file);

  return bytes != NULL ? podium_csv_parse (bytes, name, error) : NULL;
}

PodiumCsvImport *
podium_csv_import_new (GFile *file, const PodiumImportOptions *options, GError **error)
{
  g_autoptr (PodiumSheet) results = load_sheet (file, error);
  PodiumSheet *features = NULL;

  if (results == NULL)
    return NULL;
  if (options->feature_file != NULL)
    {
      g_autoptr (GFile) second = g_file_new_for_commandline_arg (options->feature_file);

      features = load_sheet (second, error);
      if (features == NULL)
        return NULL;
    }
  return podium_csv_import_new_take (g_steal_pointer (&results), features, options, error);
}

static gboolean
check_review (const PodiumCsvImport *self, GError **error)
{
  g_autofree char *headings = podium_roles_dup_headings (self->results, PODIUM_COLUMN_RESULT);
  g_autofree char *quoted = g_shell_quote (headings);

  if (!self->needs_review)
    return TRUE;
  if (podium_sheet_find_role (self->results, PODIUM_COLUMN_SOLVER) >= 0)
    return podium_fail_at (
        error, PODIUM_ERROR_AMBIGUOUS, self->results->file_name, 0,
        _ ("say which column names the solvers (--column HEADING=solver), or "
           "leave out the columns of text that do not (--column HEADING=ignore)"));
  return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, self->results->file_name, 0,
                         _ ("the headings do not tell results from features; name the results, "
                            "perhaps with --results %s, and the other numbers become features"),
                         quoted);
}

PodiumScenario *
podium_csv_import_build (const PodiumCsvImport *self, GError **error)
{
  PodiumSheet *features = self->features;
  PodiumAssembly assembly = {
    .name = self->name,
    .direction = self->direction,
    .cutoff = self->cutoff,
    .runs = self->results,
    .details = &features,
    .n_details = features != NULL,
  };

  if (!podium_roles_check (self->results, get_content (self), error) || !check_review (self, error)
      || (features != NULL && !podium_roles_check (features, PODIUM_CONTENT_FEATURES, error))
      || !podium_spelling_check (self->results, features, error))
    return NULL;
  return podium_assemble (&assembly, error);
}
