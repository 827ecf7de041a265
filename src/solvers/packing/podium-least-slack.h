#pragma once

#include "solvers/packing/podium-item-types.h"

/* Fills one bin at a time with the longest item left and the companions that leave the least room,
 * as far as a short search finds them (Fleszar and Hindi, 2002). Returns the number of bins. */
int podium_least_slack_pack (const PodiumPacking *packing,
                             const PodiumItemTypes *types,
                             int *bin_of_item);
