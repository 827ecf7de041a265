#include "study/slurm/podium-slurm.h"

#include "solvers/external/podium-process.h"
#include "study/podium-plan-private.h"
#include "study/podium-study-private.h"
#include "study/slurm/podium-result-file.h"
#include "study/slurm/podium-scheduler.h"
#include "study/slurm/podium-spool.h"

#include <glib/gi18n.h>
#include <math.h>

#define SECONDS_PER_TASK 300
#define MIN_TASKS 8
#define MAX_FRUITLESS_ROUNDS 2
#define MAX_FAILED_QUERIES 10
/* The scheduler is asked less and less often, since a cluster has many users. */
#define FIRST_PAUSE 0.5
#define PAUSE_GROWTH 1.1
#define MAX_PAUSE 20

/* Runs go out in rounds: when no job of a round is left, the next submits what is still pending.
 * All state is in Slurm's queue and the spool, so a later call can take over at any moment. */
typedef struct
{
  PodiumStudy *study;
  PodiumPlan *plan;
  PodiumSlurmOptions *options;
  PodiumWork *work;
  const char *spool;
  const char *round;
} Session;

static int
choose_runs_per_task (const Session *self, int n_runs, int array_limit)
{
  double n_tasks = podium_plan_get_counts (self->plan).cpu_seconds / SECONDS_PER_TASK;

  if (self->options->runs_per_task > 0)
    return MIN (self->options->runs_per_task, n_runs);
  return (int) ceil (n_runs / fmin (fmax (n_tasks, MIN_TASKS), array_limit));
}

/* What a full queue refuses after the first array waits for the next round. */
static gboolean
submit_round (const Session *self, GError **error)
{
  g_autoptr (GArray) pending = podium_plan_list_pending (self->plan);
  int limit = podium_scheduler_get_array_limit ();
  int runs_per_task = choose_runs_per_task (self, (int) pending->len, limit);
  int n_tasks = ((int) pending->len - 1) / runs_per_task + 1;

  if (!podium_spool_begin_round (self->spool, self->study, self->plan, pending, runs_per_task,
                                 error))
    return FALSE;
  for (int first = 0; first < n_tasks && podium_work_check (self->work, NULL); first += limit)
    if (!podium_scheduler_submit (self->spool, self->round, first, MIN (limit, n_tasks - first),
                                  self->options, first == 0 ? error : NULL))
      return first > 0;
  return TRUE;
}

static gboolean
wait_for_jobs (const Session *self, PodiumHarvest *harvest, gboolean *is_busy, GError **error)
{
  double pause = FIRST_PAUSE;
  int n_failures = 0;

  for (;;)
    {
      gboolean is_last_try = !self->options->wait || n_failures + 1 == MAX_FAILED_QUERIES;

      if (podium_scheduler_is_busy (self->spool, is_busy, is_last_try ? error : NULL))
        n_failures = 0;
      else if (is_last_try)
        return FALSE;
      else
        n_failures++;
      if (!*is_busy || !self->options->wait || !podium_harvest_collect (harvest))
        return TRUE;
      if (!podium_pause (pause, podium_work_get_cancellable (self->work), error))
        return FALSE;
      pause = MIN (pause * PAUSE_GROWTH, MAX_PAUSE);
    }
}

static gboolean
follow_round (const Session *self, gboolean *is_busy, GError **error)
{
  PodiumHarvest *harvest = podium_harvest_new (self->round, self->study, self->plan, self->work);
  gboolean has_waited = wait_for_jobs (self, harvest, is_busy, error);

  if (!podium_work_check (self->work, NULL) && g_str_equal (self->options->on_stop, "cancel"))
    podium_scheduler_cancel (self->spool, NULL);
  return podium_harvest_finish (harvest, has_waited ? error : NULL) && has_waited;
}

static void
mark_stored_run (const PodiumStoredRun *run, gpointer plan)
{
  if (run->status == PODIUM_STATUS_OK)
    podium_plan_mark (plan, podium_plan_get_slot (plan, run->task), run->status);
}

/* The experiment has changed since the round was submitted. Its runs are still worth storing. */
static gboolean
settle_earlier_round (const Session *self, GError **error)
{
  g_autoptr (PodiumStudy) copy = NULL;
  g_autoptr (PodiumPlan) earlier = podium_spool_plan (self->spool, &copy, error);
  gboolean is_busy;

  if (earlier == NULL || !podium_scheduler_is_busy (self->spool, &is_busy, error)
      || !podium_harvest_finish (podium_harvest_new (self->round, self->study, earlier, NULL),
                                 error))
    return FALSE;
  if (is_busy)
    return podium_fail (error, PODIUM_ERROR_BUSY,
                        _ ("Jobs of an earlier form of this experiment are still in the queue. Let "
                           "them finish, or cancel them (--slurm-cancel)."));
  podium_remove_folder (self->spool);
  return podium_study_scan_runs (self->study, self->plan, mark_stored_run, self->plan, error);
}

static gboolean
refuse_fruitless (const Session *self, GError **error)
{
  g_autofree char *log = podium_spool_dup_log (self->spool);

  return podium_fail (error, PODIUM_ERROR_FAILED,
                      _ ("The jobs end without results. The nodes must see the folder %s and "
                         "podium-cli, and a task needs the time and memory for a run.\n%s"),
                      self->spool, log);
}

static gboolean
run_rounds (const Session *self, GError **error)
{
  gboolean is_busy = FALSE;
  int n_fruitless = 0;

  if (podium_slurm_has_jobs (self->study) && !follow_round (self, &is_busy, error))
    return FALSE;
  while (!is_busy && self->plan->n_new > 0)
    {
      gint64 n_before = self->plan->n_new;

      if (n_fruitless == MAX_FRUITLESS_ROUNDS)
        return refuse_fruitless (self, error);
      if (!podium_work_check (self->work, error) || !submit_round (self, error))
        return FALSE;
      if (!self->options->wait)
        return TRUE;
      if (!follow_round (self, &is_busy, error))
        return FALSE;
      n_fruitless = self->plan->n_new < n_before ? 0 : n_fruitless + 1;
    }
  if (!is_busy)
    podium_remove_folder (self->spool);
  return TRUE;
}

gboolean
podium_slurm_run (PodiumStudy *study,
                  PodiumPlan *plan,
                  PodiumSlurmOptions *options,
                  PodiumWork *work,
                  GError **error)
{
  g_autofree char *spool = podium_spool_dup_path (study);
  g_autofree char *round = podium_spool_dup_round (spool);
  Session self = { study, plan, options, work, spool, round };

  if (!podium_study_check_writable (study, error) || !podium_plan_check_runnable (plan, error)
      || !podium_process_check_program ("sbatch", error)
      || (podium_spool_is_of_other_plan (spool, plan) && !settle_earlier_round (&self, error)))
    return FALSE;
  podium_work_begin_stage (work, _ ("Running on Slurm"), plan->n_new);
  return run_rounds (&self, error);
}

gboolean
podium_slurm_has_jobs (PodiumStudy *study)
{
  g_autofree char *spool = podium_spool_dup_path (study);

  return g_file_test (spool, G_FILE_TEST_IS_DIR);
}

gboolean
podium_slurm_cancel (PodiumStudy *study, GError **error)
{
  g_autofree char *spool = podium_spool_dup_path (study);

  return !podium_slurm_has_jobs (study) || podium_scheduler_cancel (spool, error);
}
