#include "selection/podium-summarise.h"

#include <math.h>

PodiumTrial *
podium_evaluation_find_trial (PodiumEvaluation *self,
                              PodiumRole role,
                              const char *label,
                              const char *train_set)
{
  for (guint i = 0; i < self->trials->len; i++)
    {
      PodiumTrial *trial = self->trials->pdata[i];

      if (trial->role == role && g_str_equal (trial->selector, label)
          && g_str_equal (trial->train_set, train_set))
        return trial;
    }
  return NULL;
}

GPtrArray *
podium_evaluation_list_repeats (PodiumEvaluation *self, const PodiumTrial *trial)
{
  GPtrArray *repeats = g_ptr_array_new ();

  for (guint i = 0; i < self->trials->len; i++)
    {
      PodiumTrial *other = self->trials->pdata[i];

      if (other->role == trial->role && other->rate == trial->rate
          && g_str_equal (other->selector, trial->selector)
          && g_str_equal (other->train_set, trial->train_set)
          && g_str_equal (other->missing, trial->missing)
          && g_str_equal (other->treatment, trial->treatment))
        g_ptr_array_add (repeats, other);
    }
  return repeats;
}

static const PodiumDecision *
get_decision (const PodiumTrial *trial, guint position)
{
  return &g_array_index (trial->decisions, PodiumDecision, position);
}

static gboolean
counts (const PodiumDecision *decision, PodiumRows rows)
{
  return rows == PODIUM_ROWS_ALL || !decision->seen;
}

static double
get_mean (const PodiumTrial *trial, PodiumRows rows, glong offset)
{
  g_autofree double *values = g_new (double, trial->decisions->len);
  int count = 0;

  for (guint i = 0; i < trial->decisions->len; i++)
    if (counts (get_decision (trial, i), rows))
      values[count++] = G_STRUCT_MEMBER (double, get_decision (trial, i), offset);
  return podium_mean (values, count);
}

double
podium_trial_get_mean_score (const PodiumTrial *self, PodiumRows rows)
{
  return get_mean (self, rows, G_STRUCT_OFFSET (PodiumDecision, score));
}

double
podium_trial_get_mean_rho (const PodiumTrial *self, PodiumRows rows)
{
  return get_mean (self, rows, G_STRUCT_OFFSET (PodiumDecision, rho));
}

/* The mean score of one row over the trials whose choice was run there. */
static double
get_row_score (GPtrArray *trials, guint position)
{
  double sum = 0;
  int count = 0;

  for (guint i = 0; i < trials->len; i++)
    if (!isnan (get_decision (trials->pdata[i], position)->score))
      {
        sum += get_decision (trials->pdata[i], position)->score;
        count++;
      }
  return count > 0 ? sum / count : (double) NAN;
}

/* Fills in all but rho and the gap closed, for which it gives each counted row's gain over the
 * single best solver and the oracle's. */
static PodiumSummary
compare (PodiumEvaluation *self, GPtrArray *trials, PodiumRows rows, double *gains, double *gaps)
{
  const char *set = ((const PodiumTrial *) trials->pdata[0])->train_set;
  PodiumTrial *single_best =
      podium_evaluation_find_trial (self, PODIUM_ROLE_BASELINE, PODIUM_SINGLE_BEST, set);
  PodiumTrial *oracle =
      podium_evaluation_find_trial (self, PODIUM_ROLE_BASELINE, PODIUM_ORACLE, set);
  gboolean is_relative = podium_scenario_is_relative (self->scenario);
  PodiumSummary summary = { 0 };

  for (guint i = 0; i < oracle->decisions->len; i++)
    {
      double score = get_row_score (trials, i);
      double usual = get_decision (single_best, i)->score;
      double best = get_decision (oracle, i)->score;
      double unit = is_relative && best > 0 ? best : 1;

      if (!counts (get_decision (oracle, i), rows))
        continue;
      if (isnan (score + usual))
        {
          summary.n_unknown++;
          continue;
        }
      summary.score += score;
      summary.single_best += usual;
      summary.oracle += best;
      gains[summary.n_rows] = podium_scenario_apply_sign (self->scenario, usual - score) / unit;
      gaps[summary.n_rows++] = podium_scenario_apply_sign (self->scenario, usual - best) / unit;
    }
  summary.score /= summary.n_rows;
  summary.single_best /= summary.n_rows;
  summary.oracle /= summary.n_rows;
  return summary;
}

PodiumSummary
podium_evaluation_summarise (PodiumEvaluation *self, GPtrArray *trials, PodiumRows rows)
{
  g_autofree double *gains = g_new (double, self->scenario->n_rows);
  g_autofree double *gaps = g_new (double, self->scenario->n_rows);
  g_autofree double *rhos = g_new (double, trials->len);
  PodiumSummary summary = compare (self, trials, rows, gains, gaps);

  for (guint i = 0; i < trials->len; i++)
    rhos[i] = podium_trial_get_mean_rho (trials->pdata[i], rows);
  summary.rho = podium_mean (rhos, trials->len);
  summary.gap_closed = podium_bootstrap_ratio (gains, gaps, summary.n_rows, 1);
  return summary;
}

double
podium_evaluation_get_gap_closed (PodiumEvaluation *self, const PodiumTrial *trial, PodiumRows rows)
{
  g_autofree double *gains = g_new (double, self->scenario->n_rows);
  g_autofree double *gaps = g_new (double, self->scenario->n_rows);
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();
  double gap;
  int count;

  g_ptr_array_add (trials, (gpointer) trial);
  count = compare (self, trials, rows, gains, gaps).n_rows;
  gap = podium_mean (gaps, count);
  return gap > 0 ? podium_mean (gains, count) / gap : (double) NAN;
}
