#pragma once

#include "selection/podium-scenario.h"

/* How many solved instances make a problem worth learning from, unless an analysis says. */
#define PODIUM_DEFAULT_MIN_INSTANCES 10

/* Cold start: what there is to learn from for one problem. */
typedef struct
{
  PodiumScenario *scenario;        /* borrowed */
  const PodiumProblem *trained_on; /* the deepest node that holds all its rows; may be NULL */
  const PodiumProblem *node;       /* the deepest that holds the problem too; may be NULL */
  GArray *rows;                    /* int */
  GArray *solvers;                 /* int: those that may be chosen */
} PodiumPool;

/* Climbs from @problem to the first node with @min_instances solved instances of @rows at or below
 * it, or else to the root, and takes those. @allowed has a flag for each solver; with NULL, they
 * are the solvers that were ever run on @problem, or all of them if none was. */
PodiumPool *podium_pool_new (PodiumScenario *scenario,
                             GArray *rows,
                             const PodiumProblem *problem,
                             const gboolean *allowed,
                             int min_instances);
void podium_pool_free (PodiumPool *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumPool, podium_pool_free)

/* The columns of @groups that the pool's node has. No groups mean all but the probes. */
GArray *podium_pool_list_columns (const PodiumPool *self, const char *const *groups);

/* Lists of rows, columns and solvers are arrays of int. */
GArray *podium_indices_new (void);
GArray *podium_indices_new_range (int count);

static inline int
podium_indices_get (const GArray *indices, int position)
{
  return g_array_index (indices, int, position);
}
