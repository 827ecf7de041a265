/* The solvers' own results, as tables. */

#include "report/figures/podium-chart.h"
#include "report/podium-words.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-views.h"

#include <math.h>

#define SAMPLE_OPTIONS (PODIUM_WITH (SET) | PODIUM_WITH (BUDGET))

typedef struct
{
  int n_best;
  int n_failed;
  int n_not_run;
  double gap_to_known;
} Record;

static gsize
get_cell (const PodiumSample *sample, int position, int solver)
{
  return (gsize) sample->rows[position] * sample->n_solvers + solver;
}

static gboolean
has_best_known (const PodiumSample *sample)
{
  for (int i = 0; i < sample->n_rows; i++)
    if (!isnan (sample->scenario->rows[sample->rows[i]].best_known))
      return TRUE;
  return FALSE;
}

static double
get_gap_to_known (const PodiumSample *sample, int position, int solver)
{
  PodiumScenario *scenario = sample->scenario;
  double known = scenario->rows[sample->rows[position]].best_known;

  return podium_scenario_get_gap (scenario,
                                  sample->costs[(gsize) position * sample->n_solvers + solver],
                                  podium_scenario_apply_sign (scenario, known));
}

static Record
get_record (const PodiumSample *sample, int solver)
{
  g_autofree double *gaps = g_new (double, sample->n_rows);
  Record record = { 0 };

  for (int i = 0; i < sample->n_rows; i++)
    {
      PodiumStatus status = sample->scenario->statuses[get_cell (sample, i, solver)];

      record.n_best += status == PODIUM_STATUS_OK && podium_sample_is_best (sample, i, solver);
      record.n_failed += status != PODIUM_STATUS_OK && status != PODIUM_STATUS_NOT_RUN;
      record.n_not_run += status == PODIUM_STATUS_NOT_RUN;
      gaps[i] = get_gap_to_known (sample, i, solver);
    }
  record.gap_to_known = podium_mean (gaps, sample->n_rows);
  return record;
}

static double
get_mean_result (const PodiumSample *sample, int solver)
{
  return podium_scenario_apply_sign (sample->scenario,
                                     podium_sample_get_mean (sample, sample->costs, solver));
}

