#include "study/podium-plan-private.h"

#include "base/podium-random.h"

G_DEFINE_FINAL_TYPE (PodiumEntry, podium_entry, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (PodiumPlan, podium_plan, G_TYPE_OBJECT)

static void
podium_entry_finalize (GObject *object)
{
  PodiumEntry *self = PODIUM_ENTRY (object);

  g_free (self->name);
  g_free (self->handle);
  g_free (self->set);
  g_free (self->convention);
  g_free (self->fingerprint);
  g_free (self->file_name);
  g_free (self->file_sha256);
  G_OBJECT_CLASS (podium_entry_parent_class)->finalize (object);
}

static void
podium_entry_class_init (PodiumEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_entry_finalize;
}

static void
podium_entry_init (PodiumEntry *self)
{
}

static void
podium_plan_finalize (GObject *object)
{
  PodiumPlan *self = PODIUM_PLAN (object);

  g_clear_object (&self->experiment);
  g_object_unref (self->entry_model);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->rejected);
  g_ptr_array_unref (self->missing);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->instances);
  g_free (self->instance_of_entry);
  g_free (self->solvers);
  g_strfreev (self->solver_keys);
  g_free (self->first_alike);
  g_free (self->limits);
  g_strfreev (self->setup_keys);
  g_free ((gpointer) self->slots);
  G_OBJECT_CLASS (podium_plan_parent_class)->finalize (object);
}

static void
podium_plan_class_init (PodiumPlanClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_plan_finalize;
}

static void
podium_plan_init (PodiumPlan *self)
{
  self->entry_model = g_list_store_new (PODIUM_TYPE_ENTRY);
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  self->rejected = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->missing = g_ptr_array_new_with_free_func (g_free);
  self->warnings = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->instances = g_ptr_array_new ();
}

PodiumExperiment *
podium_plan_get_experiment (PodiumPlan *self)
{
  return self->experiment;
}

GListModel *
podium_plan_get_entries (PodiumPlan *self)
{
  return G_LIST_MODEL (self->entry_model);
}

const PodiumLimit *
podium_plan_get_limits (PodiumPlan *self, int *n_limits)
{
  *n_limits = self->n_limits;
  return self->limits;
}

const char *const *
podium_plan_get_rejected (PodiumPlan *self)
{
  return (const char *const *) self->rejected->pdata;
}

const char *const *
podium_plan_get_warnings (PodiumPlan *self)
{
  return (const char *const *) self->warnings->pdata;
}

PodiumPlanCounts
podium_plan_get_counts (PodiumPlan *self)
{
  PodiumPlanCounts counts = { self->n_new, self->n_reused, self->n_failed };

  counts.cpu_seconds = (double) counts.n_new * self->seconds_per_new_run;
  return counts;
}

gint64
podium_plan_get_slot (PodiumPlan *self, PodiumTask task)
{
  gint64 cell = ((gint64) task.instance * self->n_limits + task.limit) * self->n_solvers;

  return (cell + task.solver) * self->experiment->repetitions + task.repetition;
}

PodiumTask
podium_plan_get_task (PodiumPlan *self, gint64 slot)
{
  gint64 cell = slot / self->experiment->repetitions;
  gint64 row = cell / self->n_solvers;

  return (PodiumTask){ (int) (row / self->n_limits), (int) (row % self->n_limits),
                       (int) (cell % self->n_solvers),
                       (int) (slot % self->experiment->repetitions) };
}

PodiumEntry *
podium_plan_get_instance (PodiumPlan *self, int instance)
{
  return self->instances->pdata[instance];
}

PodiumTask
podium_plan_locate_cell (PodiumPlan *self, int row, int solver)
{
  return (PodiumTask){ self->instance_of_entry[row / self->n_limits], row % self->n_limits,
                       self->first_alike[solver], 0 };
}

guint64
podium_plan_get_seed (PodiumPlan *self, PodiumTask task)
{
  const char *fingerprint = podium_plan_get_instance (self, task.instance)->fingerprint;
  guint64 seed = podium_seed_mix_text (self->experiment->seed, fingerprint);

  seed = podium_seed_mix_text (seed, self->solver_keys[task.solver]);
  return podium_seed_mix (seed, task.repetition);
}

PodiumCell
podium_plan_get_cell (PodiumPlan *self, int row, int solver)
{
  gint64 first = podium_plan_get_slot (self, podium_plan_locate_cell (self, row, solver));
  PodiumCell cell = { 0 };

  for (int i = 0; i < self->experiment->repetitions; i++)
    {
      guint8 state = self->slots[first + i];

      if (state == PODIUM_SLOT_UNWANTED)
        continue;
      cell.n_wanted++;
      cell.n_done += state != PODIUM_STATUS_NOT_RUN;
      if (state != PODIUM_STATUS_NOT_RUN && cell.status != PODIUM_STATUS_OK)
        cell.status = state;
    }
  return cell;
}

GArray *
podium_plan_list_pending (PodiumPlan *self)
{
  GArray *pending = g_array_sized_new (FALSE, FALSE, sizeof (gint64), (guint) self->n_new);

  for (gint64 slot = 0; slot < self->n_slots; slot++)
    if (self->slots[slot] == PODIUM_STATUS_NOT_RUN)
      g_array_append_val (pending, slot);
  return pending;
}

gboolean
podium_plan_mark (PodiumPlan *self, gint64 slot, PodiumStatus status)
{
  guint8 pending = PODIUM_STATUS_NOT_RUN;

  if (!atomic_compare_exchange_strong (&self->slots[slot], &pending, status))
    return FALSE;
  self->n_new--;
  self->n_reused++;
  self->n_failed += status != PODIUM_STATUS_OK;
  return TRUE;
}
