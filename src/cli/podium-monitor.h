#pragma once

#include "base/podium-work.h"

/* A thread that shows a work's progress on standard error and stops the work on Ctrl+C. */
typedef struct _PodiumMonitor PodiumMonitor;

PodiumMonitor *podium_monitor_new (PodiumWork *work);
void podium_monitor_free (PodiumMonitor *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumMonitor, podium_monitor_free)
