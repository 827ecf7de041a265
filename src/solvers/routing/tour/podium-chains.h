#pragma once

#include "solvers/routing/tour/podium-graph.h"

/* Lin and Kernighan's search, with chains of moves that each exchange up to three edges. */
typedef struct _PodiumChains PodiumChains;

/* A chain has at most @depth moves. */
PodiumChains *podium_chains_new (const PodiumGraph *graph, PodiumSearch *search, int depth);
void podium_chains_free (PodiumChains *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumChains, podium_chains_free)

/* Takes the tour @order and improves it until no chain does, or the search is over. */
void podium_chains_optimise (PodiumChains *self, const int *order);
/* A kick makes a random double bridge between nodes that lie near each other, improves the tour
 * around it, and goes back if the result is longer. Kicks go on, as iterations after @done others,
 * until @max_kicks or the end of the budget. Returns the new number of iterations. */
gint64 podium_chains_kick (PodiumChains *self, gint64 done, gint64 max_kicks, gint64 default_count);
void podium_chains_get_order (const PodiumChains *self, int *order);
