#include "problems/packing/podium-packing-instance.h"
#include "problems/podium-feature-set.h"

#include <glib/gi18n.h>

enum
{
  ITEMS,
  SHORTEST,
  LONGEST,
  DEVIATION,
  SPARE_ROOM,
  SPARE_SHARE,
  N_FEATURES,
};

#define FEATURE(id, summary)                                                                       \
  {                                                                                                \
    id, "distribution", summary, &podium_problem_bpp                                               \
  }

static const PodiumFeature features[N_FEATURES] = {
  [ITEMS] = FEATURE ("items", N_ ("Number of items")),
  [SHORTEST] = FEATURE ("length-min", N_ ("Shortest item, in bins")),
  [LONGEST] = FEATURE ("length-max", N_ ("Longest item, in bins")),
  [DEVIATION] = FEATURE ("length-sd", N_ ("Standard deviation of the item lengths, in bins")),
  [SPARE_ROOM] =
      FEATURE ("spare-room", N_ ("Room that the total length leaves in the fewest bins")),
  [SPARE_SHARE] = FEATURE ("spare-share", N_ ("Share of the fewest bins that stays empty")),
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
  PodiumTally tally = { 0 };
  double capacity = (double) packing->capacity;
  double spread[PODIUM_SPREAD_SIZE];

  for (int i = 0; i < packing->n_items; i++)
    podium_tally_add (&tally, (double) packing->weights[i]);
  podium_tally_describe (&tally, spread);
  values[ITEMS] = packing->n_items;
  values[SHORTEST] = spread[PODIUM_SPREAD_MIN] / capacity;
  values[LONGEST] = spread[PODIUM_SPREAD_MAX] / capacity;
  values[DEVIATION] = spread[PODIUM_SPREAD_SD] / capacity;
  values[SPARE_ROOM] = (double) podium_packing_get_spare_room (packing) / capacity;
  values[SPARE_SHARE] = values[SPARE_ROOM] / podium_packing_count_fewest_bins (packing);
}

const PodiumFeatureSet podium_distribution_features = { features, N_FEATURES, compute };
