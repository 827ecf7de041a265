#pragma once

#include "base/podium-random.h"
#include "solvers/routing/model/podium-links.h"

/* Splits the edges that only one of two tours has into random alternating cycles. */
typedef struct _PodiumCycles PodiumCycles;

PodiumCycles *podium_cycles_new (int n_nodes, PodiumRandom *random);
void podium_cycles_free (PodiumCycles *self);

void podium_cycles_begin (PodiumCycles *self, const PodiumLinks *a, const PodiumLinks *b);

/* The number of edges in the next cycle, or 0 when none is left. *@nodes lists its nodes and then
 * the first again, until the next call. The edges after those at even places are in tour a. */
int podium_cycles_next (PodiumCycles *self, const int **nodes);
