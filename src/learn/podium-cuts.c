#include "learn/podium-cuts.h"

/* Compilers split shifts and masks well where vectors are narrower, but not comparisons. */
#define IS_BELOW(a, b) ((PodiumInts) ((a) - (b)) >> 31)
#define WHERE(mask, a) ((PodiumFloats) ((mask) & (PodiumInts) (a)))
#define CHOOSE(mask, a, b)                                                                         \
  ((PodiumFloats) (((mask) & (PodiumInts) (a)) | (~(mask) & (PodiumInts) (b))))
#define LOAD(address) (*(const PodiumFloats *) (address))
#define ZEROS ((PodiumFloats){ 0 })

typedef float Pair __attribute__ ((vector_size (8), aligned (4), may_alias));

/* Offers a cut with @weight on one side, where the targets' sums have these @squares. */
PODIUM_INLINE void
offer (PodiumCutLanes *cuts,
       const PodiumFloats *threshold,
       const PodiumFloats *squares,
       const PodiumFloats *weight,
       float total_weight)
{
  PodiumFloats balance = *weight * (total_weight - *weight);
  PodiumFloats gain = *squares / (balance + 1e-6F);
  PodiumInts is_better = IS_BELOW (cuts->gain, gain) & IS_BELOW (0.5F, balance);

  cuts->gain = CHOOSE (is_better, gain, cuts->gain);
  cuts->threshold = CHOOSE (is_better, *threshold, cuts->threshold);
}

/* In a small node, trying each example's level against all others beats a histogram. */
PODIUM_INLINE void
compare_all_pairs (const PodiumNodeSample *sample, int place, PodiumCutLanes *cuts)
{
  for (int i = 0; i < sample->count; i++)
    {
      PodiumFloats threshold = LOAD (sample->lines[i] + place);
      PodiumFloats sum = ZEROS, weight = ZEROS;

      for (int j = 0; j < sample->count; j++)
        {
          PodiumInts is_right = IS_BELOW (threshold, LOAD (sample->lines[j] + place));

          sum += WHERE (is_right, sample->targets[2 * j] - ZEROS);
          weight += WHERE (is_right, sample->targets[2 * j + 1] - ZEROS);
        }
      sum *= sum;
      offer (cuts, &threshold, &sum, &weight, sample->weight);
    }
}

PODIUM_INLINE void
scan_histogram (const PodiumNodeSample *sample, int place, PodiumCutLanes *cuts)
{
  Pair *cells = (Pair *) sample->histogram;
  PodiumFloats *halves = (PodiumFloats *) sample->histogram;
  PodiumFloats sum = ZEROS, weight = ZEROS, threshold = ZEROS;
  int count = sample->count, n_levels = sample->n_levels;
  const Pair *targets = (const Pair *) sample->targets;
  const float **lines = sample->lines;
  float total_weight = sample->weight;

  for (int i = 0; i < count; i++)
    {
      const float *levels = lines[i] + place;
      Pair target = targets[i];

#pragma GCC unroll 8
      for (int lane = 0; lane < PODIUM_FLOAT_LANES; lane++)
        cells[(gssize) levels[lane] * PODIUM_FLOAT_LANES + lane] += target;
    }
  for (int level = 0; level < n_levels; level++, halves += 2)
    {
      PodiumFloats squares;

      sum += __builtin_shufflevector (halves[0], halves[1], 0, 2, 4, 6, 8, 10, 12, 14);
      weight += __builtin_shufflevector (halves[0], halves[1], 1, 3, 5, 7, 9, 11, 13, 15);
      halves[0] = halves[1] = ZEROS;
      squares = sum * sum;
      offer (cuts, &threshold, &squares, &weight, total_weight);
      threshold += 1;
    }
}

PODIUM_WIDE_CLONES void
podium_find_best_cuts (const PodiumNodeSample *sample, int place, PodiumCutLanes *cuts)
{
  PodiumCutLanes best = { ZEROS - 1, ZEROS };

  if (sample->count * sample->count <= 4 * sample->n_levels)
    compare_all_pairs (sample, place, &best);
  else
    scan_histogram (sample, place, &best);
  *cuts = best;
}

PODIUM_INLINE void
draw_thresholds (const PodiumNodeSample *sample, int place, guint64 bits, PodiumFloats *threshold)
{
  PodiumFloats lowest = LOAD (sample->lines[0] + place), highest = lowest;
  PodiumInts words = { (gint32) bits,         (gint32) (bits >> 8),  (gint32) (bits >> 16),
                       (gint32) (bits >> 24), (gint32) (bits >> 32), (gint32) (bits >> 40),
                       (gint32) (bits >> 48), (gint32) (bits >> 56) };
  PodiumFloats shares = (__builtin_convertvector(words & 255, PodiumFloats) + 0.5F) / 256;

  for (int i = 1; i < sample->count; i++)
    {
      PodiumFloats levels = LOAD (sample->lines[i] + place);

      lowest = CHOOSE (IS_BELOW (levels, lowest), levels, lowest);
      highest = CHOOSE (IS_BELOW (highest, levels), levels, highest);
    }
  *threshold = lowest + shares * (highest - lowest);
}

PODIUM_WIDE_CLONES void
podium_draw_random_cuts (const PodiumNodeSample *sample,
                         int place,
                         guint64 random_bits,
                         PodiumCutLanes *cuts)
{
  PodiumCutLanes best = { ZEROS - 1, ZEROS };
  PodiumFloats threshold, weight, squares = ZEROS;
  int count = sample->count, width = sample->width;
  const float **lines = sample->lines;
  PodiumInts *sides = sample->sides;
  PodiumInts n_right = { 0 };

  draw_thresholds (sample, place, random_bits, &threshold);
  for (int i = 0; i < count; i++)
    {
      sides[i] = IS_BELOW (threshold, LOAD (lines[i] + place));
      n_right -= sides[i];
    }
  for (int first = 0; first < width; first += PODIUM_TARGET_GROUP)
    {
      const float *targets = sample->targets + first;
      PodiumFloats a = ZEROS, b = ZEROS, c = ZEROS, d = ZEROS;

      for (int i = 0; i < count; i++, targets += width)
        {
          a += WHERE (sides[i], targets[0] - ZEROS);
          b += WHERE (sides[i], targets[1] - ZEROS);
          c += WHERE (sides[i], targets[2] - ZEROS);
          d += WHERE (sides[i], targets[3] - ZEROS);
        }
      squares += a * a + b * b + c * c + d * d;
    }
  weight = __builtin_convertvector(n_right, PodiumFloats);
  offer (&best, &threshold, &squares, &weight, sample->weight);
  *cuts = best;
}
