#include "selection/podium-duel.h"
#include "selection/podium-selector.h"
#include "stats/podium-ranks.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (
    PodiumPairwiseSelector, podium_pairwise_selector, PODIUM, PAIRWISE_SELECTOR, PodiumSelector)

struct _PodiumPairwiseSelector
{
  PodiumSelector parent_instance;
  int trees;
};

G_DEFINE_FINAL_TYPE (PodiumPairwiseSelector, podium_pairwise_selector, PODIUM_TYPE_SELECTOR)

static void
hold_duel (const PodiumLesson *lesson,
           const PodiumDuels *duels,
           int a,
           int b,
           PodiumMatrix *losses,
           PodiumWork *work)
{
  g_autofree double *leads = podium_duels_dup_leads (duels, a, b, work);

  for (int query = 0; query < losses->n_rows; query++)
    {
      double lead =
          leads[query] != 0 ? leads[query] : lesson->mean_costs[b] - lesson->mean_costs[a];

      podium_matrix_row (losses, query)[lead < 0 ? a : b]++;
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
  PodiumDuels duels = { layouts, lesson->costs, PODIUM_PAIRWISE_SELECTOR (selector)->trees, 0,
                        lesson->conditions.seed };

  /* Equal votes go to the lower mean cost, whose place counts for less than one loss. */
  podium_rank (lesson->mean_costs, n_solvers, places);
  for (int query = 0; query < layouts->n_queries; query++)
    for (int solver = 0; solver < n_solvers; solver++)
      podium_matrix_row (answers->scores, query)[solver] = places[solver] / (n_solvers + 1);
  for (int a = 0; a < n_solvers; a++)
    for (int b = a + 1; b < n_solvers && podium_work_check (work, NULL); b++)
      hold_duel (lesson, &duels, a, b, answers->scores, work);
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
