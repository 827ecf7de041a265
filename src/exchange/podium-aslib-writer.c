#include "config.h"

#include "base/podium-text.h"
#include "exchange/podium-arff.h"
#include "exchange/podium-aslib.h"
#include "exchange/podium-export.h"

#include <glib/gi18n.h>
#include <math.h>

#define UNKNOWN_SECONDS (-1)

typedef struct
{
  PodiumScenario *scenario;
  GStrv ids;
  GPtrArray *steps; /* the groups of the features */
  const char *measure;
  gsize n_marked;
} Export;

/* Returns FALSE when the scenario has nothing for this file. */
typedef gboolean (*FileWriter) (const Export *export, GString *out);

static void
start_arff (GString *out, const char *relation)
{
  g_string_append_printf (
      out, "@RELATION %s\n\n@ATTRIBUTE instance_id STRING\n@ATTRIBUTE repetition NUMERIC\n",
      relation);
}

static void
add_attribute (GString *out, const char *name, const char *type)
{
  g_string_append (out, "@ATTRIBUTE ");
  podium_arff_append_word (out, name);
  g_string_append_printf (out, " %s\n", type);
}

static void
add_step_attributes (const Export *export, GString *out, const char *type)
{
  for (guint i = 0; i < export->steps->len; i++)
    add_attribute (out, export->steps->pdata[i], type);
}

/* Each row starts a line of its own, the first one after the @DATA line. */
static void
start_row (const Export *export, GString *out, int row, gboolean is_first)
{
  g_string_append (out, is_first ? "\n@DATA\n" : "\n");
  podium_arff_append_word (out, export->ids[row]);
  g_string_append (out, ",1");
}

static PodiumAslibMark
get_mark (PodiumScenario *scenario, gsize cell)
{
  if (scenario->statuses[cell] == PODIUM_STATUS_NOT_RUN)
    return PODIUM_ASLIB_MARK_NOT_RUN;
  if (!isfinite (podium_export_get_result (scenario, cell)))
    return PODIUM_ASLIB_MARK_FAILED;
  return podium_export_is_mixed (scenario, cell) ? PODIUM_ASLIB_MARK_MIXED
                                                 : PODIUM_ASLIB_MARK_MEASURED;
}

static double
find_worst (PodiumScenario *scenario, int first_row, int n_rows)
{
  const double *results = scenario->results + (gsize) first_row * scenario->n_solvers;
  double worst = NAN;

  for (gsize i = 0; i < (gsize) n_rows * scenario->n_solvers; i++)
    worst = (scenario->maximize ? fmin : fmax) (worst, results[i]);
  return worst;
}

static gboolean
write_runs (const Export *export, GString *out)
{
  static const char *const statuses[] = {
    [PODIUM_STATUS_NOT_RUN] = "other",          [PODIUM_STATUS_OK] = "ok",
    [PODIUM_STATUS_TIMEOUT] = "timeout",        [PODIUM_STATUS_CRASHED] = "crash",
    [PODIUM_STATUS_INVALID] = "not_applicable",
  };
  PodiumScenario *scenario = export->scenario;
  double worst_of_all = find_worst (scenario, 0, scenario->n_rows);

  start_arff (out, "algorithm_runs");
  add_attribute (out, "algorithm", "STRING");
  add_attribute (out, export->measure, "NUMERIC");
  add_attribute (out, podium_column_roles[PODIUM_COLUMN_SECONDS].id, "NUMERIC");
  add_attribute (out, PODIUM_ASLIB_MARK_MEASURE, "NUMERIC");
  add_attribute (out, "runstatus", "{ok, timeout, memout, not_applicable, crash, other}");
  for (int row = 0; row < scenario->n_rows; row++)
    {
      double filler = scenario->cutoff > 0 ? scenario->cutoff : find_worst (scenario, row, 1);

      for (int solver = 0; solver < scenario->n_solvers; solver++)
        {
          gsize cell = (gsize) row * scenario->n_solvers + solver;
          double result = podium_export_get_result (scenario, cell);

          if (!isfinite (result))
            result = isfinite (filler) ? filler : worst_of_all;
          start_row (export, out, row, cell == 0);
          g_string_append_c (out, ',');
          podium_arff_append_word (out, scenario->solvers[solver]);
          podium_export_append_number (out, result, "0");
          podium_export_append_number (out, fmax (scenario->seconds[cell], UNKNOWN_SECONDS), "");
          g_string_append_printf (out, ",%d,%s", get_mark (scenario, cell),
                                  statuses[scenario->statuses[cell]]);
        }
    }
  return TRUE;
}

static gboolean
write_features (const Export *export, GString *out)
{
  PodiumScenario *scenario = export->scenario;

  start_arff (out, "feature_values");
  for (int i = 0; i < scenario->n_features; i++)
    add_attribute (out, scenario->columns[i].name, "NUMERIC");
  for (int row = 0; row < scenario->n_rows; row++)
    {
      start_row (export, out, row, row == 0);
      for (int i = 0; i < scenario->n_features; i++)
        podium_export_append_number (
            out, scenario->features[(gsize) row * scenario->n_features + i], "?");
    }
  return TRUE;
}

