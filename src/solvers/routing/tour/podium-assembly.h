#pragma once

#include "solvers/routing/tour/podium-graph.h"

/* A tour of a population. */
typedef struct
{
  gint64 length;
  PodiumLinks *links;
  int *order;
  int *position; /* of each node in the order */
} PodiumParent;

/* Copies @order. */
PodiumParent *podium_parent_new (const PodiumGraph *graph, const int *order);
void podium_parent_free (PodiumParent *self);

/* Edge assembly crossover in its local form (Nagata and Kobayashi, 2013). The edges that only one
 * of two parents has fall into cycles that alternate between the two. A child is the first parent
 * with the edges of one cycle exchanged, and with the subtours that this leaves joined cheaply. */
typedef struct _PodiumAssembly PodiumAssembly;

PodiumAssembly *
podium_assembly_new (const PodiumGraph *graph, PodiumRandom *random, int max_parents);
void podium_assembly_free (PodiumAssembly *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumAssembly, podium_assembly_free)

/* Counts the edges of a parent that joins the population, with a @change of 1, or leaves it. */
void podium_assembly_count (PodiumAssembly *self, const PodiumParent *parent, int change);

/* Of up to @n_children children, the one that gains most for the diversity that the population
 * loses takes the place of @a, if any is shorter. Returns whether one did. */
gboolean podium_assembly_cross (PodiumAssembly *self,
                                PodiumParent *a,
                                const PodiumParent *b,
                                int n_children);
