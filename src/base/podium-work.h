#pragma once

#include <gio/gio.h>

/* What a long, blocking job shares with whoever waits for it: how many threads it may use, a way
 * to stop it, and its progress, which the waiter polls. Everything here is thread-safe, and takes
 * NULL for "one thread, never stopped, nobody watching". */
#define PODIUM_TYPE_WORK (podium_work_get_type ())
G_DECLARE_FINAL_TYPE (PodiumWork, podium_work, PODIUM, WORK, GObject)

typedef struct
{
  const char *stage; /* translated; NULL before the first stage */
  gint64 done;
  gint64 total;
  double seconds_left; /* negative while unknown */
} PodiumProgress;

typedef void (*PodiumIndexFunc) (int index, gpointer user_data);

/* @n_threads of 0 means all cores. */
PodiumWork *podium_work_new (int n_threads);
int podium_work_get_n_threads (PodiumWork *self);
GCancellable *podium_work_get_cancellable (PodiumWork *self);
/* FALSE, with G_IO_ERROR_CANCELLED, once the job was stopped. */
gboolean podium_work_check (PodiumWork *self, GError **error);

/* @stage must outlive the work, as a translated literal does. */
void podium_work_begin_stage (PodiumWork *self, const char *stage, gint64 total);
void podium_work_advance (PodiumWork *self, gint64 steps);
PodiumProgress podium_work_get_progress (PodiumWork *self);

/* Calls @func for 0 to @count - 1, started in order, on the threads that are free; a nested loop
 * gets those that the outer one leaves. Once stopped, it skips the rest. It counts no progress. */
void podium_work_for_each (PodiumWork *self, int count, PodiumIndexFunc func, gpointer user_data);
