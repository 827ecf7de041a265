#pragma once

#include "report/figures/podium-axis.h"
#include "report/views/podium-subject.h"

/* What the views of an analysis share. A series is an array of the trials that differ only in
 * their seed. */

gboolean podium_evaluation_has_selectors (PodiumEvaluation *self);
/* Whether it has selectors, and the oracle leaves them something to gain. */
gboolean podium_evaluation_has_gap (PodiumEvaluation *self);
gboolean podium_evaluation_hides_results (PodiumEvaluation *self);
/* Whether it compares training sets, or trains on another problem than it tests. */
gboolean podium_evaluation_is_cold_start (PodiumEvaluation *self);
/* Whether some test instances are in the training set, and some are not. */
gboolean podium_evaluation_has_disjoint_part (PodiumEvaluation *self);

/* The series in @role that the options allow, in the order of the analysis. Where nothing is hidden
 * and conditions make no difference, a view without options for them can ask for one series only.
 */
GPtrArray *podium_subject_list_series (const PodiumSubject *self, PodiumRole role);
GPtrArray *podium_subject_list_distinct_series (const PodiumSubject *self);
/* The series of a baseline that was trained on the same set as @series. */
GPtrArray *
podium_subject_dup_baseline (const PodiumSubject *self, GPtrArray *series, const char *label);
PodiumRows podium_subject_get_rows (const PodiumSubject *self);
/* Says in the note how many test instances were in training, if any. */
void
podium_subject_note_overlap (const PodiumSubject *self, GPtrArray *series, PodiumExhibit *exhibit);

static inline const PodiumTrial *
podium_series_get_trial (GPtrArray *series)
{
  return series->pdata[0];
}

static inline const PodiumDecision *
podium_trial_get_decision (const PodiumTrial *trial, guint position)
{
  return &g_array_index (trial->decisions, PodiumDecision, position);
}

GPtrArray *podium_series_new_single (const PodiumTrial *trial);
/* The problem that it was trained on or, where that does not tell them apart, the set. */
const char *podium_series_get_training (const PodiumSubject *subject, GPtrArray *series);
/* The solver that it always chooses, or else its label. */
const char *podium_series_get_solver (const PodiumSubject *subject, GPtrArray *series);

typedef enum
{
  PODIUM_VALUE_SCORE,
  PODIUM_VALUE_GAP,        /* to the instance's best result */
  PODIUM_VALUE_COMPARABLE, /* the score or, where instances differ in scale, the gap */
  PODIUM_VALUE_IS_BEST,
  PODIUM_VALUE_SECONDS, /* of the chosen solver */
  PODIUM_VALUE_RHO,     /* by the formula that the options name */
} PodiumValue;

/* One number for each test instance that the options allow, averaged over the seeds. */
typedef struct
{
  int count;
  int *rows;
  double *values;
} PodiumValues;

PodiumValues *
podium_series_dup_values (const PodiumSubject *subject, GPtrArray *series, PodiumValue what);
double podium_series_get_mean (const PodiumSubject *subject, GPtrArray *series, PodiumValue what);
void podium_values_free (PodiumValues *values);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumValues, podium_values_free)

/* The heading of comparable values, and whether they are gaps and better when lower. */
char *podium_subject_dup_comparable_title (const PodiumSubject *self);
gboolean podium_subject_compares_gaps (const PodiumSubject *self);
gboolean podium_subject_prefers_lower (const PodiumSubject *self);
PodiumNumber podium_subject_format_comparable (const PodiumSubject *self, double value);
/* @typical is a value that tells how many decimals are worth showing. */
void podium_subject_add_comparable_column (const PodiumSubject *self,
                                           PodiumTable *table,
                                           const char *group,
                                           const char *title,
                                           double typical);
/* The same heading, for use within a sentence. */
char *podium_subject_dup_comparable_name (const PodiumSubject *self);

GPtrArray *podium_subject_find_best_series (const PodiumSubject *self, GPtrArray *all);
/* For a legend: it names the solver, if it is always the same. */
char *podium_subject_dup_single_best_title (const PodiumSubject *self, GPtrArray *series);
/* Three columns, for an interval. */
void podium_table_add_gap_columns (PodiumTable *self);
