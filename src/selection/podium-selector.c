#include "selection/podium-selector.h"

#include "src/podium-components.h"

PODIUM_DEFINE_REGISTRY (podium_selector_registry, PODIUM_SELECTORS);

G_DEFINE_ABSTRACT_TYPE (PodiumSelector, podium_selector, PODIUM_TYPE_COMPONENT)

static void
podium_selector_class_init (PodiumSelectorClass *klass)
{
}

static void
podium_selector_init (PodiumSelector *self)
{
}

gboolean
podium_selector_uses_probes (PodiumSelector *self)
{
  return PODIUM_SELECTOR_GET_CLASS (self)->uses_probes;
}

GArray *
podium_selector_list_columns (PodiumSelector *self,
                              const PodiumPool *pool,
                              const char *const *groups)
{
  static const char *const probes[] = { PODIUM_PROBE_GROUP, NULL };

  return podium_pool_list_columns (pool, podium_selector_uses_probes (self) ? probes : groups);
}

static PodiumAnswers *
answers_new (const PodiumLesson *lesson)
{
  PodiumAnswers *self = g_new0 (PodiumAnswers, 1);

  self->scores = podium_matrix_new (lesson->queries->n_rows, lesson->costs->n_columns);
  return self;
}

PodiumAnswers *
podium_selector_answer (PodiumSelector *self, const PodiumLesson *lesson, PodiumWork *work)
{
  PodiumAnswers *answers;

  if (lesson->costs->n_columns < 2 || lesson->features->n_columns == 0)
    return podium_answers_new_constant (lesson, lesson->mean_costs);
  answers = answers_new (lesson);
  PODIUM_SELECTOR_GET_CLASS (self)->answer (self, lesson, answers, work);
  return answers;
}

PodiumAnswers *
podium_answers_new_constant (const PodiumLesson *lesson, const double *scores)
{
  PodiumAnswers *self = answers_new (lesson);

  podium_answers_set_constant (self, scores);
  return self;
}

void
podium_answers_set_constant (PodiumAnswers *self, const double *scores)
{
  for (int i = 0; i < self->scores->n_rows; i++)
    for (int j = 0; j < self->scores->n_columns; j++)
      podium_matrix_row (self->scores, i)[j] = scores[j];
}

void
podium_answers_take_merits (PodiumAnswers *self, PodiumMatrix *merits)
{
  for (gsize i = 0; i < podium_matrix_size (merits); i++)
    self->scores->values[i] = -merits->values[i];
  podium_matrix_free (merits);
}

void
podium_answers_free (PodiumAnswers *self)
{
  podium_matrix_free (self->scores);
  g_free (self->schedules);
  g_free (self);
}

static gboolean
ranks_before (const double *scores, const double *mean_ranks, int a, int b)
{
  return scores[a] < scores[b] || (!(scores[a] > scores[b]) && mean_ranks[a] < mean_ranks[b]);
}

void
podium_answers_get_ranking (const PodiumAnswers *self,
                            const PodiumLesson *lesson,
                            const PodiumPool *pool,
                            int query,
                            int *ranking)
{
  const double *scores = podium_matrix_row (self->scores, query);
  int n_known = self->scores->n_columns;
  int n_ranked = n_known;

  for (int j = 0; j < n_known; j++)
    {
      int place = j;

      for (; place > 0 && ranks_before (scores, lesson->mean_ranks, j, ranking[place - 1]); place--)
        ranking[place] = ranking[place - 1];
      ranking[place] = j;
    }
  for (int j = 0; j < n_known; j++)
    ranking[j] = podium_indices_get (lesson->solvers, ranking[j]);
  for (int j = 0, known = 0; j < (int) pool->solvers->len; j++)
    {
      int solver = podium_indices_get (pool->solvers, j);

      if (known < n_known && solver == podium_indices_get (lesson->solvers, known))
        known++;
      else
        ranking[n_ranked++] = solver;
    }
}
