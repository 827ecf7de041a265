#include "cli/podium-monitor.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdatomic.h>

#define TERMINAL_MILLISECONDS 250
#define LOG_MILLISECONDS 5000
#define ERASE_LINE "\r\033[K"

struct _PodiumMonitor
{
  PodiumWork *work;
  GMainContext *context;
  GThread *thread;
  gboolean is_terminal;
  atomic_bool is_ending;
};

static gboolean
show_progress (gpointer data)
{
  PodiumMonitor *self = data;
  PodiumProgress progress = podium_work_get_progress (self->work);
  g_autofree char *left = NULL;
  gint64 seconds = (gint64) progress.seconds_left + 1;

  if (progress.stage == NULL || progress.done == progress.total)
    return G_SOURCE_CONTINUE;
  if (progress.seconds_left >= 0)
    left = g_strdup_printf (_ (", %d:%02d left"), (int) (seconds / 60), (int) (seconds % 60));
  /* The cursor goes back to the start, so that any other message replaces the line. */
  g_printerr ("%s%s: %" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "%s%s",
              self->is_terminal ? ERASE_LINE : "", progress.stage, progress.done, progress.total,
              left != NULL ? left : "", self->is_terminal ? "\r" : "\n");
  return G_SOURCE_CONTINUE;
}

/* Removing the source restores the signal's default, so a second Ctrl+C ends the program. */
static gboolean
stop_work (gpointer data)
{
  g_cancellable_cancel (podium_work_get_cancellable (((PodiumMonitor *) data)->work));
  return G_SOURCE_REMOVE;
}

static void
attach_take (PodiumMonitor *self, GSource *source, GSourceFunc func)
{
  g_source_set_callback (source, func, self, NULL);
  g_source_attach (source, self->context);
  g_source_unref (source);
}

static gpointer
watch (gpointer data)
{
  PodiumMonitor *self = data;

  while (!self->is_ending)
    g_main_context_iteration (self->context, TRUE);
  return NULL;
}

PodiumMonitor *
podium_monitor_new (PodiumWork *work)
{
  PodiumMonitor *self = g_new0 (PodiumMonitor, 1);

  self->work = work;
  self->context = g_main_context_new ();
  self->is_terminal = isatty (STDERR_FILENO);
  attach_take (self, g_unix_signal_source_new (SIGINT), stop_work);
  attach_take (self, g_unix_signal_source_new (SIGTERM), stop_work);
  attach_take (self,
               g_timeout_source_new (self->is_terminal ? TERMINAL_MILLISECONDS : LOG_MILLISECONDS),
               show_progress);
  self->thread = g_thread_new ("podium-monitor", watch, self);
  return self;
}

void
podium_monitor_free (PodiumMonitor *self)
{
  self->is_ending = TRUE;
  g_main_context_wakeup (self->context);
  g_thread_join (self->thread);
  g_main_context_unref (self->context);
  if (self->is_terminal)
    g_printerr (ERASE_LINE);
  g_free (self);
}
