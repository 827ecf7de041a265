/* What hiding training results does to selectors. */

#include "report/figures/podium-plot.h"
#include "report/podium-words.h"
#include "report/views/podium-series.h"
#include "report/views/podium-views.h"
#include "selection/podium-missing.h"

#include <math.h>

static gboolean
suits (const PodiumSubject *subject)
{
  return podium_evaluation_hides_results (subject->evaluation);
}

static int
compare_rates (gconstpointer a, gconstpointer b)
{
  double x = podium_series_get_trial (*(GPtrArray **) a)->rate;
  double y = podium_series_get_trial (*(GPtrArray **) b)->rate;

  return (x > y) - (x < y);
}

static const char *
get_treatment_title (GPtrArray *series)
{
  return podium_get_choice_title (podium_treatments, podium_series_get_trial (series)->treatment);
}

static gboolean
shows_gap (const PodiumSubject *subject)
{
  return podium_subject_has (subject, PODIUM_OPTION_QUANTITY, "gap-closed");
}

static PodiumInterval
measure_seeds (const PodiumSubject *subject, GPtrArray *series, gboolean gap)
{
  g_autofree double *seeds = g_new (double, series->len);

  for (guint i = 0; i < series->len; i++)
    {
      g_autoptr (GPtrArray) single = podium_series_new_single (series->pdata[i]);

      seeds[i] = gap ? podium_evaluation_get_gap_closed (subject->evaluation, series->pdata[i],
                                                         podium_subject_get_rows (subject))
                     : podium_series_get_mean (subject, single, PODIUM_VALUE_COMPARABLE);
    }
  return podium_bootstrap_mean (seeds, (int) series->len, 1);
}

static double
get_baseline (const PodiumSubject *subject, GPtrArray *series, const char *label)
{
  g_autoptr (GPtrArray) baseline = podium_subject_dup_baseline (subject, series, label);

  return podium_series_get_mean (subject, baseline, PODIUM_VALUE_COMPARABLE);
}

static void
add_curve (const PodiumSubject *subject, GPtrArray *all, GPtrArray *first, PodiumExhibit *exhibit)
{
  PodiumPlot *plot = PODIUM_PLOT (exhibit->figure);
  const char *treatment = podium_series_get_trial (first)->treatment;

  podium_plot_add_curve (plot, get_treatment_title (first), (int) plot->curves->len,
                         PODIUM_CURVE_LINE);
  for (guint i = 0; i < all->len; i++)
    {
      const PodiumTrial *trial = podium_series_get_trial (all->pdata[i]);
      PodiumInterval both[2];

      if (!g_str_equal (trial->treatment, treatment))
        continue;
      podium_table_add_line (exhibit->table, -1)->opens = all->pdata[i] == first;
      podium_table_add_text (exhibit->table, get_treatment_title (first));
      podium_table_add_number (exhibit->table, trial->rate);
      for (int gap = 0; gap < 2; gap++)
        {
          both[gap] = measure_seeds (subject, all->pdata[i], gap);
          podium_table_add_interval (exhibit->table, both[gap]);
        }
      both[0] = both[shows_gap (subject)];
      podium_plot_add_point (plot, trial->rate, both[0].value, both[0].low, both[0].high);
    }
}

static void
add_levels (const PodiumSubject *subject, GPtrArray *series, PodiumPlot *plot)
{
  g_autofree char *usual = podium_subject_dup_single_best_title (subject, series);

  podium_plot_add_level (plot, usual, PODIUM_INK_TEXT,
                         shows_gap (subject) ? 0
                                             : get_baseline (subject, series, PODIUM_SINGLE_BEST));
  podium_plot_add_level (plot, _ ("Oracle"), PODIUM_INK_MUTED,
                         shows_gap (subject) ? 1 : get_baseline (subject, series, PODIUM_ORACLE));
}

