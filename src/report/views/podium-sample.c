#include "report/views/podium-sample.h"

#include "report/podium-words.h"
#include "stats/podium-ranks.h"

#include <glib/gi18n.h>
#include <math.h>

/* Run times below this are noise, and some are recorded as 0. */
#define MIN_SECONDS 0.01

double
podium_scenario_get_gap (PodiumScenario *self, double cost, double best)
{
  if (self->cutoff > 0)
    return isnan (cost) ? cost : fmax (cost, MIN_SECONDS) / fmax (best, MIN_SECONDS) - 1;
  if (best == 0)
    return isnan (cost) ? cost : cost != 0;
  return (cost - best) / fabs (best);
}

gboolean
podium_scenario_has_sizes (PodiumScenario *self)
{
  for (int row = 1; row < self->n_rows; row++)
    if (self->rows[row].size != self->rows[0].size)
      return TRUE;
  return FALSE;
}

gboolean
podium_scenario_has_budgets (PodiumScenario *self)
{
  for (int row = 1; row < self->n_rows; row++)
    if (!g_str_equal (self->rows[row].budget, self->rows[0].budget))
      return TRUE;
  return FALSE;
}

static gboolean
was_run_on (PodiumScenario *self, int solver, const PodiumProblem *problem)
{
  for (int row = 0; row < self->n_rows; row++)
    if (self->rows[row].problem == problem
        && self->statuses[(gsize) row * self->n_solvers + solver] != PODIUM_STATUS_NOT_RUN)
      return TRUE;
  return FALSE;
}

gboolean
podium_scenario_separates_solvers (PodiumScenario *self)
{
  for (int row = 1; row < self->n_rows; row++)
    {
      const PodiumRow *before = &self->rows[row - 1];
      const PodiumRow *after = &self->rows[row];

      if (before->problem == after->problem || g_str_equal (before->set, after->set))
        continue;
      for (int solver = 0; solver < self->n_solvers; solver++)
        if (was_run_on (self, solver, before->problem) != was_run_on (self, solver, after->problem))
          return TRUE;
    }
  return FALSE;
}

gboolean
podium_subject_has_results (const PodiumSubject *self)
{
  for (gsize i = 0; i < (gsize) self->scenario->n_rows * self->scenario->n_solvers; i++)
    if (self->scenario->statuses[i] != PODIUM_STATUS_NOT_RUN)
      return TRUE;
  return FALSE;
}

gboolean
podium_subject_has_rivals (const PodiumSubject *self)
{
  return self->scenario->n_solvers > 1 && podium_subject_has_results (self);
}

char *
podium_scenario_dup_measure_title (PodiumScenario *self, const int *rows, int count)
{
  g_autoptr (GPtrArray) conventions = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  for (int i = 0; i < count; i++)
    if (!g_ptr_array_find_with_equal_func (conventions, self->rows[rows[i]].convention, g_str_equal,
                                           NULL))
      g_ptr_array_add (conventions, self->rows[rows[i]].convention);
  list = g_strjoinv (", ", (GStrv) conventions->pdata);
  return podium_dup_measure_title (self->measure, list);
}

static gboolean
is_a (const PodiumRow *row, const PodiumProblem *problem)
{
  return row->problem != NULL && podium_problem_is_a (row->problem, problem);
}

int
podium_row_get_size (const PodiumRow *row)
{
  return row->size - (is_a (row, &podium_problem_vrp) ? 1 : 0);
}

static const char *
get_size_title (const PodiumRow *row)
{
  return is_a (row, &podium_problem_vrp)   ? _ ("Customers")
         : is_a (row, &podium_problem_tsp) ? _ ("Cities")
         : is_a (row, &podium_problem_bpp) ? _ ("Items")
                                           : _ ("Size");
}

const char *
podium_scenario_get_size_title (PodiumScenario *self, const int *rows, int count)
{
  const char *title = count > 0 ? get_size_title (&self->rows[rows[0]]) : _ ("Size");

  for (int i = 1; i < count; i++)
    if (self->rows[rows[i]].problem != self->rows[rows[i - 1]].problem
        && !g_str_equal (title, get_size_title (&self->rows[rows[i]])))
      return _ ("Size");
  return title;
}

