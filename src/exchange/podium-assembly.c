#include "exchange/podium-assembly.h"

#include "exchange/podium-cell-text.h"
#include "exchange/podium-roster.h"

#include <glib/gi18n.h>
#include <math.h>

#define PENALTY_FACTOR 10
#define MAX_RESULTS 20000000

typedef struct
{
  int n_results;
  int n_times;
} Tally;

typedef struct
{
  const PodiumAssembly *assembly;
  PodiumRoster *instances;
  PodiumRoster *solvers;
  PodiumScenario *scenario;
  Tally *tallies;
  int status_column;
  int seconds_column;
} Builder;

typedef struct
{
  PodiumStatus status;
  double result;
  double seconds;
} Run;

static gboolean
refuse_cell (const PodiumSheet *sheet, int row, int column, const char *reason, GError **error)
{
  return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name,
                         podium_sheet_get_line (sheet, row), _ ("“%s” in column “%s”: %s"),
                         podium_sheet_get_text (sheet, row, column), sheet->columns[column].heading,
                         reason);
}

/* The rows that describe an instance: those of repetition 1, or all where there is none. */
static GArray *
list_first_repetition (const PodiumSheet *sheet)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (int));
  int column = podium_sheet_find_role (sheet, PODIUM_COLUMN_REPETITION);
  double repetition;

  if (column >= 0 && podium_sheet_find_role (sheet, PODIUM_COLUMN_RESULT) < 0)
    for (int row = 0; row < sheet->n_rows; row++)
      if (podium_sheet_read_number (sheet, row, column, &repetition, NULL) && repetition == 1)
        g_array_append_val (rows, row);
  if (rows->len == 0)
    for (int row = 0; row < sheet->n_rows; row++)
      g_array_append_val (rows, row);
  return rows;
}

static gboolean
list_instances (PodiumRoster *instances, const PodiumSheet *sheet, GError **error)
{
  g_autoptr (GArray) rows = list_first_repetition (sheet);
  PodiumKeyColumns columns = podium_key_columns_find (sheet);

  for (guint i = 0; i < rows->len; i++)
    {
      int row = g_array_index (rows, int, i);
      PodiumRosterKey key = podium_key_columns_read (columns, sheet, row);

      if (*key.name == '\0')
        return refuse_cell (sheet, row, columns.name, _ ("the instance has no name"), error);
      podium_roster_add (instances, &key);
    }
  return TRUE;
}

static gboolean
list_solvers (PodiumRoster *solvers, const PodiumSheet *sheet, GError **error)
{
  int column = podium_sheet_find_role (sheet, PODIUM_COLUMN_SOLVER);

  for (int row = 0; column >= 0 && row < sheet->n_rows; row++)
    {
      PodiumRosterKey key = { podium_sheet_get_text (sheet, row, column) };

      if (*key.name == '\0')
        return refuse_cell (sheet, row, column, _ ("the solver has no name"), error);
      podium_roster_add (solvers, &key);
    }
  for (int i = 0; column < 0 && i < sheet->n_columns; i++)
    if (sheet->columns[i].role == PODIUM_COLUMN_RESULT)
      {
        PodiumRosterKey key = { sheet->columns[i].name };

        if (*key.name == '\0' || podium_roster_find (solvers, &key) >= 0)
          return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                                 _ ("column %d (“%s”) needs a heading of its own"), i + 1,
                                 key.name);
        podium_roster_add (solvers, &key);
      }
  return TRUE;
}

/* The result's cell holds a number or a word such as "timeout". Without a status, a time that
 * reaches the cutoff is a timeout, since that is how people record one. */
