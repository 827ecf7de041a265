#pragma once

#include "report/podium-number.h"
#include "solvers/podium-solver.h"

/* Pieces of the sentences and headings of a report, translated. */

/* A measure as a heading, with the rounding that its values follow, if there is one. */
char *podium_dup_measure_title (const char *measure, const char *convention);
/* A measure as it stands within a sentence. */
char *podium_dup_measure_name (const char *measure);
/* The title of @id among @choices, or @id itself. */
const char *podium_get_choice_title (const PodiumChoice *choices, const char *id);
/* The title of the problem with this id, or "". */
const char *podium_get_problem_title (const char *id);
/* "a, b and c". */
char *podium_join_words (GPtrArray *words);
/* With the unit that suits it. */
char *podium_dup_seconds (double seconds);

/* Such as "CVRP, 100 customers". */
char *podium_dup_instance_summary (PodiumInstance *instance);
/* The heading of an instance's costs. */
char *podium_dup_cost_title (PodiumInstance *instance);
/* Such as "Cost 784 (nint), 5 routes". @solution may be NULL. */
char *
podium_dup_solution_summary (PodiumInstance *instance, const PodiumSolution *solution, double cost);
/* The same with the run's time, or why it failed. */
char *podium_dup_outcome_summary (PodiumInstance *instance, const PodiumOutcome *outcome);
