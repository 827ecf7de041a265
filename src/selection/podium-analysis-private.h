#pragma once

#include "selection/podium-analysis.h"

struct _PodiumAnalysis
{
  PodiumComponent parent_instance;
  GStrv train;
  gboolean pool;
  char *test;
  int folds;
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