static gboolean
read_run (Builder *self, int row, int column, Run *run, GError **error)
{
  const PodiumSheet *sheet = self->assembly->runs;
  double cutoff = self->assembly->cutoff;
  const char *word =
      self->status_column >= 0 ? podium_sheet_get_text (sheet, row, self->status_column) : "";
  gboolean has_status = *word != '\0' && podium_cell_to_status (word, &run->status);

  if (!has_status && !podium_cell_is_missing (word))
    return refuse_cell (sheet, row, self->status_column,
                        _ ("a status is ok, timeout, crashed, invalid or not-run"), error);
  if (!podium_sheet_read_number (sheet, row, column, &run->result, NULL))
    {
      has_status = podium_cell_to_status (podium_sheet_get_text (sheet, row, column), &run->status);
      if (!has_status || run->status == PODIUM_STATUS_OK)
        return podium_sheet_read_number (sheet, row, column, &run->result, error);
      run->result = NAN;
    }
  if (run->result < 0 && cutoff > 0 && (!has_status || run->status == PODIUM_STATUS_OK))
    return refuse_cell (sheet, row, column, _ ("a run time cannot be negative"), error);

  if (has_status && run->status != PODIUM_STATUS_OK)
    {
      if (cutoff == 0 && isfinite (run->result) && run->status != PODIUM_STATUS_NOT_RUN)
        run->status = PODIUM_STATUS_OK;
    }
  else if (isnan (run->result))
    run->status = PODIUM_STATUS_NOT_RUN;
  else if (cutoff == 0)
    run->status = isfinite (run->result) ? PODIUM_STATUS_OK : PODIUM_STATUS_INVALID;
  else if (run->result < cutoff || (has_status && run->result == cutoff)
           || (isfinite (run->result) && podium_cell_is_one_of (word, PODIUM_CELL_MIXED)))
    run->status = PODIUM_STATUS_OK;
  else
    run->status = PODIUM_STATUS_TIMEOUT;

  run->seconds = cutoff > 0 && run->result >= 0 ? MIN (run->result, cutoff) : NAN;
  if (run->status != PODIUM_STATUS_OK)
    run->result = cutoff > 0 ? PENALTY_FACTOR * cutoff : NAN;
  return self->seconds_column < 0
         || podium_sheet_read_number (sheet, row, self->seconds_column, &run->seconds, error);
}

static void
add_to_sum (double *sum, int *count, double value)
{
  *sum = (*count)++ == 0 ? value : *sum + value;
}

static gboolean
add_run (Builder *self, int row, int column, int instance, const char *solver, GError **error)
{
  PodiumScenario *scenario = self->scenario;
  gsize cell = (gsize) instance * scenario->n_solvers
               + podium_roster_find (self->solvers, &(PodiumRosterKey){ solver });
  Run run = { 0 };

  if (!read_run (self, row, column, &run, error))
    return FALSE;
  if (run.status == PODIUM_STATUS_NOT_RUN)
    return TRUE;
  if (scenario->statuses[cell] != PODIUM_STATUS_OK)
    scenario->statuses[cell] = run.status;
  if (!isnan (run.result))
    add_to_sum (&scenario->results[cell], &self->tallies[cell].n_results, run.result);
  if (run.seconds >= 0)
    add_to_sum (&scenario->seconds[cell], &self->tallies[cell].n_times, run.seconds);
  return TRUE;
}

static gboolean
read_runs (Builder *self, GError **error)
{
  const PodiumSheet *sheet = self->assembly->runs;
  PodiumScenario *scenario = self->scenario;
  PodiumKeyColumns columns = podium_key_columns_find (sheet);
  int solver_column = podium_sheet_find_role (sheet, PODIUM_COLUMN_SOLVER);
  gsize n_cells = (gsize) scenario->n_rows * scenario->n_solvers;
  g_autofree Tally *tallies = g_new0 (Tally, n_cells);
  gboolean has_result = FALSE;

  self->tallies = tallies;
  self->status_column = podium_sheet_find_role (sheet, PODIUM_COLUMN_STATUS);
  self->seconds_column = podium_sheet_find_role (sheet, PODIUM_COLUMN_SECONDS);
  for (int row = 0; row < sheet->n_rows; row++)
    {
      PodiumRosterKey key = podium_key_columns_read (columns, sheet, row);
      int instance = podium_roster_find (self->instances, &key);

      for (int i = 0; instance >= 0 && i < sheet->n_columns; i++)
        if (sheet->columns[i].role == PODIUM_COLUMN_RESULT
            && !add_run (self, row, i, instance,
                         solver_column >= 0 ? podium_sheet_get_text (sheet, row, solver_column)
                                            : sheet->columns[i].name,
                         error))
          return FALSE;
    }
  for (gsize cell = 0; cell < n_cells; cell++)
    {
      scenario->results[cell] /= MAX (tallies[cell].n_results, 1);
      scenario->seconds[cell] /= MAX (tallies[cell].n_times, 1);
      has_result |= tallies[cell].n_results > 0;
    }
  return has_result
         || podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                            _ ("no instance has a result"));
}

