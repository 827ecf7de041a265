#include "solvers/packing/podium-fit.h"

#include "solvers/packing/podium-best-fit.h"
#include "solvers/packing/podium-item-types.h"
#include "solvers/packing/podium-room-tree.h"

/* Up to here, looking at every bin beats setting up a tree. */
#define BIN_BITS 6
#define MAX_SCANNED_ITEMS (1 << BIN_BITS)

/* Gives each bin that fits a rank, its room above its number, and keeps the best one or two. That
 * takes no branches, which matters where the generator packs millions of tiny instances.
 * Returns @n_bins when none fits. */
static inline int
scan_bins (const gint64 *room, int n_bins, gint64 weight, PodiumFit fit)
{
  gint64 best = 0;
  gint64 second = 0;

  for (int bin = 0; bin < n_bins; bin++)
    {
      gint64 merit = fit == PODIUM_FIT_FIRST  ? 1
                     : fit == PODIUM_FIT_BEST ? (G_MAXINT64 >> BIN_BITS) - room[bin]
                                              : room[bin];
      gint64 rank =
          (merit << BIN_BITS | (MAX_SCANNED_ITEMS - 1 - bin)) & -(gint64) (room[bin] >= weight);
      gint64 loser = MIN (best, rank);

      if (fit == PODIUM_FIT_SECOND_WORST)
        second = MAX (second, loser);
      else if (fit == PODIUM_FIT_WORST_BEFORE_WORST)
        second = rank > best ? best : second;
      best = MAX (best, rank);
    }
  best = second > 0 ? second : best;
  return best > 0 ? (int) (~best & (MAX_SCANNED_ITEMS - 1)) : n_bins;
}

G_ALWAYS_INLINE static inline int
pack_by_scanning (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item)
{
  gint64 room[MAX_SCANNED_ITEMS];
  int n_bins = 0;

  for (int item = 0; item < packing->n_items; item++)
    {
      int bin = scan_bins (room, n_bins, packing->weights[item], fit);

      room[n_bins] = packing->capacity;
      room[bin] -= packing->weights[item];
      n_bins += bin == n_bins;
      bin_of_item[item] = bin;
    }
  return n_bins;
}

int
podium_fit_pack (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item)
{
  if (packing->n_items > MAX_SCANNED_ITEMS)
    return fit == PODIUM_FIT_BEST ? podium_best_fit_pack (packing, bin_of_item)
                                  : podium_room_tree_pack (packing, fit, bin_of_item);

  /* Each case gets a loop of its own, with the rule folded in. */
  switch (fit)
    {
    case PODIUM_FIT_FIRST:
      return pack_by_scanning (packing, PODIUM_FIT_FIRST, bin_of_item);
    case PODIUM_FIT_BEST:
      return pack_by_scanning (packing, PODIUM_FIT_BEST, bin_of_item);
    case PODIUM_FIT_WORST:
      return pack_by_scanning (packing, PODIUM_FIT_WORST, bin_of_item);
    case PODIUM_FIT_SECOND_WORST:
      return pack_by_scanning (packing, PODIUM_FIT_SECOND_WORST, bin_of_item);
    default:
      return pack_by_scanning (packing, PODIUM_FIT_WORST_BEFORE_WORST, bin_of_item);
    }
}

int
podium_fit_pack_decreasing (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item)
{
  g_autofree int *order = podium_packing_sort_decreasing (packing);
  g_autofree gint64 *weights = g_new (gint64, packing->n_items);
  g_autofree int *bins = g_new (int, packing->n_items);
  PodiumPacking sorted = { packing->n_items, weights, packing->capacity };
  int n_bins;

  for (int i = 0; i < packing->n_items; i++)
    weights[i] = packing->weights[order[i]];
  n_bins = podium_fit_pack (&sorted, fit, bins);
  for (int i = 0; i < packing->n_items; i++)
    bin_of_item[order[i]] = bins[i];
  return n_bins;
}

PodiumSolution *
podium_solution_new_from_bins (const int *bin_of_item, int n_items, int n_bins)
{
  PodiumSolution *solution = podium_solution_new (n_bins, n_items);

  /* Each start first marks its bin's end, and moves down as the bin is filled from the back. */
  for (int item = 0; item < n_items; item++)
    solution->starts[bin_of_item[item]]++;
  for (int bin = 1; bin < n_bins; bin++)
    solution->starts[bin] += solution->starts[bin - 1];
  for (int item = n_items - 1; item >= 0; item--)
    solution->members[--solution->starts[bin_of_item[item]]] = item;
  return solution;
}
