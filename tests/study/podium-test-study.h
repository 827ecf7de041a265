#pragma once

#include "study/podium-study.h"
#include "support/podium-test.h"

/* Twelve small CVRP instances under a deterministic and two randomised solvers: 84 runs. */
#define PODIUM_TEST_EXPERIMENT                                                                     \
  "<experiment repetitions='3'>"                                                                   \
  "<set name='all'><generate id='routing' problem='cvrp' sizes='12 20' count='12'/></set>"         \
  "<solver id='gh'/><solver id='grh'/><solver id='ls'/>"                                           \
  "<analysis name='cv' folds='3' min-instances='2'><selector id='knn'/></analysis>"                \
  "</experiment>"

static inline PodiumExperiment *
podium_test_parse_experiment (const char *xml)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (GError) error = NULL;
  PodiumExperiment *experiment = podium_experiment_new_from_xml (bytes, "test.xml", &error);

  g_assert_no_error (error);
  return experiment;
}

static inline PodiumStudy *
podium_test_create_study (const char *name)
{
  g_autoptr (GFile) file = podium_test_dup_scratch (name);
  g_autoptr (GError) error = NULL;
  PodiumStudy *study = podium_study_open (file, PODIUM_STUDY_CREATE, &error);

  g_assert_no_error (error);
  return study;
}

static inline PodiumPlan *
podium_test_plan (PodiumStudy *study, PodiumExperiment *experiment)
{
  g_autoptr (GError) error = NULL;
  PodiumPlan *plan = podium_study_plan (study, experiment, NULL, NULL, &error);

  g_assert_no_error (error);
  return plan;
}

/* Runs what is new, and returns the results. @n_new, if given, gets the number of runs. */
static inline PodiumScenario *
podium_test_run (PodiumStudy *study, PodiumExperiment *experiment, int n_threads, gint64 *n_new)
{
  g_autoptr (PodiumPlan) plan = podium_test_plan (study, experiment);
  g_autoptr (PodiumWork) work = podium_work_new (n_threads);
  g_autoptr (GError) error = NULL;
  PodiumScenario *scenario;

  if (n_new != NULL)
    *n_new = podium_plan_get_counts (plan).n_new;
  podium_study_run (study, plan, work, &error);
  g_assert_no_error (error);
  g_assert_cmpint (podium_plan_get_counts (plan).n_new, ==, 0);
  scenario = podium_study_build_scenario (study, plan, work, &error);
  g_assert_no_error (error);
  return scenario;
}

static inline void
podium_test_assert_same_results (PodiumScenario *a, PodiumScenario *b)
{
  g_assert_cmpmem (a->results, sizeof (double) * a->n_rows * a->n_solvers, b->results,
                   sizeof (double) * b->n_rows * b->n_solvers);
  for (int row = 0; row < a->n_rows; row++)
    g_assert_cmpstr (a->rows[row].name, ==, b->rows[row].name);
}
