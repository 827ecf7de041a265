#pragma once

#include "base/podium-random.h"
#include "selection/podium-analysis.h"
#include "selection/podium-summarise.h"
#include "support/podium-test.h"

#include <math.h>

#define N_MADE_UP_SOLVERS 3

/* Results where the first feature tells the best of three solvers and the other features are noise.
 * The first two thirds of the rows are the set "train", the rest "test". With a @cutoff they are
 * run times, and a solver far from its speciality times out. */
static inline PodiumScenario *
podium_made_up_scenario (int n_rows, double cutoff)
{
  PodiumScenario *scenario = podium_scenario_new (n_rows, 3, N_MADE_UP_SOLVERS);
  PodiumRandom random = podium_random_from_seed (1);

  scenario->name = g_strdup ("made-up");
  scenario->measure = g_strdup (cutoff > 0 ? "PAR10" : "cost");
  scenario->cutoff = cutoff;
  for (int j = 0; j < 3; j++)
    {
      scenario->solvers[j] = g_strdup_printf ("s%d", j);
      scenario->columns[j] = (PodiumColumn){ g_strdup_printf ("f%d", j), g_strdup ("basic"), NULL };
    }
  for (int i = 0; i < n_rows; i++)
    {
      PodiumRow *row = &scenario->rows[i];

      row->name = g_strdup_printf ("i%d", i);
      row->group = g_strdup (row->name);
      row->set = g_strdup (3 * i < 2 * n_rows ? "train" : "test");
      row->budget = g_strdup ("");
      row->convention = g_strdup ("");
      for (int j = 0; j < 3; j++)
        scenario->features[3 * i + j] = podium_random_unit (&random);
      for (int j = 0; j < 3; j++)
        {
          double cost = 1 + 100 * fabs (scenario->features[3 * i] - (2 * j + 1) / 6.0);
          gboolean is_late = cutoff > 0 && cost > cutoff;

          scenario->results[3 * i + j] = is_late ? (double) NAN : cost;
          scenario->statuses[3 * i + j] = is_late ? PODIUM_STATUS_TIMEOUT : PODIUM_STATUS_OK;
        }
    }
  return scenario;
}

/* @settings are NAME=VALUE pairs with commas between them. */
static inline PodiumAnalysis *
podium_made_up_analysis (const char *selector_id, const char *settings)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GObject) selector =
      podium_registry_create (podium_selector_registry, selector_id, &error);
  g_auto (GStrv) words = g_strsplit_set (settings, "=,", -1);
  PodiumAnalysis *analysis = podium_analysis_new ("test");

  for (int i = 0; error == NULL && words[i] != NULL; i += 2)
    podium_component_set (analysis, words[i], words[i + 1], &error);
  g_assert_no_error (error);
  g_list_store_append (podium_analysis_get_selectors (analysis), selector);
  return analysis;
}

static inline PodiumEvaluation *
podium_made_up_evaluation (PodiumScenario *scenario,
                           const char *selector_id,
                           const char *settings,
                           int n_threads)
{
  g_autoptr (PodiumAnalysis) analysis = podium_made_up_analysis (selector_id, settings);
  g_autoptr (PodiumWork) work = podium_work_new (n_threads);
  g_autoptr (GError) error = NULL;
  PodiumEvaluation *evaluation = podium_analysis_run (analysis, scenario, 1, work, &error);

  g_assert_no_error (error);
  return evaluation;
}

static inline const PodiumDecision *
podium_made_up_decision (const PodiumTrial *trial, guint position)
{
  return &g_array_index (trial->decisions, PodiumDecision, position);
}
