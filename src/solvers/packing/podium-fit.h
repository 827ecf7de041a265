#pragma once

#include "problems/packing/podium-packing-instance.h"

/* Which of the open bins that fit takes the next item. Ties go to the earliest bin, and a new bin
 * is opened only when none fits. */
typedef enum
{
  PODIUM_FIT_FIRST,
  PODIUM_FIT_BEST,
  PODIUM_FIT_WORST,
  PODIUM_FIT_SECOND_WORST,
  PODIUM_FIT_WORST_BEFORE_WORST, /* the emptiest bin before the emptiest one */
} PodiumFit;

/* Packs the items in their order in O(n log n) time, and returns the number of bins. */
int podium_fit_pack (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item);
/* The same, from the longest item to the shortest. */
int podium_fit_pack_decreasing (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item);

PodiumSolution *podium_solution_new_from_bins (const int *bin_of_item, int n_items, int n_bins);
