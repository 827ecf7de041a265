/* How much of the way from the single best solver to the oracle the selectors go. */

#include "report/figures/podium-chart.h"
#include "report/podium-words.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-series.h"
#include "report/views/podium-views.h"
#include "selection/podium-lesson.h"

#include <math.h>

static PodiumSummary
summarise (const PodiumSubject *subject, GPtrArray *series)
{
  return podium_evaluation_summarise (subject->evaluation, series,
                                      podium_subject_get_rows (subject));
}

static gboolean
has_selectors (const PodiumSubject *subject)
{
  return podium_evaluation_has_selectors (subject->evaluation);
}

static char *
dup_measure_title (const PodiumSubject *subject, GPtrArray *series)
{
  g_autoptr (PodiumValues) tested = podium_series_dup_values (subject, series, PODIUM_VALUE_SCORE);

  return podium_scenario_dup_measure_title (subject->scenario, tested->rows, tested->count);
}

static void
add_competitor (const PodiumSubject *subject,
                GPtrArray *series,
                gboolean opens,
                PodiumExhibit *exhibit)
{
  const PodiumTrial *trial = podium_series_get_trial (series);
  PodiumSummary summary = summarise (subject, series);

  podium_table_add_line (exhibit->table, -1)->opens = opens;
  podium_table_add_text (exhibit->table, trial->selector);
  podium_table_add_number (exhibit->table, summary.score);
  podium_table_add_number (exhibit->table,
                           podium_series_get_mean (subject, series, PODIUM_VALUE_GAP));
  podium_table_add_interval (exhibit->table, summary.gap_closed);
  podium_table_add_number (exhibit->table, summary.rho);
  podium_table_add_number (exhibit->table, summary.n_rows);
  if (exhibit->figure != NULL && trial->role != PODIUM_ROLE_SOLVER)
    podium_chart_add_bar (PODIUM_CHART (exhibit->figure), trial->selector,
                          trial->role == PODIUM_ROLE_SELECTOR ? 0 : 1, summary.gap_closed, NAN);
}

static void
state_gap (const PodiumSubject *subject,
           GPtrArray *best,
           PodiumSummary summary,
           PodiumExhibit *exhibit)
{
  const char *selector = podium_series_get_trial (best)->selector;
  g_autofree char *measure = podium_dup_measure_name (subject->scenario->measure);
  int decimals = podium_number_choose_decimals (summary.single_best);

  if (summary.n_rows == 0)
    podium_exhibit_set_finding (
        exhibit,
        _ ("%s cannot be scored: the solvers to compare were not run on the test instances."),
        selector);
  else if (isnan (summary.gap_closed.value))
    podium_exhibit_set_finding (
        exhibit,
        _ ("The single best solver is best on every test instance, so there "
           "is no gap to close: its mean %s is %s, and that of %s is %s."),
        measure, podium_number_fixed (summary.single_best, decimals).text, selector,
        podium_number_fixed (summary.score, decimals).text);
  else
    podium_exhibit_set_finding (
        exhibit,
        _ ("%s closes %s of the gap from the single best solver to the oracle (95%% interval %s to "
           "%s): its mean %s is %s, against %s and %s."),
        selector, podium_number_fixed (summary.gap_closed.value, 2).text,
        podium_number_fixed (summary.gap_closed.low, 2).text,
        podium_number_fixed (summary.gap_closed.high, 2).text, measure,
        podium_number_fixed (summary.score, decimals).text,
        podium_number_fixed (summary.single_best, decimals).text,
        podium_number_fixed (summary.oracle, decimals).text);

  podium_exhibit_add_note (exhibit,
                           _ ("0 is the single best solver and 1 the oracle. The intervals "
                              "resample the test instances."));
  podium_exhibit_add_note (exhibit, subject->evaluation->costs_charged
                                        ? _ ("Feature costs are charged.")
                                        : _ ("Feature costs are not charged."));
  if (summary.n_unknown > 0)
    podium_exhibit_add_note (
        exhibit,
        ngettext ("%d instance is left out, because a chosen solver was not run on it.",
                  "%d instances are left out, because a chosen solver was not run on them.",
                  summary.n_unknown),
        summary.n_unknown);
  podium_subject_note_overlap (subject, best, exhibit);
}

