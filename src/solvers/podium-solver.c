#include "solvers/podium-solver.h"

#include <glib/gi18n.h>
#include <math.h>

#define REPORT_INTERVAL (50 * G_TIME_SPAN_MILLISECOND)

G_DEFINE_ABSTRACT_TYPE (PodiumSolver, podium_solver, PODIUM_TYPE_COMPONENT)

static gboolean
supports_listed_problem (PodiumSolver *self, const PodiumProblem *problem)
{
  g_auto (GStrv) ids = g_strsplit (PODIUM_SOLVER_GET_CLASS (self)->problems, " ", -1);

  for (; problem != NULL; problem = problem->parent)
    if (g_strv_contains ((const char *const *) ids, problem->id))
      return TRUE;
  return FALSE;
}

static void
podium_solver_class_init (PodiumSolverClass *klass)
{
  klass->supports = supports_listed_problem;
}

static void
podium_solver_init (PodiumSolver *self)
{
}

gboolean
podium_solver_supports (PodiumSolver *self, const PodiumProblem *problem)
{
  g_return_val_if_fail (PODIUM_IS_SOLVER (self), FALSE);
  return PODIUM_SOLVER_GET_CLASS (self)->supports (self, problem);
}

gboolean
podium_solver_validate (PodiumSolver *self, GError **error)
{
  PodiumSolverClass *klass = PODIUM_SOLVER_GET_CLASS (self);

  return klass->validate == NULL || klass->validate (self, error);
}

static void
record_failure (PodiumOutcome *outcome, PodiumStatus status, const char *reason)
{
  g_autofree char *output = outcome->message;

  outcome->status = status;
  outcome->message = g_strjoin ("\n", reason, output, NULL);
  outcome->cost = outcome->usage = outcome->fill = NAN;
  g_clear_pointer (&outcome->solution, podium_solution_unref);
}

static PodiumStatus
status_for_error (const GError *error)
{
  if (g_error_matches (error, PODIUM_ERROR, PODIUM_ERROR_TIMEOUT))
    return PODIUM_STATUS_TIMEOUT;
  if (g_error_matches (error, PODIUM_ERROR, PODIUM_ERROR_INFEASIBLE)
      || g_error_matches (error, PODIUM_ERROR, PODIUM_ERROR_INVALID))
    return PODIUM_STATUS_INVALID;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return PODIUM_STATUS_NOT_RUN;
  return PODIUM_STATUS_CRASHED;
}

static void
judge (PodiumOutcome *outcome, PodiumInstance *instance)
{
  g_autoptr (PodiumVerdict) verdict = podium_instance_check (instance, outcome->solution);

  outcome->cost = verdict->cost;
  outcome->usage = verdict->usage;
  outcome->fill = verdict->fill;
  if (verdict->violations->len > 0)
    record_failure (outcome, PODIUM_STATUS_INVALID, verdict->violations->pdata[0]);
}

PodiumOutcome *
podium_solver_run (PodiumSolver *self, PodiumInstance *instance, PodiumRequest *request)
{
  const PodiumProblem *problem = podium_instance_get_problem (instance);
  PodiumOutcome *outcome = podium_outcome_new ();
  double start = podium_get_thread_seconds ();
  g_autoptr (GError) error = NULL;

  if (!podium_solver_supports (self, problem))
    {
      outcome->message = g_strdup_printf (_ ("%s does not solve %s instances"),
                                          podium_component_get_label (self), _ (problem->title));
      return outcome;
    }

  outcome->status = PODIUM_STATUS_OK;
  if (!PODIUM_SOLVER_GET_CLASS (self)->solve (self, instance, request, outcome, &error))
    record_failure (outcome, status_for_error (error), error->message);
  outcome->cpu_seconds += podium_get_thread_seconds () - start;
  if (outcome->solution != NULL)
    judge (outcome, instance);
  return outcome;
}

gboolean
podium_request_wants_report (PodiumRequest *request)
{
  gint64 now;

  if (request->improved == NULL)
    return FALSE;
  now = g_get_monotonic_time ();
  if (now - request->last_report < REPORT_INTERVAL)
    return FALSE;
  request->last_report = now;
  return TRUE;
}

PodiumOutcome *
podium_outcome_new (void)
{
  PodiumOutcome *outcome = g_new0 (PodiumOutcome, 1);

  outcome->cost = outcome->usage = outcome->fill = outcome->lower_bound = NAN;
  return outcome;
}

void
podium_outcome_free (PodiumOutcome *outcome)
{
  g_clear_pointer (&outcome->solution, podium_solution_unref);
  g_free (outcome->message);
  g_free (outcome);
}
