#pragma once

#include "selection/podium-selector.h"

/* An instance that is not in the scenario. */
typedef struct
{
  const PodiumProblem *problem;
  const double *features; /* one for each of the scenario's columns; those that are NAN go unused */
  const gboolean
      *allowed; /* for each solver, whether it may be ranked; NULL: as the results show */
  int seed;
} PodiumQuery;

typedef struct
{
  int row;
  double distance; /* in features scaled to the training range */
  int best_solver;
} PodiumSimilarRow;

typedef struct
{
  GArray *ranking;                 /* int: solvers, best first */
  const PodiumProblem *node;       /* the node of the tree whose features were used */
  const PodiumProblem *trained_on; /* the deepest node that holds all training rows */
  int n_training_rows;
  GArray *columns; /* int: the features used */
  GArray *similar; /* PodiumSimilarRow: up to five training rows, nearest first */
} PodiumRecommendation;

/* Trains @selector on what cold start finds in @scenario, and ranks the solvers for @query. Fails
 * with PODIUM_ERROR_UNSUPPORTED if no related problem has results. */
PodiumRecommendation *podium_recommendation_new (PodiumSelector *selector,
                                                 PodiumScenario *scenario,
                                                 const PodiumQuery *query,
                                                 PodiumWork *work,
                                                 GError **error);
void podium_recommendation_free (PodiumRecommendation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumRecommendation, podium_recommendation_free)
