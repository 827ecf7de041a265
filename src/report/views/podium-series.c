#include "report/views/podium-series.h"

#include "base/podium-text.h"
#include "report/podium-words.h"
#include "report/views/podium-sample.h"

#include <glib/gi18n.h>
#include <math.h>

gboolean
podium_evaluation_has_selectors (PodiumEvaluation *self)
{
  for (guint i = 0; i < self->trials->len; i++)
    if (((PodiumTrial *) self->trials->pdata[i])->role == PODIUM_ROLE_SELECTOR)
      return TRUE;
  return FALSE;
}

gboolean
podium_evaluation_has_gap (PodiumEvaluation *self)
{
  for (guint i = 0; i < self->trials->len; i++)
    {
      const PodiumTrial *trial = self->trials->pdata[i];

      if (trial->role == PODIUM_ROLE_BASELINE
          && !isnan (podium_evaluation_get_gap_closed (self, trial, PODIUM_ROWS_ALL)))
        return podium_evaluation_has_selectors (self);
    }
  return FALSE;
}

gboolean
podium_evaluation_hides_results (PodiumEvaluation *self)
{
  for (guint i = 0; i < self->trials->len; i++)
    if (((PodiumTrial *) self->trials->pdata[i])->rate > 0)
      return TRUE;
  return FALSE;
}

gboolean
podium_evaluation_is_cold_start (PodiumEvaluation *self)
{
  for (guint i = 0; i < self->trials->len; i++)
    {
      const PodiumTrial *trial = self->trials->pdata[i];
      const PodiumProblem *tested =
          trial->decisions->len > 0
              ? self->scenario->rows[podium_trial_get_decision (trial, 0)->row].problem
              : NULL;

      if (!g_str_equal (trial->train_set, podium_series_get_trial (self->trials)->train_set)
          || (tested != NULL && !g_str_equal (tested->id, trial->trained_on)
              && podium_trial_get_decision (trial, 0)->fold == 0))
        return TRUE;
    }
  return FALSE;
}

static guint
count_seen (const PodiumTrial *trial)
{
  guint count = 0;

  for (guint i = 0; i < trial->decisions->len; i++)
    count += podium_trial_get_decision (trial, i)->seen != FALSE;
  return count;
}

gboolean
podium_evaluation_has_disjoint_part (PodiumEvaluation *self)
{
  for (guint i = 0; i < self->trials->len; i++)
    {
      const PodiumTrial *trial = self->trials->pdata[i];
      guint n_seen = trial->role == PODIUM_ROLE_BASELINE ? count_seen (trial) : 0;

      if (n_seen > 0 && n_seen < trial->decisions->len)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_allowed (const PodiumSubject *self, const PodiumTrial *trial)
{
  char rate[G_ASCII_DTOSTR_BUF_SIZE];

  if (!podium_subject_allows (self, PODIUM_OPTION_TRAINING, trial->train_set))
    return FALSE;
  return trial->role != PODIUM_ROLE_SELECTOR
         || (podium_subject_allows (self, PODIUM_OPTION_SELECTOR, trial->selector)
             && podium_subject_allows (self, PODIUM_OPTION_MISSING, trial->missing)
             && podium_subject_allows (self, PODIUM_OPTION_TREATMENT, trial->treatment)
             && podium_subject_allows (self, PODIUM_OPTION_RATE,
                                       podium_text_from_double (rate, trial->rate)));
}

GPtrArray *
podium_subject_list_series (const PodiumSubject *self, PodiumRole role)
{
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->evaluation->trials->len; i++)
    {
      const PodiumTrial *trial = self->evaluation->trials->pdata[i];
      GPtrArray *series;

      if (trial->role != role || g_hash_table_contains (listed, trial) || !is_allowed (self, trial))
        continue;
      series = podium_evaluation_list_repeats (self->evaluation, trial);
      for (guint seed = 0; seed < series->len; seed++)
        g_hash_table_add (listed, series->pdata[seed]);
      g_ptr_array_add (all, series);
    }
  return all;
}

static gboolean
are_twins (gconstpointer first, gconstpointer second)
{
  const GPtrArray *one = first;
  const GPtrArray *other = second;

  for (guint seed = 0; seed < one->len; seed++)
    {
      const PodiumTrial *a = one->pdata[seed];
      const PodiumTrial *b = other->pdata[MIN (seed, other->len - 1)];

      if (a->rate > 0 || b->rate > 0 || !g_str_equal (a->selector, b->selector)
          || !g_str_equal (a->train_set, b->train_set) || a->n_training_rows != b->n_training_rows)
        return FALSE;
      for (guint i = 0; i < a->decisions->len; i++)
        if (podium_trial_get_decision (a, i)->chosen != podium_trial_get_decision (b, i)->chosen)
          return FALSE;
    }
  return TRUE;
}

GPtrArray *
podium_subject_list_distinct_series (const PodiumSubject *self)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (self, PODIUM_ROLE_SELECTOR);
  GPtrArray *distinct = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < all->len; i++)
    if (!g_ptr_array_find_with_equal_func (distinct, all->pdata[i], are_twins, NULL))
      g_ptr_array_add (distinct, g_ptr_array_ref (all->pdata[i]));
  return distinct;
}

