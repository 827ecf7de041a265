#include "solvers/packing/podium-room-tree.h"

/* A tournament over the bins: node 1 is the root, node i has the children 2i and 2i + 1, and each
 * holds the most room below it. The leaves are the bins in order; unopened ones have no room. */

/* The first leaf below @node with at least @needed room. */
static inline int
descend (const gint64 *room, int n_leaves, int node, gint64 needed)
{
  while (node < n_leaves)
    node = 2 * node + (room[2 * node] < needed);
  return node;
}

/* The emptiest other leaf lies below a sibling of the path up from @leaf. */
static inline int
find_runner_up (const gint64 *room, int n_leaves, int leaf, gint64 weight, gboolean only_before)
{
  gint64 most = 0;
  int holder = 0;

  for (int node = leaf; node > 1; node /= 2)
    {
      int sibling = node ^ 1;
      gboolean before = node & 1;

      /* Higher up, an earlier sibling lies before all that were seen, so it wins a tie. */
      if ((before || !only_before) && room[sibling] + before > most)
        {
          most = room[sibling];
          holder = sibling;
        }
    }
  return most >= weight ? descend (room, n_leaves, holder, most) : leaf;
}

static inline int
choose_leaf (const gint64 *room, int n_leaves, gint64 weight, PodiumFit fit)
{
  int leaf = descend (room, n_leaves, 1, fit == PODIUM_FIT_FIRST ? weight : room[1]);

  if (fit == PODIUM_FIT_FIRST || fit == PODIUM_FIT_WORST)
    return leaf;
  return find_runner_up (room, n_leaves, leaf, weight, fit == PODIUM_FIT_WORST_BEFORE_WORST);
}

int
podium_room_tree_pack (const PodiumPacking *packing, PodiumFit fit, int *bin_of_item)
{
  /* No two bins together hold less than the capacity. */
  gint64 max_bins =
      MIN (packing->n_items, 2 * podium_packing_sum_weights (packing) / packing->capacity + 1);
  int n_leaves = 1 << g_bit_storage (max_bins);
  g_autofree gint64 *room = g_new0 (gint64, 2 * n_leaves);
  int n_bins = 0;

  for (int item = 0; item < packing->n_items; item++)
    {
      gint64 weight = packing->weights[item];
      gboolean fits = room[1] >= weight;
      int node = fits ? choose_leaf (room, n_leaves, weight, fit) : n_leaves + n_bins++;
      gint64 most = (fits ? room[node] : packing->capacity) - weight;

      bin_of_item[item] = node - n_leaves;
      for (; node > 0 && room[node] != most; node /= 2)
        {
          room[node] = most;
          most = MAX (most, room[node ^ 1]);
        }
    }
  return n_bins;
}
