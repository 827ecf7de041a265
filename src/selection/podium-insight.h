#pragma once

#include "learn/podium-matrix.h"
#include "selection/podium-analysis.h"
#include "selection/podium-summarise.h"

/* What a scenario shows as a whole. The functions with a PodiumWork train models; if it is stopped,
 * they fail or give numbers that mean nothing. */

/* For each column, its share of what a forest learns about which solver wins. The shares add up to
 * 1, or are all 0 if there is nothing to learn. Probes get 0. */
double *podium_scenario_dup_importance (PodiumScenario *self, PodiumWork *work);

typedef struct
{
  int n_best;      /* the rows on which no solver beats it */
  int n_only_best; /* the rows on which it beats all others */
  double loss;     /* how much worse the oracle's mean gets without it; a share, if relative */
} PodiumContribution;

/* One for each solver, over these @rows. */
PodiumContribution *
podium_scenario_dup_contributions (PodiumScenario *self, const int *rows, int count);

/* Two coordinates for each row: the first principal components of its features' ranks. @explained
 * gets the share of the variance along each. */
PodiumMatrix *podium_scenario_dup_map (PodiumScenario *self, double explained[2]);

typedef struct
{
  double share; /* of all instance x solver cells, that training saw */
  PodiumSummary summary;
} PodiumCurvePoint;

/* How well the default selector does under cross-validation as it sees more of the results: an
 * array of PodiumCurvePoint, in order of share. */
GArray *podium_scenario_dup_learning_curve (PodiumScenario *self, PodiumWork *work, GError **error);
