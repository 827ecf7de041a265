/* Several runs at once on one instance. */

#include "base/podium-random.h"
#include "study/podium-advice.h"

#include <math.h>

/* Threads beyond this many solvers repeat them under other seeds. */
#define MAX_SOLVERS 2

typedef struct
{
  GPtrArray *entrants;
  PodiumInstance *instance;
  PodiumRequest *request;
  GCancellable *finish;
  PodiumOutcome **outcomes;
  GMutex mutex;
  double best_reported;
} Race;

static void
pass_on_if_best (PodiumSolution *solution, double cost, gpointer user_data)
{
  Race *race = user_data;

  g_mutex_lock (&race->mutex);
  if (cost < race->best_reported)
    {
      race->best_reported = cost;
      race->request->improved (solution, cost, race->request->user_data);
    }
  g_mutex_unlock (&race->mutex);
}

static void
run_entrant (int index, gpointer user_data)
{
  Race *race = user_data;
  PodiumRequest request = {
    .seed = index == 0 ? race->request->seed : podium_seed_mix (race->request->seed, index),
    .budget = race->request->budget,
    .improved = race->request->improved != NULL ? pass_on_if_best : NULL,
    .user_data = race,
  };
  PodiumOutcome *outcome;

  request.budget.cancellable = race->finish;
  outcome = podium_solver_run (race->entrants->pdata[index], race->instance, &request);
  race->outcomes[index] = outcome;
  /* Under an iteration budget the others go on, so that the result does not depend on timing. */
  if (outcome->cost <= outcome->lower_bound && request.budget.seconds > 0)
    g_cancellable_cancel (race->finish);
}

/* A runner-up that cannot use the time is worth less than another seed of the first. */
static GPtrArray *
choose_entrants (GPtrArray *solvers, int n_threads)
{
  g_autoptr (GPtrArray) leaders = g_ptr_array_new ();
  GPtrArray *entrants = g_ptr_array_new ();

  for (guint i = 0; i < solvers->len && leaders->len < MAX_SOLVERS; i++)
    if (i == 0 || PODIUM_SOLVER_GET_CLASS (solvers->pdata[i])->anytime)
      g_ptr_array_add (leaders, solvers->pdata[i]);

  for (guint i = 0; i < (guint) n_threads; i++)
    {
      PodiumSolver *solver = leaders->pdata[i % leaders->len];

      if (i < leaders->len || !PODIUM_SOLVER_GET_CLASS (solver)->deterministic)
        g_ptr_array_add (entrants, solver);
    }
  return entrants;
}

static gboolean
is_better (const PodiumOutcome *a, const PodiumOutcome *b)
{
  if (a->status != PODIUM_STATUS_OK || b->status != PODIUM_STATUS_OK)
    return a->status == PODIUM_STATUS_OK;
  return a->cost < b->cost || (a->cost == b->cost && a->usage > b->usage);
}

static void
pass_on_stop (GCancellable *stop, gpointer finish)
{
  g_cancellable_cancel (finish);
}

PodiumOutcome *
podium_solve_best_of (GPtrArray *solvers,
                      PodiumInstance *instance,
                      PodiumRequest *request,
                      int n_threads,
                      PodiumSolver **winner)
{
  g_autoptr (PodiumWork) work = podium_work_new (n_threads);
  g_autoptr (GPtrArray) entrants = choose_entrants (solvers, podium_work_get_n_threads (work));
  g_autoptr (GCancellable) finish = g_cancellable_new ();
  g_autofree PodiumOutcome **outcomes = g_new0 (PodiumOutcome *, entrants->len);
  Race race = { entrants, instance, request, finish, outcomes, .best_reported = INFINITY };
  GCancellable *stop = request->budget.cancellable;
  gulong handler =
      stop != NULL ? g_cancellable_connect (stop, G_CALLBACK (pass_on_stop), finish, NULL) : 0;
  guint best = 0;

  g_mutex_init (&race.mutex);
  podium_work_for_each (work, (int) entrants->len, run_entrant, &race);
  g_cancellable_disconnect (stop, handler);
  g_mutex_clear (&race.mutex);

  for (guint i = 1; i < entrants->len; i++)
    if (is_better (outcomes[i], outcomes[best]))
      best = i;
  for (guint i = 0; i < entrants->len; i++)
    if (i != best)
      {
        outcomes[best]->lower_bound = fmax (outcomes[best]->lower_bound, outcomes[i]->lower_bound);
        podium_outcome_free (outcomes[i]);
      }
  *winner = entrants->pdata[best];
  return outcomes[best];
}