GPtrArray *
podium_series_new_single (const PodiumTrial *trial)
{
  GPtrArray *series = g_ptr_array_new ();

  g_ptr_array_add (series, (gpointer) trial);
  return series;
}

GPtrArray *
podium_subject_dup_baseline (const PodiumSubject *self, GPtrArray *series, const char *label)
{
  return podium_series_new_single (podium_evaluation_find_trial (
      self->evaluation, PODIUM_ROLE_BASELINE, label, podium_series_get_trial (series)->train_set));
}

PodiumRows
podium_subject_get_rows (const PodiumSubject *self)
{
  return podium_subject_has (self, PODIUM_OPTION_PART, "disjoint") ? PODIUM_ROWS_UNSEEN
                                                                   : PODIUM_ROWS_ALL;
}

void
podium_subject_note_overlap (const PodiumSubject *self, GPtrArray *series, PodiumExhibit *exhibit)
{
  guint n_seen = count_seen (podium_series_get_trial (series));

  if (n_seen == 0)
    return;
  if (podium_subject_get_rows (self) == PODIUM_ROWS_UNSEEN)
    podium_exhibit_add_note (
        exhibit,
        ngettext ("%u test instance that is in the training set is left out.",
                  "%u test instances that are in the training set are left out.", n_seen),
        n_seen);
  else
    podium_exhibit_add_note (exhibit,
                             ngettext ("%u of the test instances is in the training set too.",
                                       "%u of the test instances are in the training set too.",
                                       n_seen),
                             n_seen);
}

const char *
podium_series_get_training (const PodiumSubject *subject, GPtrArray *series)
{
  const PodiumTrial *trial = podium_series_get_trial (series);

  for (guint i = 0; i < subject->evaluation->trials->len; i++)
    {
      const PodiumTrial *other = subject->evaluation->trials->pdata[i];

      if (g_str_equal (other->trained_on, trial->trained_on)
          && !g_str_equal (other->train_set, trial->train_set))
        return trial->train_set;
    }
  if (*trial->trained_on != '\0')
    return podium_get_problem_title (trial->trained_on);
  return *trial->train_set != '\0' ? trial->train_set : _ ("other instances");
}

const char *
podium_series_get_solver (const PodiumSubject *subject, GPtrArray *series)
{
  const PodiumTrial *trial = podium_series_get_trial (series);

  for (guint i = 1; i < trial->decisions->len; i++)
    if (podium_trial_get_decision (trial, i)->chosen
        != podium_trial_get_decision (trial, 0)->chosen)
      return trial->selector;
  return subject->scenario->solvers[podium_trial_get_decision (trial, 0)->chosen];
}

static double
get_value (const PodiumSubject *subject,
           const PodiumDecision *decision,
           double best,
           PodiumValue what)
{
  PodiumScenario *scenario = subject->scenario;

  switch (what)
    {
    case PODIUM_VALUE_GAP:
      return podium_scenario_get_gap (scenario,
                                      podium_scenario_apply_sign (scenario, decision->score),
                                      podium_scenario_apply_sign (scenario, best));
    case PODIUM_VALUE_IS_BEST:
      return isnan (decision->score) ? (double) NAN : decision->score == best;
    case PODIUM_VALUE_SECONDS:
      return scenario->seconds[(gsize) decision->row * scenario->n_solvers + decision->chosen];
    case PODIUM_VALUE_RHO:
      return podium_subject_has (subject, PODIUM_OPTION_FORMULA, "differences")
                 ? decision->rho_formula
                 : decision->rho;
    default:
      return decision->score;
    }
}

