#pragma once

#include "base/podium-work.h"
#include "learn/podium-layouts.h"

/* A forest of regression trees, kept as what it says about its points: for each point and tree, the
 * examples that share its leaf. The points are the queries and then any checked examples.
 *
 * Only the branches that a point falls into are grown. A node's random choices depend on its path
 * alone, so a point's answer does not depend on the other points. */
typedef struct _PodiumTrees PodiumTrees;

typedef struct
{
  int n_trees;
  int n_tried;       /* the features that a node tries */
  int smallest_node; /* the fewest examples that are still split */
  guint64 seed;

  /* With best cuts, a tree gets a bootstrap sample of the examples whose target is known, drawn
   * with these odds if there are any. With random cuts, it gets this share of all examples. */
  const double *odds;
  double share;
  int max_drawn; /* the most examples that a tree gets; 0: no limit */

  /* This many evenly spread examples are points too, in the trees that did not get them. */
  int n_checked;
} PodiumTreeOptions;

/* @targets has a line an example, with NAN where unknown. If @work is stopped, trees stay empty. */
PodiumTrees *podium_trees_grow (const PodiumLayouts *layouts,
                                const PodiumMatrix *targets,
                                const PodiumTreeOptions *options,
                                PodiumWork *work);
void podium_trees_free (PodiumTrees *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumTrees, podium_trees_free)

static inline int
podium_trees_get_checked_example (int checked, int n_checked, int n_examples)
{
  return (int) ((gint64) checked * n_examples / n_checked);
}

/* The mean over the trees of the first target's mean in the leaf of @point; NAN without examples.
 */
double podium_trees_predict (const PodiumTrees *self, int point);

/* Adds, for each feature, the squared error that its cuts removed. */
void podium_trees_add_importance (const PodiumTrees *self, double *importance);

/* The examples that share leaves with a point, weighted by how often and how closely. */
typedef struct
{
  int count;
  int *examples;
  double *weights;
} PodiumNeighbourhood;

/* It may change the weights. */
typedef void (*PodiumPointFunc) (int point, PodiumNeighbourhood *neighbourhood, gpointer user_data);

/* Calls @func for @count points from @first on, on several threads at once. The @forests, which
 * end with NULL, have the same examples and points. */
void podium_trees_visit (PodiumTrees *const *forests,
                         int first,
                         int count,
                         PodiumPointFunc func,
                         gpointer user_data,
                         PodiumWork *work);
