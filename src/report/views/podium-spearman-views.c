/* How well the recommended rankings agree with the true ones. */

#include "report/figures/podium-chart.h"
#include "report/podium-words.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-series.h"
#include "report/views/podium-views.h"
#include "stats/podium-ranks.h"

#include <math.h>

/* With more sizes than this, an average for each says little. */
#define MAX_SIZE_GROUPS 8

static gboolean
suits (const PodiumSubject *subject)
{
  PodiumEvaluation *evaluation = subject->evaluation;

  return subject->scenario->n_solvers > 2 && podium_evaluation_has_selectors (evaluation)
         && (podium_evaluation_is_cold_start (evaluation)
             || !podium_evaluation_hides_results (evaluation));
}

static gboolean
leads (const PodiumSubject *subject)
{
  return podium_evaluation_is_cold_start (subject->evaluation);
}

static double
get_rerun_agreement (const PodiumSubject *subject, GPtrArray *series)
{
  g_autoptr (PodiumValues) tested = podium_series_dup_values (subject, series, PODIUM_VALUE_RHO);

  for (int i = 0; i < tested->count; i++)
    tested->values[i] = podium_subject_get_agreement (subject, tested->rows[i]);
  return podium_mean (tested->values, tested->count);
}

/* The selector with the highest mean rho over the training sets. */
static const char *
find_best_selector (const PodiumSubject *subject, GPtrArray *all)
{
  const char *best = podium_series_get_trial (all->pdata[0])->selector;
  double highest = -INFINITY;

  for (guint i = 0; i < all->len; i++)
    {
      const char *selector = podium_series_get_trial (all->pdata[i])->selector;
      double sum = 0;

      for (guint j = 0; j < all->len; j++)
        if (g_str_equal (podium_series_get_trial (all->pdata[j])->selector, selector))
          sum += podium_series_get_mean (subject, all->pdata[j], PODIUM_VALUE_RHO);
      if (sum > highest)
        {
          highest = sum;
          best = selector;
        }
    }
  return best;
}

static void
state_finding (const PodiumSubject *subject, GPtrArray *all, PodiumExhibit *exhibit)
{
  const char *selector = find_best_selector (subject, all);
  g_autoptr (GPtrArray) own = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) usual = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *own_list = NULL;
  g_autofree char *usual_list = NULL;

  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (podium_series_get_trial (all->pdata[i])->selector, selector))
      {
        g_autoptr (GPtrArray) baseline =
            podium_subject_dup_baseline (subject, all->pdata[i], PODIUM_MEAN_RANK);
        double rho = podium_series_get_mean (subject, all->pdata[i], PODIUM_VALUE_RHO);
        double usual_rho = podium_series_get_mean (subject, baseline, PODIUM_VALUE_RHO);

        /* Translators: a correlation, then a problem such as TSP. */
        g_ptr_array_add (own,
                         g_strdup_printf (_ ("%s trained on %s"), podium_number_fixed (rho, 2).text,
                                          podium_series_get_training (subject, all->pdata[i])));
        g_ptr_array_add (usual, g_strdup (podium_number_fixed (usual_rho, 2).text));
      }
  own_list = podium_join_words (own);
  usual_list = podium_join_words (usual);
  podium_exhibit_set_finding (exhibit,
                              _ ("%s ranks the solvers with a mean ρ of %s; the mean training "
                                 "ranking, which needs no features, reaches %s."),
                              selector, own_list, usual_list);
}

static void
explain (const PodiumSubject *subject, GPtrArray *all, PodiumExhibit *exhibit)
{
  double agreement = get_rerun_agreement (subject, all->pdata[0]);

  state_finding (subject, all, exhibit);
  podium_exhibit_add_note (
      exhibit, podium_subject_has (subject, PODIUM_OPTION_FORMULA, "differences")
                   ? _ ("ρ compares the recommended ranking with the true one, as 1 − 6 Σd² / "
                        "(n (n² − 1)).")
                   : _ ("ρ compares the recommended ranking with the true one, as Pearson’s "
                        "correlation of mid-ranks."));
  if (!isnan (agreement))
    podium_exhibit_add_note (exhibit, _ ("Two reruns of the solvers agree at %s."),
                             podium_number_fixed (agreement, 2).text);
  podium_subject_note_overlap (subject, all->pdata[0], exhibit);
}