static char **
get_text_field (PodiumRow *row, PodiumColumnRole role)
{
  switch (role)
    {
    case PODIUM_COLUMN_GROUP:
      return &row->group;
    case PODIUM_COLUMN_SET:
      return &row->set;
    case PODIUM_COLUMN_BUDGET:
      return &row->budget;
    case PODIUM_COLUMN_SHOWN_NAME:
      return &row->name;
    case PODIUM_COLUMN_CONVENTION:
      return &row->convention;
    default:
      return NULL;
    }
}

static gboolean
read_detail (const PodiumSheet *sheet, int row, int column, PodiumRow *target, GError **error)
{
  PodiumColumnRole role = sheet->columns[column].role;
  const char *text = podium_sheet_get_text (sheet, row, column);
  char **field = get_text_field (target, role);
  gboolean is_whole = role == PODIUM_COLUMN_FOLD || role == PODIUM_COLUMN_SHOWN_SIZE;
  double value;

  if (field != NULL && *text != '\0')
    {
      g_free (*field);
      *field = g_strdup (text);
    }
  if (!is_whole && role != PODIUM_COLUMN_BEST_KNOWN && role != PODIUM_COLUMN_FEATURE_SECONDS
      && role != PODIUM_COLUMN_PROBE_SECONDS)
    return TRUE;
  if (!podium_sheet_read_number (sheet, row, column, &value, error))
    return FALSE;
  if (!isfinite (value))
    return TRUE;
  if (is_whole && (value < 0 || value >= G_MAXINT || value != floor (value)))
    return refuse_cell (sheet, row, column, _ ("this is not a whole number from 0 up"), error);

  if (role == PODIUM_COLUMN_FOLD)
    target->fold = (int) value + 1;
  else if (role == PODIUM_COLUMN_SHOWN_SIZE)
    target->size = (int) value;
  else if (role == PODIUM_COLUMN_BEST_KNOWN)
    target->best_known = value;
  else if (role == PODIUM_COLUMN_FEATURE_SECONDS)
    target->feature_seconds += MAX (value, 0);
  else
    target->probe_seconds += MAX (value, 0);
  return TRUE;
}

static gboolean
read_features (const PodiumSheet *sheet, int row, double *features, GError **error)
{
  double value;

  for (int i = 0; i < sheet->n_columns; i++)
    if (sheet->columns[i].role == PODIUM_COLUMN_FEATURE)
      {
        if (!podium_sheet_read_number (sheet, row, i, &value, error))
          return FALSE;
        if (isnan (*features) && isfinite (value))
          *features = value;
        features++;
      }
  return TRUE;
}

/* The rows of @sheet that bear each instance's name, as chains: @next leads from row to row. */
static int *
chain_rows (const PodiumSheet *sheet, PodiumKeyColumns columns, PodiumRoster *roster, int *next)
{
  g_autoptr (GArray) rows = list_first_repetition (sheet);
  int *first = g_new (int, sheet->n_rows);

  for (guint i = rows->len; i-- > 0;)
    {
      int row = g_array_index (rows, int, i);
      PodiumRosterKey key = podium_key_columns_read (columns, sheet, row);
      int n_known = (int) roster->keys->len;
      int position = podium_roster_add (roster, &key);

      next[row] = position < n_known ? first[position] : -1;
      first[position] = row;
    }
  return first;
}

