#include "selection/podium-recommendation.h"

#include "learn/podium-nearest.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_SIMILAR 5

static PodiumLesson *
make_lesson (PodiumSelector *selector, const PodiumPool *pool, const PodiumQuery *query)
{
  g_autoptr (GArray) columns = podium_selector_list_columns (selector, pool, NULL);
  g_autoptr (GPtrArray) queries = g_ptr_array_new ();
  PodiumConditions conditions = { .seed = query->seed };

  for (int i = (int) columns->len - 1; i >= 0; i--)
    if (isnan (query->features[podium_indices_get (columns, i)]))
      g_array_remove_index (columns, i);
  g_ptr_array_add (queries, (gpointer) query->features);
  return podium_lesson_new (pool, &conditions, columns, queries);
}

static GArray *
list_similar (const PodiumLesson *lesson)
{
  int count = MIN (N_SIMILAR, lesson->features->n_rows);
  g_autofree PodiumNearRow *nearest =
      podium_find_nearest (lesson->features, lesson->queries, count, NULL);
  g_autofree int *labels = podium_lesson_dup_labels (lesson);
  GArray *similar = g_array_new (FALSE, FALSE, sizeof (PodiumSimilarRow));

  for (int i = 0; i < count; i++)
    {
      PodiumSimilarRow entry = {
        .row = podium_indices_get (lesson->rows, nearest[i].row),
        .distance = nearest[i].distance,
        .best_solver = podium_indices_get (lesson->solvers, labels[nearest[i].row]),
      };

      g_array_append_val (similar, entry);
    }
  return similar;
}

PodiumRecommendation *
podium_recommendation_new (PodiumSelector *selector,
                           PodiumScenario *scenario,
                           const PodiumQuery *query,
                           PodiumWork *work,
                           GError **error)
{
  g_autoptr (GArray) rows = podium_indices_new_range (scenario->n_rows);
  g_autoptr (PodiumPool) pool = podium_pool_new (scenario, rows, query->problem, query->allowed,
                                                 PODIUM_DEFAULT_MIN_INSTANCES);
  g_autoptr (PodiumLesson) lesson = NULL;
  g_autoptr (PodiumAnswers) answers = NULL;
  PodiumRecommendation *self;

  if (pool->rows->len == 0)
    {
      podium_fail (
          error, PODIUM_ERROR_UNSUPPORTED,
          _ ("There are no results for this problem, or for a related one, to learn from"));
      return NULL;
    }
  lesson = make_lesson (selector, pool, query);
  answers = podium_selector_answer (selector, lesson, work);
  if (!podium_work_check (work, error))
    return NULL;

  self = g_new0 (PodiumRecommendation, 1);
  self->ranking = g_array_copy (pool->solvers);
  podium_answers_get_ranking (answers, lesson, pool, 0, &g_array_index (self->ranking, int, 0));
  self->node = pool->node;
  self->trained_on = pool->trained_on;
  self->n_training_rows = lesson->costs->n_rows;
  self->columns = g_array_ref (lesson->columns);
  self->similar = list_similar (lesson);
  return self;
}

void
podium_recommendation_free (PodiumRecommendation *self)
{
  g_array_unref (self->ranking);
  g_array_unref (self->columns);
  g_array_unref (self->similar);
  g_free (self);
}
