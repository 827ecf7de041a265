#include "study/podium-knowledge.h"

#include "base/podium-init.h"
#include "exchange/podium-exchange.h"
#include "problems/podium-feature.h"

#include <glib/gi18n.h>
#include <math.h>

/* A row's problem is the deepest node whose features it has. */
static void
place_column (PodiumScenario *scenario, int column, const PodiumProblem *owner)
{
  scenario->columns[column].problem = owner;
  for (int r = 0; r < scenario->n_rows; r++)
    {
      PodiumRow *row = &scenario->rows[r];

      if (!isnan (scenario->features[(gsize) r * scenario->n_features + column])
          && (row->problem == NULL || podium_problem_is_a (owner, row->problem)))
        row->problem = owner;
    }
}

/* A CSV file knows nothing of the problem tree. */
static void
place_in_tree (PodiumScenario *scenario)
{
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);

  for (int c = 0; c < scenario->n_features; c++)
    for (int f = 0; f < n_features; f++)
      if (g_str_equal (scenario->columns[c].name, features[f].id))
        place_column (scenario, c, features[f].problem);
}

static gboolean
load_built_in (PodiumKnowledge *self, GError **error)
{
  g_autoptr (GBytes) xml = podium_lookup_data ("knowledge/experiment.xml");
  g_autoptr (GFile) table =
      g_file_new_for_uri ("resource://" PODIUM_DATA_PATH "knowledge/results.csv");

  if ((self->experiment = podium_experiment_new_from_xml (xml, "experiment.xml", error)) == NULL
      || (self->scenario = podium_exchange_read (table, NULL, error)) == NULL)
    return FALSE;
  place_in_tree (self->scenario);
  return TRUE;
}

static gboolean
load_study (PodiumKnowledge *self, PodiumStudy *study, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumPlan) plan = NULL;

  if (podium_study_is_imported (study))
    return podium_fail (error, PODIUM_ERROR_UNSUPPORTED,
                        _ ("A study of imported results has no solvers that Podium can run"));
  plan = podium_study_plan_stored (study, work, error);
  if (plan == NULL)
    return FALSE;
  self->experiment = g_object_ref (podium_plan_get_experiment (plan));
  self->scenario = podium_study_build_scenario (study, plan, work, error);
  return self->scenario != NULL;
}

PodiumKnowledge *
podium_knowledge_new (PodiumStudy *study, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumKnowledge) self = g_new0 (PodiumKnowledge, 1);
  gboolean loaded =
      study != NULL ? load_study (self, study, work, error) : load_built_in (self, error);

  return loaded ? g_steal_pointer (&self) : NULL;
}

void
podium_knowledge_free (PodiumKnowledge *self)
{
  g_clear_object (&self->experiment);
  g_clear_object (&self->scenario);
  g_free (self);
}
