#pragma once

#include "problems/packing/podium-packing-instance.h"

/* The items from the longest to the shortest, equal ones in file order. Linear time. */
int *podium_packing_sort_decreasing (const PodiumPacking *packing);

/* The distinct weights of an instance, shortest first. */
typedef struct
{
  int n_types;
  gint64 *weights;
  int *counts;
  int *type_of_item;
} PodiumItemTypes;

PodiumItemTypes podium_item_types_find (const PodiumPacking *packing);
void podium_item_types_clear (PodiumItemTypes *types);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumItemTypes, podium_item_types_clear)

/* How many of @weights, which rise, are at most @limit. */
static inline int
podium_count_fitting (const gint64 *weights, int count, gint64 limit)
{
  const gint64 *base = weights;

  if (count == 0)
    return 0;
  for (; count > 1; count -= count / 2)
    base = base[count / 2] <= limit ? base + count / 2 : base;
  return (int) (base - weights) + (*base <= limit);
}
