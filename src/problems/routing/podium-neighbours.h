#pragma once

#include "problems/routing/podium-routing-instance.h"

#define PODIUM_N_QUADRANTS 4

/* The @k other nodes nearest to each node, nearest first: row i of a new n_nodes x @k array.
 * @k is below n_nodes. In a matrix, distances count from the node to its neighbour. With
 * coordinates it takes O(n log n) time. */
int *podium_neighbours_find (const PodiumRouting *routing, int k);

/* The same for each quadrant around a node, which also links clusters that lie far apart: row
 * 4 i + q, padded with -1 where a quadrant has fewer nodes. NULL for a matrix. */
int *podium_neighbours_find_by_quadrant (const PodiumRouting *routing, int k);

#define PODIUM_NODE_TREE_MAX_FOUND 128

/* The nodes of an instance with coordinates, for finding the nearest of those that are left. */
typedef struct _PodiumNodeTree PodiumNodeTree;

PodiumNodeTree *podium_node_tree_new (const PodiumRouting *routing);
void podium_node_tree_free (PodiumNodeTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumNodeTree, podium_node_tree_free)

void podium_node_tree_remove (PodiumNodeTree *self, int node);
/* Fills @nodes with the @k nearest to @node, which may be a removed one. It pads with -1. */
void podium_node_tree_find (const PodiumNodeTree *self, int node, int k, int *nodes);