static gboolean
step_has_values (PodiumScenario *scenario, int row, const char *step)
{
  for (int i = 0; i < scenario->n_features; i++)
    if (isfinite (scenario->features[(gsize) row * scenario->n_features + i])
        && g_str_equal (scenario->columns[i].group, step))
      return TRUE;
  return FALSE;
}

static gboolean
write_feature_statuses (const Export *export, GString *out)
{
  start_arff (out, "feature_runstatus");
  add_step_attributes (export, out, "{ok, timeout, memout, presolved, crash, other, unknown}");
  for (int row = 0; row < export->scenario->n_rows; row++)
    {
      start_row (export, out, row, row == 0);
      for (guint i = 0; i < export->steps->len; i++)
        g_string_append (out, step_has_values (export->scenario, row, export->steps->pdata[i])
                                  ? ",ok"
                                  : ",other");
    }
  return TRUE;
}

static gboolean
write_feature_costs (const Export *export, GString *out)
{
  gboolean has_costs = FALSE;

  start_arff (out, "feature_costs");
  add_step_attributes (export, out, "NUMERIC");
  for (int row = 0; row < export->scenario->n_rows; row++)
    {
      const PodiumRow *details = &export->scenario->rows[row];
      double unbooked = details->feature_seconds;

      has_costs |= details->feature_seconds > 0 || details->probe_seconds > 0;
      start_row (export, out, row, row == 0);
      for (guint i = 0; i < export->steps->len; i++)
        if (g_str_equal (export->steps->pdata[i], PODIUM_ASLIB_PROBE_STEP))
          podium_export_append_number (out, details->probe_seconds, "?");
        else
          {
            podium_export_append_number (out, unbooked, "?");
            unbooked = 0;
          }
    }
  return has_costs;
}

static gboolean
write_folds (const Export *export, GString *out)
{
  start_arff (out, "cv");
  add_attribute (out, "fold", "NUMERIC");
  for (int row = 0; row < export->scenario->n_rows; row++)
    {
      if (export->scenario->rows[row].fold == 0)
        return FALSE;
      start_row (export, out, row, row == 0);
      podium_export_append_number (out, export->scenario->rows[row].fold, "");
    }
  return TRUE;
}

static gboolean
write_details (const Export *export, GString *out)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  start_arff (out, "podium_instances");
  for (const PodiumColumnRole *role = podium_export_text_roles; *role != PODIUM_COLUMN_IGNORE;
       role++)
    add_attribute (out, podium_column_roles[*role].id, "STRING");
  for (int row = 0; row < export->scenario->n_rows; row++)
    {
      start_row (export, out, row, row == 0);
      for (const PodiumColumnRole *role = podium_export_text_roles; *role != PODIUM_COLUMN_IGNORE;
           role++)
        {
          g_string_append_c (out, ',');
          podium_arff_append_word (
              out, podium_export_get_text (&export->scenario->rows[row], *role, buffer));
        }
    }
  return TRUE;
}

/* In double quotes with escapes, any name is safe from YAML's syntax, and is ASCII. */
static void
append_yaml (GString *out, const char *before, const char *text, const char *after)
{
  g_string_append_printf (out, "%s\"", before);
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (g_ascii_isprint (*text) && *text != '"' && *text != '\\')
      g_string_append_c (out, *text);
    else
      g_string_append_printf (out, "\\U%08x", g_utf8_get_char (text));
  g_string_append_printf (out, "\"%s\n", after);
}

static void
describe_features (const Export *export, GString *out)
{
  PodiumScenario *scenario = export->scenario;
  gboolean is_empty = scenario->n_features == 0;

  g_string_append_printf (out, "features_stochastic: []\nfeatures_deterministic:%s\n",
                          is_empty ? " []" : "");
  for (int i = 0; i < scenario->n_features; i++)
    append_yaml (out, "- ", scenario->columns[i].name, "");
  g_string_append_printf (out, "number_of_feature_steps: %u\ndefault_steps:%s\n",
                          export->steps->len, is_empty ? " []" : "");
  for (guint s = 0; s < export->steps->len; s++)
    append_yaml (out, "- ", export->steps->pdata[s], "");
  g_string_append_printf (out, "feature_steps:%s\n", is_empty ? " {}" : "");
  for (guint s = 0; s < export->steps->len; s++)
    {
      append_yaml (out, "  ", export->steps->pdata[s], ":\n    provides:");
      for (int i = 0; i < scenario->n_features; i++)
        if (g_str_equal (scenario->columns[i].group, export->steps->pdata[s]))
          append_yaml (out, "    - ", scenario->columns[i].name, "");
    }
}

