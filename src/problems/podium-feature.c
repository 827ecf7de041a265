#include "problems/podium-feature-set.h"

#include "src/problems/podium-feature-sets.h"
#include "stats/podium-summary.h"

#include <math.h>

#define DECLARE_SET(name) extern const PodiumFeatureSet podium_##name;
#define NAME_SET(name) &podium_##name,

PODIUM_FEATURE_SETS (DECLARE_SET)
static const PodiumFeatureSet *const sets[] = { PODIUM_FEATURE_SETS (NAME_SET) };

const PodiumFeature *
podium_feature_get_all (int *n_features)
{
  static GArray *all;

  if (g_once_init_enter (&all))
    {
      GArray *features = g_array_new (FALSE, FALSE, sizeof (PodiumFeature));

      for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
        g_array_append_vals (features, sets[i]->features, sets[i]->n_features);
      g_once_init_leave (&all, features);
    }
  *n_features = (int) all->len;
  return (const PodiumFeature *) (gpointer) all->data;
}

double *
podium_instance_compute_features (PodiumInstance *instance)
{
  const PodiumProblem *problem = podium_instance_get_problem (instance);
  double *values;
  int count;

  podium_feature_get_all (&count);
  values = g_new (double, count);
  for (int i = 0; i < count; i++)
    values[i] = NAN;
  count = 0;
  for (guint i = 0; i < G_N_ELEMENTS (sets); count += sets[i++]->n_features)
    if (podium_problem_is_a (problem, sets[i]->features[0].problem))
      sets[i]->compute (instance, values + count);
  return values;
}

void
podium_tally_describe (const PodiumTally *tally, double spread[PODIUM_SPREAD_SIZE])
{
  double shift = tally->sum / tally->count;

  spread[PODIUM_SPREAD_MIN] = tally->min;
  spread[PODIUM_SPREAD_MEAN] = tally->first + shift;
  spread[PODIUM_SPREAD_MAX] = tally->max;
  spread[PODIUM_SPREAD_SD] = sqrt (MAX (tally->squares / tally->count - shift * shift, 0));
}

void
podium_spread_describe (const double *numbers, int count, double spread[PODIUM_SPREAD_SIZE])
{
  g_autofree double *copy = g_memdup2 (numbers, count * sizeof (double));
  PodiumTally tally = { 0 };

  for (int i = 0; i < count; i++)
    podium_tally_add (&tally, numbers[i]);
  podium_tally_describe (&tally, spread);
  spread[PODIUM_SPREAD_MEDIAN] = podium_median (copy, count);
}
