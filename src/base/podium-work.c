#include "base/podium-work.h"

#include <stdatomic.h>

struct _PodiumWork
{
  GObject parent_instance;
  GCancellable *cancellable;
  int n_threads;
  atomic_int n_spare_threads;
  _Atomic (const char *) stage;
  _Atomic gint64 stage_start;
  _Atomic gint64 done;
  _Atomic gint64 total;
};

typedef struct
{
  PodiumWork *work;
  PodiumIndexFunc func;
  gpointer user_data;
  int count;
  atomic_int next;
} Loop;

G_DEFINE_FINAL_TYPE (PodiumWork, podium_work, G_TYPE_OBJECT)

static void
podium_work_finalize (GObject *object)
{
  g_object_unref (PODIUM_WORK (object)->cancellable);
  G_OBJECT_CLASS (podium_work_parent_class)->finalize (object);
}

static void
podium_work_class_init (PodiumWorkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_work_finalize;
}

static void
podium_work_init (PodiumWork *self)
{
  self->cancellable = g_cancellable_new ();
}

PodiumWork *
podium_work_new (int n_threads)
{
  PodiumWork *self = g_object_new (PODIUM_TYPE_WORK, NULL);

  self->n_threads = n_threads > 0 ? n_threads : (int) g_get_num_processors ();
  self->n_spare_threads = self->n_threads - 1;
  return self;
}

int
podium_work_get_n_threads (PodiumWork *self)
{
  return self != NULL ? self->n_threads : 1;
}

GCancellable *
podium_work_get_cancellable (PodiumWork *self)
{
  return self != NULL ? self->cancellable : NULL;
}

gboolean
podium_work_check (PodiumWork *self, GError **error)
{
  return !g_cancellable_set_error_if_cancelled (podium_work_get_cancellable (self), error);
}

void
podium_work_begin_stage (PodiumWork *self, const char *stage, gint64 total)
{
  if (self == NULL)
    return;
  self->done = 0;
  self->total = total;
  self->stage_start = g_get_monotonic_time ();
  self->stage = stage;
}

void
podium_work_advance (PodiumWork *self, gint64 steps)
{
  if (self != NULL)
    self->done += steps;
}

PodiumProgress
podium_work_get_progress (PodiumWork *self)
{
  PodiumProgress progress = { NULL, 0, 0, -1 };
  double elapsed;

  if (self == NULL)
    return progress;
  progress.stage = self->stage;
  progress.total = self->total;
  progress.done = self->done;
  progress.done = MIN (progress.done, progress.total);
  elapsed = (double) (g_get_monotonic_time () - self->stage_start) / G_USEC_PER_SEC;
  if (progress.done > 0 && elapsed > 1)
    progress.seconds_left = elapsed * (double) (progress.total - progress.done) / progress.done;
  return progress;
}

static void
run_loop (Loop *loop)
{
  for (int i = loop->next++; i < loop->count && podium_work_check (loop->work, NULL);
       i = loop->next++)
    loop->func (i, loop->user_data);
}

static gpointer
help_loop (gpointer data)
{
  Loop *loop = data;

  run_loop (loop);
  loop->work->n_spare_threads++;
  return NULL;
}

static gboolean
take_spare_thread (PodiumWork *self)
{
  int spare = self != NULL ? self->n_spare_threads : 0;

  while (spare > 0)
    if (atomic_compare_exchange_weak (&self->n_spare_threads, &spare, spare - 1))
      return TRUE;
  return FALSE;
}

void
podium_work_for_each (PodiumWork *self, int count, PodiumIndexFunc func, gpointer user_data)
{
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();
  Loop loop = { self, func, user_data, count, 0 };

  while ((int) helpers->len + 1 < count && take_spare_thread (self))
    g_ptr_array_add (helpers, g_thread_new ("podium-work", help_loop, &loop));
  run_loop (&loop);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
}
