#pragma once

#include "problems/packing/podium-packing-instance.h"

/* podium_fit_pack() for best fit. */
int podium_best_fit_pack (const PodiumPacking *packing, int *bin_of_item);
