#pragma once

#include "learn/podium-matrix.h"

/* How a tree looks for the cut of a feature. */
typedef enum
{
  PODIUM_CUTS_BEST,   /* among all cuts, as a random forest does; for one target */
  PODIUM_CUTS_RANDOM, /* one at random, as extremely randomised trees do; for any number */
} PodiumCuts;

/* Features as trees read them; any number of forests can share them.
 *
 * Values become levels, which are their places among the examples' distinct values. A node tries a
 * run of neighbouring features, since vector instructions then take eight at once. So that such
 * runs are random subsets, there are several layouts, each with the features in another order. */
typedef struct
{
  PodiumCuts cuts;
  int n_examples;
  int n_queries; /* their lines follow the examples' */
  int n_features;
  int n_levels; /* for best cuts, levels are whole numbers below this */
  int n_layouts;
  int stride;    /* a line ends by starting over, so that a run can begin at any feature */
  float *levels; /* by layout, line and place */
  int *features; /* by layout and place */
} PodiumLayouts;

PodiumLayouts *podium_layouts_new (const PodiumMatrix *examples,
                                   const PodiumMatrix *queries,
                                   PodiumCuts cuts,
                                   guint64 seed);
void podium_layouts_free (PodiumLayouts *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumLayouts, podium_layouts_free)

static inline float *
podium_layouts_get_levels (const PodiumLayouts *self, int layout)
{
  return self->levels + (gsize) layout * (self->n_examples + self->n_queries) * self->stride;
}
