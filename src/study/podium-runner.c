#include "study/podium-runner.h"

#include "study/podium-plan-private.h"
#include "study/podium-recorder.h"
#include "study/podium-study-private.h"

#include <glib/gi18n.h>

/* An instance is in memory from its first run to its last. */
typedef struct
{
  GMutex mutex;
  PodiumInstance *instance;
  int n_runs_left;
} Loan;

typedef struct
{
  PodiumStudy *study;
  PodiumPlan *plan;
  const gint64 *slots;
  PodiumSinkFunc sink;
  gpointer user_data;
  PodiumWork *work;
  Loan *loans;
  atomic_bool has_ended;
  GError *failure; /* written by whoever ends the execution */
} Execution;

static PodiumInstance *
borrow_instance (Execution *execution, int index, GError **error)
{
  Loan *loan = &execution->loans[index];
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&loan->mutex);

  if (loan->instance == NULL)
    loan->instance = podium_study_load_instance (
        execution->study, podium_plan_get_instance (execution->plan, index), error);
  if (loan->instance == NULL || --loan->n_runs_left == 0)
    return g_steal_pointer (&loan->instance);
  return g_object_ref (loan->instance);
}

static void
execute_slot (int index, gpointer user_data)
{
  Execution *execution = user_data;
  PodiumPlan *plan = execution->plan;
  PodiumTask task = podium_plan_get_task (plan, execution->slots[index]);
  PodiumLimit limit = plan->limits[task.limit];
  PodiumRequest request = { 0 };
  g_autoptr (PodiumInstance) instance = NULL;
  g_autoptr (PodiumOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;

  if (execution->has_ended)
    return;
  instance = borrow_instance (execution, task.instance, &error);
  if (instance == NULL)
    {
      if (!atomic_exchange (&execution->has_ended, TRUE))
        execution->failure = g_steal_pointer (&error);
      return;
    }

  request.seed = podium_plan_get_seed (plan, task);
  request.budget = podium_budget_start (limit.seconds, limit.iterations,
                                        podium_work_get_cancellable (execution->work));
  outcome = podium_solver_run (plan->solvers[task.solver], instance, &request);
  if (outcome->status != PODIUM_STATUS_NOT_RUN && podium_work_check (execution->work, NULL)
      && !execution->sink (execution->slots[index], g_steal_pointer (&outcome),
                           execution->user_data))
    execution->has_ended = TRUE;
}

gboolean
podium_runner_execute (PodiumStudy *study,
                       PodiumPlan *plan,
                       const gint64 *slots,
                       int n_slots,
                       PodiumSinkFunc sink,
                       gpointer user_data,
                       PodiumWork *work,
                       GError **error)
{
  g_autofree Loan *loans = g_new0 (Loan, plan->instances->len);
  Execution execution = { study, plan, slots, sink, user_data, work, loans };

  for (guint i = 0; i < plan->instances->len; i++)
    g_mutex_init (&loans[i].mutex);
  for (int i = 0; i < n_slots; i++)
    loans[podium_plan_get_task (plan, slots[i]).instance].n_runs_left++;

  podium_work_for_each (work, n_slots, execute_slot, &execution);

  for (guint i = 0; i < plan->instances->len; i++)
    {
      g_clear_object (&loans[i].instance);
      g_mutex_clear (&loans[i].mutex);
    }
  if (execution.failure == NULL)
    return podium_work_check (work, error);
  g_propagate_error (error, execution.failure);
  return FALSE;
}

static gboolean
has_pending_runs (PodiumPlan *plan, int solver)
{
  for (int row = 0; row < (int) plan->entries->len * plan->n_limits; row++)
    {
      PodiumCell cell = podium_plan_get_cell (plan, row, solver);

      if (cell.n_done < cell.n_wanted)
        return TRUE;
    }
  return FALSE;
}

gboolean
podium_plan_check_runnable (PodiumPlan *plan, GError **error)
{
  if (plan->missing->len > 0)
    return podium_fail (error, PODIUM_ERROR_INVALID, "%s", (char *) plan->missing->pdata[0]);
  if (plan->entries->len == 0 && plan->rejected->len > 0)
    return podium_fail (error, PODIUM_ERROR_INVALID, "%s", (char *) plan->rejected->pdata[0]);
  for (int s = 0; s < plan->n_solvers; s++)
    if (has_pending_runs (plan, s) && !podium_solver_validate (plan->solvers[s], error))
      return FALSE;
  return TRUE;
}

static gboolean
record_locally (gint64 slot, PodiumOutcome *outcome, gpointer recorder)
{
  return podium_recorder_add (recorder, slot, outcome, podium_machine_get_local ());
}

gboolean
podium_study_run (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error)
{
  g_autoptr (GArray) pending = NULL;
  g_autoptr (GError) interruption = NULL;
  PodiumRecorder *recorder;

  if (!podium_study_check_writable (self, error) || !podium_plan_check_runnable (plan, error))
    return FALSE;
  pending = podium_plan_list_pending (plan);
  podium_work_begin_stage (work, _ ("Running solvers"), pending->len);

  recorder = podium_recorder_new (self, plan, work);
  podium_runner_execute (self, plan, (gint64 *) pending->data, (int) pending->len, record_locally,
                         recorder, work, &interruption);
  if (!podium_recorder_finish (recorder, error))
    return FALSE;
  if (interruption == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&interruption));
  return FALSE;
}
