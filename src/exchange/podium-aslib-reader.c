#include "exchange/podium-arff.h"
#include "exchange/podium-aslib-description.h"
#include "exchange/podium-aslib.h"
#include "exchange/podium-assembly.h"
#include "exchange/podium-cell-text.h"

#include <glib/gi18n.h>

enum
{
  RUNS,
  FEATURES,
  COSTS,
  FOLDS,
  DETAILS,
  N_SHEETS
};

static const char *const sheet_names[N_SHEETS] = {
  PODIUM_ASLIB_RUNS_FILE,    "feature_values.arff", "feature_costs.arff", "cv.arff",
  PODIUM_ASLIB_DETAILS_FILE,
};

GFile *
podium_aslib_find_folder (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    return g_object_ref (file);
  if (g_str_equal (name, "description.txt") || g_str_has_suffix (name, ".arff"))
    return g_file_get_parent (file);
  return NULL;
}

static PodiumAslibDescription *
load_description (GFile *folder, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (folder, "description.txt");
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_query_exists (file, NULL))
    {
      podium_fail_at (error, PODIUM_ERROR_INVALID, name, 0,
                      _ ("an ASlib scenario needs this file, which is missing"));
      return NULL;
    }
  bytes = podium_sheet_load (file, error);
  return bytes != NULL ? podium_aslib_description_parse (bytes, name, error) : NULL;
}

static gboolean
require_column (PodiumSheet *sheet, const char *heading, PodiumColumnRole role, GError **error)
{
  int column = podium_sheet_find_heading (sheet, heading);

  if (column < 0)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                           _ ("it has no attribute “%s”"), heading);
  sheet->columns[column].role = role;
  return TRUE;
}

/* Leaves @sheet NULL for an optional file that is absent. */
static gboolean
load_sheet (GFile *folder, int kind, PodiumSheet **sheet, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (folder, sheet_names[kind]);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = NULL;

  if (kind != RUNS && !g_file_query_exists (file, NULL))
    return TRUE;
  bytes = podium_sheet_load (file, error);
  *sheet = bytes != NULL ? podium_arff_parse (bytes, name, error) : NULL;
  if (*sheet == NULL)
    return FALSE;
  require_column (*sheet, "repetition", PODIUM_COLUMN_REPETITION, NULL);
  return require_column (*sheet, "instance_id", PODIUM_COLUMN_INSTANCE, error);
}

static void
undo_filling (PodiumSheet *runs)
{
  int marks = podium_sheet_find_heading (runs, PODIUM_ASLIB_MARK_MEASURE);
  int results = podium_sheet_find_role (runs, PODIUM_COLUMN_RESULT);
  int statuses = podium_sheet_find_role (runs, PODIUM_COLUMN_STATUS);
  double mark;

  for (int row = 0; marks >= 0 && statuses >= 0 && row < runs->n_rows; row++)
    if (!podium_sheet_read_number (runs, row, marks, &mark, NULL))
      continue;
    else if (mark == PODIUM_ASLIB_MARK_FAILED)
      podium_sheet_set_text (runs, row, results, "");
    else if (mark == PODIUM_ASLIB_MARK_NOT_RUN)
      podium_sheet_set_text (runs, row, statuses, podium_status_get_id (PODIUM_STATUS_NOT_RUN));
    else if (mark == PODIUM_ASLIB_MARK_MIXED)
      podium_sheet_set_text (runs, row, statuses, PODIUM_CELL_MIXED);
}

static gboolean
assign_run_roles (PodiumSheet *runs, const char *measure, GError **error)
{
  require_column (runs, podium_column_roles[PODIUM_COLUMN_SECONDS].id, PODIUM_COLUMN_SECONDS, NULL);
  if (!require_column (runs, "algorithm", PODIUM_COLUMN_SOLVER, error)
      || !require_column (runs, "runstatus", PODIUM_COLUMN_STATUS, error)
      || !require_column (runs, measure, PODIUM_COLUMN_RESULT, error))
    return FALSE;
  if (podium_sheet_find_role (runs, PODIUM_COLUMN_INSTANCE) < 0)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, runs->file_name, 0,
                           _ ("the instances' names cannot be the measure"));
  undo_filling (runs);
  return TRUE;
}

static gboolean
assign_roles (PodiumSheet *sheet, int kind, PodiumAslibDescription *description, GError **error)
{
  if (kind == RUNS)
    return assign_run_roles (sheet, description->measure, error);
  if (kind == FOLDS)
    return require_column (sheet, "fold", PODIUM_COLUMN_FOLD, error);

  for (int i = 0; i < sheet->n_columns; i++)
    {
      PodiumSheetColumn *column = &sheet->columns[i];
      const char *step = g_hash_table_lookup (description->steps, column->heading);
      int named_role = podium_choice_find (podium_column_roles, column->heading);

      if (column->role != PODIUM_COLUMN_IGNORE)
        continue;
      if (kind == FEATURES)
        column->role = PODIUM_COLUMN_FEATURE;
      else if (kind == COSTS)
        column->role = g_str_equal (column->heading, PODIUM_ASLIB_PROBE_STEP)
                           ? PODIUM_COLUMN_PROBE_SECONDS
                           : PODIUM_COLUMN_FEATURE_SECONDS;
      else if (named_role > PODIUM_COLUMN_FOLD)
        column->role = named_role;
      if (step != NULL)
        column->group = step;
    }
  return TRUE;
}

static gboolean
settle_measure (PodiumAssembly *assembly,
                const PodiumAslibDescription *description,
                const char *folder_name,
                GError **error)
{
  if (assembly->cutoff == 0 && description->is_runtime)
    {
      assembly->cutoff = description->cutoff;
      if (assembly->cutoff <= 0)
        return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, folder_name, 0,
                               _ ("the description's algorithm_cutoff_time is missing or not a "
                                  "plain number of seconds; say what it was (--cutoff)"));
    }
  if (assembly->direction == PODIUM_DIRECTION_UNKNOWN)
    assembly->direction = description->direction;
  return TRUE;
}

PodiumScenario *
podium_aslib_read (GFile *folder, PodiumDirection direction, double cutoff, GError **error)
{
  g_autoptr (PodiumAslibDescription) description = load_description (folder, error);
  g_autoptr (GPtrArray) present =
      g_ptr_array_new_with_free_func ((GDestroyNotify) podium_sheet_free);
  g_autofree char *path = g_file_get_parse_name (folder);
  g_autofree char *base_name = g_filename_display_basename (path);
  PodiumSheet *sheets[N_SHEETS] = { NULL };
  PodiumAssembly assembly = { .direction = direction, .cutoff = cutoff };

  if (description == NULL || !settle_measure (&assembly, description, path, error))
    return NULL;
  for (int kind = 0; kind < N_SHEETS; kind++)
    {
      gboolean loaded = load_sheet (folder, kind, &sheets[kind], error);

      if (sheets[kind] != NULL)
        g_ptr_array_add (present, sheets[kind]);
      if (!loaded || (sheets[kind] && !assign_roles (sheets[kind], kind, description, error)))
        return NULL;
    }

  assembly.name = description->name != NULL ? description->name : base_name;
  assembly.sorted = sheets[DETAILS] == NULL;
  assembly.runs = sheets[RUNS];
  assembly.roster = sheets[FOLDS];
  assembly.details = (PodiumSheet **) present->pdata + 1;
  assembly.n_details = (int) present->len - 1;
  return podium_assemble (&assembly, error);
}