static void
build_solvers (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree int *order = podium_sample_dup_order (sample);
  g_autofree char *measure =
      podium_scenario_dup_measure_title (subject->scenario, sample->rows, sample->n_rows);
  gboolean known = has_best_known (sample);
  PodiumTable *table = exhibit->table;

  if (podium_sample_note_empty (sample, exhibit))
    return;
  podium_table_add_text_column (table, _ ("Solver"));
  podium_table_add_column (table, _ ("Mean"), measure, PODIUM_FORMAT_FIXED,
                           podium_number_choose_decimals (get_mean_result (sample, order[0])));
  podium_table_add_column (table, _ ("Mean"), _ ("Rank"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (table, _ ("Mean gap to"), _ ("Best solver"), PODIUM_FORMAT_PERCENT, 2);
  if (known)
    podium_table_add_column (table, _ ("Mean gap to"), _ ("Best known"), PODIUM_FORMAT_PERCENT, 2);
  podium_table_add_column (table, _ ("Instances"), _ ("Best"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_column (table, _ ("Instances"), _ ("Failed"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_column (table, _ ("Instances"), _ ("Not run"), PODIUM_FORMAT_FIXED, 0);
  for (int i = 0; i < sample->n_solvers; i++)
    {
      Record record = get_record (sample, order[i]);

      podium_table_add_line (table, -1);
      podium_table_add_text (table, subject->scenario->solvers[order[i]]);
      podium_table_add_number (table, get_mean_result (sample, order[i]));
      podium_table_add_number (table, podium_sample_get_mean (sample, sample->ranks, order[i]));
      podium_table_add_number (table, podium_sample_get_mean (sample, sample->gaps, order[i]));
      if (known)
        podium_table_add_number (table, record.gap_to_known);
      podium_table_add_number (table, record.n_best);
      podium_table_add_number (table, record.n_failed);
      podium_table_add_number (table, record.n_not_run);
    }
  podium_exhibit_set_finding (
      exhibit,
      ngettext ("%s has the best mean rank, %s, and is best on %d of %d instance.",
                "%s has the best mean rank, %s, and is best on %d of %d instances.",
                sample->n_rows),
      subject->scenario->solvers[order[0]],
      podium_number_fixed (podium_sample_get_mean (sample, sample->ranks, order[0]), 2).text,
      get_record (sample, order[0]).n_best, sample->n_rows);
  podium_exhibit_add_note (exhibit,
                           _ ("Tied solvers all count as best. Means cover the instances that "
                              "a solver was run on, with a penalty for each failure."));
}

const PodiumViewKind podium_solvers_view = {
  .id = "solvers",
  .title = N_ ("Standings"),
  .summary = N_ ("Each solver’s mean result, rank, gaps, wins and failures"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = SAMPLE_OPTIONS,
  .exported = SAMPLE_OPTIONS,
  .suits = podium_subject_has_results,
  .build = build_solvers,
};

static void
add_results (const PodiumSample *sample, int position, PodiumTable *table)
{
  for (int solver = 0; solver < sample->n_solvers; solver++)
    {
      gsize cell = get_cell (sample, position, solver);

      if (sample->scenario->statuses[cell] == PODIUM_STATUS_OK)
        podium_table_add_number (table, sample->scenario->results[cell])->strong =
            podium_sample_is_best (sample, position, solver);
      else
        podium_table_add_text (table, podium_status_get_title (sample->scenario->statuses[cell]));
    }
}

static int
count_best (const PodiumSample *sample, int position)
{
  int count = 0;

  for (int solver = 0; solver < sample->n_solvers; solver++)
    count += podium_sample_is_best (sample, position, solver);
  return count;
}

static void
build_results (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  PodiumScenario *scenario = subject->scenario;
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree int *order = podium_sample_dup_order (sample);
  g_autofree char *measure = podium_dup_measure_title (scenario->measure, "");
  g_autofree char *rounded =
      podium_scenario_dup_measure_title (scenario, sample->rows, sample->n_rows);
  gboolean known = has_best_known (sample);
  gboolean rounds = !g_str_equal (measure, rounded);
  int decimals = MAX (podium_number_choose_decimals (get_mean_result (sample, order[0])), 1);
  PodiumTable *table = exhibit->table;
  int n_tied = 0;

  if (podium_sample_note_empty (sample, exhibit))
    return;
  podium_table_add_text_column (table, _ ("Instance"));
  if (rounds)
    podium_table_add_text_column (table, _ ("Rounding"));
  if (known)
    {
      podium_table_add_column (table, _ ("Best known"), measure, PODIUM_FORMAT_FIXED, decimals);
      podium_table_add_column (table, _ ("Best known"), _ ("Gap"), PODIUM_FORMAT_PERCENT, 2);
    }
  for (int solver = 0; solver < scenario->n_solvers; solver++)
    podium_table_add_column (table, NULL, scenario->solvers[solver], PODIUM_FORMAT_FIXED, decimals);
  for (int i = 0; i < sample->n_rows; i++)
    {
      const PodiumRow *row = &scenario->rows[sample->rows[i]];

      podium_table_add_line (table, sample->rows[i]);
      podium_table_add_text (table, row->name);
      if (rounds)
        podium_table_add_text (table, row->convention);
      if (known)
        {
          podium_table_add_number (table, row->best_known);
          podium_table_add_number (
              table, get_gap_to_known (sample, i, podium_sample_find_best (sample, i, order)));
        }
      add_results (sample, i, table);
      n_tied += count_best (sample, i) > 1;
    }
  podium_exhibit_set_finding (
      exhibit,
      ngettext ("Several solvers share the best result on %d of %d instance.",
                "Several solvers share the best result on %d of %d instances.", sample->n_rows),
      n_tied, sample->n_rows);
  /* Translators: a measure, such as “Cost”. */
  podium_exhibit_add_note (exhibit, _ ("%s: the mean of the repetitions, with the best in bold."),
                           rounded);
}

const PodiumViewKind podium_results_view = {
  .id = "instances",
  .title = N_ ("All Results"),
  .summary = N_ ("Each solver’s result on each instance"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = SAMPLE_OPTIONS,
  .exported = SAMPLE_OPTIONS,
  .suits = podium_subject_has_results,
  .build = build_results,
};

static gboolean
has_times (const PodiumSubject *subject)
{
  PodiumScenario *scenario = subject->scenario;

  return scenario->cutoff <= 0
         && podium_mean (scenario->seconds, scenario->n_rows * scenario->n_solvers) > 0;
}

/* A negative @solver stands for the probes. Returns the mean, or 0 without times. */
static double
add_times (const PodiumSample *sample, int solver, PodiumExhibit *exhibit)
{
  PodiumScenario *scenario = sample->scenario;
  const char *name = solver >= 0 ? scenario->solvers[solver] : _ ("Probing");
  g_autofree double *times = g_new (double, sample->n_rows);
  PodiumBox box;

  for (int i = 0; i < sample->n_rows; i++)
    times[i] = 1000
               * (solver >= 0 ? scenario->seconds[get_cell (sample, i, solver)]
                              : scenario->rows[sample->rows[i]].probe_seconds);
  if (!(podium_mean (times, sample->n_rows) > 0))
    return 0;
  box = podium_chart_add_box (PODIUM_CHART (exhibit->figure), name, solver >= 0 ? 0 : 1, scenario,
                              times, sample->rows, sample->n_rows);
  podium_table_add_line (exhibit->table, -1)->opens = solver < 0;
  podium_table_add_text (exhibit->table, name);
  podium_table_add_interval (exhibit->table, (PodiumInterval){ box.mean, box.median, box.maximum });
  return box.mean / 1000;
}

static void
build_times (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  const char *title = _ ("Processor time of a run (ms)");
  g_autofree char *total_text = NULL;
  double total = 0;
  double longest = 0;
  double probes;
  int slowest = 0;

  if (podium_sample_note_empty (sample, exhibit))
    return;
  exhibit->figure = PODIUM_FIGURE (podium_chart_new (title));
  PODIUM_CHART (exhibit->figure)->axis.logarithmic = TRUE;
  podium_table_add_text_column (exhibit->table, _ ("Solver"));
  podium_table_add_column (exhibit->table, title, _ ("Mean"), PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (exhibit->table, title, _ ("Median"), PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (exhibit->table, title, _ ("Maximum"), PODIUM_FORMAT_FIXED, 3);
  for (int solver = 0; solver < sample->n_solvers; solver++)
    {
      double mean = add_times (sample, solver, exhibit);

      total += mean;
      slowest = mean > longest ? solver : slowest;
      longest = MAX (longest, mean);
    }
  probes = add_times (sample, -1, exhibit);
  total_text = podium_dup_seconds (total);
  podium_exhibit_set_finding (
      exhibit,
      _ ("Running every solver once takes %s on the average instance, and %s takes %s of that."),
      total_text, subject->scenario->solvers[slowest],
      podium_number_percent (longest / total, 0).text);
  if (probes > 0)
    podium_exhibit_add_note (exhibit, _ ("Probing costs %s of running every solver once."),
                             podium_number_percent (probes / total, 1).text);
}

const PodiumViewKind podium_run_times_view = {
  .id = "run-times",
  .title = N_ ("Run Times"),
  .summary = N_ ("How long each solver, and probing, takes on an instance"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = SAMPLE_OPTIONS,
  .exported = PODIUM_WITH (SET),
  .plain_data = TRUE,
  .suits = has_times,
  .build = build_times,
};

static gboolean
has_reruns (const PodiumSubject *subject)
{
  return subject->scenario->halves[0] != NULL && subject->scenario->n_solvers > 2;
}

static PodiumBox
add_agreement (const PodiumSubject *subject, const char *title, PodiumTable *table)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree double *rhos = g_new (double, sample->n_rows);
  PodiumBox box;

  for (int i = 0; i < sample->n_rows; i++)
    rhos[i] = podium_subject_get_agreement (subject, sample->rows[i]);
  box = podium_box (rhos, sample->n_rows);
  podium_table_add_line (table, -1)->summary = subject->options[PODIUM_OPTION_SET] == NULL;
  podium_table_add_text (table, title);
  podium_table_add_number (table, box.count);
  podium_table_add_interval (table, (PodiumInterval){ box.minimum, box.mean, box.maximum });
  return box;
}

static void
build_reruns (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumChoices) sets = podium_subject_list_choices (subject, PODIUM_OPTION_SET);
  PodiumSubject one = *subject;
  PodiumBox all;

  podium_table_add_text_column (exhibit->table, _ ("Set"));
  podium_table_add_column (exhibit->table, NULL, _ ("Instances"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_column (exhibit->table, "ρ", _ ("Minimum"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (exhibit->table, "ρ", _ ("Mean"), PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (exhibit->table, "ρ", _ ("Maximum"), PODIUM_FORMAT_FIXED, 2);
  for (guint i = 0; i < sets->ids->len; i++)
    {
      one.options[PODIUM_OPTION_SET] = sets->ids->pdata[i];
      if (!podium_subject_has (&one, PODIUM_OPTION_SET, ""))
        add_agreement (&one, sets->titles->pdata[i], exhibit->table);
    }
  all = add_agreement (subject, _ ("All"), exhibit->table);
  podium_exhibit_set_finding (exhibit, _ ("Two reruns rank the solvers alike with a mean ρ of %s."),
                              podium_number_fixed (all.mean, 3).text);
  podium_exhibit_add_note (exhibit,
                           _ ("The reruns are the odd and the even repetitions. Their agreement "
                              "shows how much of a ranking is chance, which no selector can "
                              "foresee."));
}

const PodiumViewKind podium_reruns_view = {
  .id = "reruns",
  .title = N_ ("Reruns"),
  .summary = N_ ("How well the solvers’ ranking repeats under other seeds"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = PODIUM_WITH (FORMULA) | PODIUM_WITH (BUDGET),
  .suits = has_reruns,
  .build = build_reruns,
};
