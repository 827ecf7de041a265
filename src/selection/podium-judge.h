#pragma once

#include "selection/podium-selector.h"

/* The only place where the results of test rows are read: it turns answers into scored decisions.
 * Each function fills in decisions whose rows are set. */

void podium_judge_solver (PodiumScenario *scenario, int solver, GArray *decisions);
void podium_judge_oracle (PodiumScenario *scenario, GArray *decisions);

/* Decides the @positions of @trial, one for each of the lesson's queries. With @charge, the time of
 * the lesson's features counts. For schedules, the trial has PODIUM_MAX_SLICES slices a decision.
 */
void podium_judge_answers (const PodiumPool *pool,
                           const PodiumLesson *lesson,
                           const PodiumAnswers *answers,
                           gboolean charge,
                           GArray *positions,
                           PodiumTrial *trial);

/* The penalised run time of a schedule that starts after @elapsed seconds; NAN if it comes to a
 * solver that was not run. */
double podium_schedule_get_cost (const PodiumSchedule *schedule,
                                 const double *costs,
                                 double cutoff,
                                 double elapsed);
