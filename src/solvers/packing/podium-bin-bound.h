#pragma once

#include "solvers/packing/podium-item-types.h"

/* A number of bins that no packing can go below: the best of Martello and Toth's L2 and Fekete and
 * Schepers' dual feasible functions. Linear in the number of types. */
int podium_bin_bound_find (const PodiumItemTypes *types, gint64 capacity);
