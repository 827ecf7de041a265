#include "study/podium-recorder.h"

#include "study/podium-plan-private.h"
#include "study/podium-study-private.h"

#define COMMIT_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
/* Solvers wait while this much is queued, which bounds both memory and the delay of a commit. */
#define MAX_QUEUED_RUNS 20000
#define MAX_QUEUED_BYTES (32 << 20)

typedef struct
{
  gint64 slot;
  PodiumOutcome *outcome;
  GBytes *solution;
  const PodiumMachine *machine;
} Record;

struct _PodiumRecorder
{
  PodiumDatabase *database;
  PodiumPlan *plan;
  PodiumWork *work;
  GThread *thread;

  /* The recorder's thread alone uses these. */
  gint64 *setup_ids;
  const PodiumMachine *machine;
  gint64 machine_id;

  GMutex mutex;
  GCond changed;
  GArray *queue;
  gsize queued_bytes;
  gboolean is_finishing;
  GError *failure;
};

static void
record_clear (gpointer data)
{
  Record *record = data;

  podium_outcome_free (record->outcome);
  g_clear_pointer (&record->solution, g_bytes_unref);
}

static GArray *
queue_new (void)
{
  GArray *queue = g_array_new (FALSE, FALSE, sizeof (Record));

  g_array_set_clear_func (queue, record_clear);
  return queue;
}

static gboolean
is_full (PodiumRecorder *self)
{
  return self->queue->len >= MAX_QUEUED_RUNS || self->queued_bytes >= MAX_QUEUED_BYTES;
}

static gint64
get_setup_id (PodiumRecorder *self, PodiumTask task)
{
  int setup = task.limit * self->plan->n_solvers + task.solver;

  if (self->setup_ids[setup] == 0)
    self->setup_ids[setup] = podium_database_run (
        self->database,
        "INSERT INTO setups VALUES (NULL, ?) ON CONFLICT DO UPDATE SET key = key RETURNING id", "s",
        self->plan->setup_keys[setup]);
  return self->setup_ids[setup];
}

static gint64
get_machine_id (PodiumRecorder *self, const PodiumMachine *machine)
{
  if (self->machine != machine)
    self->machine_id = podium_database_run (
        self->database,
        "INSERT INTO machines VALUES (NULL, ?, ?, ?) ON CONFLICT DO UPDATE SET host = host "
        "RETURNING id",
        "sss", machine->version, machine->host, machine->processor);
  self->machine = machine;
  return self->machine_id;
}

static void
store_record (PodiumRecorder *self, const Record *record)
{
  PodiumTask task = podium_plan_get_task (self->plan, record->slot);
  const PodiumOutcome *outcome = record->outcome;
  gint64 setup = get_setup_id (self, task);
  gint64 machine = get_machine_id (self, record->machine);

  podium_database_run (self->database, "INSERT INTO solutions VALUES (NULL, ?, ?)", "bs",
                       record->solution, outcome->message);
  podium_database_run (
      self->database, "INSERT OR REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      "lliidddddll", podium_plan_get_instance (self->plan, task.instance)->instance_id, setup,
      task.repetition, outcome->status, outcome->cost, outcome->usage, outcome->fill,
      outcome->lower_bound, outcome->cpu_seconds, machine,
      podium_database_get_last_id (self->database));
}

static gboolean
commit (PodiumRecorder *self, GArray *batch, GError **error)
{
  if (batch->len == 0)
    return TRUE;

  podium_database_begin_write (self->database);
  for (guint i = 0; i < batch->len; i++)
    if (self->plan->slots[g_array_index (batch, Record, i).slot] == PODIUM_STATUS_NOT_RUN)
      store_record (self, &g_array_index (batch, Record, i));
  if (!podium_database_end (self->database, error))
    return FALSE;

  for (guint i = 0; i < batch->len; i++)
    {
      const Record *record = &g_array_index (batch, Record, i);

      if (podium_plan_mark (self->plan, record->slot, record->outcome->status))
        podium_work_advance (self->work, 1);
    }
  return TRUE;
}

static GArray *
wait_for_batch (PodiumRecorder *self, gboolean *is_last)
{
  gint64 deadline = g_get_monotonic_time () + COMMIT_INTERVAL;
  GArray *batch;

  g_mutex_lock (&self->mutex);
  while (!self->is_finishing && !is_full (self)
         && g_cond_wait_until (&self->changed, &self->mutex, deadline))
    ;
  batch = self->queue;
  self->queue = queue_new ();
  self->queued_bytes = 0;
  *is_last = self->is_finishing;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->mutex);
  return batch;
}

static gpointer
keep_committing (gpointer data)
{
  PodiumRecorder *self = data;
  GError *failure = NULL;

  for (gboolean is_last = FALSE; !is_last && failure == NULL;)
    {
      g_autoptr (GArray) batch = wait_for_batch (self, &is_last);

      commit (self, batch, &failure);
    }

  g_mutex_lock (&self->mutex);
  self->failure = failure;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->mutex);
  return NULL;
}

PodiumRecorder *
podium_recorder_new (PodiumStudy *study, PodiumPlan *plan, PodiumWork *work)
{
  PodiumRecorder *self = g_new0 (PodiumRecorder, 1);

  self->database = study->database;
  self->plan = plan;
  self->work = work;
  self->setup_ids = g_new0 (gint64, plan->n_limits * plan->n_solvers);
  self->queue = queue_new ();
  g_mutex_init (&self->mutex);
  g_cond_init (&self->changed);
  self->thread = g_thread_new ("podium-recorder", keep_committing, self);
  return self;
}

gboolean
podium_recorder_add (PodiumRecorder *self,
                     gint64 slot,
                     PodiumOutcome *outcome,
                     const PodiumMachine *machine)
{
  Record record = { slot, outcome, NULL, machine };
  gboolean is_working;

  if (outcome->solution != NULL)
    record.solution = podium_solution_to_bytes (outcome->solution);
  g_clear_pointer (&outcome->solution, podium_solution_unref);

  g_mutex_lock (&self->mutex);
  while (is_full (self) && self->failure == NULL)
    g_cond_wait (&self->changed, &self->mutex);
  g_array_append_val (self->queue, record);
  self->queued_bytes += record.solution != NULL ? g_bytes_get_size (record.solution) : 0;
  if (is_full (self))
    g_cond_broadcast (&self->changed);
  is_working = self->failure == NULL;
  g_mutex_unlock (&self->mutex);
  return is_working;
}

gboolean
podium_recorder_finish (PodiumRecorder *self, GError **error)
{
  GError *failure;

  g_mutex_lock (&self->mutex);
  self->is_finishing = TRUE;
  g_cond_broadcast (&self->changed);
  g_mutex_unlock (&self->mutex);
  g_thread_join (self->thread);

  failure = self->failure;
  g_array_unref (self->queue);
  g_free (self->setup_ids);
  g_cond_clear (&self->changed);
  g_mutex_clear (&self->mutex);
  g_free (self);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return failure == NULL;
}
