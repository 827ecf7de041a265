#pragma once

#include "selection/podium-analysis.h"

/* The test rows of one fold and one problem, which one model decides. */
typedef struct
{
  PodiumPool *pool;
  GArray *positions;  /* int: places in the split's decisions */
  GPtrArray *queries; /* those rows' lines of features */
  int fold;
} PodiumPart;

/* One way to train and test: a training set against the test set, or a cross-validation. */
typedef struct
{
  const char *train_set;
  GArray *decisions; /* PodiumDecision, with only row, fold and seen filled in */
  GArray *parts;     /* PodiumPart */
} PodiumSplit;

/* The PodiumSplits that @self asks for. @seed draws the folds. */
GPtrArray *podium_analysis_list_splits (PodiumAnalysis *self,
                                        PodiumScenario *scenario,
                                        int seed,
                                        GError **error);