PodiumValues *
podium_series_dup_values (const PodiumSubject *subject, GPtrArray *series, PodiumValue what)
{
  g_autoptr (GPtrArray) oracle = podium_subject_dup_baseline (subject, series, PODIUM_ORACLE);
  guint n_decisions = podium_series_get_trial (series)->decisions->len;
  g_autofree double *seeds = g_new (double, series->len);
  PodiumValues *values = g_new0 (PodiumValues, 1);

  if (what == PODIUM_VALUE_COMPARABLE)
    what = podium_subject_compares_gaps (subject) ? PODIUM_VALUE_GAP : PODIUM_VALUE_SCORE;
  values->rows = g_new (int, n_decisions);
  values->values = g_new (double, n_decisions);
  for (guint i = 0; i < n_decisions; i++)
    {
      const PodiumDecision *best = podium_trial_get_decision (podium_series_get_trial (oracle), i);
      gboolean alike = TRUE;

      if (best->seen && podium_subject_get_rows (subject) == PODIUM_ROWS_UNSEEN)
        continue;
      for (guint seed = 0; seed < series->len; seed++)
        {
          seeds[seed] = get_value (subject, podium_trial_get_decision (series->pdata[seed], i),
                                   best->score, what);
          alike &= seeds[seed] == seeds[0];
        }
      /* A mean of equal numbers can be off in its last bit, which a rank test would count. */
      values->values[values->count] = alike ? seeds[0] : podium_mean (seeds, (int) series->len);
      values->rows[values->count++] = best->row;
    }
  return values;
}

double
podium_series_get_mean (const PodiumSubject *subject, GPtrArray *series, PodiumValue what)
{
  g_autoptr (PodiumValues) values = podium_series_dup_values (subject, series, what);

  return podium_mean (values->values, values->count);
}

void
podium_values_free (PodiumValues *values)
{
  g_free (values->rows);
  g_free (values->values);
  g_free (values);
}

gboolean
podium_subject_compares_gaps (const PodiumSubject *self)
{
  return podium_scenario_is_relative (self->scenario);
}

gboolean
podium_subject_prefers_lower (const PodiumSubject *self)
{
  return podium_subject_compares_gaps (self) || !self->scenario->maximize;
}

char *
podium_subject_dup_comparable_title (const PodiumSubject *self)
{
  return podium_subject_compares_gaps (self)
             ? g_strdup (_ ("Gap to the best solver"))
             : podium_dup_measure_title (self->scenario->measure, "");
}

PodiumNumber
podium_subject_format_comparable (const PodiumSubject *self, double value)
{
  return podium_subject_compares_gaps (self)
             ? podium_number_percent (value, 2)
             : podium_number_fixed (value, podium_number_choose_decimals (value));
}

void
podium_subject_add_comparable_column (const PodiumSubject *self,
                                      PodiumTable *table,
                                      const char *group,
                                      const char *title,
                                      double typical)
{
  if (podium_subject_compares_gaps (self))
    podium_table_add_column (table, group, title, PODIUM_FORMAT_PERCENT, 2);
  else
    podium_table_add_column (table, group, title, PODIUM_FORMAT_FIXED,
                             podium_number_choose_decimals (typical));
}

char *
podium_subject_dup_comparable_name (const PodiumSubject *self)
{
  return podium_subject_compares_gaps (self) ? g_strdup (_ ("gap to the best solver"))
                                             : podium_dup_measure_name (self->scenario->measure);
}

GPtrArray *
podium_subject_find_best_series (const PodiumSubject *self, GPtrArray *all)
{
  GPtrArray *best = all->pdata[0];
  double lowest = INFINITY;

  for (guint i = 0; i < all->len; i++)
    {
      double cost = (podium_subject_prefers_lower (self) ? 1 : -1)
                    * podium_series_get_mean (self, all->pdata[i], PODIUM_VALUE_COMPARABLE);

      if (cost < lowest)
        {
          lowest = cost;
          best = all->pdata[i];
        }
    }
  return best;
}

char *
podium_subject_dup_single_best_title (const PodiumSubject *self, GPtrArray *series)
{
  g_autoptr (GPtrArray) usual = podium_subject_dup_baseline (self, series, PODIUM_SINGLE_BEST);
  const char *solver = podium_series_get_solver (self, usual);

  return g_str_equal (solver, PODIUM_SINGLE_BEST)
             ? g_strdup (_ ("Single best"))
             : g_strdup_printf (_ ("Single best (%s)"), solver);
}

void
podium_table_add_gap_columns (PodiumTable *self)
{
  podium_table_add_column (self, _ ("Gap closed"), _ ("Mean"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (self, _ ("Gap closed"), _ ("Low"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (self, _ ("Gap closed"), _ ("High"), PODIUM_FORMAT_FIXED, 2);
}