/* Adds a column for each training set of @selector, and its values to @columns. */
static void
add_columns (const PodiumSubject *subject,
             GPtrArray *all,
             const char *selector,
             PodiumTable *table,
             GPtrArray *columns)
{
  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (podium_series_get_trial (all->pdata[i])->selector, selector))
      {
        /* Translators: a selector, above columns that name problems such as TSP. */
        g_autofree char *group = g_strdup_printf (_ ("%s trained on"), selector);

        podium_table_add_column (table, group, podium_series_get_training (subject, all->pdata[i]),
                                 PODIUM_FORMAT_FIXED, 2);
        g_ptr_array_add (columns,
                         podium_series_dup_values (subject, all->pdata[i], PODIUM_VALUE_RHO));
      }
}

typedef struct
{
  PodiumScenario *scenario;
  PodiumTable *table;
  GPtrArray *columns; /* PodiumValues, with a place for every test row */
  const int *rows;
  int *order; /* by size */
  gboolean has_sizes;
  gboolean has_budgets;
} Lines;

static const PodiumRow *
get_row (const Lines *lines, int position)
{
  return &lines->scenario->rows[lines->rows[lines->order[position]]];
}

static double
get_rho (const Lines *lines, guint column, int position)
{
  return ((PodiumValues *) lines->columns->pdata[column])->values[lines->order[position]];
}

static void
add_instance (const Lines *lines, int position, gboolean opens)
{
  podium_table_add_line (lines->table, lines->rows[lines->order[position]])->opens = opens;
  podium_table_add_text (lines->table, get_row (lines, position)->name);
  if (lines->has_sizes)
    podium_table_add_number (lines->table, podium_row_get_size (get_row (lines, position)));
  if (lines->has_budgets)
    podium_table_add_text (lines->table, get_row (lines, position)->budget);
  for (guint column = 0; column < lines->columns->len; column++)
    podium_table_add_number (lines->table, get_rho (lines, column, position));
}

static void
add_average (const Lines *lines, int first, int end, gboolean overall)
{
  g_autofree double *values = g_new (double, end - first);

  *podium_table_add_line (lines->table, -1) = (PodiumTableLine){ -1, TRUE, overall };
  podium_table_add_text (lines->table, _ ("Average"));
  if (lines->has_sizes && overall)
    podium_table_add_text (lines->table, _ ("all"));
  else if (lines->has_sizes)
    podium_table_add_number (lines->table, podium_row_get_size (get_row (lines, first)));
  if (lines->has_budgets)
    podium_table_add_text (lines->table, "");
  for (guint column = 0; column < lines->columns->len; column++)
    {
      for (int i = first; i < end; i++)
        values[i - first] = get_rho (lines, column, i);
      podium_table_add_number (lines->table, podium_mean (values, end - first));
    }
}

static void
add_lines (Lines *lines, int count)
{
  g_autofree double *sizes = g_new (double, count);
  int n_sizes = 0;
  gboolean grouped;

  for (int i = 0; i < count; i++)
    sizes[i] = podium_row_get_size (&lines->scenario->rows[lines->rows[i]]);
  podium_sort_order (sizes, count, lines->order);
  for (int i = 0; i < count; i++)
    n_sizes += i == 0 || sizes[lines->order[i]] != sizes[lines->order[i - 1]];
  grouped = n_sizes > 1 && n_sizes <= MIN (MAX_SIZE_GROUPS, count / 2);

  for (int i = 0, first = 0; i < count; i++)
    {
      add_instance (lines, i, i == first);
      if (grouped && (i + 1 == count || sizes[lines->order[i + 1]] != sizes[lines->order[i]]))
        {
          add_average (lines, first, i + 1, FALSE);
          first = i + 1;
        }
    }
  add_average (lines, 0, count, TRUE);
}

