#pragma once

#include "selection/podium-missing.h"

/* Which solver labels a row on which several are best. It follows the order of its choices. */
typedef enum
{
  PODIUM_TIES_BEST_MEAN,
  PODIUM_TIES_FIRST,
  PODIUM_TIES_RANDOM,
} PodiumTies;

extern const PodiumChoice podium_tie_rules[];

/* The circumstances of one training. All zeros are those of ordinary use. */
typedef struct
{
  PodiumMask mask;
  PodiumTreatment treatment;
  PodiumTies ties;
  gboolean may_schedule;
  guint64 seed;
} PodiumConditions;

/* All that a selector is told. The rows to decide are only features here, so their results cannot
 * reach it. */
typedef struct
{
  PodiumConditions conditions;
  double cutoff; /* above 0 when costs are penalised run times */

  PodiumMatrix *costs;    /* lower is better; NAN is unknown, but no row or solver is all NAN */
  PodiumMatrix *features; /* a line for each line of costs; no gaps, and no constant column */
  PodiumMatrix *queries;  /* the same features of the rows to decide */
  double *mean_costs;     /* by solver, up to a common constant */
  double *mean_ranks;

  GArray *rows; /* where lines, features and solvers are in the scenario */
  GArray *columns;
  GArray *solvers;
  GPtrArray *feature_names; /* borrowed strings */
  GPtrArray *solver_names;
} PodiumLesson;

/* @queries points to one line of the scenario's features for each row to decide. Gaps in features
 * become training medians. */
PodiumLesson *podium_lesson_new (const PodiumPool *pool,
                                 const PodiumConditions *conditions,
                                 GArray *columns,
                                 GPtrArray *queries);
void podium_lesson_free (PodiumLesson *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumLesson, podium_lesson_free)

/* Run times differ by factors, so they become logarithms; other results stay as they are. */
PodiumMatrix *podium_lesson_dup_additive_costs (const PodiumLesson *self);
double podium_lesson_undo_additive (const PodiumLesson *self, double value);
/* Each row's mid-ranks. Under the treatment "observed" a gap is ranked by an estimate; under "none"
 * it gets the middle rank. */
PodiumMatrix *podium_lesson_dup_ranks (const PodiumLesson *self);
/* The best solver of each row, with the same care for gaps. */
int *podium_lesson_dup_labels (const PodiumLesson *self);
