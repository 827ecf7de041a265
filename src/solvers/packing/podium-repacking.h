#pragma once

#include "problems/packing/podium-packing-instance.h"

/* Tries to fit all items into one bin fewer, after the consistent neighbourhood search of
 * Buljubašić and Vasquez (2016). The items of three bins wait in a pool until they fit into two
 * spare bins. Meanwhile the other bins trade one or two items with the pool whenever they gain in
 * price by it. An item's price is its value plus a bonus that grows while it waits, so that items
 * that are hard to place push out easier ones. */
typedef struct _PodiumRepacking PodiumRepacking;

/* @values are near the weights, and outlive it. With @favours_long, long items gain their bonus
 * sooner, which suits bins that must be nearly full; without, all alike, which suits bins limited
 * by their number of items. */
PodiumRepacking *podium_repacking_new (const PodiumPacking *packing,
                                       const int *bin_of_item,
                                       int n_bins,
                                       const double *values,
                                       gboolean favours_long,
                                       guint64 seed);
void podium_repacking_free (PodiumRepacking *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumRepacking, podium_repacking_free)

/* Starts on the next bin. The packing is complete and has at least three bins. */
void podium_repacking_remove_bin (PodiumRepacking *self);
/* Offers trades to at most @n_visits bins. TRUE as soon as the packing is complete again. */
gboolean podium_repacking_trade (PodiumRepacking *self, int n_visits);
/* These two describe a complete packing. */
int podium_repacking_count_bins (const PodiumRepacking *self);
void podium_repacking_export (const PodiumRepacking *self, int *bin_of_item);
