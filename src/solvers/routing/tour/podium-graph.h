#pragma once

#include "solvers/routing/model/podium-links.h"
#include "solvers/routing/model/podium-routing-solver.h"

/* More than any tour saves, and far from overflowing when each node has such an edge. */
#define PODIUM_PROHIBITIVE ((gint64) 1 << 42)

typedef struct
{
  int from;
  int to;
  int distance;
} PodiumCachedEdge;

/* A TSP with symmetric costs, and the few edges at each node that a search tries to add. It
 * belongs to one thread.
 *
 * An asymmetric instance has twice the nodes (Jonker and Volgenant, 1983): city i is entered at
 * node i and left at node n_cities + i, and the edge between the two is too cheap to remove. */
typedef struct
{
  const PodiumRouteModel *model;
  int n_cities;
  int n_nodes;
  PodiumNeighbourhood candidates; /* cheapest first */
  PodiumCachedEdge *cache;        /* NULL unless distances are slow to compute */
} PodiumGraph;

PodiumGraph *podium_graph_new (const PodiumRouteModel *model);
void podium_graph_free (PodiumGraph *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumGraph, podium_graph_free)

gint64 podium_graph_compute_cost (const PodiumGraph *self, int a, int b);

static inline gint64
podium_graph_get_cost (const PodiumGraph *self, int a, int b)
{
  if (self->n_nodes != self->n_cities || self->cache != NULL)
    return podium_graph_compute_cost (self, a, b);
  return podium_distance (self->model, a, b);
}

static inline gboolean
podium_graph_is_fixed (const PodiumGraph *self, int a, int b)
{
  return ABS (a - b) == self->n_cities;
}

/* A tour is an order of all the nodes. Its length leaves out the edges within cities. */
gint64 podium_graph_get_length (const PodiumGraph *self, const int *order);
PodiumSolution *podium_graph_to_solution (const PodiumGraph *self, const int *order);
/* Shows a tour to whoever watches the search, if that is due. */
void podium_graph_report (const PodiumGraph *self, PodiumSearch *search, const int *order);
