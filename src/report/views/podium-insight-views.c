/* Whether there is something to select, and what tells it. */

#include "report/figures/podium-chart.h"
#include "report/figures/podium-plot.h"
#include "report/podium-words.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-series.h"
#include "report/views/podium-views.h"
#include "selection/podium-insight.h"
#include "stats/podium-ranks.h"

#include <math.h>

#define MIN_ROWS_TO_LEARN 20
#define MAX_FEATURE_BARS 20

/* The positions of @values from the largest down. */
static int *
dup_descending_order (const double *values, int count)
{
  g_autofree double *negated = g_new (double, count);
  int *order = g_new (int, count);

  for (int i = 0; i < count; i++)
    negated[i] = -values[i];
  podium_sort_order (negated, count, order);
  return order;
}

static void
build_contributions (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  PodiumScenario *scenario = subject->scenario;
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree PodiumContribution *all =
      podium_scenario_dup_contributions (scenario, sample->rows, sample->n_rows);
  g_autofree double *losses = g_new (double, scenario->n_solvers);
  g_autofree char *measure = podium_dup_measure_name (scenario->measure);
  g_autofree char *title = g_strdup_printf (_ ("The oracle’s loss of mean %s without it"), measure);
  g_autofree int *order = NULL;
  PodiumChart *chart = podium_chart_new (title);

  for (int solver = 0; solver < scenario->n_solvers; solver++)
    losses[solver] = all[solver].loss;
  order = dup_descending_order (losses, scenario->n_solvers);
  exhibit->figure = PODIUM_FIGURE (chart);
  chart->axis.percent = podium_scenario_is_relative (scenario);
  chart->decimals =
      chart->axis.percent ? 2 : MAX (podium_number_choose_decimals (losses[order[0]]) - 1, 0);
  podium_table_add_text_column (exhibit->table, _ ("Solver"));
  podium_table_add_column (exhibit->table, NULL, _ ("Loss without it"),
                           chart->axis.percent ? PODIUM_FORMAT_PERCENT : PODIUM_FORMAT_FIXED,
                           chart->decimals);
  podium_table_add_column (exhibit->table, _ ("Instances"), _ ("Best"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_column (exhibit->table, _ ("Instances"), _ ("Best alone"), PODIUM_FORMAT_FIXED,
                           0);
  for (int i = 0; i < scenario->n_solvers; i++)
    {
      const PodiumContribution *one = &all[order[i]];

      podium_chart_add_bar (chart, scenario->solvers[order[i]], 0,
                            (PodiumInterval){ one->loss, NAN, NAN }, NAN);
      podium_table_add_line (exhibit->table, -1);
      podium_table_add_text (exhibit->table, scenario->solvers[order[i]]);
      podium_table_add_interval (exhibit->table,
                                 (PodiumInterval){ one->loss, one->n_best, one->n_only_best });
    }
  if (all[order[0]].n_only_best == 0)
    podium_exhibit_set_finding (exhibit,
                                _ ("Every solver’s best results are matched by another’s."));
  else
    podium_exhibit_set_finding (
        exhibit,
        ngettext (
            "%s adds most: it alone is best on %d instance, and without it the oracle’s mean "
            "%s is %s worse.",
            "%s adds most: it alone is best on %d instances, and without it the oracle’s mean "
            "%s is %s worse.",
            all[order[0]].n_only_best),
        scenario->solvers[order[0]], all[order[0]].n_only_best, measure,
        podium_axis_format (&chart->axis, losses[order[0]]).text);
}

const PodiumViewKind podium_contributions_view = {
  .id = "contributions",
  .title = N_ ("Contributions"),
  .summary = N_ ("What the oracle would lose without each solver"),
  .section = PODIUM_SECTION_SOLVERS,
  .suits = podium_subject_has_rivals,
  .build = build_contributions,
};

static gboolean
can_map (const PodiumSubject *subject)
{
  return podium_subject_has_rivals (subject) && subject->scenario->n_features > 1
         && subject->scenario->n_rows > 2;
}

static void
add_dots (const PodiumSample *sample,
          PodiumMatrix *map,
          const int *bests,
          int solver,
          PodiumExhibit *exhibit)
{
  PodiumScenario *scenario = sample->scenario;

  podium_plot_add_curve (PODIUM_PLOT (exhibit->figure), scenario->solvers[solver],
                         (int) PODIUM_PLOT (exhibit->figure)->curves->len, PODIUM_CURVE_DOTS);
  for (int i = 0; i < sample->n_rows; i++)
    if (bests[i] == solver)
      {
        int row = sample->rows[i];
        const double *place = podium_matrix_row (map, row);

        podium_plot_add_instance (PODIUM_PLOT (exhibit->figure), place[0], place[1],
                                  scenario->rows[row].name, row);
        podium_table_add_line (exhibit->table, row);
        podium_table_add_text (exhibit->table, scenario->rows[row].name);
        podium_table_add_text (exhibit->table, scenario->solvers[solver]);
        podium_table_add_number (exhibit->table, place[0]);
        podium_table_add_number (exhibit->table, place[1]);
      }
}

static void
build_map (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  g_autofree int *order = podium_sample_dup_order (sample);
  g_autofree int *bests = g_new (int, sample->n_rows);
  g_autofree double *wins = g_new0 (double, sample->n_solvers);
  g_autofree int *winners = NULL;
  double explained[2];
  g_autoptr (PodiumMatrix) map = podium_scenario_dup_map (subject->scenario, explained);
  g_autofree char *x_title =
      g_strdup_printf (_ ("First component (%s)"), podium_number_percent (explained[0], 0).text);
  g_autofree char *y_title =
      g_strdup_printf (_ ("Second component (%s)"), podium_number_percent (explained[1], 0).text);

  if (podium_sample_note_empty (sample, exhibit))
    return;
  for (int i = 0; i < sample->n_rows; i++)
    {
      bests[i] = podium_sample_find_best (sample, i, order);
      wins[bests[i]]++;
    }
  winners = dup_descending_order (wins, sample->n_solvers);
  exhibit->figure = PODIUM_FIGURE (podium_plot_new (x_title, y_title));
  podium_table_add_text_column (exhibit->table, _ ("Instance"));
  podium_table_add_text_column (exhibit->table, _ ("Best solver"));
  podium_table_add_column (exhibit->table, NULL, x_title, PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (exhibit->table, NULL, y_title, PODIUM_FORMAT_FIXED, 3);
  for (int i = 0; i < sample->n_solvers; i++)
    add_dots (sample, map, bests, winners[i], exhibit);
  podium_exhibit_set_finding (exhibit,
                              _ ("The map keeps %s of the variation in the features, and %s is "
                                 "best on %s of the instances."),
                              podium_number_percent (explained[0] + explained[1], 0).text,
                              subject->scenario->solvers[winners[0]],
                              podium_number_percent (wins[winners[0]] / sample->n_rows, 0).text);
  podium_exhibit_add_note (exhibit,
                           _ ("The axes are the principal components of the features’ ranks. "
                              "A tie goes to the solver with the better mean rank."));
}

const PodiumViewKind podium_instance_map_view = {
  .id = "instance-map",
  .title = N_ ("Instance Map"),
  .summary = N_ ("The instances placed by their features, and coloured by their best solver"),
  .section = PODIUM_SECTION_FEATURES,
  .options = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET),
  .exported = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET),
  .plain_data = TRUE,
  .suits = can_map,
  .build = build_map,
};

static gboolean
can_learn (const PodiumSubject *subject)
{
  return podium_subject_has_rivals (subject) && subject->scenario->n_features > 0
         && subject->scenario->n_rows >= MIN_ROWS_TO_LEARN;
}

static void
build_importance (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  PodiumScenario *scenario = subject->scenario;
  g_autofree double *shares = podium_scenario_dup_importance (scenario, subject->work);
  g_autofree int *order = dup_descending_order (shares, scenario->n_features);
  PodiumChart *chart;

  podium_table_add_text_column (exhibit->table, _ ("Feature"));
  podium_table_add_text_column (exhibit->table, _ ("Group"));
  podium_table_add_column (exhibit->table, NULL, _ ("Importance"), PODIUM_FORMAT_PERCENT, 1);
  if (!(shares[order[0]] > 0))
    {
      podium_exhibit_set_finding (exhibit, _ ("The features say nothing about which solver wins."));
      return;
    }
  chart = podium_chart_new (_ ("Importance"));
  exhibit->figure = PODIUM_FIGURE (chart);
  chart->axis.percent = TRUE;
  chart->decimals = 1;
  for (int i = 0; i < scenario->n_features && shares[order[i]] > 0; i++)
    {
      const PodiumColumn *column = &scenario->columns[order[i]];

      if (i < MAX_FEATURE_BARS)
        podium_chart_add_bar (chart, column->name, 0,
                              (PodiumInterval){ shares[order[i]], NAN, NAN }, NAN);
      podium_table_add_line (exhibit->table, -1);
      podium_table_add_text (exhibit->table, column->name);
      podium_table_add_text (exhibit->table, column->group);
      podium_table_add_number (exhibit->table, shares[order[i]]);
    }
  podium_exhibit_set_finding (
      exhibit, _ ("%s tells most about how the solvers compare: %s of what a forest learns."),
      scenario->columns[order[0]].name, podium_number_percent (shares[order[0]], 0).text);
  podium_exhibit_add_note (exhibit,
                           _ ("Features that say the same thing share their importance. The "
                              "table lists all that count."));
}

const PodiumViewKind podium_importance_view = {
  .id = "importance",
  .title = N_ ("Feature Importance"),
  .summary = N_ ("Which features tell how the solvers compare"),
  .section = PODIUM_SECTION_FEATURES,
  .plain_data = TRUE,
  .trains = TRUE,
  .suits = can_learn,
  .build = build_importance,
};

static void
state_learning (GArray *points, PodiumExhibit *exhibit)
{
  const PodiumCurvePoint *last = &g_array_index (points, PodiumCurvePoint, points->len - 1);
  const PodiumCurvePoint *half = &g_array_index (points, PodiumCurvePoint, 0);

  for (guint i = 1; i < points->len; i++)
    if (g_array_index (points, PodiumCurvePoint, i).share <= 0.55 * last->share)
      half = &g_array_index (points, PodiumCurvePoint, i);
  if (isnan (last->summary.gap_closed.value))
    {
      g_clear_object (&exhibit->figure);
      podium_exhibit_set_finding (
          exhibit,
          _ ("The single best solver is as good as the oracle, so more runs would not pay."));
      return;
    }
  podium_exhibit_set_finding (
      exhibit,
      half->summary.gap_closed.value < last->summary.gap_closed.low
          ? _ ("The gap closed goes from %s with %s of the runs to %s with %s, so more runs are "
               "likely "
               "to pay.")
          : _ (
              "The gap closed goes from %s with %s of the runs to %s with %s, which shows no clear "
              "gain from more runs."),
      podium_number_fixed (half->summary.gap_closed.value, 2).text,
      podium_number_percent (half->share, 0).text,
      podium_number_fixed (last->summary.gap_closed.value, 2).text,
      podium_number_percent (last->share, 0).text);
  podium_exhibit_add_note (exhibit,
                           _ ("The default selector, under cross-validation. The band is a 95%% "
                              "interval that resamples the instances."));
}

static void
build_learning_curve (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) points =
      podium_scenario_dup_learning_curve (subject->scenario, subject->work, &error);
  PodiumPlot *plot;

  podium_table_add_column (exhibit->table, NULL, _ ("Runs seen"), PODIUM_FORMAT_PERCENT, 0);
  podium_table_add_gap_columns (exhibit->table);
  if (points == NULL)
    {
      podium_exhibit_set_finding (exhibit, _ ("There is no learning curve: %s"), error->message);
      return;
    }
  plot = podium_plot_new (_ ("Share of all runs seen in training"), _ ("Gap closed"));
  exhibit->figure = PODIUM_FIGURE (plot);
  plot->x.percent = TRUE;
  podium_plot_add_curve (plot, _ ("Default selector"), 0, PODIUM_CURVE_LINE);
  for (guint i = 0; i < points->len; i++)
    {
      const PodiumCurvePoint *point = &g_array_index (points, PodiumCurvePoint, i);
      PodiumInterval gap = point->summary.gap_closed;

      podium_plot_add_point (plot, point->share, gap.value, gap.low, gap.high);
      podium_table_add_line (exhibit->table, -1);
      podium_table_add_number (exhibit->table, point->share);
      podium_table_add_interval (exhibit->table, gap);
    }
  podium_plot_add_level (plot, _ ("Single best"), PODIUM_INK_TEXT, 0);
  podium_plot_add_level (plot, _ ("Oracle"), PODIUM_INK_MUTED, 1);
  state_learning (points, exhibit);
}

const PodiumViewKind podium_learning_curve_view = {
  .id = "learning-curve",
  .title = N_ ("Learning Curve"),
  .summary = N_ ("Whether more runs would make a better selector"),
  .section = PODIUM_SECTION_FEATURES,
  .plain_data = TRUE,
  .trains = TRUE,
  .suits = can_learn,
  .build = build_learning_curve,
};