static void
build_gap (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  static const PodiumRole roles[] = { PODIUM_ROLE_SELECTOR, PODIUM_ROLE_BASELINE,
                                      PODIUM_ROLE_SOLVER };
  g_autoptr (GPtrArray) selectors = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  GPtrArray *best = podium_subject_find_best_series (subject, selectors);
  g_autofree char *measure = dup_measure_title (subject, best);
  PodiumSummary summary = summarise (subject, best);

  if (!isnan (summary.gap_closed.value))
    {
      PodiumChart *chart = podium_chart_new (subject->evaluation->costs_charged
                                                 ? _ ("Gap closed (feature costs charged)")
                                                 : _ ("Gap closed (feature costs not charged)"));

      chart->decimals = 2;
      exhibit->figure = PODIUM_FIGURE (chart);
    }
  podium_table_add_text_column (exhibit->table, _ ("Selector"));
  podium_table_add_column (exhibit->table, NULL, measure, PODIUM_FORMAT_FIXED,
                           podium_number_choose_decimals (summary.single_best));
  podium_table_add_column (exhibit->table, NULL, _ ("Loss"), PODIUM_FORMAT_PERCENT, 2);
  podium_table_add_gap_columns (exhibit->table);
  podium_table_add_column (exhibit->table, NULL, "ρ", PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (exhibit->table, NULL, _ ("Instances"), PODIUM_FORMAT_FIXED, 0);
  for (gsize role = 0; role < G_N_ELEMENTS (roles); role++)
    {
      g_autoptr (GPtrArray) all = podium_subject_list_series (subject, roles[role]);

      for (guint i = 0; i < all->len; i++)
        add_competitor (subject, all->pdata[i], i == 0, exhibit);
    }
  state_gap (subject, best, summary, exhibit);
}

const PodiumViewKind podium_gap_closed_view = {
  .id = "gap-closed",
  .title = N_ ("Gap Closed"),
  .summary = N_ ("Every selector beside the solvers, the baselines and the oracle"),
  .section = PODIUM_SECTION_SELECTORS,
  .options =
      PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH_CONDITION | PODIUM_WITH (PART),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (PART),
  .suits = has_selectors,
  .leads = has_selectors,
  .build = build_gap,
};

/* One selector of one analysis, where the least is hidden. */
typedef struct
{
  PodiumSubject subject;
  GPtrArray *series;
  double mean;
} Entry;

static void
clear_entry (gpointer entry)
{
  g_ptr_array_unref (((Entry *) entry)->series);
}

static void
add_entries (PodiumSubject subject, GArray *entries)
{
  g_autoptr (GPtrArray) all = podium_subject_list_distinct_series (&subject);
  double lowest = INFINITY;

  for (guint i = 0; i < all->len; i++)
    lowest = MIN (lowest, podium_series_get_trial (all->pdata[i])->rate);
  for (guint i = 0; i < all->len; i++)
    if (podium_series_get_trial (all->pdata[i])->rate == lowest)
      {
        Entry entry = { subject, g_ptr_array_ref (all->pdata[i]),
                        podium_series_get_mean (&subject, all->pdata[i], PODIUM_VALUE_COMPARABLE) };

        g_array_append_val (entries, entry);
      }
}

static gboolean
suits_analyses (const PodiumSubject *subject)
{
  int count = 0;

  for (guint i = 0; i < subject->evaluations->len; i++)
    count += podium_evaluation_has_gap (subject->evaluations->pdata[i]);
  return count > 1;
}

static const char *
get_ties (const Entry *entry)
{
  return podium_get_choice_title (podium_tie_rules, entry->subject.evaluation->ties);
}

/* Lists the entries of the first one's selector and training set, if their tie rules differ. */
static gboolean
state_tie_rules (const PodiumSubject *subject, GArray *entries, PodiumExhibit *exhibit)
{
  const PodiumTrial *first = podium_series_get_trial (g_array_index (entries, Entry, 0).series);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) rules = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *measure = podium_subject_dup_comparable_name (subject);
  g_autofree char *list = NULL;

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      const PodiumTrial *trial = podium_series_get_trial (entry->series);
      g_autofree char *rule = g_utf8_strdown (get_ties (entry), -1);

      if (g_str_equal (trial->selector, first->selector)
          && g_str_equal (trial->train_set, first->train_set)
          && g_hash_table_add (rules, entry->subject.evaluation->ties))
        g_ptr_array_add (
            parts,
            g_strdup_printf ("%s (%s)",
                             podium_subject_format_comparable (subject, entry->mean).text, rule));
    }
  list = podium_join_words (parts);
  if (parts->len > 1)
    podium_exhibit_set_finding (
        exhibit, _ ("Depending on which solver gets a tied label, the mean %s of %s is %s."),
        measure, first->selector, list);
  return parts->len > 1;
}

