#include "learn/podium-cart.h"

#include "stats/podium-ranks.h"

typedef struct
{
  int first;
  int count;
  int depth;
  int parent; /* the node whose right child it is, or -1 */
} Pending;

typedef struct
{
  PodiumCart *tree;
  const int *labels;
  PodiumMatrix *values; /* one line a feature */
  int *orders;          /* by feature: each node's examples, sorted by that feature */
  int *spare;
  int *left_counts;
} Builder;

static int *
get_order (const Builder *builder, int feature, Pending node)
{
  return builder->orders + (gsize) feature * builder->values->n_columns + node.first;
}

/* The impurity is least where each side's squared class counts, over its size, add up to most. */
static void
try_feature (const Builder *builder,
             Pending node,
             const int *counts,
             int feature,
             double *best_purity,
             PodiumCartNode *best)
{
  const double *values = podium_matrix_row (builder->values, feature);
  const int *order = get_order (builder, feature, node);
  double left = 0, right = 0;

  for (int label = 0; label < builder->tree->n_classes; label++)
    {
      builder->left_counts[label] = 0;
      right += (double) counts[label] * counts[label];
    }
  for (int size = 1; size < node.count; size++)
    {
      int label = builder->labels[order[size - 1]];
      int n_moved = builder->left_counts[label]++;
      double below = values[order[size - 1]], above = values[order[size]];
      double purity, middle = below / 2 + above / 2;

      left += 2 * n_moved + 1;
      right -= 2 * (counts[label] - n_moved) - 1;
      purity = left / size + right / (node.count - size);
      if (below < above && purity > *best_purity)
        {
          *best_purity = purity;
          *best = (PodiumCartNode){ feature, -1, middle < above ? middle : below };
        }
    }
}

/* Keeps every feature's order on both sides, and counts the left one. */
static int
partition (const Builder *builder, Pending node, PodiumCartNode split)
{
  const double *values = podium_matrix_row (builder->values, split.feature);
  int n_left = 0;

  for (int feature = 0; feature < builder->values->n_rows; feature++)
    {
      int *order = get_order (builder, feature, node);

      n_left = 0;
      for (int i = 0; i < node.count; i++)
        {
          int example = order[i];

          order[n_left] = builder->spare[i - n_left] = example;
          n_left += values[example] <= split.threshold;
        }
      memcpy (order + n_left, builder->spare, (node.count - n_left) * sizeof *order);
    }
  return n_left;
}

static PodiumCartNode
add_node (const Builder *builder, Pending node, gboolean may_split)
{
  PodiumCart *tree = builder->tree;
  const int *order = get_order (builder, 0, node);
  PodiumCartNode split = { -1, -1, 0 };
  double purity = 0;
  int *counts;

  if (node.parent >= 0)
    g_array_index (tree->nodes, PodiumCartNode, node.parent).right = (int) tree->nodes->len;
  g_array_set_size (tree->counts, tree->counts->len + tree->n_classes);
  counts = &g_array_index (tree->counts, int, tree->counts->len - tree->n_classes);
  for (int i = 0; i < node.count; i++)
    counts[builder->labels[order[i]]]++;
  if (may_split && counts[builder->labels[order[0]]] < node.count)
    for (int feature = 0; feature < builder->values->n_rows; feature++)
      try_feature (builder, node, counts, feature, &purity, &split);
  g_array_append_val (tree->nodes, split);
  return split;
}

PodiumCart *
podium_cart_new (
    const PodiumMatrix *examples, const int *labels, int n_classes, int max_depth, PodiumWork *work)
{
  PodiumCart *self = g_new (PodiumCart, 1);
  g_autoptr (PodiumMatrix) values = podium_matrix_new (examples->n_columns, examples->n_rows);
  g_autofree int *orders = g_new (int, podium_matrix_size (examples));
  g_autofree int *spare = g_new (int, examples->n_rows);
  g_autofree int *left_counts = g_new (int, n_classes);
  g_autofree Pending *stack = g_new (Pending, examples->n_rows + 1);
  Builder builder = { self, labels, values, orders, spare, left_counts };

  self->n_classes = n_classes;
  self->nodes = g_array_new (FALSE, FALSE, sizeof (PodiumCartNode));
  self->counts = g_array_new (FALSE, TRUE, sizeof (int));
  stack[0] = (Pending){ 0, examples->n_rows, 0, -1 };
  for (int feature = 0; feature < examples->n_columns; feature++)
    {
      podium_matrix_get_column (examples, feature, podium_matrix_row (values, feature));
      podium_sort_order (podium_matrix_row (values, feature), examples->n_rows,
                         get_order (&builder, feature, stack[0]));
    }
  for (int height = 1; height > 0;)
    {
      Pending node = stack[--height];
      PodiumCartNode split =
          add_node (&builder, node,
                    (max_depth == 0 || node.depth < max_depth) && podium_work_check (work, NULL));
      int n_left;

      if (split.feature < 0)
        continue;
      n_left = partition (&builder, node, split);
      stack[height++] = (Pending){ node.first + n_left, node.count - n_left, node.depth + 1,
                                   (int) self->nodes->len - 1 };
      stack[height++] = (Pending){ node.first, n_left, node.depth + 1, -1 };
    }
  return self;
}

const int *
podium_cart_get_counts (const PodiumCart *self, const double *features)
{
  const PodiumCartNode *nodes = &g_array_index (self->nodes, PodiumCartNode, 0);
  int node = 0;

  while (nodes[node].feature >= 0)
    node = features[nodes[node].feature] <= nodes[node].threshold ? node + 1 : nodes[node].right;
  return &g_array_index (self->counts, int, node * self->n_classes);
}

void
podium_cart_free (PodiumCart *self)
{
  g_array_unref (self->nodes);
  g_array_unref (self->counts);
  g_free (self);
}
