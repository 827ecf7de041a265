#include "exchange/podium-roles.h"

#include "exchange/podium-cell-text.h"
#include "exchange/podium-roster.h"

#include <glib/gi18n.h>
#include <math.h>

#define SAMPLE_ROWS 500
#define SIMILAR_SCALE 4

#define RESULT_WORDS                                                                               \
  "result|cost|score|value|objective|obj|performance|quality|time|runtime|seconds|cputime|par10|"  \
  "accuracy|error|gap|distance|makespan"
#define FEATURE_WORDS                                                                              \
  "size|n|m|nodes|edges|items|customers|dimension|capacity|density|vars|variables|clauses"
#define ORACLE_WORDS "best|oracle|vbs|sbs|winner|bestsolver|worst|min|max|mean|average|total"
#define COUNTER_WORDS "id|index|no|nr|row|unnamed0|seed|run|rep|trial"
#define FEATURE_PATTERN "^(feat|f[_. -]|[fx]\\d+$|n(um)?_)"
#define RESULT_PATTERN "^(solver|algo|(run)?time[_. -]|cost[_. -])"

/* Earlier entries win: a "name" beside an "instance" is not the instance. */
static const struct
{
  PodiumColumnRole role;
  const char *words;
} usual_headings[] = {
  { PODIUM_COLUMN_INSTANCE, "instance|instanceid|instancename|inst|instances|instancia|instanz" },
  { PODIUM_COLUMN_INSTANCE, "file|filename|name|problem|dataset|benchmark|task|graph" },
  { PODIUM_COLUMN_SOLVER, PODIUM_SOLVER_HEADINGS },
  { PODIUM_COLUMN_SOLVER, PODIUM_METHOD_HEADINGS },
  { PODIUM_COLUMN_STATUS, "status|runstatus|solved" },
  { PODIUM_COLUMN_REPETITION, "repetition|rep|repeat|run|trial|seed" },
  { PODIUM_COLUMN_FOLD, "fold|cvfold" },
  { PODIUM_COLUMN_SET, "set|family|collection|dataset|benchmark" },
  { PODIUM_COLUMN_BUDGET, "budget|timelimit|cutoff" },
  { PODIUM_COLUMN_BEST_KNOWN, "bestknown|bks|optimum|opt|optimal" },
};

typedef struct
{
  PodiumSheet *sheet;
  gboolean *is_settled;
  GPtrArray *words; /* each heading's letters and digits, without a unit in brackets */
} Guess;

static char *
dup_word (const char *heading)
{
  GString *word = g_string_new (NULL);

  for (; *heading != '\0' && *heading != '(' && *heading != '['; heading++)
    if (g_ascii_isalnum (*heading) || (guchar) *heading >= 0x80)
      g_string_append_c (word, *heading);
  return g_string_free (word, FALSE);
}

static gboolean
is_called (const Guess *guess, int column, const char *words)
{
  return podium_cell_is_one_of (guess->words->pdata[column], words);
}

/* It numbers the rows, as pandas and R do under an empty heading. */
static gboolean
is_counter (const Guess *guess, int column)
{
  return *(char *) guess->words->pdata[column] == '\0' || is_called (guess, column, COUNTER_WORDS);
}

static gboolean
heading_matches (const Guess *guess, int column, const char *pattern)
{
  return g_regex_match_simple (pattern, guess->sheet->columns[column].heading, G_REGEX_CASELESS, 0);
}

static void
settle (Guess *guess, int column, PodiumColumnRole role)
{
  guess->sheet->columns[column].role = role;
  guess->is_settled[column] = TRUE;
}

static gboolean
has_role (const PodiumSheet *sheet, PodiumColumnRole role)
{
  return podium_sheet_find_role (sheet, role) >= 0;
}