/* Sets and budgets take part in the join only where both sides have them. */
static gboolean
read_details (Builder *self, const PodiumSheet *sheet, int first_feature, GError **error)
{
  PodiumScenario *scenario = self->scenario;
  const PodiumRosterKey *sample = podium_roster_get (self->instances, 0);
  PodiumKeyColumns columns = podium_key_columns_find (sheet);
  g_autoptr (PodiumRoster) roster = podium_roster_new ();
  g_autofree int *next = g_new (int, sheet->n_rows);
  g_autofree int *first = NULL;
  gboolean has_features = podium_sheet_find_role (sheet, PODIUM_COLUMN_FEATURE) >= 0;
  gboolean has_match = FALSE;

  columns.set = sample->set != NULL ? columns.set : -1;
  columns.budget = sample->budget != NULL ? columns.budget : -1;
  first = chain_rows (sheet, columns, roster, next);
  for (int instance = 0; instance < scenario->n_rows; instance++)
    {
      PodiumRosterKey key = *podium_roster_get (self->instances, instance);
      int position;

      key.set = columns.set >= 0 ? key.set : NULL;
      key.budget = columns.budget >= 0 ? key.budget : NULL;
      position = podium_roster_find (roster, &key);
      if (position < 0)
        continue;
      has_match = TRUE;
      for (int i = 0; i < sheet->n_columns; i++)
        if (!read_detail (sheet, first[position], i, &scenario->rows[instance], error))
          return FALSE;
      for (int row = first[position]; has_features && row >= 0; row = next[row])
        if (!read_features (
                sheet, row,
                &scenario->features[(gsize) instance * scenario->n_features + first_feature],
                error))
          return FALSE;
    }
  return has_match || !has_features
         || podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                            _ ("it has none of the instances of the results, such as “%s”"),
                            sample->name);
}

static gboolean
read_all_details (Builder *self, GError **error)
{
  int n_features = 0;

  for (int s = -1; s < self->assembly->n_details; s++)
    {
      const PodiumSheet *sheet = s < 0 ? self->assembly->runs : self->assembly->details[s];

      if (!read_details (self, sheet, n_features, error))
        return FALSE;
      for (int i = 0; i < sheet->n_columns; i++)
        if (sheet->columns[i].role == PODIUM_COLUMN_FEATURE)
          self->scenario->columns[n_features++] = (PodiumColumn){
            g_strdup (sheet->columns[i].name),
            g_strdup (sheet->columns[i].group),
          };
    }
  return TRUE;
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return (*(const int *) a > *(const int *) b) - (*(const int *) a < *(const int *) b);
}

/* Files count folds from 0 or 1, and may leave numbers out. */
static gboolean
renumber_folds (PodiumScenario *scenario, const char *file_name, GError **error)
{
  g_autofree int *folds = g_new (int, scenario->n_rows);
  int n_folds = 1;

  for (int i = 0; i < scenario->n_rows; i++)
    folds[i] = scenario->rows[i].fold;
  qsort (folds, scenario->n_rows, sizeof *folds, compare_ints);
  for (int i = 1; i < scenario->n_rows; i++)
    if (folds[i] != folds[n_folds - 1])
      folds[n_folds++] = folds[i];

  for (int i = 0; i < scenario->n_rows && folds[n_folds - 1] > 0; i++)
    {
      PodiumRow *row = &scenario->rows[i];

      if (row->fold == 0)
        return podium_fail_at (error, PODIUM_ERROR_INVALID, file_name, 0,
                               _ ("“%s” has no fold, though other instances have"), row->name);
      row->fold = (int *) bsearch (&row->fold, folds, n_folds, sizeof *folds, compare_ints) - folds;
      row->fold++;
    }
  return TRUE;
}

