#pragma once

#include "formats/support.h"
#include "problems/packing/podium-packing-instance.h"
#include "problems/podium-generator.h"
#include "solvers/podium-registry.h"
#include "solvers/podium-solver.h"

/* @recipe is an id and its settings, as in "awf rule=tables". A comma stands for a blank. */
static inline gpointer
create_component (const PodiumTypeFunc *registry, const char *recipe)
{
  g_auto (GStrv) words = g_strsplit_set (recipe, " =", -1);
  g_autoptr (GError) error = NULL;
  gpointer component = podium_registry_create (registry, words[0], &error);

  for (int i = 1; words[i] != NULL && error == NULL; i += 2)
    podium_component_set (component, words[i], g_strdelimit (words[i + 1], ",", ' '), &error);
  g_assert_no_error (error);
  return component;
}

static inline PodiumOutcome *
solve (const char *recipe, PodiumInstance *instance, gint64 iterations)
{
  g_autoptr (PodiumSolver) solver = create_component (podium_solver_registry, recipe);
  PodiumRequest request = { 1, podium_budget_start (0, iterations, NULL) };
  PodiumOutcome *outcome = podium_solver_run (solver, instance, &request);

  g_assert_cmpstr (outcome->message, ==, NULL);
  g_assert_cmpint (outcome->status, ==, PODIUM_STATUS_OK);
  return outcome;
}

static inline PodiumInstance *
generate (const char *recipe, int index)
{
  g_autoptr (PodiumGenerator) generator = create_component (podium_generator_registry, recipe);

  return podium_generator_generate (generator, "generated", index, 1);
}

static inline const PodiumPacking *
get_packing (PodiumInstance *instance)
{
  return podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
}
