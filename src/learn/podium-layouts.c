#include "learn/podium-layouts.h"

#include "base/podium-random.h"
#include "learn/podium-lanes.h"
#include "stats/podium-ranks.h"

#include <math.h>

#define MAX_LAYOUTS 16
#define MAX_EXAMPLE_LEVELS 40000000 /* in all layouts together */
#define MAX_LANDMARKS 8192

/* Finer levels pay only when there are many examples to tell apart. */
#define FEW_EXAMPLES 4096
#define COARSE_LEVELS 64
#define FINE_LEVELS 256

/* The distinct values of a feature, in order, from an even sample of the examples. */
static int
find_landmarks (const PodiumMatrix *examples, int feature, double *landmarks)
{
  int n_samples = MIN (examples->n_rows, MAX_LANDMARKS);
  g_autofree double *samples = g_new0 (double, n_samples);
  g_autofree int *order = g_new (int, n_samples);
  int count = 0;

  for (int i = 0; i < n_samples; i++)
    samples[i] =
        podium_matrix_row (examples, (int) ((gint64) i * examples->n_rows / n_samples))[feature];
  podium_sort_order (samples, n_samples, order);
  for (int i = 0; i < n_samples; i++)
    if (count == 0 || samples[order[i]] > landmarks[count - 1])
      landmarks[count++] = samples[order[i]];
  return count;
}

/* From 0 to count - 1, and in between for a value between two landmarks. */
static double
find_place (const double *landmarks, int count, double value)
{
  int below = 0;

  for (int span = count; span > 1; span -= span / 2)
    below += landmarks[below + span / 2] <= value ? span / 2 : 0;
  if (below == count - 1 || value <= landmarks[below])
    return below;
  return below + (value - landmarks[below]) / (landmarks[below + 1] - landmarks[below]);
}

/* The first layout has the features in their own order. */
static void
fill_first_layout (PodiumLayouts *self, const PodiumMatrix *examples, const PodiumMatrix *queries)
{
  g_autofree double *landmarks = g_new0 (double, MAX_LANDMARKS);

  for (int feature = 0; feature < self->n_features; feature++)
    {
      int count = find_landmarks (examples, feature, landmarks);

      for (int line = 0; line < self->n_examples + self->n_queries; line++)
        {
          const double *row = line < self->n_examples
                                  ? podium_matrix_row (examples, line)
                                  : podium_matrix_row (queries, line - self->n_examples);
          double place = find_place (landmarks, count, row[feature]);
          int level = (int) (place + 0.5) * self->n_levels / count;

          self->levels[(gsize) line * self->stride + feature] =
              self->cuts == PODIUM_CUTS_BEST ? (float) level : (float) place;
        }
    }
}

static void
fill_layout (PodiumLayouts *self, int layout, PodiumRandom *random)
{
  int *features = self->features + layout * self->stride;
  float *levels = podium_layouts_get_levels (self, layout);

  for (int place = 0; place < self->n_features; place++)
    features[place] = place;
  if (layout > 0)
    podium_random_shuffle (random, features, self->n_features);
  for (int place = self->n_features; place < self->stride; place++)
    features[place] = features[place - self->n_features];
  for (gsize line = 0; line < (gsize) self->n_examples + self->n_queries; line++)
    for (int place = 0; place < self->stride; place++)
      levels[line * self->stride + place] = self->levels[line * self->stride + features[place]];
}

PodiumLayouts *
podium_layouts_new (const PodiumMatrix *examples,
                    const PodiumMatrix *queries,
                    PodiumCuts cuts,
                    guint64 seed)
{
  PodiumLayouts *self = g_new0 (PodiumLayouts, 1);
  PodiumRandom random = podium_random_from_seed (seed);
  gsize n_fitting;

  self->cuts = cuts;
  self->n_examples = examples->n_rows;
  self->n_queries = queries->n_rows;
  self->n_features = examples->n_columns;
  self->n_levels = self->n_examples <= FEW_EXAMPLES ? COARSE_LEVELS : FINE_LEVELS;
  self->stride = self->n_features + PODIUM_FLOAT_LANES - 1;
  n_fitting = MAX_EXAMPLE_LEVELS / ((gsize) self->n_examples * self->stride);
  self->n_layouts = (int) CLAMP (n_fitting, 2, MAX_LAYOUTS);
  self->features = g_new (int, self->n_layouts * self->stride);
  self->levels =
      g_new (float, (gsize) self->n_layouts *(self->n_examples + self->n_queries) * self->stride);
  fill_first_layout (self, examples, queries);
  for (int layout = 0; layout < self->n_layouts; layout++)
    fill_layout (self, layout, &random);
  return self;
}

void
podium_layouts_free (PodiumLayouts *self)
{
  g_free (self->levels);
  g_free (self->features);
  g_free (self);
}