static const char *
get_measure (const PodiumAssembly *assembly)
{
  const PodiumSheet *runs = assembly->runs;

  if (assembly->cutoff > 0)
    return "PAR10";
  if (podium_sheet_find_role (runs, PODIUM_COLUMN_SOLVER) < 0)
    return "result";
  return runs->columns[podium_sheet_find_role (runs, PODIUM_COLUMN_RESULT)].name;
}

static PodiumScenario *
create_scenario (const Builder *self, GError **error)
{
  const PodiumAssembly *assembly = self->assembly;
  gint64 n_rows = self->instances->keys->len;
  gint64 n_solvers = self->solvers->keys->len;
  int n_features = podium_sheet_count_role (assembly->runs, PODIUM_COLUMN_FEATURE);
  PodiumScenario *scenario;

  for (int i = 0; i < assembly->n_details; i++)
    n_features += podium_sheet_count_role (assembly->details[i], PODIUM_COLUMN_FEATURE);
  if (n_rows == 0 || n_solvers == 0)
    {
      podium_fail_at (error, PODIUM_ERROR_INVALID, assembly->runs->file_name, 0,
                      _ ("no instance has a result"));
      return NULL;
    }
  if (n_rows * n_solvers > MAX_RESULTS || n_rows * n_features > PODIUM_SHEET_MAX_CELLS)
    {
      podium_fail_at (error, PODIUM_ERROR_LIMIT, assembly->runs->file_name, 0,
                      _ ("instances times solvers may be at most %d, and instances times features "
                         "at most %d"),
                      MAX_RESULTS, PODIUM_SHEET_MAX_CELLS);
      return NULL;
    }

  scenario = podium_scenario_new ((int) n_rows, n_features, (int) n_solvers);
  scenario->name = g_strdup (assembly->name);
  scenario->measure = g_strdup (get_measure (assembly));
  scenario->maximize = assembly->direction == PODIUM_DIRECTION_MAXIMIZE;
  scenario->cutoff = assembly->cutoff;
  for (int i = 0; i < n_solvers; i++)
    scenario->solvers[i] = g_strdup (podium_roster_get (self->solvers, i)->name);
  for (int i = 0; i < n_rows; i++)
    {
      PodiumRow *row = &scenario->rows[i];

      row->name = g_strdup (podium_roster_get (self->instances, i)->name);
      row->group = g_strdup (row->name);
      row->set = g_strdup ("");
      row->budget = g_strdup ("");
      row->convention = g_strdup ("");
    }
  return scenario;
}

static gboolean
check_direction (const PodiumAssembly *assembly, GError **error)
{
  if (assembly->cutoff > 0 && assembly->direction == PODIUM_DIRECTION_MAXIMIZE)
    return podium_fail_at (error, PODIUM_ERROR_INVALID, assembly->runs->file_name, 0,
                           _ ("run times cannot be maximised"));
  return assembly->cutoff > 0 || assembly->direction != PODIUM_DIRECTION_UNKNOWN
         || podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, assembly->runs->file_name, 0,
                            _ ("say whether lower or higher results are better (--minimize or "
                               "--maximize), or that they are run times (--cutoff SECONDS)"));
}

PodiumScenario *
podium_assemble (const PodiumAssembly *assembly, GError **error)
{
  g_autoptr (PodiumRoster) instances = podium_roster_new ();
  g_autoptr (PodiumRoster) solvers = podium_roster_new ();
  g_autoptr (PodiumScenario) scenario = NULL;
  Builder builder = { assembly, instances, solvers };
  const PodiumSheet *roster = assembly->roster != NULL ? assembly->roster : assembly->runs;

  if (!check_direction (assembly, error) || !list_instances (instances, roster, error)
      || !list_solvers (solvers, assembly->runs, error))
    return NULL;
  if (assembly->sorted)
    {
      podium_roster_sort (instances);
      podium_roster_sort (solvers);
    }
  builder.scenario = scenario = create_scenario (&builder, error);
  if (scenario == NULL || !read_runs (&builder, error) || !read_all_details (&builder, error)
      || !renumber_folds (scenario, roster->file_name, error))
    return NULL;
  return g_steal_pointer (&scenario);
}
