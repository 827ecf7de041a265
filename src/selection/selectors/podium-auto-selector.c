#include "base/podium-random.h"
#include "learn/podium-trees.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (
    PodiumAutoSelector, podium_auto_selector, PODIUM, AUTO_SELECTOR, PodiumSelector)

struct _PodiumAutoSelector
{
  PodiumSelector parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumAutoSelector, podium_auto_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  g_autoptr (PodiumLayouts) layouts = podium_layouts_new (
      lesson->features, lesson->queries, PODIUM_CUTS_RANDOM, lesson->conditions.seed);
  g_autoptr (PodiumMatrix) targets = podium_lesson_dup_targets (lesson);
  g_autofree double *target = g_new (double, targets->n_rows);
  g_autoptr (PodiumTrees) forest = NULL;
  PodiumTreeOptions options = {
    .n_trees = 200,
    .n_tried = MAX (1, layouts->n_features / 3),
    .seed = lesson->conditions.seed,
    .share = 1,
  };

  podium_matrix_centre_rows (targets);
  forest = podium_trees_grow (layouts, targets, &options, work);
  podium_matrix_estimate_gaps (targets);
  for (int solver = 0; solver < targets->n_columns; solver++)
    {
      podium_matrix_get_column (targets, solver, target);
      for (int query = 0; query < layouts->n_queries; query++)
        podium_matrix_row (answers->scores, query)[solver] =
            podium_trees_predict (forest, query, target);
    }
}

static void
podium_auto_selector_class_init (PodiumAutoSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (klass, "auto", N_ ("Automatic"),
                                   N_ ("Weighs similar instances with forests; needs no settings"));
}

static void
podium_auto_selector_init (PodiumAutoSelector *self)
{
}
