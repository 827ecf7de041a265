#include "study/podium-advice.h"

#include "base/podium-list.h"
#include "problems/podium-feature.h"
#include "selection/podium-analysis.h"
#include "selection/podium-recommendation.h"
#include "study/podium-knowledge.h"

#include <math.h>

#define SECONDS_PER_NODE 0.005
#define MIN_DEFAULT_SECONDS 1
#define MAX_DEFAULT_SECONDS 60

/* The experiment's first selector that needs no solver runs, with the feature groups of its
 * analysis; kNN on all features if it has none. */
static PodiumSelector *
choose_selector (PodiumExperiment *experiment, GStrv *groups)
{
  for (int a = 0; a < podium_list_count (experiment->analyses); a++)
    {
      PodiumAnalysis *analysis = podium_list_peek (experiment->analyses, a);
      GListStore *selectors = podium_analysis_get_selectors (analysis);

      for (int s = 0; s < podium_list_count (selectors); s++)
        if (!podium_selector_uses_probes (podium_list_peek (selectors, s)))
          {
            g_object_get (analysis, "features", groups, NULL);
            return g_object_ref (podium_list_peek (selectors, s));
          }
    }
  *groups = g_new0 (char *, 1);
  return podium_registry_create (podium_selector_registry, "knn", NULL);
}

static double *
describe_instance (PodiumInstance *instance, double seconds, PodiumScenario *scenario, GStrv groups)
{
  g_autofree double *own = NULL;
  double *values = g_new (double, scenario->n_features);
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);
  double budget[PODIUM_N_LIMIT_FEATURES];

  podium_limit_compute_features ((PodiumLimit){ seconds }, podium_instance_get_size (instance),
                                 budget);
  for (int c = 0; c < scenario->n_features; c++)
    {
      const PodiumColumn *column = &scenario->columns[c];

      values[c] = NAN;
      for (int f = 0; f < PODIUM_N_LIMIT_FEATURES; f++)
        if (g_str_equal (column->name, podium_limit_features[f]))
          values[c] = budget[f];
      if (groups[0] != NULL && !g_strv_contains ((const char *const *) groups, column->group))
        continue;
      for (int f = 0; f < n_features; f++)
        if (g_str_equal (column->name, features[f].id))
          {
            /* The built-in knowledge needs none of them, and they take from the time to solve. */
            if (own == NULL)
              own = podium_instance_compute_features (instance);
            values[c] = own[f];
          }
    }
  return values;
}

/* For each solver of the scenario, its object if it takes @problem. */
static PodiumSolver **
find_solvers (const PodiumKnowledge *knowledge, const PodiumProblem *problem)
{
  GListStore *candidates = knowledge->experiment->solvers;
  PodiumSolver **solvers = g_new0 (PodiumSolver *, knowledge->scenario->n_solvers);

  for (int s = 0; s < knowledge->scenario->n_solvers; s++)
    for (int i = 0; i < podium_list_count (candidates); i++)
      {
        PodiumSolver *solver = podium_list_peek (candidates, i);

        if (g_str_equal (podium_component_get_label (solver), knowledge->scenario->solvers[s])
            && podium_solver_supports (solver, problem))
          solvers[s] = solver;
      }
  return solvers;
}

static void
neighbour_clear (gpointer data)
{
  PodiumNeighbour *neighbour = data;

  g_free (neighbour->name);
  g_free (neighbour->best_solver);
}

static void
add_neighbours (PodiumAdvice *advice, PodiumScenario *scenario, const PodiumRecommendation *found)
{
  int first = g_array_index (found->ranking, int, 0);
  int n_agreeing = 0;

  for (guint i = 0; i < found->similar->len; i++)
    {
      const PodiumSimilarRow *similar = &g_array_index (found->similar, PodiumSimilarRow, i);
      const double *results = scenario->results + (gsize) similar->row * scenario->n_solvers;
      gboolean agrees = results[first] == results[similar->best_solver];
      PodiumNeighbour neighbour = {
        g_strdup (scenario->rows[similar->row].name),
        similar->distance,
        g_strdup (scenario->solvers[agrees ? first : similar->best_solver]),
      };

      g_array_append_val (advice->neighbours, neighbour);
      n_agreeing += agrees;
    }
  advice->confidence = (double) n_agreeing / MAX (found->similar->len, 1);
}

static PodiumAdvice *
advice_new (PodiumScenario *scenario, PodiumSolver **solvers, const PodiumRecommendation *found)
{
  PodiumAdvice *advice = g_new0 (PodiumAdvice, 1);

  advice->node = found->node;
  advice->trained_on = found->trained_on;
  advice->n_training = found->n_training_rows;
  advice->ranking = g_ptr_array_new_with_free_func (g_object_unref);
  advice->features = g_ptr_array_new_with_free_func (g_free);
  advice->neighbours = g_array_new (FALSE, FALSE, sizeof (PodiumNeighbour));
  g_array_set_clear_func (advice->neighbours, neighbour_clear);

  for (guint i = 0; i < found->ranking->len; i++)
    g_ptr_array_add (advice->ranking,
                     g_object_ref (solvers[g_array_index (found->ranking, int, i)]));
  for (guint i = 0; i < found->columns->len; i++)
    g_ptr_array_add (advice->features,
                     g_strdup (scenario->columns[g_array_index (found->columns, int, i)].name));
  add_neighbours (advice, scenario, found);
  return advice;
}

PodiumAdvice *
podium_advice_new (
    PodiumInstance *instance, double seconds, PodiumStudy *study, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumKnowledge) knowledge = podium_knowledge_new (study, work, error);
  g_autoptr (PodiumRecommendation) found = NULL;
  g_autoptr (PodiumSelector) selector = NULL;
  g_auto (GStrv) groups = NULL;
  g_autofree PodiumSolver **solvers = NULL;
  g_autofree gboolean *allowed = NULL;
  g_autofree double *features = NULL;
  PodiumQuery query = { podium_instance_get_problem (instance) };

  if (knowledge == NULL)
    return NULL;
  selector = choose_selector (knowledge->experiment, &groups);
  solvers = find_solvers (knowledge, query.problem);
  allowed = g_new (gboolean, knowledge->scenario->n_solvers);
  for (int s = 0; s < knowledge->scenario->n_solvers; s++)
    allowed[s] = solvers[s] != NULL;

  query.features = features = describe_instance (instance, seconds, knowledge->scenario, groups);
  query.allowed = allowed;
  query.seed = knowledge->experiment->seed;
  found = podium_recommendation_new (selector, knowledge->scenario, &query, work, error);
  return found != NULL ? advice_new (knowledge->scenario, solvers, found) : NULL;
}

void
podium_advice_free (PodiumAdvice *advice)
{
  g_ptr_array_unref (advice->ranking);
  g_ptr_array_unref (advice->features);
  g_array_unref (advice->neighbours);
  g_free (advice);
}

double
podium_get_default_seconds (PodiumInstance *instance)
{
  return CLAMP (ceil (SECONDS_PER_NODE * podium_instance_get_size (instance)), MIN_DEFAULT_SECONDS,
                MAX_DEFAULT_SECONDS);
}
