#pragma once

#include "problems/podium-instance.h"

/* One-dimensional bin packing. Decimal weights are scaled to integers, so sums are exact. */
typedef struct
{
  int n_items;
  gint64 *weights; /* in file order */
  gint64 capacity;
  gint64 scale; /* a power of ten: the file's numbers are these divided by it */
} PodiumPacking;

#define PODIUM_TYPE_PACKING_INSTANCE (podium_packing_instance_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumPackingInstance, podium_packing_instance, PODIUM, PACKING_INSTANCE, PodiumInstance)

/* Takes over the weights of @packing and zeroes it. */
PodiumInstance *podium_packing_instance_new_take (const char *name, PodiumPacking *packing);
const PodiumPacking *podium_packing_instance_get_data (PodiumPackingInstance *self);

gint64 podium_packing_sum_weights (const PodiumPacking *packing);
/* How many bins the total weight fills: the simplest lower bound. */
int podium_packing_count_fewest_bins (const PodiumPacking *packing);
/* The room that stays empty in that many bins. */
gint64 podium_packing_get_spare_room (const PodiumPacking *packing);
