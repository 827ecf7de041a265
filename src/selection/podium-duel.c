#include "selection/podium-duel.h"

#include "base/podium-random.h"

#include <math.h>

double *
podium_duels_dup_leads (const PodiumDuels *self, int a, int b, PodiumWork *work)
{
  const PodiumLayouts *layouts = self->layouts;
  g_autoptr (PodiumMatrix) winners = podium_matrix_new (layouts->n_examples, 1);
  g_autofree double *stakes = g_new (double, layouts->n_examples);
  double *leads = g_new (double, layouts->n_queries);
  g_autoptr (PodiumTrees) forest = NULL;
  PodiumTreeOptions options = {
    .n_trees = self->n_trees,
    .n_tried = (int) sqrt (layouts->n_features),
    .seed = podium_seed_mix (podium_seed_mix (self->seed, a), b),
    .odds = stakes,
    .max_drawn = self->max_drawn,
  };

  for (int i = 0; i < layouts->n_examples; i++)
    {
      const double *costs = podium_matrix_row (self->costs, i);

      stakes[i] = fabs (costs[b] - costs[a]);
      winners->values[i] = stakes[i] > 0 ? copysign (1, costs[b] - costs[a]) : (double) NAN;
    }
  forest = podium_trees_grow (layouts, winners, &options, work);
  for (int query = 0; query < layouts->n_queries; query++)
    {
      double lead = podium_trees_predict (forest, query);

      leads[query] = isnan (lead) ? 0 : lead;
    }
  return leads;
}