static gboolean
write_description (const Export *export, GString *out)
{
  PodiumScenario *scenario = export->scenario;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  append_yaml (out, "scenario_id: ", scenario->name, "");
  append_yaml (out, "performance_measures:\n- ", export->measure, "");
  g_string_append_printf (
      out,
      "- %s\n- " PODIUM_ASLIB_MARK_MEASURE "\nmaximize: [%s, false, false]\n"
      "performance_type: [%s, solution_quality, solution_quality]\nalgorithm_cutoff_time: %s\n"
      "algorithm_cutoff_memory: '?'\nfeatures_cutoff_time: '?'\nfeatures_cutoff_memory: '?'\n",
      podium_column_roles[PODIUM_COLUMN_SECONDS].id, scenario->maximize ? "true" : "false",
      scenario->cutoff > 0 ? "runtime" : "solution_quality",
      scenario->cutoff > 0 ? podium_text_from_double (buffer, scenario->cutoff) : "'?'");
  describe_features (export, out);
  g_string_append (out, "metainfo_algorithms:");
  for (int i = 0; i < scenario->n_solvers; i++)
    append_yaml (out, i == 0 ? "\n  " : "  ", scenario->solvers[i],
                 ":\n    configuration: ''\n    deterministic: false");
  g_string_truncate (out, out->len - 1);
  return TRUE;
}

static gboolean
write_readme (const Export *export, GString *out)
{
  g_string_append_printf (
      out,
      "Exported by Podium " PODIUM_VERSION ".\n\n"
      "Each run is the mean of its repetitions. run_seconds is its processor time, or -1 where\n"
      "that is unknown. The cost of all features but the probes is booked on the first step.\n"
      "Algorithms are listed as not deterministic, since the results do not say.\n\n"
      "The format needs a value for every run, so gaps are filled with the cutoff (run times) or\n"
      "with the worst result on that instance. " PODIUM_ASLIB_MARK_MEASURE
      " tells the runs apart:\n"
      "  0  measured\n"
      "  1  failed without a result; the value is filled in\n"
      "  2  not run; the value is filled in\n"
      "  3  the mean PAR10 of repetitions of which only some finished\n"
      "Runs with a mark other than 0: %" G_GSIZE_FORMAT,
      export->n_marked);
  return TRUE;
}

/* A file that this scenario lacks must not stay behind from an earlier export. */
static gboolean
write_file (const Export *export, GFile *folder, const char *name, FileWriter write, GError **error)
{
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  g_autoptr (GString) out = g_string_new (NULL);

  if (!write (export, out))
    return !g_file_query_exists (file, NULL) || g_file_delete (file, NULL, error);
  g_string_append_c (out, '\n');
  return podium_file_write (file, out->str, out->len, error);
}

static gboolean
prepare_folder (GFile *folder, GError **error)
{
  g_autoptr (GFile) details = g_file_get_child (folder, PODIUM_ASLIB_DETAILS_FILE);
  g_autofree char *name = g_file_get_parse_name (folder);
  g_autoptr (GDir) entries = NULL;

  if (!podium_file_ensure_folder (folder, error))
    return FALSE;
  entries = g_dir_open (g_file_peek_path (folder), 0, error);
  return entries != NULL
         && (g_dir_read_name (entries) == NULL || g_file_query_exists (details, NULL)
             || podium_fail_at (error, PODIUM_ERROR_INVALID, name, 0,
                                _ ("this folder holds other files; choose a new or empty one")));
}

gboolean
podium_exchange_write_aslib (PodiumScenario *scenario, GFile *folder, GError **error)
{
  /* The description goes first and comes back last, so that half an export never loads. */
  static const struct
  {
    const char *name;
    FileWriter write;
  } files[] = {
    { PODIUM_ASLIB_DETAILS_FILE, write_details },
    { PODIUM_ASLIB_RUNS_FILE, write_runs },
    { "feature_values.arff", write_features },
    { "feature_runstatus.arff", write_feature_statuses },
    { "feature_costs.arff", write_feature_costs },
    { "cv.arff", write_folds },
    { "readme.txt", write_readme },
    { "description.txt", write_description },
  };
  g_auto (GStrv) ids = podium_export_dup_ids (scenario);
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();
  g_autoptr (GFile) description = g_file_get_child (folder, "description.txt");
  Export export = { scenario, ids, steps, scenario->cutoff > 0 ? "runtime" : scenario->measure };

  for (int i = 0; i < scenario->n_features; i++)
    if (!g_ptr_array_find_with_equal_func (steps, scenario->columns[i].group, g_str_equal, NULL))
      g_ptr_array_add (steps, scenario->columns[i].group);
  for (gsize cell = 0; cell < (gsize) scenario->n_rows * scenario->n_solvers; cell++)
    export.n_marked += get_mark (scenario, cell) != PODIUM_ASLIB_MARK_MEASURED;

  if (!prepare_folder (folder, error))
    return FALSE;
  g_file_delete (description, NULL, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    if (!write_file (&export, folder, files[i].name, files[i].write, error))
      return FALSE;
  return TRUE;
}
