/* Each selector against the single best solver. */

#include "report/views/podium-series.h"
#include "report/views/podium-views.h"
#include "stats/podium-significance.h"

#include <math.h>

typedef struct
{
  const PodiumTrial *trial;
  double mean;
  double difference;
  PodiumTestResult paired; /* its effect is positive when the selector is better */
  PodiumTestResult unpaired;
} Test;

/* The columns that tell the tests apart. */
typedef struct
{
  gboolean mechanisms;
  gboolean rates;
  gboolean treatments;
  gboolean seeds;
} Keys;

static gboolean
suits (const PodiumSubject *subject)
{
  return podium_evaluation_has_gap (subject->evaluation);
}

static void
add_test (const PodiumSubject *subject, GPtrArray *series, const PodiumValues *usual, GArray *tests)
{
  g_autoptr (PodiumValues) own =
      podium_series_dup_values (subject, series, PODIUM_VALUE_COMPARABLE);
  Test test = {
    podium_series_get_trial (series),
    podium_mean (own->values, own->count),
    .paired =
        podium_signed_rank_test (own->values, usual->values, own->count, PODIUM_TEST_AUTOMATIC),
    .unpaired = podium_rank_sum_test (own->values, own->count, usual->values, usual->count,
                                      PODIUM_TEST_AUTOMATIC),
  };

  for (int i = 0; i < own->count; i++)
    own->values[i] -= usual->values[i];
  test.difference = podium_mean (own->values, own->count);
  if (podium_subject_prefers_lower (subject))
    test.paired.effect = 0 - test.paired.effect;
  g_array_append_val (tests, test);
}

static GArray *
run_tests (const PodiumSubject *subject, GPtrArray *all, GPtrArray *baseline, Keys *keys)
{
  g_autoptr (PodiumValues) usual =
      podium_series_dup_values (subject, baseline, PODIUM_VALUE_COMPARABLE);
  const PodiumTrial *first = podium_series_get_trial (all->pdata[0]);
  GArray *tests = g_array_new (FALSE, FALSE, sizeof (Test));

  *keys = (Keys){ .seeds = podium_subject_has (subject, PODIUM_OPTION_SEEDS, "each-seed") };
  for (guint i = 0; i < all->len; i++)
    {
      GPtrArray *series = all->pdata[i];
      const PodiumTrial *trial = podium_series_get_trial (series);

      keys->mechanisms |= !g_str_equal (trial->missing, first->missing);
      keys->rates |= trial->rate > 0;
      keys->treatments |= !g_str_equal (trial->treatment, first->treatment);
      if (!keys->seeds)
        add_test (subject, series, usual, tests);
      for (guint seed = 0; seed < series->len && keys->seeds; seed++)
        {
          g_autoptr (GPtrArray) single = podium_series_new_single (series->pdata[seed]);

          add_test (subject, single, usual, tests);
        }
    }
  return tests;
}