static gboolean
has_unit (const char *text)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (
        &pattern,
        g_regex_new ("^(\\p{Sc} ?[-\\d.,]+|[-\\d.,]+ ?[\\p{L}\\p{Sc}*]{1,7})$", 0, 0, NULL));
  return g_regex_match (pattern, text, 0, NULL);
}

/* Mostly numbers, so that a slip of the pen or a unit gets an error and does not hide the column.
 */
static gboolean
is_numeric (const PodiumSheet *sheet, int column)
{
  int n_numbers = 0;
  int n_texts = 0;
  int n_failures = 0;
  PodiumStatus status;
  double value;

  for (int row = 0; row < sheet->n_rows && n_numbers + n_texts < SAMPLE_ROWS; row++)
    {
      const char *text = podium_sheet_get_text (sheet, row, column);

      if (podium_cell_to_number (text, '.', &value) || podium_cell_to_number (text, ',', &value))
        n_numbers += !isnan (value);
      else if (podium_cell_to_status (text, &status) && status != PODIUM_STATUS_OK)
        n_failures++;
      else if (has_unit (text))
        n_numbers++;
      else
        n_texts++;
    }
  if (n_numbers + n_texts + n_failures == 0)
    return *sheet->columns[column].heading != '\0';
  return n_numbers >= n_texts;
}

/* For each row, the first row of the same instance. */
static int *
find_first_rows (const PodiumSheet *sheet)
{
  g_autoptr (PodiumRoster) roster = podium_roster_new ();
  g_autofree int *starts = g_new (int, sheet->n_rows);
  int *first_rows = g_new (int, sheet->n_rows);
  PodiumKeyColumns columns = podium_key_columns_find (sheet);

  for (int row = 0; row < sheet->n_rows; row++)
    {
      PodiumRosterKey key = podium_key_columns_read (columns, sheet, row);
      int n_known = (int) roster->keys->len;
      int position = podium_roster_add (roster, &key);

      if (position == n_known)
        starts[position] = row;
      first_rows[row] = starts[position];
    }
  return first_rows;
}

/* A row whose cell differs from that of its instance's first row, or -1. */
static int
find_varying_row (const PodiumSheet *sheet, const int *first_rows, int column)
{
  for (int row = 0; row < sheet->n_rows; row++)
    {
      const char *text = podium_sheet_get_text (sheet, row, column);

      if (!g_str_equal (text, podium_sheet_get_text (sheet, first_rows[row], column))
          && *text != '\0')
        return row;
    }
  return -1;
}

static void
read_prefix (Guess *guess, int index)
{
  PodiumSheetColumn *column = &guess->sheet->columns[index];
  PodiumColumnRole role = PODIUM_COLUMN_RESULT;

  if (g_str_has_prefix (column->heading, PODIUM_FEATURE_PREFIX))
    {
      const char *group = column->heading + strlen (PODIUM_FEATURE_PREFIX);
      const char *colon = strchr (group, ':');

      role = PODIUM_COLUMN_FEATURE;
      column->name = colon != NULL ? colon + 1 : group;
      if (colon != NULL)
        column->group = g_string_chunk_insert_len (guess->sheet->strings, group, colon - group);
    }
  else if (g_str_has_prefix (column->heading, PODIUM_RESULT_PREFIX))
    column->name = column->heading + strlen (PODIUM_RESULT_PREFIX);
  else
    return;
  if (!guess->is_settled[index])
    settle (guess, index, role);
}

/* These roles name things, so a column of numbers with such a heading is something else. */
static gboolean
may_have_role (const Guess *guess, int column, PodiumColumnRole role)
{
  if (role == PODIUM_COLUMN_STATUS || role == PODIUM_COLUMN_DIRECTION)
    return !is_numeric (guess->sheet, column) || is_called (guess, column, "status|runstatus");
  return TRUE;
}

