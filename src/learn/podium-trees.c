#include "base/podium-random.h"
#include "learn/podium-cuts.h"
#include "learn/podium-trees-private.h"

#include <math.h>

/* A larger node finds its cut on an even sample of this many examples. */
#define MAX_SAMPLE 4096

/* What the trees of a forest share while they grow. */
typedef struct
{
  const PodiumLayouts *layouts;
  const PodiumTreeOptions *options;
  const PodiumMatrix *original_targets;
  float *targets; /* scaled to at most 1, and padded to the width */
  int width;
  int n_known;
  int *known;              /* the examples that can be drawn */
  double *cumulative_odds; /* of those; may be NULL */
  PodiumTrees *forest;
} Seedbed;

typedef struct
{
  const Seedbed *bed;
  Tree *tree;
  const float *levels;
  const int *features;
  float *weights; /* by example */
  int *points;    /* as lines of the layout, in the order of the leaves */
  int *point_of_example;
  PodiumNodeSample sample;
} Grower;

typedef struct
{
  int place;
  float threshold;
  float gain;
} Cut;

static inline int
get_sampled (const Grower *grower, Range examples, int i)
{
  int offset = examples.count <= MAX_SAMPLE ? i : (int) ((gint64) i * examples.count / MAX_SAMPLE);

  return grower->tree->examples[examples.first + offset];
}

/* Both fill in the node's sample, and say whether its targets differ. */
static gboolean
sample_one_target (Grower *grower, Range examples)
{
  PodiumNodeSample *sample = &grower->sample;
  float first = grower->bed->targets[get_sampled (grower, examples, 0)];
  gsize stride = grower->bed->layouts->stride;
  float sum = 0, total_weight = 0, mean;
  gboolean differ = FALSE;

  for (int i = 0; i < sample->count; i++)
    {
      int example = get_sampled (grower, examples, i);
      float target = grower->bed->targets[example] - first;
      float weight = grower->weights[example];

      sample->lines[i] = grower->levels + example * stride;
      sample->targets[2 * i] = target;
      sample->targets[2 * i + 1] = weight;
      differ |= target != 0;
      sum += target * weight;
      total_weight += weight;
    }
  mean = sum / total_weight;
  for (int i = 0; i < sample->count; i++)
    sample->targets[2 * i] = (sample->targets[2 * i] - mean) * sample->targets[2 * i + 1];
  sample->weight = total_weight;
  return differ;
}

typedef float Floats __attribute__ ((vector_size (16), aligned (4), may_alias));
typedef gint32 Ints __attribute__ ((vector_size (16), aligned (4), may_alias));

/* An unknown target counts as the node's mean, so it pulls a cut neither way. */
static gboolean
sample_all_targets (Grower *grower, Range examples)
{
  PodiumNodeSample *sample = &grower->sample;
  gsize stride = grower->bed->layouts->stride;
  int count = sample->count, n_groups = sample->width / PODIUM_TARGET_GROUP;
  Floats *centred = (Floats *) sample->targets;
  Floats squares = { 0 };

  for (int i = 0; i < count; i++)
    sample->lines[i] = grower->levels + get_sampled (grower, examples, i) * stride;
  for (int group = 0; group < n_groups; group++)
    {
      const Floats *targets = (const Floats *) grower->bed->targets + group;
      Floats mean = { 0 };
      Ints n_known = { 0 };

      for (int i = 0; i < count; i++)
        {
          Floats values = targets[(gsize) get_sampled (grower, examples, i) * n_groups];
          Ints is_known = values <= INFINITY;

          centred[i * n_groups + group] = values;
          mean += (Floats) (is_known & (Ints) values);
          n_known -= is_known;
        }
      mean /= __builtin_convertvector(n_known, Floats);
      for (int i = 0; i < count; i++)
        {
          Floats values = centred[i * n_groups + group] - mean;

          values = (Floats) ((values <= INFINITY) & (Ints) values);
          centred[i * n_groups + group] = values;
          squares += values * values;
        }
    }
  sample->weight = (float) count;
  return squares[0] + squares[1] + squares[2] + squares[3] > 1e-12F * (float) count;
}

/* Tries a run of features from a random place, and goes on only while all were constant. */
static Cut
find_cut (const Grower *grower, guint64 seed)
{
  const PodiumLayouts *layouts = grower->bed->layouts;
  int place = (int) (((seed >> 32) * (guint64) layouts->n_features) >> 32);
  int n_tried = grower->bed->options->n_tried;
  Cut best = { .gain = -1 };

  for (int done = 0; done < layouts->n_features && (done < n_tried || best.gain < 0);)
    {
      int n_lanes =
          MIN (PODIUM_FLOAT_LANES, (done < n_tried ? n_tried : layouts->n_features) - done);
      PodiumCutLanes cuts;

      if (layouts->cuts == PODIUM_CUTS_BEST)
        podium_find_best_cuts (&grower->sample, place, &cuts);
      else
        podium_draw_random_cuts (&grower->sample, place, podium_seed_mix (seed, 2 + done), &cuts);
      for (int lane = 0; lane < n_lanes; lane++)
        if (cuts.gain[lane] > best.gain)
          best = (Cut){ place + lane, cuts.threshold[lane], cuts.gain[lane] };
      done += n_lanes;
      place += n_lanes;
      place -= place >= layouts->n_features ? layouts->n_features : 0;
    }
  return best;
}

