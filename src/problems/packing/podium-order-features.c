#include "problems/packing/podium-packing-instance.h"
#include "problems/podium-feature-set.h"

#include <glib/gi18n.h>

/* The one-pass heuristics differ in how they spread the free room, which costs a bin when a late
 * item needs much of it in one place. These features read that from sums over the sequence; none
 * assigns items to bins. */

enum
{
  PRESSURE_LAST,
  PRESSURE_SECOND_LAST,
  PRESSURE_LATE,
  PRESSURE_MAX,
  SHORTEST_AHEAD,
  RUN_GAP,
  FULL_RUNS,
  EXACT_RUNS,
  FIRST_GAP,
  FIRST_GAP_LEFT,
  LAST_GAP,
  LAST_GAP_WITH_SPARE,
  TREND,
  N_FEATURES,
};

#define FEATURE(id, summary)                                                                       \
  {                                                                                                \
    id, "order", summary, &podium_problem_bpp                                                      \
  }

static const PodiumFeature features[N_FEATURES] = {
  [PRESSURE_LAST] =
      FEATURE ("pressure-last",
               N_ ("Share of the room then left in the fewest bins that the last item needs")),
  [PRESSURE_SECOND_LAST] = FEATURE (
      "pressure-second-last",
      N_ ("Share of the room then left in the fewest bins that the last item but one needs")),
  [PRESSURE_LATE] = FEATURE (
      "pressure-late",
      N_ ("Mean share of the room then left in the fewest bins that the last five items need")),
  [PRESSURE_MAX] =
      FEATURE ("pressure-max",
               N_ ("Largest share of the room then left in the fewest bins that any item needs")),
  [SHORTEST_AHEAD] =
      FEATURE ("shortest-ahead", N_ ("Mean length of the shortest item still to come, in bins")),
  [RUN_GAP] = FEATURE ("run-gap", N_ ("Mean room that a run of consecutive items leaves in a bin")),
  [FULL_RUNS] =
      FEATURE ("full-runs", N_ ("Share of runs of consecutive items that nearly fill a bin")),
  [EXACT_RUNS] =
      FEATURE ("exact-runs", N_ ("Share of runs of consecutive items that fill a bin exactly")),
  [FIRST_GAP] = FEATURE ("first-gap", N_ ("Room that the first run of items leaves in a bin")),
  [FIRST_GAP_LEFT] = FEATURE (
      "first-gap-left", N_ ("What remains of that room with the later item that fits it best")),
  [LAST_GAP] = FEATURE ("last-gap", N_ ("Room that the last run of items leaves in a bin")),
  [LAST_GAP_WITH_SPARE] = FEATURE (
      "last-gap-with-spare",
      N_ ("Room that the last run of items leaves in a bin that also holds all spare room")),
  [TREND] =
      FEATURE ("trend", N_ ("How much longer the later items are than the earlier ones, in bins")),
};

/* A run nearly fills a bin when it leaves less than this part of it. */
#define NEARLY_FULL_PARTS 20
#define N_LATE_ITEMS 5

static void
describe_end (const PodiumPacking *packing, double *values)
{
  int last = packing->n_items - 1;
  double capacity = (double) packing->capacity;
  gint64 room = podium_packing_get_spare_room (packing);
  gint64 shortest = packing->capacity;
  double shortest_sum = 0;

  values[PRESSURE_MAX] = values[PRESSURE_LATE] = values[PRESSURE_SECOND_LAST] = 0;
  for (int i = last; i >= 0; i--)
    {
      double weight = (double) packing->weights[i];
      double pressure;

      room += packing->weights[i];
      pressure = weight / (double) room;
      if (i >= last - 1)
        values[i == last ? PRESSURE_LAST : PRESSURE_SECOND_LAST] = pressure;
      if (i > last - N_LATE_ITEMS)
        values[PRESSURE_LATE] += pressure / MIN (N_LATE_ITEMS, packing->n_items);
      values[PRESSURE_MAX] = MAX (values[PRESSURE_MAX], pressure);
      shortest = MIN (shortest, packing->weights[i]);
      shortest_sum += (double) shortest;
    }
  values[SHORTEST_AHEAD] = shortest_sum / packing->n_items / capacity;
}

/* A run starts at any item and takes the following ones while they fit one bin. Runs that the end
 * of the sequence cuts short do not count. */
static void
describe_runs (const PodiumPacking *packing, double *values)
{
  gint64 room = packing->capacity;
  double gaps = 0;
  int n_runs = 0;
  int n_full = 0;
  int n_exact = 0;

  for (int end = 0; end < packing->n_items; end++)
    {
      for (; packing->weights[end] > room; room += packing->weights[n_runs++])
        {
          gaps += (double) room;
          n_full += room * NEARLY_FULL_PARTS < packing->capacity;
          n_exact += room == 0;
        }
      room -= packing->weights[end];
    }
  values[RUN_GAP] = gaps / MAX (n_runs, 1) / (double) packing->capacity;
  values[FULL_RUNS] = (double) n_full / MAX (n_runs, 1);
  values[EXACT_RUNS] = (double) n_exact / MAX (n_runs, 1);
}

static void
describe_first_run (const PodiumPacking *packing, double *values)
{
  gint64 room = packing->capacity;
  gint64 best_filler = 0;
  int i = 0;

  for (; i < packing->n_items && packing->weights[i] <= room; i++)
    room -= packing->weights[i];
  for (; i < packing->n_items; i++)
    if (packing->weights[i] <= room)
      best_filler = MAX (best_filler, packing->weights[i]);
  values[FIRST_GAP] = (double) room / (double) packing->capacity;
  values[FIRST_GAP_LEFT] = (double) (room - best_filler) / (double) packing->capacity;
}

static double
measure_last_gap (const PodiumPacking *packing, gint64 room)
{
  for (int i = packing->n_items - 1; i >= 0 && packing->weights[i] <= room; i--)
    room -= packing->weights[i];
  return (double) room / (double) packing->capacity;
}

/* The rise of the least-squares line from the first item to the last. */
static double
measure_trend (const PodiumPacking *packing)
{
  double n = packing->n_items;
  double moment = 0;

  for (int i = 0; i < packing->n_items; i++)
    moment += (i - (n - 1) / 2) * (double) packing->weights[i];
  return 12 * moment / (n * (n + 1)) / (double) packing->capacity;
}

static void
compute (PodiumInstance *instance, double *values)
{
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));

  describe_end (packing, values);
  describe_runs (packing, values);
  describe_first_run (packing, values);
  values[LAST_GAP] = measure_last_gap (packing, packing->capacity);
  values[LAST_GAP_WITH_SPARE] =
      measure_last_gap (packing, packing->capacity - podium_packing_get_spare_room (packing));
  values[TREND] = measure_trend (packing);
}

const PodiumFeatureSet podium_order_features = { features, N_FEATURES, compute };