/* @all is in order of rate. */
static void
state_curve (const PodiumSubject *subject, GPtrArray *all, PodiumExhibit *exhibit)
{
  const PodiumTrial *lowest = podium_series_get_trial (all->pdata[0]);
  const PodiumTrial *highest = podium_series_get_trial (all->pdata[all->len - 1]);
  g_autoptr (GPtrArray) ends = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *measure = podium_subject_dup_comparable_name (subject);
  g_autofree char *mechanism = g_ascii_strup (highest->missing, -1);
  PodiumNumber usual = podium_subject_format_comparable (
      subject, get_baseline (subject, all->pdata[0], PODIUM_SINGLE_BEST));
  PodiumNumber oracle = podium_subject_format_comparable (
      subject, get_baseline (subject, all->pdata[0], PODIUM_ORACLE));
  PodiumNumber start = podium_subject_format_comparable (
      subject, measure_seeds (subject, all->pdata[0], FALSE).value);
  g_autofree char *list = NULL;

  for (guint i = 0; i < all->len; i++)
    if (podium_series_get_trial (all->pdata[i])->rate == highest->rate)
      {
        g_autofree char *treatment = g_utf8_strdown (get_treatment_title (all->pdata[i]), -1);
        double mean = measure_seeds (subject, all->pdata[i], FALSE).value;

        g_ptr_array_add (
            ends, g_strdup_printf ("%s (%s)", podium_subject_format_comparable (subject, mean).text,
                                   treatment));
      }
  list = podium_join_words (ends);
  if (lowest->rate == highest->rate)
    podium_exhibit_set_finding (
        exhibit,
        /* Translators: a measure such as “bin usage”, a selector, then results and a rate. */
        _ ("The mean %s of %s is %s with %s of the training results missing (%s), against %s for "
           "the single best solver and %s for the oracle."),
        measure, lowest->selector, list, podium_number_rate (highest->rate).text, mechanism,
        usual.text, oracle.text);
  else
    podium_exhibit_set_finding (
        exhibit,
        /* Translators: a measure such as “bin usage”, a selector, then results and rates. */
        _ ("The mean %s of %s is %s with %s of the training results missing, and %s with %s "
           "missing (%s), against %s for the single best solver and %s for the oracle."),
        measure, lowest->selector, start.text, podium_number_rate (lowest->rate).text, list,
        podium_number_rate (highest->rate).text, mechanism, usual.text, oracle.text);
}

static void
build_curve (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  g_autofree char *measure = podium_subject_dup_comparable_title (subject);
  g_autofree char *title
      /* Translators: a measure, and a selector. */
      = g_strdup_printf (_ ("%s, by %s"), shows_gap (subject) ? _ ("Gap closed") : measure,
                         subject->options[PODIUM_OPTION_SELECTOR]);
  PodiumPlot *plot = podium_plot_new (_ ("Training results missing"), title);
  guint n_seeds = ((GPtrArray *) all->pdata[0])->len;
  double typical = get_baseline (subject, all->pdata[0], PODIUM_SINGLE_BEST);

  g_ptr_array_sort (all, compare_rates);
  exhibit->figure = PODIUM_FIGURE (plot);
  plot->x.percent = TRUE;
  plot->y.percent = !shows_gap (subject) && podium_subject_compares_gaps (subject);
  podium_table_add_text_column (exhibit->table, _ ("Treatment"));
  podium_table_add_column (exhibit->table, NULL, _ ("Missing"), PODIUM_FORMAT_RATE, 0);
  exhibit->table->n_keys = 2;
  podium_subject_add_comparable_column (subject, exhibit->table, measure, _ ("Mean"), typical);
  podium_subject_add_comparable_column (subject, exhibit->table, measure, _ ("Low"), typical);
  podium_subject_add_comparable_column (subject, exhibit->table, measure, _ ("High"), typical);
  podium_table_add_gap_columns (exhibit->table);

  for (guint i = 0; i < all->len && compare_rates (all->pdata, all->pdata + i) == 0; i++)
    add_curve (subject, all, all->pdata[i], exhibit);
  add_levels (subject, all->pdata[0], plot);
  state_curve (subject, all, exhibit);
  if (n_seeds > 1)
    podium_exhibit_add_note (
        exhibit,
        ngettext ("Bands are 95%% bootstrap intervals of the mean over %u seed.",
                  "Bands are 95%% bootstrap intervals of the mean over %u seeds.", n_seeds),
        n_seeds);
  podium_subject_note_overlap (subject, all->pdata[0], exhibit);
}