static void
read_headings (Guess *guess, PodiumContent content)
{
  PodiumSheet *sheet = guess->sheet;

  for (int i = 0; i < sheet->n_columns; i++)
    {
      int role = podium_choice_find (podium_column_roles, sheet->columns[i].heading);

      read_prefix (guess, i);
      if (!guess->is_settled[i] && role > PODIUM_COLUMN_FOLD && may_have_role (guess, i, role))
        settle (guess, i, role);
    }
  for (guint u = 0; u < G_N_ELEMENTS (usual_headings); u++)
    {
      PodiumColumnRole role = usual_headings[u].role;
      gboolean is_about_runs = role == PODIUM_COLUMN_SOLVER || role == PODIUM_COLUMN_STATUS;

      if (has_role (sheet, role) || (content == PODIUM_CONTENT_FEATURES && is_about_runs))
        continue;
      for (int i = 0; i < sheet->n_columns; i++)
        if (!guess->is_settled[i] && is_called (guess, i, usual_headings[u].words)
            && may_have_role (guess, i, role))
          {
            settle (guess, i, role);
            break;
          }
    }
}

static void
guess_instance_column (Guess *guess)
{
  int chosen = -1;

  for (int i = guess->sheet->n_columns - 1; i >= 0; i--)
    if (!guess->is_settled[i] && !is_numeric (guess->sheet, i))
      chosen = i;
  if (chosen < 0 && !guess->is_settled[0] && is_counter (guess, 0))
    chosen = 0;
  if (chosen >= 0)
    settle (guess, chosen, PODIUM_COLUMN_INSTANCE);
}

static gboolean
guess_solver_column (Guess *guess, const int *first_rows)
{
  for (int i = 0; i < guess->sheet->n_columns; i++)
    if (!guess->is_settled[i] && !is_numeric (guess->sheet, i)
        && find_varying_row (guess->sheet, first_rows, i) >= 0)
      {
        settle (guess, i, PODIUM_COLUMN_SOLVER);
        return TRUE;
      }
  return FALSE;
}

static void
settle_rest (Guess *guess, PodiumColumnRole role)
{
  for (int i = 0; i < guess->sheet->n_columns; i++)
    if (!guess->is_settled[i])
      settle (guess, i, role);
}

/* What stays the same for an instance is a feature. Of the rest, the usual names are results. */
static void
guess_long_sheet (Guess *guess, const int *first_rows)
{
  PodiumSheet *sheet = guess->sheet;
  gboolean is_chosen = has_role (sheet, PODIUM_COLUMN_RESULT);

  for (int i = 0; i < sheet->n_columns; i++)
    if (guess->is_settled[i])
      continue;
    else if (is_called (guess, i, RESULT_WORDS))
      settle (guess, i, is_chosen ? PODIUM_COLUMN_IGNORE : PODIUM_COLUMN_RESULT);
    else if (find_varying_row (sheet, first_rows, i) < 0)
      settle (guess, i, PODIUM_COLUMN_FEATURE);
  settle_rest (guess, is_chosen ? PODIUM_COLUMN_IGNORE : PODIUM_COLUMN_RESULT);
}

static double
measure_scale (const PodiumSheet *sheet, int column)
{
  double sum = 0;
  int count = 0;
  double value;

  for (int row = 0; row < MIN (sheet->n_rows, SAMPLE_ROWS); row++)
    if (podium_sheet_read_number (sheet, row, column, &value, NULL) && isfinite (value))
      {
        sum += fabs (value);
        count++;
      }
  return sum / MAX (count, 1);
}

/* Results mostly come last, and are of one size. */
static void
guess_results_by_scale (Guess *guess)
{
  double last = NAN;

  for (int i = guess->sheet->n_columns - 1; i >= 0; i--)
    if (!guess->is_settled[i])
      {
        double scale = measure_scale (guess->sheet, i);

        if (isnan (last))
          last = scale;
        if (scale > SIMILAR_SCALE * last || last > SIMILAR_SCALE * scale)
          break;
        settle (guess, i, PODIUM_COLUMN_RESULT);
      }
}

