#include "solvers/packing/podium-bin-bound.h"

#define MAX_STEPS 20

/* A dual feasible function gives items new sizes such that whatever fitted a bin still does. This
 * one rounds down to @steps steps, in units of 1 / (steps (steps + 1)); with 0 it changes nothing.
 */
static inline gint64
resize (gint64 weight, gint64 capacity, int steps)
{
  gint64 stretched = weight * (steps + 1);

  if (steps == 0)
    return weight;
  return stretched / capacity * (stretched % capacity == 0 ? steps : steps + 1);
}

/* For each threshold, items below it count as nothing, and items that leave less room than it count
 * as a whole bin. */
static gint64
bound_with_steps (const PodiumItemTypes *types, gint64 capacity, int steps)
{
  gint64 bin = resize (capacity, capacity, steps);
  int last_shared = types->n_types - 1;
  gint64 total = 0;
  gint64 most;

  for (int type = 0; type < types->n_types; type++)
    total += types->counts[type] * resize (types->weights[type], capacity, steps);
  most = total;
  for (int type = 0; type < types->n_types && 2 * types->weights[type] <= capacity; type++)
    {
      for (; types->weights[last_shared] > capacity - types->weights[type]; last_shared--)
        total += types->counts[last_shared]
                 * (bin - resize (types->weights[last_shared], capacity, steps));
      most = MAX (most, total);
      total -= types->counts[type] * resize (types->weights[type], capacity, steps);
    }
  return (most + bin - 1) / bin;
}

int
podium_bin_bound_find (const PodiumItemTypes *types, gint64 capacity)
{
  gint64 best = 0;

  for (int steps = 0; steps <= MAX_STEPS; steps++)
    {
      gint64 bound = bound_with_steps (types, capacity, steps);

      best = MAX (best, bound);
    }
  return (int) best;
}
