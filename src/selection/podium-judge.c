#include "selection/podium-judge.h"

#include "stats/podium-ranks.h"

#include <math.h>

double
podium_schedule_get_cost (const PodiumSchedule *schedule,
                          const double *costs,
                          double cutoff,
                          double elapsed)
{
  for (int i = 0; i < schedule->n_slices; i++)
    {
      double time = costs[schedule->slices[i].solver];

      if (isnan (time))
        return NAN;
      if (time <= schedule->slices[i].seconds)
        return elapsed + time <= cutoff ? elapsed + time : PODIUM_TIMEOUT_PENALTY * cutoff;
      elapsed += schedule->slices[i].seconds;
    }
  return PODIUM_TIMEOUT_PENALTY * cutoff;
}

static void
set_agreement (PodiumDecision *decision, const double *places, const double *costs, int n_solvers)
{
  PodiumSpearman agreement = podium_spearman (places, costs, n_solvers);

  decision->rho = agreement.rho;
  decision->rho_formula = agreement.formula;
}

void
podium_judge_solver (PodiumScenario *scenario, int solver, GArray *decisions)
{
  g_autofree double *costs = g_new (double, scenario->n_solvers);

  for (guint i = 0; i < decisions->len; i++)
    {
      PodiumDecision *decision = &g_array_index (decisions, PodiumDecision, i);

      podium_scenario_get_costs (scenario, decision->row, costs);
      decision->chosen = solver;
      decision->score = podium_scenario_apply_sign (scenario, costs[solver]);
      decision->rho = decision->rho_formula = NAN;
    }
}

void
podium_judge_oracle (PodiumScenario *scenario, GArray *decisions)
{
  g_autofree double *costs = g_new (double, scenario->n_solvers);
  g_autofree int *order = g_new (int, scenario->n_solvers);

  for (guint i = 0; i < decisions->len; i++)
    {
      PodiumDecision *decision = &g_array_index (decisions, PodiumDecision, i);

      podium_scenario_get_costs (scenario, decision->row, costs);
      podium_sort_order (costs, scenario->n_solvers, order);
      decision->chosen = order[0];
      decision->score = podium_scenario_apply_sign (scenario, costs[order[0]]);
      set_agreement (decision, costs, costs, scenario->n_solvers);
    }
}

static double
get_feature_seconds (PodiumScenario *scenario, const PodiumLesson *lesson, int row)
{
  gboolean has_probes = FALSE, has_others = FALSE;

  for (guint i = 0; i < lesson->columns->len; i++)
    if (g_str_equal (scenario->columns[podium_indices_get (lesson->columns, i)].group,
                     PODIUM_PROBE_GROUP))
      has_probes = TRUE;
    else
      has_others = TRUE;
  return (has_probes ? scenario->rows[row].probe_seconds : 0)
         + (has_others ? scenario->rows[row].feature_seconds : 0);
}

/* Copies @answer into the trial, and returns it as the scenario numbers the solvers. */
static PodiumSchedule
record_schedule (PodiumTrial *trial, int position, PodiumSchedule answer, GArray *solvers)
{
  PodiumDecision *decision = &g_array_index (trial->decisions, PodiumDecision, position);

  decision->n_slices = answer.n_slices;
  decision->first_slice = position * PODIUM_MAX_SLICES;
  for (int i = 0; i < answer.n_slices; i++)
    {
      PodiumSlice *slice = &g_array_index (trial->slices, PodiumSlice, decision->first_slice + i);

      slice->solver = answer.slices[i].solver =
          podium_indices_get (solvers, answer.slices[i].solver);
      slice->seconds = answer.slices[i].seconds;
    }
  return answer;
}

void
podium_judge_answers (const PodiumPool *pool,
                      const PodiumLesson *lesson,
                      const PodiumAnswers *answers,
                      gboolean charge,
                      GArray *positions,
                      PodiumTrial *trial)
{
  PodiumScenario *scenario = pool->scenario;
  g_autofree double *costs = g_new (double, scenario->n_solvers);
  g_autofree double *places = g_new (double, scenario->n_solvers);
  g_autofree int *ranking = g_new (int, scenario->n_solvers);

  for (int solver = 0; solver < scenario->n_solvers; solver++)
    places[solver] = NAN;
  for (int query = 0; query < (int) positions->len; query++)
    {
      int position = podium_indices_get (positions, query);
      PodiumDecision *decision = &g_array_index (trial->decisions, PodiumDecision, position);
      double elapsed = charge ? get_feature_seconds (scenario, lesson, decision->row) : 0;
      PodiumSchedule schedule;

      podium_scenario_get_costs (scenario, decision->row, costs);
      podium_answers_get_ranking (answers, lesson, pool, query, ranking);
      for (guint place = 0; place < pool->solvers->len; place++)
        places[ranking[place]] = place;
      set_agreement (decision, places, costs, scenario->n_solvers);
      decision->chosen = ranking[0];
      decision->score = podium_scenario_apply_sign (scenario, costs[ranking[0]]);

      schedule = (PodiumSchedule){ 1, { { ranking[0], scenario->cutoff } } };
      if (answers->schedules != NULL)
        schedule = record_schedule (trial, position, answers->schedules[query], lesson->solvers);
      if (answers->schedules != NULL || elapsed > 0)
        decision->score = podium_schedule_get_cost (&schedule, costs, scenario->cutoff, elapsed);
    }
}
