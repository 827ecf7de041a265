#include "solvers/external/podium-process.h"
#include "study/podium-plan-private.h"
#include "study/podium-runner.h"
#include "study/slurm/podium-result-file.h"
#include "study/slurm/podium-slurm.h"
#include "study/slurm/podium-spool.h"

#include <glib/gi18n.h>

#define SECONDS_TO_NOTICE_STOP 0.5

typedef struct
{
  GMutex mutex;
  GOutputStream *stream;
  GCancellable *cancellable;
  GError *failure;
} Output;

static gboolean
write_run (gint64 slot, PodiumOutcome *outcome, gpointer user_data)
{
  Output *output = user_data;
  g_autoptr (PodiumOutcome) taken = outcome;
  g_autofree char *line = podium_result_line_new (slot, taken);
  gboolean is_written;

  /* Slurm may signal a solver's program before the task, which must not count as its failure. */
  if (taken->status != PODIUM_STATUS_OK
      && !podium_pause (SECONDS_TO_NOTICE_STOP, output->cancellable, NULL))
    return FALSE;
  g_mutex_lock (&output->mutex);
  is_written = output->failure == NULL
               && g_output_stream_write_all (output->stream, line, strlen (line), NULL, NULL,
                                             &output->failure);
  g_mutex_unlock (&output->mutex);
  return is_written;
}

static gboolean
execute (PodiumStudy *copy,
         PodiumPlan *plan,
         GArray *slots,
         GOutputStream *stream,
         PodiumWork *work,
         GError **error)
{
  Output output = { .stream = stream, .cancellable = podium_work_get_cancellable (work) };
  gboolean has_run;

  g_mutex_init (&output.mutex);
  has_run = podium_runner_execute (copy, plan, (gint64 *) slots->data, (int) slots->len, write_run,
                                   &output, work, error);
  g_mutex_clear (&output.mutex);
  if (output.failure == NULL)
    return has_run && g_output_stream_close (stream, NULL, error);
  g_clear_error (error);
  g_propagate_error (error, output.failure);
  return FALSE;
}

/* A program that this node lacks fails the task, and not each of its runs. */
static gboolean
check_slots (PodiumPlan *plan, GArray *slots, GError **error)
{
  g_autofree gboolean *is_checked = g_new0 (gboolean, plan->n_solvers);

  for (guint i = 0; i < slots->len; i++)
    {
      gint64 slot = g_array_index (slots, gint64, i);
      int solver;

      if (slot < 0 || slot >= plan->n_slots)
        return podium_fail (error, PODIUM_ERROR_INVALID, _ ("The task’s list of runs is damaged"));
      solver = podium_plan_get_task (plan, slot).solver;
      if (!is_checked[solver] && !podium_solver_validate (plan->solvers[solver], error))
        return FALSE;
      is_checked[solver] = TRUE;
    }
  return TRUE;
}

gboolean
podium_slurm_run_task (const char *round, int task, PodiumWork *work, GError **error)
{
  g_autofree char *spool = g_path_get_dirname (round);
  /* A task that Slurm starts again gets a new file. */
  g_autofree char *name =
      g_strdup_printf ("%d-%08x" PODIUM_RESULT_FILE_SUFFIX, task, g_random_int ());
  g_autoptr (GFile) file = g_file_new_build_filename (round, name, NULL);
  g_autoptr (GArray) slots = podium_spool_list_slots (spool, task, error);
  g_autoptr (PodiumStudy) copy = NULL;
  g_autoptr (PodiumPlan) plan = slots != NULL ? podium_spool_plan (spool, &copy, error) : NULL;
  g_autoptr (GFileOutputStream) stream = NULL;

  if (plan == NULL || !check_slots (plan, slots, error))
    return FALSE;
  stream = g_file_create (file, G_FILE_CREATE_NONE, NULL, error);
  return stream != NULL && execute (copy, plan, slots, G_OUTPUT_STREAM (stream), work, error);
}
