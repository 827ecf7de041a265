#include "learn/podium-nearest.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumKnnSelector, podium_knn_selector, PODIUM, KNN_SELECTOR, PodiumSelector)

struct _PodiumKnnSelector
{
  PodiumSelector parent_instance;
  int k;
};

G_DEFINE_FINAL_TYPE (PodiumKnnSelector, podium_knn_selector, PODIUM_TYPE_SELECTOR)

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  int k = MIN (PODIUM_KNN_SELECTOR (selector)->k, lesson->features->n_rows);
  g_autoptr (PodiumMatrix) ranks = podium_lesson_dup_ranks (lesson);
  g_autofree PodiumNearRow *nearest =
      podium_find_nearest (lesson->features, lesson->queries, k, work);

  for (int query = 0; query < lesson->queries->n_rows; query++)
    for (int i = 0; i < k; i++)
      {
        const double *ballot = podium_matrix_row (ranks, nearest[(gsize) query * k + i].row);

        for (int solver = 0; solver < ranks->n_columns; solver++)
          podium_matrix_row (answers->scores, query)[solver] += ballot[solver];
      }
}

static void
podium_knn_selector_class_init (PodiumKnnSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (
      klass, "knn", N_ ("Nearest neighbours"),
      N_ ("Joins the rankings of the most similar instances by Borda’s count"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumKnnSelector, k),
      g_param_spec_int ("k", N_ ("Neighbours"), N_ ("How many instances vote"), 1, 1000, 3, 0));
}

static void
podium_knn_selector_init (PodiumKnnSelector *self)
{
}