double
podium_subject_get_agreement (const PodiumSubject *self, int row)
{
  PodiumScenario *scenario = self->scenario;
  gsize start = (gsize) row * scenario->n_solvers;
  PodiumSpearman agreement;

  if (scenario->halves[0] == NULL)
    return NAN;
  agreement = podium_spearman (scenario->halves[0] + start, scenario->halves[1] + start,
                               scenario->n_solvers);
  return podium_subject_has (self, PODIUM_OPTION_FORMULA, "differences") ? agreement.formula
                                                                         : agreement.rho;
}

static gboolean
is_chosen (const PodiumSubject *subject, PodiumOption option, const char *value)
{
  return podium_subject_allows (subject, option, value) || podium_subject_has (subject, option, "");
}

static void
add_row (PodiumSample *self, int row)
{
  gsize start = (gsize) self->n_rows * self->n_solvers;
  double *costs = self->costs + start;
  double best = NAN;

  podium_scenario_get_costs (self->scenario, row, costs);
  for (int solver = 0; solver < self->n_solvers; solver++)
    best = fmin (best, costs[solver]);
  if (isnan (best))
    return;
  for (int solver = 0; solver < self->n_solvers; solver++)
    self->gaps[start + solver] = podium_scenario_get_gap (self->scenario, costs[solver], best);
  podium_rank (costs, self->n_solvers, self->ranks + start);
  self->rows[self->n_rows++] = row;
}

PodiumSample *
podium_sample_new (const PodiumSubject *subject)
{
  PodiumScenario *scenario = subject->scenario;
  gsize n_cells = (gsize) scenario->n_rows * scenario->n_solvers;
  g_autoptr (GHashTable) set_of_group = g_hash_table_new (g_str_hash, g_str_equal);
  PodiumSample *self = g_new (PodiumSample, 1);

  *self = (PodiumSample){ scenario,
                          0,
                          scenario->n_solvers,
                          g_new (int, scenario->n_rows),
                          g_new (double, n_cells),
                          g_new (double, n_cells),
                          g_new (double, n_cells) };
  for (int row = 0; row < scenario->n_rows; row++)
    {
      const PodiumRow *about = &scenario->rows[row];
      const char *first_set = g_hash_table_lookup (set_of_group, about->group);

      if (!is_chosen (subject, PODIUM_OPTION_SET, about->set)
          || !is_chosen (subject, PODIUM_OPTION_BUDGET, about->budget)
          || (first_set != NULL && !g_str_equal (first_set, about->set)))
        continue;
      g_hash_table_insert (set_of_group, about->group, about->set);
      add_row (self, row);
    }
  return self;
}

void
podium_sample_free (PodiumSample *self)
{
  g_free (self->rows);
  g_free (self->costs);
  g_free (self->gaps);
  g_free (self->ranks);
  g_free (self);
}

double *
podium_sample_dup_column (const PodiumSample *self, const double *matrix, int solver)
{
  double *column = g_new (double, self->n_rows);

  for (int i = 0; i < self->n_rows; i++)
    column[i] = matrix[(gsize) i * self->n_solvers + solver];
  return column;
}

double
podium_sample_get_mean (const PodiumSample *self, const double *matrix, int solver)
{
  g_autofree double *column = podium_sample_dup_column (self, matrix, solver);

  return podium_mean (column, self->n_rows);
}

int *
podium_sample_dup_order (const PodiumSample *self)
{
  g_autofree double *means = g_new (double, self->n_solvers);
  int *order = g_new (int, self->n_solvers);

  for (int solver = 0; solver < self->n_solvers; solver++)
    means[solver] = podium_sample_get_mean (self, self->ranks, solver);
  podium_sort_order (means, self->n_solvers, order);
  return order;
}

gboolean
podium_sample_is_best (const PodiumSample *self, int position, int solver)
{
  const double *costs = self->costs + (gsize) position * self->n_solvers;

  for (int other = 0; other < self->n_solvers; other++)
    if (costs[other] < costs[solver])
      return FALSE;
  return !isnan (costs[solver]);
}

int
podium_sample_find_best (const PodiumSample *self, int position, const int *order)
{
  const double *costs = self->costs + (gsize) position * self->n_solvers;
  int best = order[0];

  for (int i = 1; i < self->n_solvers; i++)
    if (isnan (costs[best]) || costs[order[i]] < costs[best])
      best = order[i];
  return best;
}

gboolean
podium_sample_note_empty (const PodiumSample *self, PodiumExhibit *exhibit)
{
  if (self->n_rows > 0)
    return FALSE;
  podium_exhibit_set_finding (exhibit, _ ("No solver has a result on these instances."));
  podium_table_add_text_column (exhibit->table, _ ("Instance"));
  return TRUE;
}
