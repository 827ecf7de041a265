#pragma once

#include "base/podium-work.h"
#include "learn/podium-matrix.h"

/* One exact classification tree, split by Gini impurity midway between values. */
typedef struct
{
  int feature; /* -1 in a leaf */
  int right;   /* the left child, for values up to the threshold, is the next node */
  double threshold;
} PodiumCartNode;

typedef struct
{
  int n_classes;
  GArray *nodes;  /* PodiumCartNode, in pre-order */
  GArray *counts; /* int: each node's examples of each class */
} PodiumCart;

/* A @max_depth of 0 sets no limit. Once @work is stopped, no more nodes are split. */
PodiumCart *podium_cart_new (const PodiumMatrix *examples,
                             const int *labels,
                             int n_classes,
                             int max_depth,
                             PodiumWork *work);
/* The examples of each class in the leaf of @features. */
const int *podium_cart_get_counts (const PodiumCart *self, const double *features);
void podium_cart_free (PodiumCart *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumCart, podium_cart_free)
