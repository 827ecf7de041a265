#pragma once

#include "selection/podium-evaluation.h"
#include "stats/podium-summary.h"

typedef enum
{
  PODIUM_ROWS_ALL,
  PODIUM_ROWS_UNSEEN, /* only the test instances that are not in the training set */
} PodiumRows;

/* The first trial with this label for a training set, or NULL. */
PodiumTrial *podium_evaluation_find_trial (PodiumEvaluation *self,
                                           PodiumRole role,
                                           const char *label,
                                           const char *train_set);
/* The trials that differ from @trial only in their seed, itself included. They are borrowed. */
GPtrArray *podium_evaluation_list_repeats (PodiumEvaluation *self, const PodiumTrial *trial);

/* Means over the rows where they are defined. */
double podium_trial_get_mean_score (const PodiumTrial *self, PodiumRows rows);
double podium_trial_get_mean_rho (const PodiumTrial *self, PodiumRows rows);

/* Scores are in the measure's own sign, over the rows where all three are known. */
typedef struct
{
  int n_rows;
  int n_unknown; /* the rows left out, since a chosen solver was never run there */
  double score;
  double single_best;
  double oracle;
  double rho;

  /* 0 is the single best solver and 1 the oracle; NAN when they score the same. The interval
   * resamples instances. Relative results count as gaps to their row's best. */
  PodiumInterval gap_closed;
} PodiumSummary;

/* @trials share a training set, as repeats do; each row's scores are averaged over them. */
PodiumSummary
podium_evaluation_summarise (PodiumEvaluation *self, GPtrArray *trials, PodiumRows rows);
/* The gap closed by one trial, without the cost of an interval. */
double podium_evaluation_get_gap_closed (PodiumEvaluation *self,
                                         const PodiumTrial *trial,
                                         PodiumRows rows);
