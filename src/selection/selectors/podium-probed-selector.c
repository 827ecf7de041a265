#include "learn/podium-ridge.h"
#include "selection/podium-selector.h"

#include <glib/gi18n.h>

#define RIDGE_PENALTY 0.3

G_DECLARE_FINAL_TYPE (
    PodiumProbedSelector, podium_probed_selector, PODIUM, PROBED_SELECTOR, PodiumSelector)

struct _PodiumProbedSelector
{
  PodiumSelector parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumProbedSelector, podium_probed_selector, PODIUM_TYPE_SELECTOR)

/* The column of a solver's probe, or -1. */
static int
find_probe (const PodiumLesson *lesson, int solver)
{
  g_autofree char *name =
      g_strconcat (PODIUM_PROBE_PREFIX, lesson->solver_names->pdata[solver], NULL);
  guint column;

  return g_ptr_array_find_with_equal_func (lesson->feature_names, name, g_str_equal, &column)
             ? (int) column
             : -1;
}

static double
get_probe (const PodiumMatrix *features, int row, int column)
{
  return column >= 0 ? podium_matrix_row (features, row)[column] : 0;
}

/* A solver's score is its probe plus what the probe leaves out, as all the probes foretell it. That
 * evens out their noise, and speaks for a solver without a probe. */
static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  g_autoptr (PodiumMatrix) targets = podium_lesson_dup_additive_costs (lesson);
  g_autofree double *misses = g_new (double, targets->n_rows);

  podium_matrix_centre_rows (targets);
  for (int solver = 0; solver < targets->n_columns; solver++)
    {
      int column = find_probe (lesson, solver);
      g_autofree double *corrections = NULL;

      for (int i = 0; i < targets->n_rows; i++)
        misses[i] =
            podium_matrix_row (targets, i)[solver] - get_probe (lesson->features, i, column);
      corrections =
          podium_ridge_dup_predictions (lesson->features, misses, RIDGE_PENALTY, lesson->queries);
      for (int query = 0; query < lesson->queries->n_rows; query++)
        podium_matrix_row (answers->scores, query)[solver] =
            get_probe (lesson->queries, query, column) + corrections[query];
    }
}

static void
podium_probed_selector_class_init (PodiumProbedSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  PODIUM_SELECTOR_CLASS (klass)->uses_probes = TRUE;
  podium_component_class_describe (
      klass, "probed", N_ ("Probing"),
      N_ ("Ranks by short trial runs on the instance itself, corrected by training"));
}

static void
podium_probed_selector_init (PodiumProbedSelector *self)
{
}
