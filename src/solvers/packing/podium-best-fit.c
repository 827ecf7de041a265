#include "solvers/packing/podium-best-fit.h"

#include "solvers/packing/podium-item-types.h"

/* Each open bin is shelved under the longest type of item that it can still take. The best bin for
 * an item is then the fullest one on the first shelf in use from the item's own type on. A shelf is
 * a skew heap, and a tree of 64-bit words finds the next shelf in use. */

#define WORD_BITS 64
#define MAX_LEVELS 6

/* Bins count from 1 here, so that 0 is none. */
typedef struct
{
  gint64 room;
  int left;
  int right;
} Bin;

typedef struct
{
  int n_levels;
  guint64 *levels[MAX_LEVELS]; /* a bit says that the word below it is not zero */
} ShelfSet;

static ShelfSet
shelf_set_new (int n_shelves)
{
  ShelfSet set = { 0 };

  do
    {
      n_shelves = n_shelves / WORD_BITS + 1;
      set.levels[set.n_levels++] = g_new0 (guint64, n_shelves + 1);
    }
  while (n_shelves > 1);
  return set;
}

static void
shelf_set_clear (ShelfSet *set)
{
  for (int level = 0; level < set->n_levels; level++)
    g_free (set->levels[level]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ShelfSet, shelf_set_clear)

static inline void
shelf_set_toggle (ShelfSet *set, guint shelf)
{
  for (int level = 0; level < set->n_levels; level++, shelf /= WORD_BITS)
    {
      guint64 *word = &set->levels[level][shelf / WORD_BITS];
      gboolean was_zero = *word == 0;

      *word ^= (guint64) 1 << shelf % WORD_BITS;
      if (!was_zero && *word != 0)
        break;
    }
}

/* The first shelf in use from @shelf on, or -1. */
static inline int
shelf_set_find (const ShelfSet *set, guint shelf)
{
  for (int level = 0; level < set->n_levels; level++, shelf = shelf / WORD_BITS + 1)
    {
      guint64 later = set->levels[level][shelf / WORD_BITS] >> shelf % WORD_BITS;

      if (later != 0)
        {
          shelf += __builtin_ctzll (later);
          while (level-- > 0)
            shelf = shelf * WORD_BITS + __builtin_ctzll (set->levels[level][shelf]);
          return (int) shelf;
        }
    }
  return -1;
}

/* The fullest bin comes out on top, and among equals the earliest. */
static int
merge_heaps (Bin *bins, int a, int b)
{
  int root = 0;
  int *link = &root;

  while (a != 0 && b != 0)
    {
      gboolean a_wins = bins[a].room < bins[b].room || (bins[a].room == bins[b].room && a < b);
      int winner = a_wins ? a : b;

      b = a_wins ? b : a;
      a = bins[winner].right;
      bins[winner].right = bins[winner].left;
      *link = winner;
      link = &bins[winner].left;
    }
  *link = a + b;
  return root;
}

/* For each stretch of 2^shift lengths, how many types lie below it. A binary search over a million
 * types would spend its time on cache misses. */
static int *
index_types (const PodiumItemTypes *types, gint64 capacity, int shift)
{
  gint64 n_stretches = (capacity >> shift) + 1;
  int *below = g_new0 (int, n_stretches + 1);

  for (int type = 0; type < types->n_types; type++)
    below[(types->weights[type] >> shift) + 1]++;
  for (gint64 i = 0; i < n_stretches; i++)
    below[i + 1] += below[i];
  return below;
}

int
podium_best_fit_pack (const PodiumPacking *packing, int *bin_of_item)
{
  g_auto (PodiumItemTypes) types = podium_item_types_find (packing);
  g_auto (ShelfSet) in_use = shelf_set_new (types.n_types);
  g_autofree int *tops = g_new0 (int, types.n_types);
  g_autofree Bin *bins = g_new0 (Bin, packing->n_items + 1);
  int shift = (int) g_bit_storage (packing->capacity / types.n_types) + 1;
  g_autofree int *below = index_types (&types, packing->capacity, shift);
  int n_bins = 0;

  for (int item = 0; item < packing->n_items; item++)
    {
      int shelf = shelf_set_find (&in_use, types.type_of_item[item]);
      int bin = shelf >= 0 ? tops[shelf] : ++n_bins;
      const int *stretch;

      if (shelf < 0)
        bins[bin].room = packing->capacity;
      else
        {
          tops[shelf] = merge_heaps (bins, bins[bin].left, bins[bin].right);
          if (tops[shelf] == 0)
            shelf_set_toggle (&in_use, shelf);
        }
      bins[bin] = (Bin){ bins[bin].room - packing->weights[item] };
      bin_of_item[item] = bin - 1;

      stretch = below + (bins[bin].room >> shift);
      shelf = stretch[0] - 1
              + podium_count_fitting (types.weights + stretch[0], stretch[1] - stretch[0],
                                      bins[bin].room);
      if (shelf < 0)
        continue;
      if (tops[shelf] == 0)
        shelf_set_toggle (&in_use, shelf);
      tops[shelf] = merge_heaps (bins, tops[shelf], bin);
    }
  return n_bins;
}