/* Moves the lines that go left to the front, and counts them. @next_level gets the lowest level
 * that goes right. */
static int
partition (const Grower *grower, int *lines, int count, Cut cut, float *next_level)
{
  const float *levels = grower->levels + cut.place;
  gsize stride = grower->bed->layouts->stride;
  guint32 lowest = G_MAXUINT32;
  int n_left = 0;

  for (int i = 0; i < count; i++)
    {
      int line = lines[i];
      float level = levels[line * stride];
      gboolean goes_left = level <= cut.threshold;
      guint32 masked = (guint32) (int) level | (0U - goes_left);

      lines[i] = lines[n_left];
      lines[n_left] = line;
      n_left += goes_left;
      lowest = MIN (lowest, masked);
    }
  *next_level = (float) lowest;
  return n_left;
}

static void
make_leaf (Grower *grower, Range examples, Range points)
{
  int n_examples = grower->bed->layouts->n_examples;
  double sum = 0;

  for (int i = examples.first; i < examples.first + examples.count; i++)
    sum += *podium_matrix_row (grower->bed->original_targets, grower->tree->examples[i]);
  for (int i = points.first; i < points.first + points.count; i++)
    {
      int line = grower->points[i];

      grower->tree->leaves[line < n_examples ? grower->point_of_example[line] : line - n_examples] =
          (Leaf){ examples, sum / examples.count };
    }
}

static void
grow_node (Grower *grower, Range examples, Range points, guint64 seed)
{
  gboolean seeks_best = grower->bed->layouts->cuts == PODIUM_CUTS_BEST;
  Cut cut = { .gain = -1 };
  int n_left, n_points_left;
  float next_level;

  if (points.count == 0)
    return;
  grower->sample.count = MIN (examples.count, MAX_SAMPLE);
  if (examples.count >= MAX (2, grower->bed->options->smallest_node)
      && (seeks_best ? sample_one_target (grower, examples)
                     : sample_all_targets (grower, examples)))
    cut = find_cut (grower, seed);
  if (cut.gain < 0)
    {
      make_leaf (grower, examples, points);
      return;
    }

  grower->tree->gains[grower->features[cut.place]] +=
      cut.gain * grower->sample.weight * (float) examples.count / (float) grower->sample.count;
  n_left =
      partition (grower, grower->tree->examples + examples.first, examples.count, cut, &next_level);
  if (seeks_best)
    cut.threshold = (cut.threshold + next_level) / 2;
  n_points_left = partition (grower, grower->points + points.first, points.count, cut, &next_level);
  grow_node (grower, (Range){ examples.first, n_left }, (Range){ points.first, n_points_left },
             podium_seed_mix (seed, 0));
  grow_node (grower, (Range){ examples.first + n_left, examples.count - n_left },
             (Range){ points.first + n_points_left, points.count - n_points_left },
             podium_seed_mix (seed, 1));
}

static int
draw_with_odds (const Seedbed *bed, PodiumRandom *random)
{
  double mark = podium_random_unit (random) * bed->cumulative_odds[bed->n_known];
  int below = 0;

  for (int span = bed->n_known; span > 1; span -= span / 2)
    below += bed->cumulative_odds[below + span / 2] <= mark ? span / 2 : 0;
  return below;
}

static void
draw_weights (const Seedbed *bed, PodiumRandom *random, float *weights)
{
  int limit = bed->options->max_drawn > 0 ? bed->options->max_drawn : G_MAXINT;

  if (bed->layouts->cuts == PODIUM_CUTS_BEST)
    {
      for (int i = MIN (bed->n_known, limit); i > 0; i--)
        weights[bed->known[bed->cumulative_odds != NULL
                               ? draw_with_odds (bed, random)
                               : podium_random_below (random, bed->n_known)]]++;
      return;
    }
  for (int i = 0, n_wanted = CLAMP ((int) (bed->options->share * bed->n_known), 1, limit);
       i < bed->n_known; i++)
    {
      gboolean is_taken = podium_random_below (random, bed->n_known - i) < n_wanted;

      weights[bed->known[i]] = (float) is_taken;
      n_wanted -= is_taken;
    }
}

static int
list_points (Grower *grower)
{
  const PodiumLayouts *layouts = grower->bed->layouts;
  int n_checked = grower->bed->options->n_checked;
  int count = 0;

  for (; count < layouts->n_queries; count++)
    grower->points[count] = layouts->n_examples + count;
  for (int checked = 0; checked < n_checked; checked++)
    {
      int example = podium_trees_get_checked_example (checked, n_checked, layouts->n_examples);

      grower->point_of_example[example] = layouts->n_queries + checked;
      if (grower->weights[example] == 0)
        grower->points[count++] = example;
    }
  return count;
}