static int
settle_matching (Guess *guess, const char *pattern, PodiumColumnRole role)
{
  for (int i = 0; i < guess->sheet->n_columns; i++)
    if (!guess->is_settled[i] && heading_matches (guess, i, pattern))
      settle (guess, i, role);
  return podium_sheet_count_role (guess->sheet, role);
}

/* A solver that is left out must not become a feature: that would give its results away. */
static gboolean
guess_wide_sheet (Guess *guess, PodiumContent content)
{
  gboolean is_chosen = has_role (guess->sheet, PODIUM_COLUMN_RESULT);
  PodiumColumnRole other_solvers = is_chosen ? PODIUM_COLUMN_IGNORE : PODIUM_COLUMN_RESULT;
  gboolean knows_features = settle_matching (guess, FEATURE_PATTERN, PODIUM_COLUMN_FEATURE) > 0
                            || content == PODIUM_CONTENT_RESULTS;
  gboolean knows_results = settle_matching (guess, RESULT_PATTERN, other_solvers) > 1 || is_chosen;

  for (int i = 0; i < guess->sheet->n_columns; i++)
    if (!guess->is_settled[i] && is_called (guess, i, FEATURE_WORDS))
      settle (guess, i, PODIUM_COLUMN_FEATURE);
  if (!knows_features && !knows_results)
    guess_results_by_scale (guess);
  if (knows_features && (is_chosen || !knows_results || content == PODIUM_CONTENT_RESULTS))
    settle_rest (guess, other_solvers);
  settle_rest (guess, PODIUM_COLUMN_FEATURE);
  return knows_features || knows_results;
}

static void
sort_out_numbers (Guess *guess, PodiumContent content, const char *const *result_patterns)
{
  PodiumSheet *sheet = guess->sheet;

  for (int i = 0; i < sheet->n_columns; i++)
    {
      if (guess->is_settled[i])
        continue;
      if (!is_numeric (sheet, i) || is_counter (guess, i)
          || (content != PODIUM_CONTENT_FEATURES && is_called (guess, i, ORACLE_WORDS)))
        settle (guess, i, PODIUM_COLUMN_IGNORE);
      for (int p = 0; !guess->is_settled[i] && result_patterns && result_patterns[p]; p++)
        if (g_pattern_match_simple (result_patterns[p], sheet->columns[i].heading))
          settle (guess, i, PODIUM_COLUMN_RESULT);
    }
}

gboolean
podium_roles_guess (PodiumSheet *sheet,
                    PodiumContent content,
                    const int *given,
                    const char *const *result_patterns)
{
  g_autofree gboolean *is_settled = g_new0 (gboolean, sheet->n_columns);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  g_autofree int *first_rows = NULL;
  Guess guess = { sheet, is_settled, words };
  gboolean knows_instances;
  gboolean is_certain = TRUE;

  for (int i = 0; i < sheet->n_columns; i++)
    {
      g_ptr_array_add (words, dup_word (sheet->columns[i].heading));
      sheet->columns[i].role = MAX (given[i], PODIUM_COLUMN_IGNORE);
      is_settled[i] = given[i] >= 0;
    }
  read_headings (&guess, content);
  knows_instances = has_role (sheet, PODIUM_COLUMN_INSTANCE);
  if (!knows_instances)
    guess_instance_column (&guess);
  if (!has_role (sheet, PODIUM_COLUMN_INSTANCE))
    return FALSE;

  first_rows = find_first_rows (sheet);
  if (content != PODIUM_CONTENT_FEATURES && !has_role (sheet, PODIUM_COLUMN_SOLVER)
      && guess_solver_column (&guess, first_rows))
    is_certain = knows_instances && !has_role (sheet, PODIUM_COLUMN_REPETITION);
  sort_out_numbers (&guess, content, result_patterns);
  if (content == PODIUM_CONTENT_FEATURES)
    settle_rest (&guess, PODIUM_COLUMN_FEATURE);
  else if (has_role (sheet, PODIUM_COLUMN_SOLVER))
    guess_long_sheet (&guess, first_rows);
  else
    is_certain = guess_wide_sheet (&guess, content);
  return is_certain;
}

