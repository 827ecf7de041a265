#include "base/podium-random.h"
#include "learn/podium-trees.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (
    PodiumForestSelector, podium_forest_selector, PODIUM, FOREST_SELECTOR, PodiumSelector)

struct _PodiumForestSelector
{
  PodiumSelector parent_instance;
  int trees;
  double features;
};

G_DEFINE_FINAL_TYPE (PodiumForestSelector, podium_forest_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  PodiumForestSelector *self = PODIUM_FOREST_SELECTOR (selector);
  g_autoptr (PodiumLayouts) layouts = podium_layouts_new (
      lesson->features, lesson->queries, PODIUM_CUTS_BEST, lesson->conditions.seed);
  g_autoptr (PodiumMatrix) targets = podium_lesson_dup_additive_costs (lesson);
  g_autoptr (PodiumMatrix) target = podium_matrix_new (targets->n_rows, 1);

  for (int solver = 0; solver < targets->n_columns; solver++)
    {
      g_autoptr (PodiumTrees) forest = NULL;
      PodiumTreeOptions options = {
        .n_trees = self->trees,
        .n_tried = MAX (1, (int) (self->features * layouts->n_features + 1e-9)),
        .seed = podium_seed_mix (lesson->conditions.seed, solver),
      };

      podium_matrix_get_column (targets, solver, target->values);
      forest = podium_trees_grow (layouts, target, &options, work);
      for (int query = 0; query < layouts->n_queries; query++)
        podium_matrix_row (answers->scores, query)[solver] = podium_trees_predict (forest, query);
    }
}

static void
podium_forest_selector_class_init (PodiumForestSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (klass, "forest", N_ ("Random forest"),
                                   N_ ("Predicts each solver’s result with a forest of its own"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumForestSelector, trees),
      g_param_spec_int ("trees", N_ ("Trees"), N_ ("How many each forest has"), 1, 2000, 100, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumForestSelector, features),
      g_param_spec_double ("features", N_ ("Share of features"),
                           N_ ("How many of them each split tries"), 0, 1, 1.0 / 3, 0));
}

static void
podium_forest_selector_init (PodiumForestSelector *self)
{
}
