#include "learn/podium-cart.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (
    PodiumTreeSelector, podium_tree_selector, PODIUM, TREE_SELECTOR, PodiumSelector)

struct _PodiumTreeSelector
{
  PodiumSelector parent_instance;
  int depth;
};

G_DEFINE_FINAL_TYPE (PodiumTreeSelector, podium_tree_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  g_autofree int *labels = podium_lesson_dup_labels (lesson);
  g_autoptr (PodiumCart) tree = podium_cart_new (lesson->features, labels, lesson->costs->n_columns,
                                                 PODIUM_TREE_SELECTOR (selector)->depth, work);

  for (int query = 0; query < lesson->queries->n_rows; query++)
    {
      const int *counts = podium_cart_get_counts (tree, podium_matrix_row (lesson->queries, query));

      for (int solver = 0; solver < tree->n_classes; solver++)
        podium_matrix_row (answers->scores, query)[solver] = -counts[solver];
    }
}

static void
podium_tree_selector_class_init (PodiumTreeSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (
      klass, "tree", N_ ("Decision tree"),
      N_ ("Finds the best solver by asking about one feature at a time"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumTreeSelector, depth),
      g_param_spec_int ("depth", N_ ("Depth"), N_ ("The most questions in a row; 0 sets no limit"),
                        0, 1000, 0, 0));
}

static void
podium_tree_selector_init (PodiumTreeSelector *self)
{
}
