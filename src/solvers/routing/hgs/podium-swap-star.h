#pragma once

#include "solvers/routing/hgs/podium-draft.h"

/* The three cheapest places of a customer in another route. One of them outlives any removal. */
typedef struct
{
  int costs[3];
  int places[3];
} PodiumOpenings;

/* SWAP* (Vidal, 2022): two customers of two routes change over, each to its cheapest place. Makes
 * the most promising such move if it lowers the cost. @openings is room for each node's. */
gboolean podium_swap_star (PodiumDraft *draft, int route_a, int route_b, PodiumOpenings *openings);
