#pragma once

#include "learn/podium-trees.h"

typedef struct
{
  int first;
  int count;
} Range;

typedef struct
{
  Range examples; /* empty where the tree says nothing about the point */
  double mean;
} Leaf;

typedef struct
{
  int *examples; /* in the order of the leaves */
  Leaf *leaves;  /* by point */
  float *gains;  /* by feature */
} Tree;

struct _PodiumTrees
{
  int n_trees;
  int n_examples;
  int n_features;
  Tree *trees;
};
