#include "base/podium-random.h"
#include "learn/podium-trees.h"
#include "selection/podium-selector.h"
#include "stats/podium-ranks.h"

#include <glib/gi18n.h>
#include <math.h>

G_DECLARE_FINAL_TYPE (
    PodiumPairwiseSelector, podium_pairwise_selector, PODIUM, PAIRWISE_SELECTOR, PodiumSelector)

struct _PodiumPairwiseSelector
{
  PodiumSelector parent_instance;
  int trees;
};

G_DEFINE_FINAL_TYPE (PodiumPairwiseSelector, podium_pairwise_selector, PODIUM_TYPE_SELECTOR)

/* Adds a loss, on each query, to the one of two solvers that their forest expects to do worse. An
 * instance is drawn as often as a wrong choice on it would cost. */
static void
hold_duel (const PodiumLesson *lesson,
           const PodiumLayouts *layouts,
           PodiumTreeOptions options,
           int a,
           int b,
           PodiumMatrix *losses,
           PodiumWork *work)
{
  g_autoptr (PodiumMatrix) a_loses = podium_matrix_new (layouts->n_examples, 1);
  g_autofree double *stakes = g_new (double, layouts->n_examples);
  g_autoptr (PodiumTrees) forest = NULL;

  for (int i = 0; i < layouts->n_examples; i++)
    {
      const double *costs = podium_matrix_row (lesson->costs, i);

      stakes[i] = fabs (costs[a] - costs[b]);
      a_loses->values[i] = stakes[i] > 0 ? (double) (costs[a] > costs[b]) : (double) NAN;
    }
  options.odds = stakes;
  forest = podium_trees_grow (layouts, a_loses, &options, work);
  for (int query = 0; query < layouts->n_queries; query++)
    {
      double chance = podium_trees_predict (forest, query, a_loses->values);
      gboolean is_lost =
          isnan (chance) ? lesson->mean_costs[a] > lesson->mean_costs[b] : chance > 0.5;

      podium_matrix_row (losses, query)[is_lost ? a : b]++;
    }
}

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  int n_solvers = lesson->costs->n_columns;
  g_autoptr (PodiumLayouts) layouts = podium_layouts_new (
      lesson->features, lesson->queries, PODIUM_CUTS_BEST, lesson->conditions.seed);
  g_autofree double *places = g_new (double, n_solvers);
  PodiumTreeOptions options = {
    .n_trees = PODIUM_PAIRWISE_SELECTOR (selector)->trees,
    .n_tried = (int) sqrt (layouts->n_features),
  };

  /* Equal votes go to the lower mean cost, whose place counts for less than one loss. */
  podium_rank (lesson->mean_costs, n_solvers, places);
  for (int query = 0; query < layouts->n_queries; query++)
    for (int solver = 0; solver < n_solvers; solver++)
      podium_matrix_row (answers->scores, query)[solver] = places[solver] / (n_solvers + 1);
  for (int a = 0; a < n_solvers; a++)
    for (int b = a + 1; b < n_solvers && podium_work_check (work, NULL); b++)
      {
        options.seed = podium_seed_mix (lesson->conditions.seed, a * n_solvers + b);
        hold_duel (lesson, layouts, options, a, b, answers->scores, work);
      }
}

static void
podium_pairwise_selector_class_init (PodiumPairwiseSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (
      klass, "pairwise", N_ ("Pairwise forests"),
      N_ ("A cost-sensitive forest for each pair of solvers; the most votes win"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumPairwiseSelector, trees),
      g_param_spec_int ("trees", N_ ("Trees"), N_ ("How many each forest has"), 1, 2000, 100, 0));
}

static void
podium_pairwise_selector_init (PodiumPairwiseSelector *self)
{
}
