/* Reads what a grown forest says about its points. */

#include "learn/podium-trees-private.h"

/* Of a larger leaf, an even sample stands for all. */
#define MAX_LEAF_SAMPLE 16
#define MAX_BATCHES 64
#define MIN_BATCH 64

double
podium_trees_predict (const PodiumTrees *self, int point)
{
  double sum = 0;
  int n_answers = 0;

  for (const Tree *tree = self->trees; tree < self->trees + self->n_trees; tree++)
    if (tree->leaves[point].examples.count > 0)
      {
        sum += tree->leaves[point].mean;
        n_answers++;
      }
  return sum / n_answers;
}

void
podium_trees_add_importance (const PodiumTrees *self, double *importance)
{
  for (int i = 0; i < self->n_trees; i++)
    for (int feature = 0; feature < self->n_features; feature++)
      importance[feature] += self->trees[i].gains[feature];
}

typedef struct
{
  PodiumTrees *const *forests;
  Range points;
  int batch_size;
  PodiumPointFunc func;
  gpointer user_data;
  PodiumWork *work;
} Visit;

/* Each tree shares out a weight of 1. @totals is by example, and 0 for those not yet listed. */
static void
add_leaves (const PodiumTrees *forest, int point, double *totals, PodiumNeighbourhood *found)
{
  for (int index = 0; index < forest->n_trees; index++)
    {
      const Tree *tree = &forest->trees[index];
      Range leaf = tree->leaves[point].examples;
      int step = 1 + (leaf.count - 1) / MAX_LEAF_SAMPLE;

      for (int i = index % step; i < leaf.count; i += step)
        {
          int example = tree->examples[leaf.first + i];

          found->examples[found->count] = example;
          found->count += totals[example] == 0;
          totals[example] += (double) step / leaf.count;
        }
    }
}

static void
visit_batch (int batch, gpointer user_data)
{
  const Visit *visit = user_data;
  int n_examples = visit->forests[0]->n_examples;
  int first = visit->points.first + batch * visit->batch_size;
  int end = MIN (first + visit->batch_size, visit->points.first + visit->points.count);
  g_autofree double *totals = g_new0 (double, n_examples);
  g_autofree double *weights = g_new (double, n_examples);
  g_autofree int *examples = g_new (int, n_examples + 1);

  for (int point = first; point < end && podium_work_check (visit->work, NULL); point++)
    {
      PodiumNeighbourhood found = { 0, examples, weights };

      for (PodiumTrees *const *forest = visit->forests; *forest != NULL; forest++)
        add_leaves (*forest, point, totals, &found);
      for (int i = 0; i < found.count; i++)
        {
          weights[i] = totals[examples[i]];
          totals[examples[i]] = 0;
        }
      visit->func (point, &found, visit->user_data);
    }
}

void
podium_trees_visit (PodiumTrees *const *forests,
                    int first,
                    int count,
                    PodiumPointFunc func,
                    gpointer user_data,
                    PodiumWork *work)
{
  int size = MAX (MIN_BATCH, count / MAX_BATCHES);

  podium_work_for_each (work, (count + size - 1) / size, visit_batch,
                        &(Visit){ forests, { first, count }, size, func, user_data, work });
}
