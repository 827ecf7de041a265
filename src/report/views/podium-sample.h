#pragma once

#include "report/views/podium-subject.h"

/* What the views of a scenario share. */

/* How far @cost lies above @best, as a share of it. Both are costs: lower is better. */
double podium_scenario_get_gap (PodiumScenario *self, double cost, double best);
gboolean podium_scenario_has_sizes (PodiumScenario *self);
gboolean podium_scenario_has_budgets (PodiumScenario *self);
/* Whether it has sets of problems that different solvers take, which do not compare as one. */
gboolean podium_scenario_separates_solvers (PodiumScenario *self);
gboolean podium_subject_has_results (const PodiumSubject *self);
gboolean podium_subject_has_rivals (const PodiumSubject *self);

/* The measure as a heading, with the roundings of these rows. */
char *podium_scenario_dup_measure_title (PodiumScenario *self, const int *rows, int count);
/* The size that people call an instance by: without its depot. */
int podium_row_get_size (const PodiumRow *row);
const char *podium_scenario_get_size_title (PodiumScenario *self, const int *rows, int count);
/* The agreement between the rankings of a row's two halves of repetitions, or NAN. */
double podium_subject_get_agreement (const PodiumSubject *self, int row);

/* The rows that the options allow and that have a result; an instance in two sets counts once. */
typedef struct
{
  PodiumScenario *scenario;
  int n_rows;
  int n_solvers;
  int *rows;
  double *costs; /* one line a row, with failures penalised and NAN for what was not run */
  double *gaps;  /* the same, to the row's best */
  double *ranks;
} PodiumSample;

PodiumSample *podium_sample_new (const PodiumSubject *subject);
void podium_sample_free (PodiumSample *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumSample, podium_sample_free)

/* One solver's values from one of the three matrices. */
double *podium_sample_dup_column (const PodiumSample *self, const double *matrix, int solver);
double podium_sample_get_mean (const PodiumSample *self, const double *matrix, int solver);
/* The solvers by their mean rank. */
int *podium_sample_dup_order (const PodiumSample *self);
gboolean podium_sample_is_best (const PodiumSample *self, int position, int solver);
/* The best solver of a row; of tied ones, the first in @order. */
int podium_sample_find_best (const PodiumSample *self, int position, const int *order);
/* Says so, and returns TRUE, if it has no rows. */
gboolean podium_sample_note_empty (const PodiumSample *self, PodiumExhibit *exhibit);