static void
state_range (const PodiumSubject *subject, GArray *entries, PodiumExhibit *exhibit)
{
  const Entry *low = &g_array_index (entries, Entry, 0);
  const Entry *high = low;
  g_autofree char *measure = podium_subject_dup_comparable_name (subject);

  for (guint i = 1; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      low = entry->mean < low->mean ? entry : low;
      high = entry->mean >= high->mean ? entry : high;
    }
  podium_exhibit_set_finding (
      exhibit, _ ("The mean %s ranges from %s (%s in “%s”) to %s (%s in “%s”)."), measure,
      podium_subject_format_comparable (subject, low->mean).text,
      podium_series_get_trial (low->series)->selector, low->subject.evaluation->analysis,
      podium_subject_format_comparable (subject, high->mean).text,
      podium_series_get_trial (high->series)->selector, high->subject.evaluation->analysis);
}

static void
add_entry (const Entry *entry, gboolean opens, PodiumExhibit *exhibit)
{
  const PodiumSubject *subject = &entry->subject;
  const PodiumTrial *trial = podium_series_get_trial (entry->series);
  g_autoptr (GPtrArray) usual =
      podium_subject_dup_baseline (subject, entry->series, PODIUM_SINGLE_BEST);
  g_autoptr (GPtrArray) oracle =
      podium_subject_dup_baseline (subject, entry->series, PODIUM_ORACLE);
  PodiumSummary summary = summarise (subject, entry->series);
  g_autofree char *name =
      podium_evaluation_is_cold_start (subject->evaluation) ? g_strdup_printf (
          "%s · %s", trial->selector, podium_series_get_training (subject, entry->series))
                                                            : g_strdup (trial->selector);
  g_autofree char *group = g_strdup_printf ("%s · %s", subject->evaluation->analysis, name);

  podium_table_add_line (exhibit->table, -1)->opens = opens;
  podium_table_add_text (exhibit->table, subject->evaluation->analysis);
  podium_table_add_text (exhibit->table, name);
  podium_table_add_text (exhibit->table, get_ties (entry));
  podium_table_add_number (exhibit->table, entry->mean);
  podium_table_add_number (exhibit->table,
                           podium_series_get_mean (subject, usual, PODIUM_VALUE_COMPARABLE));
  podium_table_add_number (exhibit->table,
                           podium_series_get_mean (subject, oracle, PODIUM_VALUE_COMPARABLE));
  podium_table_add_interval (exhibit->table, summary.gap_closed);
  podium_table_add_number (exhibit->table, summary.rho);
  if (isnan (summary.gap_closed.value))
    return;
  if (exhibit->figure == NULL)
    exhibit->figure = PODIUM_FIGURE (podium_chart_new (_ ("Gap closed")));
  PODIUM_CHART (exhibit->figure)->decimals = 2;
  podium_chart_add_bar (PODIUM_CHART (exhibit->figure), group, 0, summary.gap_closed, NAN);
}

static void
build_analyses (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autofree char *measure = podium_subject_dup_comparable_title (subject);
  PodiumTable *table = exhibit->table;
  const Entry *list;

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0; i < subject->evaluations->len; i++)
    {
      PodiumSubject one = *subject;

      one.evaluation = subject->evaluations->pdata[i];
      add_entries (one, entries);
    }
  list = &g_array_index (entries, Entry, 0);
  podium_table_add_text_column (table, _ ("Analysis"));
  podium_table_add_text_column (table, _ ("Selector"));
  podium_table_add_text_column (table, _ ("Tied labels go to"));
  table->n_keys = 2;
  podium_subject_add_comparable_column (subject, table, measure, _ ("Selector"), list->mean);
  podium_subject_add_comparable_column (subject, table, measure, PODIUM_SINGLE_BEST, list->mean);
  podium_subject_add_comparable_column (subject, table, measure, PODIUM_ORACLE, list->mean);
  podium_table_add_gap_columns (table);
  podium_table_add_column (table, NULL, "ρ", PODIUM_FORMAT_FIXED, 3);
  for (guint i = 0; i < entries->len; i++)
    add_entry (list + i, i > 0 && list[i].subject.evaluation != list[i - 1].subject.evaluation,
               exhibit);
  if (!state_tie_rules (subject, entries, exhibit))
    state_range (subject, entries, exhibit);
  podium_exhibit_add_note (exhibit,
                           _ ("Each analysis is taken at its lowest rate of missing results. "
                              "A gap closed of 0 is the single best solver, and 1 the oracle."));
}

const PodiumViewKind podium_analyses_view = {
  .id = "analyses",
  .title = N_ ("Analyses Compared"),
  .summary = N_ ("The selectors of all analyses, which may differ in features or tie rule"),
  .section = PODIUM_SECTION_SELECTORS,
  .options = PODIUM_WITH (PART),
  .exported = PODIUM_WITH (PART),
  .suits = suits_analyses,
  .build = build_analyses,
};
