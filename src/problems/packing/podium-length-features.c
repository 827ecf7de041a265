#include "problems/packing/podium-packing-instance.h"
#include "problems/podium-feature-set.h"

#include <glib/gi18n.h>

/* The paper has bins of 64 and items up to 32. It divides lengths by 32 and calls an item small
 * below 16, which for any capacity are a half and a quarter of it. */
static const PodiumFeature features[] = {
  { "length", "basic", N_ ("Mean item length, as a share of half the capacity"),
    &podium_problem_bpp },
  { "small", "basic", N_ ("Share of items below a quarter of the capacity"), &podium_problem_bpp },
  { "large", "basic", N_ ("Share of items of a quarter of the capacity or more"),
    &podium_problem_bpp },
};

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
  double n_items = packing->n_items;
  int n_small = 0;

  for (int i = 0; i < packing->n_items; i++)
    n_small += 4 * packing->weights[i] < packing->capacity;
  values[0] =
      2 * (double) podium_packing_sum_weights (packing) / n_items / (double) packing->capacity;
  values[1] = n_small / n_items;
  values[2] = (n_items - n_small) / n_items;
}

const PodiumFeatureSet podium_length_features = { features, G_N_ELEMENTS (features), compute };
