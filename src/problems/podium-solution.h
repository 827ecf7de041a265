#pragma once

#include <glib-object.h>

/* Routes or bins, each an ordered group of members. Reference counted; filled once, then shared.
 *
 * Routing: members are nodes from 1, without node 0, where each route starts and ends. A TSP tour
 * is one route. Packing: members are items from 0. */
typedef struct
{
  int n_groups;
  int *starts; /* group g is members[starts[g]] to members[starts[g + 1] - 1] */
  int *members;
} PodiumSolution;

#define PODIUM_TYPE_SOLUTION (podium_solution_get_type ())
GType podium_solution_get_type (void);

/* The caller fills in the members and all starts but the first and the last. */
PodiumSolution *podium_solution_new (int n_groups, int n_members);
PodiumSolution *podium_solution_ref (PodiumSolution *self);
void podium_solution_unref (PodiumSolution *self);

/* The compact form that studies store. Reading returns NULL for damaged bytes. */
GBytes *podium_solution_to_bytes (const PodiumSolution *self);
PodiumSolution *podium_solution_new_from_bytes (GBytes *bytes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumSolution, podium_solution_unref)