static void
build_table (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  g_autoptr (GPtrArray) baselines = podium_subject_list_series (subject, PODIUM_ROLE_BASELINE);
  g_autoptr (GPtrArray) columns =
      g_ptr_array_new_with_free_func ((GDestroyNotify) podium_values_free);
  g_autoptr (PodiumValues) tested =
      podium_series_dup_values (subject, all->pdata[0], PODIUM_VALUE_RHO);
  g_autofree int *order = g_new (int, tested->count);
  const char *first_set = podium_series_get_trial (all->pdata[0])->train_set;
  Lines lines = { subject->scenario,
                  exhibit->table,
                  columns,
                  tested->rows,
                  order,
                  subject->scenario->rows[tested->rows[0]].size > 0,
                  podium_scenario_has_budgets (subject->scenario) };

  podium_table_add_text_column (exhibit->table, _ ("Instance"));
  if (lines.has_sizes)
    podium_table_add_column (
        exhibit->table, NULL,
        podium_scenario_get_size_title (subject->scenario, tested->rows, tested->count),
        PODIUM_FORMAT_FIXED, 0);
  if (lines.has_budgets)
    podium_table_add_text_column (exhibit->table, _ ("Budget"));
  exhibit->table->n_keys = (int) exhibit->table->columns->len;
  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (podium_series_get_trial (all->pdata[i])->train_set, first_set))
      add_columns (subject, all, podium_series_get_trial (all->pdata[i])->selector, exhibit->table,
                   columns);
  add_columns (subject, baselines, PODIUM_MEAN_RANK, exhibit->table, columns);
  add_lines (&lines, tested->count);
  explain (subject, all, exhibit);
}

static void
add_range (const PodiumSubject *subject, GPtrArray *series, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) baseline = podium_subject_dup_baseline (subject, series, PODIUM_MEAN_RANK);
  g_autoptr (PodiumValues) own = podium_series_dup_values (subject, series, PODIUM_VALUE_RHO);
  g_autoptr (PodiumValues) usual = podium_series_dup_values (subject, baseline, PODIUM_VALUE_RHO);
  PodiumBox a = podium_box (own->values, own->count);
  PodiumBox b = podium_box (usual->values, usual->count);
  const char *names[] = { _ ("min"), _ ("mean"), _ ("max") };
  double values[] = { a.minimum, a.mean, a.maximum, b.minimum, b.mean, b.maximum };
  const char *training = podium_series_get_training (subject, series);

  podium_chart_begin_group (PODIUM_CHART (exhibit->figure), training);
  for (int i = 0; i < 3; i++)
    podium_chart_add_bar (PODIUM_CHART (exhibit->figure), names[i], (int[]){ 5, 0, 2 }[i],
                          (PodiumInterval){ values[i], NAN, NAN }, values[i + 3]);
  podium_table_add_line (exhibit->table, -1);
  podium_table_add_text (exhibit->table, training);
  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    podium_table_add_number (exhibit->table, values[i]);
}

static void
build_range (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  const char *groups[] = { subject->options[PODIUM_OPTION_SELECTOR], PODIUM_MEAN_RANK };
  g_autofree char *title = g_strdup_printf (_ ("Spearman’s ρ of %s"), groups[0]);
  PodiumChart *chart = podium_chart_new (title);

  exhibit->figure = PODIUM_FIGURE (chart);
  chart->decimals = 2;
  chart->groups_title = g_strdup (_ ("Trained on"));
  chart->marks_name = g_strdup (_ ("Mean training ranking"));
  podium_axis_include (&chart->axis, 1);
  podium_table_add_text_column (exhibit->table, _ ("Trained on"));
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      podium_table_add_column (exhibit->table, groups[i], _ ("Minimum"), PODIUM_FORMAT_FIXED, 2);
      podium_table_add_column (exhibit->table, groups[i], _ ("Mean"), PODIUM_FORMAT_FIXED, 3);
      podium_table_add_column (exhibit->table, groups[i], _ ("Maximum"), PODIUM_FORMAT_FIXED, 2);
    }
  for (guint i = 0; i < all->len; i++)
    add_range (subject, all->pdata[i], exhibit);
  explain (subject, all, exhibit);
}

/* It has no option for the disjoint part, which differs between its columns. */
const PodiumViewKind podium_spearman_table_view = {
  .id = "spearman-table",
  .title = N_ ("Spearman Table"),
  .summary = N_ ("The agreement of the recommended ranking with the true one, for each instance"),
  .section = PODIUM_SECTION_RANKINGS,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH_CONDITION | PODIUM_WITH (FORMULA),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (FORMULA),
  .suits = suits,
  .leads = leads,
  .build = build_table,
};

const PodiumViewKind podium_spearman_range_view = {
  .id = "spearman-range",
  .title = N_ ("Spearman Range"),
  .summary = N_ ("The lowest, mean and highest agreement for each training problem"),
  .section = PODIUM_SECTION_RANKINGS,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (SELECTOR) | PODIUM_WITH_CONDITION
             | PODIUM_WITH (PART) | PODIUM_WITH (FORMULA),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (SELECTOR) | PODIUM_WITH (PART),
  .suits = suits,
  .build = build_range,
};
