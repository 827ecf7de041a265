#include "selection/podium-completion.h"

#include "base/podium-random.h"
#include "stats/podium-summary.h"

#include <math.h>

#define N_TREES 100
#define SMALLEST_NODE 8
#define MAX_DRAWN 20000

/* How fast a donor loses weight as its results differ, in units of their variance. */
#define STRICTNESS 4
#define LEAST_LIKENESS 1e-9

typedef struct
{
  const PodiumLesson *lesson;
  int first_point;
  int n_copies;
  const PodiumMatrix *levels;    /* the lesson's additive costs */
  const PodiumMatrix *estimates; /* the same without gaps */
  double variance;
  PodiumMatrix *completions;
} Completer;

/* Weighs each donor by how close its results are to those known of @row. @shifts gets how much
 * higher those are. */
static void
weigh_donors (const Completer *self, int row, PodiumNeighbourhood *donors, double *shifts)
{
  const double *known = podium_matrix_row (self->levels, row);

  for (int i = 0; i < donors->count; i++)
    {
      const double *other = podium_matrix_row (self->estimates, donors->examples[i]);
      double sum = 0, squares = 0, count = 0;

      for (int j = 0; j < self->levels->n_columns; j++)
        if (!isnan (known[j]))
          {
            sum += known[j] - other[j];
            squares += (known[j] - other[j]) * (known[j] - other[j]);
            count++;
          }
      shifts[i] = sum / count;
      donors->weights[i] *=
          LEAST_LIKENESS + exp (-STRICTNESS * squares / (self->variance * sqrt (count)));
    }
}

/* Systematic sampling, so that a few copies cover the donors well. A run time is taken as it is,
 * to keep timeouts whole; another result moves to the level of its new row. */
static void
fill_gap (const Completer *self,
          int row,
          int solver,
          const PodiumNeighbourhood *donors,
          const double *shifts,
          PodiumRandom *random)
{
  const PodiumMatrix *costs = self->lesson->costs;
  int turn = podium_random_below (random, self->n_copies), n_drawn = 0;
  double start = podium_random_unit (random), total = 0, passed = 0;

  for (int i = 0; i < donors->count; i++)
    total +=
        isnan (podium_matrix_row (costs, donors->examples[i])[solver]) ? 0 : donors->weights[i];
  for (int i = 0; i < donors->count; i++)
    {
      double cost = podium_matrix_row (costs, donors->examples[i])[solver];

      if (isnan (cost))
        continue;
      passed += donors->weights[i];
      for (; n_drawn < self->n_copies && (n_drawn + start) * total <= passed * self->n_copies;
           n_drawn++)
        podium_matrix_row (self->completions,
                           row * self->n_copies + (turn + n_drawn) % self->n_copies)[solver] =
            self->lesson->cutoff > 0 ? cost : cost + shifts[i];
    }
}

static void
complete_row (int point, PodiumNeighbourhood *donors, gpointer user_data)
{
  const Completer *self = user_data;
  int row = point - self->first_point;
  PodiumRandom random =
      podium_random_from_seed (podium_seed_mix (self->lesson->conditions.seed, row));
  g_autofree double *shifts = g_new0 (double, donors->count);

  weigh_donors (self, row, donors, shifts);
  for (int solver = 0; solver < self->levels->n_columns; solver++)
    if (isnan (podium_matrix_row (self->levels, row)[solver]))
      fill_gap (self, row, solver, donors, shifts, &random);
}

/* A gap for which no donor turns up keeps its estimate. */
static PodiumMatrix *
start_from_estimates (const PodiumLesson *lesson, const PodiumMatrix *estimates, int n_copies)
{
  PodiumMatrix *completions =
      podium_matrix_new (estimates->n_rows * n_copies, estimates->n_columns);

  for (int line = 0; line < completions->n_rows; line++)
    for (int j = 0; j < completions->n_columns; j++)
      {
        double cost = podium_matrix_row (lesson->costs, line / n_copies)[j];

        podium_matrix_row (completions, line)[j] =
            isnan (cost) ? podium_lesson_undo_additive (
                lesson, podium_matrix_row (estimates, line / n_copies)[j])
                         : cost;
      }
  return completions;
}

static double
get_mean_variance (const PodiumMatrix *matrix)
{
  g_autofree double *column = g_new (double, matrix->n_rows);
  double sum = 0;

  for (int j = 0; j < matrix->n_columns; j++)
    {
      podium_matrix_get_column (matrix, j, column);
      sum += pow (podium_standard_deviation (column, matrix->n_rows), 2);
    }
  return sum > 0 ? sum / matrix->n_columns : 1;
}

PodiumMatrix *
podium_lesson_draw_completions (const PodiumLesson *self,
                                const PodiumLayouts *layouts,
                                int n_copies,
                                PodiumWork *work)
{
  g_autoptr (PodiumMatrix) levels = podium_lesson_dup_additive_costs (self);
  g_autoptr (PodiumMatrix) estimates = podium_matrix_copy (levels);
  PodiumTreeOptions options = {
    .n_trees = N_TREES,
    .n_tried = MAX (1, layouts->n_features / 3),
    .smallest_node = SMALLEST_NODE,
    .seed = podium_seed_mix_text (self->conditions.seed, "donors"),
    .share = 0.6,
    .max_drawn = MAX_DRAWN,
    .n_checked = levels->n_rows,
  };
  g_autoptr (PodiumTrees) forest = podium_trees_grow (layouts, levels, &options, work);
  Completer completer = { self,   layouts->n_queries, n_copies,
                          levels, estimates,          get_mean_variance (levels) };

  podium_matrix_estimate_gaps (estimates);
  completer.completions = start_from_estimates (self, estimates, n_copies);
  podium_trees_visit ((PodiumTrees *[]){ forest, NULL }, layouts->n_queries, levels->n_rows,
                      complete_row, &completer, work);
  return completer.completions;
}
