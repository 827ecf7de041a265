#pragma once

#include "solvers/packing/podium-fit.h"

/* podium_fit_pack() for every rule but best fit. */
int podium_room_tree_pack (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item);
