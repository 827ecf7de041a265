/* The results on the test instances as boxes: the solvers, then the selectors. */

#include "report/figures/podium-chart.h"
#include "report/views/podium-series.h"
#include "report/views/podium-views.h"

#include <math.h>

#define SELECTOR_INK 0
#define SOLVER_INK 1
#define BASELINE_INK 2

static void
add_box (const PodiumSubject *subject,
         GPtrArray *series,
         const char *name,
         int ink,
         PodiumExhibit *exhibit)
{
  PodiumChart *chart = PODIUM_CHART (exhibit->figure);
  g_autoptr (PodiumValues) values =
      podium_series_dup_values (subject, series, PODIUM_VALUE_COMPARABLE);
  PodiumBox box = podium_chart_add_box (chart, name, ink, subject->scenario, values->values,
                                        values->rows, values->count);

  podium_table_add_line (exhibit->table, -1);
  podium_table_add_text (exhibit->table, chart->group);
  podium_table_add_text (exhibit->table, name);
  podium_table_add_number (exhibit->table, box.mean);
  podium_table_add_number (exhibit->table, box.minimum);
  podium_table_add_interval (exhibit->table, (PodiumInterval){ box.q1, box.median, box.q3 });
  podium_table_add_number (exhibit->table, box.maximum);
}

static void
add_role (const PodiumSubject *subject,
          PodiumRole role,
          const char *group,
          int ink,
          PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, role);

  podium_chart_begin_group (PODIUM_CHART (exhibit->figure), group);
  for (guint i = 0; i < all->len; i++)
    add_box (subject, all->pdata[i], podium_series_get_trial (all->pdata[i])->selector, ink,
             exhibit);
}

/* Starts the figure with the solvers, and returns the single best's mean. */
static double
begin (const PodiumSubject *subject, GPtrArray *series, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) usual = podium_subject_dup_baseline (subject, series, PODIUM_SINGLE_BEST);
  g_autofree char *measure = podium_subject_dup_comparable_title (subject);
  const char *titles[] = { _ ("Mean"),   _ ("Minimum"), _ ("Q1"),
                           _ ("Median"), _ ("Q3"),      _ ("Maximum") };
  PodiumChart *chart = podium_chart_new (measure);

  exhibit->figure = PODIUM_FIGURE (chart);
  chart->axis.percent = podium_subject_compares_gaps (subject);
  chart->axis.logarithmic = subject->scenario->cutoff > 0;
  chart->level = podium_series_get_mean (subject, usual, PODIUM_VALUE_COMPARABLE);
  chart->level_name = podium_subject_dup_single_best_title (subject, series);
  podium_table_add_text_column (exhibit->table, _ ("Group"));
  podium_table_add_text_column (exhibit->table, _ ("Box"));
  exhibit->table->n_keys = 2;
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    podium_subject_add_comparable_column (subject, exhibit->table, measure, titles[i],
                                          chart->level);
  add_role (subject, PODIUM_ROLE_SOLVER, _ ("Solvers"), SOLVER_INK, exhibit);
  podium_exhibit_add_note (exhibit,
                           _ ("A box holds the middle half of the test instances; whiskers "
                              "reach up to 1.5 box lengths further."));
  podium_subject_note_overlap (subject, series, exhibit);
  return chart->level;
}

static gboolean
suits_rates (const PodiumSubject *subject)
{
  return podium_evaluation_hides_results (subject->evaluation);
}

static void
build_rates (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  g_autoptr (GPtrArray) oracle =
      podium_subject_dup_baseline (subject, all->pdata[0], PODIUM_ORACLE);
  g_autofree char *measure = podium_subject_dup_comparable_name (subject);
  const char *selector = subject->options[PODIUM_OPTION_SELECTOR];
  guint n_boxes = (guint) podium_subject_get_number (subject, PODIUM_OPTION_BOXES);
  double usual = begin (subject, all->pdata[0], exhibit);
  double low = NAN;
  double high = NAN;

  add_box (subject, oracle, PODIUM_ORACLE, BASELINE_INK, exhibit);
  PODIUM_CHART (exhibit->figure)->groups_title =
      g_strdup_printf (_ ("Seeds of %s, by training results missing"), selector);
  for (guint i = 0; i < all->len; i++)
    {
      GPtrArray *series = all->pdata[i];

      podium_chart_begin_group (PODIUM_CHART (exhibit->figure),
                                podium_number_rate (podium_series_get_trial (series)->rate).text);
      for (guint seed = 0; seed < MIN (n_boxes, series->len); seed++)
        {
          g_autoptr (GPtrArray) single = podium_series_new_single (series->pdata[seed]);
          double mean = podium_series_get_mean (subject, single, PODIUM_VALUE_COMPARABLE);

          add_box (subject, single, podium_number_fixed (seed + 1, 0).text, SELECTOR_INK, exhibit);
          low = fmin (low, mean);
          high = fmax (high, mean);
        }
    }
  podium_exhibit_set_finding (
      exhibit,
      /* Translators: a measure such as “bin usage”, a selector, and three results. */
      _ ("Over these rates and seeds, the mean %s of %s lies between %s and %s, against %s for the "
         "single best solver."),
      measure, selector, podium_subject_format_comparable (subject, low).text,
      podium_subject_format_comparable (subject, high).text,
      podium_subject_format_comparable (subject, usual).text);
}

const PodiumViewKind podium_missing_boxplots_view = {
  .id = "missing-boxplots",
  .title = N_ ("Boxplots by Rate"),
  .summary = N_ ("The solvers, then a few seeds of a selector for each share of missing results"),
  .section = PODIUM_SECTION_MISSING,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (SELECTOR)
             | PODIUM_WITH (MISSING) | PODIUM_WITH (TREATMENT) | PODIUM_WITH (PART)
             | PODIUM_WITH (BOXES),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (SELECTOR)
              | PODIUM_WITH (MISSING) | PODIUM_WITH (TREATMENT),
  .plain_data = TRUE,
  .suits = suits_rates,
  .build = build_rates,
};

static gboolean
suits_selectors (const PodiumSubject *subject)
{
  return podium_evaluation_has_gap (subject->evaluation) && !suits_rates (subject);
}

static void
build_selectors (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  g_autofree char *measure = podium_subject_dup_comparable_name (subject);
  GPtrArray *best = podium_subject_find_best_series (subject, all);
  double usual = begin (subject, best, exhibit);

  add_role (subject, PODIUM_ROLE_SELECTOR, _ ("Selectors"), SELECTOR_INK, exhibit);
  add_role (subject, PODIUM_ROLE_BASELINE, _ ("Baselines"), BASELINE_INK, exhibit);
  podium_exhibit_set_finding (
      exhibit, _ ("The mean %s of %s is %s, against %s for the single best solver."), measure,
      podium_series_get_trial (best)->selector,
      podium_subject_format_comparable (
          subject, podium_series_get_mean (subject, best, PODIUM_VALUE_COMPARABLE))
          .text,
      podium_subject_format_comparable (subject, usual).text);
}

const PodiumViewKind podium_selector_boxplots_view = {
  .id = "boxplots",
  .title = N_ ("Boxplots"),
  .summary = N_ ("The spread of the results of solvers, selectors and baselines"),
  .section = PODIUM_SECTION_SELECTORS,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (TREATMENT)
             | PODIUM_WITH (PART),
  .exported = PODIUM_WITH (ANALYSIS),
  .plain_data = TRUE,
  .suits = suits_selectors,
  .build = build_selectors,
};
