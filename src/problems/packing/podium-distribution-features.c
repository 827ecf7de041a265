#include "problems/packing/podium-packing-instance.h"
#include "problems/podium-feature-set.h"

#include <glib/gi18n.h>

enum
{
  ITEMS,
  SHORTEST,
  LONGEST,
  DEVIATION,
  MEDIAN,
  SPARE_ROOM,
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
  [MEDIAN] = FEATURE ("length-median", N_ ("Median item length, in bins")),
  [SPARE_ROOM] =
      FEATURE ("spare-room", N_ ("Room that the total length leaves in the fewest bins")),
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
  g_autofree double *lengths = g_new (double, packing->n_items);
  double capacity = (double) packing->capacity;
  double spread[PODIUM_SPREAD_SIZE];

  for (int i = 0; i < packing->n_items; i++)
    lengths[i] = (double) packing->weights[i];
  podium_spread_describe (lengths, packing->n_items, spread);
  values[ITEMS] = packing->n_items;
  values[SHORTEST] = spread[PODIUM_SPREAD_MIN] / capacity;
  values[LONGEST] = spread[PODIUM_SPREAD_MAX] / capacity;
  values[DEVIATION] = spread[PODIUM_SPREAD_SD] / capacity;
  values[MEDIAN] = spread[PODIUM_SPREAD_MEDIAN] / capacity;
  values[SPARE_ROOM] = (double) podium_packing_get_spare_room (packing) / capacity;
}

const PodiumFeatureSet podium_distribution_features = { features, N_FEATURES, compute };
