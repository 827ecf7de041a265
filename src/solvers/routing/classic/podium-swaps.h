#pragma once

#include "solvers/routing/model/podium-routes.h"

/* The move that exchanges two customers, within a route or between two. */

/* What it adds to the cost. */
int podium_swap_get_cost (const PodiumRoutes *routes, int a, int b);
gboolean podium_swap_is_feasible (const PodiumRoutes *routes, int a, int b);
void podium_swap_apply (PodiumRoutes *routes, int a, int b);

/* Applies the best feasible swap until none lowers the cost, at most @max_swaps times. */
void podium_swaps_descend (PodiumRoutes *routes, PodiumSearch *search, gint64 max_swaps);
