#include "solvers/packing/podium-item-types.h"

#define DIGIT_BITS 10
#define N_DIGITS (1 << DIGIT_BITS)

/* A radix sort on the room that an item leaves in a bin. */
int *
podium_packing_sort_decreasing (const PodiumPacking *packing)
{
  int n_items = packing->n_items;
  int *order = g_new (int, n_items);

  for (int i = 0; i < n_items; i++)
    order[i] = i;
  for (int shift = 0; packing->capacity >> shift > 0; shift += DIGIT_BITS)
    {
      g_autofree int *before = order;
      g_autofree guint16 *digits = g_new (guint16, n_items);
      int starts[N_DIGITS + 1] = { 0 };

      for (int item = 0; item < n_items; item++)
        {
          digits[item] = (packing->capacity - packing->weights[item]) >> shift & (N_DIGITS - 1);
          starts[digits[item] + 1]++;
        }
      for (int digit = 0; digit < N_DIGITS; digit++)
        starts[digit + 1] += starts[digit];
      order = g_new (int, n_items);
      for (int i = 0; i < n_items; i++)
        order[starts[digits[before[i]]]++] = before[i];
    }
  return order;
}

PodiumItemTypes
podium_item_types_find (const PodiumPacking *packing)
{
  g_autofree int *order = podium_packing_sort_decreasing (packing);
  int n_items = packing->n_items;
  PodiumItemTypes types = { 0, g_new (gint64, n_items), g_new0 (int, n_items),
                            g_new (int, n_items) };

  for (int i = n_items - 1; i >= 0; i--)
    {
      gint64 weight = packing->weights[order[i]];

      if (types.n_types == 0 || types.weights[types.n_types - 1] != weight)
        types.weights[types.n_types++] = weight;
      types.counts[types.n_types - 1]++;
      types.type_of_item[order[i]] = types.n_types - 1;
    }
  return types;
}

void
podium_item_types_clear (PodiumItemTypes *types)
{
  g_clear_pointer (&types->weights, g_free);
  g_clear_pointer (&types->counts, g_free);
  g_clear_pointer (&types->type_of_item, g_free);
}
