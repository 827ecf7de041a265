#pragma once

#include "selection/podium-analysis.h"

struct _PodiumAnalysis
{
  PodiumComponent parent_instance;
  GStrv train;
  gboolean pool;
  char *test;
  int folds;
  int tested_folds; /* above 0, the later folds are only trained on; not a parameter */
  GStrv features;
  GStrv missing;
  GStrv rates;
  GStrv treatments;
  char *ties;
  int seeds;
  char *mar_feature;
  int min_instances;
  gboolean single;
  gboolean charge;
  GListStore *selectors;
};

/* Whether any of its rates is above 0. */
gboolean podium_analysis_hides_results (PodiumAnalysis *self);
/* PodiumConditions for every mechanism, rate, treatment and seed, in that order. Their seeds are
 * as the user counts them. */
GArray *podium_analysis_list_conditions (PodiumAnalysis *self,
                                         PodiumScenario *scenario,
                                         int seed,
                                         GError **error);