const PodiumViewKind podium_missing_curve_view = {
  .id = "missing-rate",
  .title = N_ ("Quality by Rate"),
  .summary = N_ ("How a selector does under each treatment as more results go missing"),
  .section = PODIUM_SECTION_MISSING,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (SELECTOR)
             | PODIUM_WITH (MISSING) | PODIUM_WITH (PART) | PODIUM_WITH (QUANTITY),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (SELECTOR)
              | PODIUM_WITH (MISSING) | PODIUM_WITH (PART),
  .suits = suits,
  .leads = suits,
  .build = build_curve,
};

static PodiumBox
measure_training_set (GPtrArray *series)
{
  g_autofree double *sizes = g_new (double, series->len);

  for (guint i = 0; i < series->len; i++)
    sizes[i] = ((PodiumTrial *) series->pdata[i])->n_training_rows;
  return podium_box (sizes, (int) series->len);
}

static void
build_training_sets (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_distinct_series (subject);
  PodiumTable *table = exhibit->table;
  GPtrArray *smallest = all->pdata[0];
  guint n_tested = podium_series_get_trial (smallest)->decisions->len;
  double largest = 0;

  g_ptr_array_sort (all, compare_rates);
  podium_table_add_column (table, NULL, _ ("Missing"), PODIUM_FORMAT_RATE, 0);
  podium_table_add_text_column (table, _ ("Treatment"));
  podium_table_add_column (table, _ ("Training instances"), _ ("Mean"), PODIUM_FORMAT_FIXED, 1);
  podium_table_add_column (table, _ ("Training instances"), _ ("Fewest"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_column (table, _ ("Training instances"), _ ("Most"), PODIUM_FORMAT_FIXED, 0);
  table->n_keys = 2;
  for (guint i = 0; i < all->len; i++)
    {
      PodiumBox sizes = measure_training_set (all->pdata[i]);

      podium_table_add_line (table, -1)->opens =
          i > 0 && compare_rates (all->pdata + i - 1, all->pdata + i) != 0;
      podium_table_add_number (table, podium_series_get_trial (all->pdata[i])->rate);
      podium_table_add_text (table, get_treatment_title (all->pdata[i]));
      podium_table_add_interval (table,
                                 (PodiumInterval){ sizes.mean, sizes.minimum, sizes.maximum });
      largest = MAX (largest, sizes.maximum);
      if (sizes.mean < measure_training_set (smallest).mean)
        smallest = all->pdata[i];
    }
  podium_exhibit_set_finding (
      exhibit,
      ngettext (
          "Of %u training set, the smallest keeps %s of %s instances on average (%s missing; %s).",
          "Of %u training sets, the smallest keeps %s of %s instances on average (%s missing; "
          "%s).",
          all->len),
      all->len, podium_number_brief (measure_training_set (smallest).mean).text,
      podium_number_brief (largest).text,
      podium_number_rate (podium_series_get_trial (smallest)->rate).text,
      get_treatment_title (smallest));
  podium_exhibit_add_note (
      exhibit,
      ngettext (
          "Each seed hides other results. All are tested on %u instance, with nothing hidden.",
          "Each seed hides other results. All are tested on %u instances, with nothing hidden.",
          n_tested),
      n_tested);
}

const PodiumViewKind podium_training_sets_view = {
  .id = "training-sets",
  .title = N_ ("Training Sets"),
  .summary = N_ ("How many instances each rate and treatment leaves to learn from"),
  .section = PODIUM_SECTION_MISSING,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (SELECTOR)
             | PODIUM_WITH (MISSING),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (MISSING),
  .suits = suits,
  .build = build_training_sets,
};