char *
podium_roles_dup_headings (const PodiumSheet *sheet, PodiumColumnRole role)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < sheet->n_columns; i++)
    if (sheet->columns[i].role == role)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "," : "", sheet->columns[i].heading);
  return g_string_free (text, FALSE);
}

static gboolean
check_features (const PodiumSheet *sheet, GError **error)
{
  g_autofree int *first_rows = find_first_rows (sheet);

  /* Features that are measured anew for each repetition may differ. */
  if (has_role (sheet, PODIUM_COLUMN_REPETITION) && !has_role (sheet, PODIUM_COLUMN_SOLVER))
    return TRUE;
  for (int i = 0; i < sheet->n_columns; i++)
    {
      int row = sheet->columns[i].role == PODIUM_COLUMN_FEATURE
                    ? find_varying_row (sheet, first_rows, i)
                    : -1;

      if (row >= 0)
        return podium_fail_at (
            error, PODIUM_ERROR_INVALID, sheet->file_name, podium_sheet_get_line (sheet, row),
            _ ("the feature “%s” has another value for the same instance on line %u"),
            sheet->columns[i].heading, podium_sheet_get_line (sheet, first_rows[row]));
    }
  return TRUE;
}

gboolean
podium_roles_check (const PodiumSheet *sheet, PodiumContent content, GError **error)
{
  gboolean is_long = has_role (sheet, PODIUM_COLUMN_SOLVER);
  int n_results = podium_sheet_count_role (sheet, PODIUM_COLUMN_RESULT);
  int names = podium_sheet_find_role (sheet, PODIUM_COLUMN_INSTANCE);

  if (names < 0)
    return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, sheet->file_name, 0,
                           _ ("say which column names the instances (--column HEADING=instance)"));
  for (int row = 0; row < sheet->n_rows; row++)
    if (*podium_sheet_get_text (sheet, row, names) == '\0')
      return podium_fail_at (
          error, PODIUM_ERROR_INVALID, sheet->file_name, podium_sheet_get_line (sheet, row),
          _ ("the instance has no name in column “%s”"), sheet->columns[names].heading);
  if (content != PODIUM_CONTENT_FEATURES && n_results == 0)
    return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, sheet->file_name, 0,
                           _ ("say which columns hold the results (--results)"));
  if (content == PODIUM_CONTENT_FEATURES && (is_long || n_results > 0))
    return podium_fail_at (error, PODIUM_ERROR_INVALID, sheet->file_name, 0,
                           _ ("the file of features cannot hold solvers or results"));
  if (!is_long && n_results > 1 && has_role (sheet, PODIUM_COLUMN_STATUS))
    return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, sheet->file_name, 0,
                           _ ("one status cannot stand for several solvers; leave that column out "
                              "(--column HEADING=ignore)"));

  for (PodiumColumnRole role = PODIUM_COLUMN_INSTANCE; podium_column_roles[role].id != NULL; role++)
    if (role != PODIUM_COLUMN_FEATURE && role != PODIUM_COLUMN_FEATURE_SECONDS
        && (role != PODIUM_COLUMN_RESULT || is_long) && podium_sheet_count_role (sheet, role) > 1)
      {
        g_autofree char *headings = podium_roles_dup_headings (sheet, role);

        if (role == PODIUM_COLUMN_RESULT)
          return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, sheet->file_name, 0,
                                 _ ("say which one of these is the result (--results): %s"),
                                 headings);
        return podium_fail_at (error, PODIUM_ERROR_AMBIGUOUS, sheet->file_name, 0,
                               _ ("only one of these columns can have the role “%s”: %s"),
                               _ (podium_column_roles[role].title), headings);
      }
  return check_features (sheet, error);
}