static void
add_columns (const PodiumSubject *subject, Keys keys, double typical, PodiumTable *table)
{
  g_autofree char *measure = podium_subject_dup_comparable_title (subject);

  podium_table_add_text_column (table, _ ("Selector"));
  if (keys.mechanisms)
    podium_table_add_text_column (table, _ ("Mechanism"));
  if (keys.rates)
    podium_table_add_column (table, NULL, _ ("Missing"), PODIUM_FORMAT_RATE, 0);
  if (keys.treatments)
    podium_table_add_text_column (table, _ ("Treatment"));
  if (keys.seeds)
    podium_table_add_column (table, NULL, _ ("Seed"), PODIUM_FORMAT_FIXED, 0);
  table->n_keys = (int) table->columns->len;
  podium_subject_add_comparable_column (subject, table, measure, _ ("Mean"), typical);
  podium_subject_add_comparable_column (subject, table, measure, _ ("Change"), typical);
  podium_table_add_column (table, _ ("Signed-rank"), _ ("Effect"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (table, _ ("Signed-rank"), "p", PODIUM_FORMAT_P, 0);
  podium_table_add_column (table, _ ("Signed-rank"), _ ("Holm"), PODIUM_FORMAT_P, 0);
  podium_table_add_column (table, _ ("Rank-sum"), "p", PODIUM_FORMAT_P, 0);
}

static void
add_line (const Test *test, Keys keys, double holm, gboolean significant, PodiumTable *table)
{
  podium_table_add_line (table, -1);
  podium_table_add_text (table, test->trial->selector);
  if (keys.mechanisms)
    podium_table_add_text (table, test->trial->missing);
  if (keys.rates)
    podium_table_add_number (table, test->trial->rate);
  if (keys.treatments)
    podium_table_add_text (table, test->trial->treatment);
  if (keys.seeds)
    podium_table_add_number (table, test->trial->seed);
  podium_table_add_number (table, test->mean);
  podium_table_add_number (table, test->difference);
  podium_table_add_number (table, test->paired.effect);
  podium_table_add_number (table, test->paired.p);
  podium_table_add_number (table, holm)->strong = significant;
  podium_table_add_number (table, test->unpaired.p);
}

static void
build (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_distinct_series (subject);
  g_autoptr (GPtrArray) usual =
      podium_subject_dup_baseline (subject, all->pdata[0], PODIUM_SINGLE_BEST);
  double alpha = podium_subject_get_number (subject, PODIUM_OPTION_ALPHA);
  Keys keys;
  g_autoptr (GArray) tests = run_tests (subject, all, usual, &keys);
  g_autofree double *holm = g_new (double, tests->len);
  int n_better = 0;
  int n_worse = 0;

  for (guint i = 0; i < tests->len; i++)
    holm[i] = g_array_index (tests, Test, i).paired.p;
  podium_holm (holm, (int) tests->len, holm);
  add_columns (subject, keys, g_array_index (tests, Test, 0).mean, exhibit->table);
  for (guint i = 0; i < tests->len; i++)
    {
      const Test *test = &g_array_index (tests, Test, i);

      add_line (test, keys, holm[i], holm[i] < alpha, exhibit->table);
      n_better += holm[i] < alpha && test->paired.effect > 0;
      n_worse += holm[i] < alpha && test->paired.effect < 0;
    }
  if (n_better + n_worse == 0)
    podium_exhibit_set_finding (
        exhibit,
        _ ("No selector differs significantly from the single best solver (%s) at the %s level."),
        podium_series_get_solver (subject, usual), podium_number_rate (alpha).text);
  else
    podium_exhibit_set_finding (
        exhibit,
        ngettext (
            "In %u test against the single best solver (%s), at the %s level, the selector is "
            "better in %d and worse in %d.",
            "In %u tests against the single best solver (%s), at the %s level after Holm’s "
            "correction, the selector is better in %d and worse in %d.",
            tests->len),
        tests->len, podium_series_get_solver (subject, usual), podium_number_rate (alpha).text,
        n_better, n_worse);
  podium_exhibit_add_note (exhibit, _ ("The tests are two-sided. The effect is the rank-biserial "
                                       "correlation, positive where the selector is better. “Not "
                                       "significant” does not mean “equivalent”."));
  if (!keys.seeds && ((GPtrArray *) all->pdata[0])->len > 1)
    podium_exhibit_add_note (exhibit, _ ("Results are averaged over the seeds, so one seed’s bad "
                                         "choice counts as a loss on that instance."));
  podium_subject_note_overlap (subject, usual, exhibit);
}

const PodiumViewKind podium_wilcoxon_view = {
  .id = "wilcoxon",
  .title = N_ ("Wilcoxon Tests"),
  .summary = N_ ("Whether each selector differs from the single best solver"),
  .section = PODIUM_SECTION_SELECTORS,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (PART)
             | PODIUM_WITH (SEEDS) | PODIUM_WITH (ALPHA),
  .exported =
      PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TRAINING) | PODIUM_WITH (PART) | PODIUM_WITH (SEEDS),
  .suits = suits,
  .build = build,
};