static void
grow_tree (int index, gpointer user_data)
{
  const Seedbed *bed = user_data;
  const PodiumLayouts *layouts = bed->layouts;
  int n_points = layouts->n_queries + bed->options->n_checked;
  int room = MIN (layouts->n_examples, MAX_SAMPLE);
  int layout = (int) ((gint64) index * layouts->n_layouts / bed->options->n_trees);
  PodiumRandom random = podium_random_from_seed (podium_seed_mix (bed->options->seed, index));
  g_autofree float *weights = g_new0 (float, layouts->n_examples);
  g_autofree int *points = g_new (int, n_points);
  g_autofree int *point_of_example = g_new (int, layouts->n_examples);
  g_autofree const float **lines = g_new (const float *, room);
  g_autofree float *targets = g_new (float, (gsize) room *MAX (2, bed->width));
  g_autofree float *histogram = g_new0 (float, 2 * PODIUM_FLOAT_LANES * layouts->n_levels);
  g_autofree gint32 *sides = g_new (gint32, PODIUM_FLOAT_LANES * room);
  Tree *tree = &bed->forest->trees[index];
  Grower grower = {
    .bed = bed,
    .tree = tree,
    .levels = podium_layouts_get_levels (layouts, layout),
    .features = layouts->features + layout * layouts->stride,
    .weights = weights,
    .points = points,
    .point_of_example = point_of_example,
    .sample = { .lines = lines,
                .targets = targets,
                .width = bed->width,
                .n_levels = layouts->n_levels,
                .histogram = histogram,
                .sides = (PodiumInts *) sides },
  };
  int n_drawn = 0;

  draw_weights (bed, &random, weights);
  tree->examples = g_new (int, layouts->n_examples);
  for (int example = 0; example < layouts->n_examples; example++)
    {
      tree->examples[n_drawn] = example;
      n_drawn += weights[example] > 0;
    }
  tree->examples = g_renew (int, tree->examples, n_drawn);
  grow_node (&grower, (Range){ 0, n_drawn }, (Range){ 0, list_points (&grower) },
             podium_random_next (&random));
}

static void
prepare_targets (Seedbed *bed, const PodiumMatrix *targets)
{
  double largest = 0;

  bed->width = bed->layouts->cuts == PODIUM_CUTS_BEST
                   ? 1
                   : (targets->n_columns + PODIUM_TARGET_GROUP - 1) / PODIUM_TARGET_GROUP
                         * PODIUM_TARGET_GROUP;
  bed->targets = g_new0 (float, (gsize) targets->n_rows * bed->width);
  for (gsize i = 0; i < podium_matrix_size (targets); i++)
    largest = fabs (targets->values[i]) > largest ? fabs (targets->values[i]) : largest;
  for (int i = 0; i < targets->n_rows; i++)
    for (int j = 0; j < targets->n_columns; j++)
      bed->targets[(gsize) i * bed->width + j] =
          (float) (podium_matrix_row (targets, i)[j] / (largest > 0 ? largest : 1));
}

static void
prepare_draws (Seedbed *bed, const PodiumMatrix *targets)
{
  const double *odds = bed->options->odds;

  bed->known = g_new (int, targets->n_rows);
  bed->cumulative_odds = odds != NULL ? g_new0 (double, targets->n_rows + 1) : NULL;
  for (int i = 0; i < targets->n_rows; i++)
    if (bed->layouts->cuts == PODIUM_CUTS_RANDOM || !isnan (targets->values[i]))
      {
        if (odds != NULL)
          bed->cumulative_odds[bed->n_known + 1] = bed->cumulative_odds[bed->n_known] + odds[i];
        bed->known[bed->n_known++] = i;
      }
}

PodiumTrees *
podium_trees_grow (const PodiumLayouts *layouts,
                   const PodiumMatrix *targets,
                   const PodiumTreeOptions *options,
                   PodiumWork *work)
{
  PodiumTrees *self = g_new (PodiumTrees, 1);
  Seedbed bed = {
    .layouts = layouts, .options = options, .original_targets = targets, .forest = self
  };

  g_assert (layouts->cuts == PODIUM_CUTS_RANDOM || targets->n_columns == 1);
  self->n_trees = options->n_trees;
  self->n_examples = layouts->n_examples;
  self->n_features = layouts->n_features;
  self->trees = g_new0 (Tree, self->n_trees);
  for (int i = 0; i < self->n_trees; i++)
    {
      self->trees[i].leaves = g_new0 (Leaf, layouts->n_queries + options->n_checked);
      self->trees[i].gains = g_new0 (float, self->n_features);
    }
  prepare_targets (&bed, targets);
  prepare_draws (&bed, targets);
  podium_work_for_each (work, self->n_trees, grow_tree, &bed);
  g_free (bed.targets);
  g_free (bed.known);
  g_free (bed.cumulative_odds);
  return self;
}

void
podium_trees_free (PodiumTrees *self)
{
  for (int i = 0; i < self->n_trees; i++)
    {
      g_free (self->trees[i].examples);
      g_free (self->trees[i].leaves);
      g_free (self->trees[i].gains);
    }
  g_free (self->trees);
  g_free (self);
}
