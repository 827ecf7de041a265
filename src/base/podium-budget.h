#pragma once

#include <gio/gio.h>

/* When a search must stop. With neither limit, a solver does its own default amount of work.
 * Without a time limit nothing a solver does may depend on the clock. */
typedef struct
{
  gint64 start;              /* monotonic microseconds */
  double seconds;            /* 0: no time limit */
  gint64 iterations;         /* 0: no iteration limit */
  GCancellable *cancellable; /* borrowed, may be NULL */
} PodiumBudget;

PodiumBudget podium_budget_start (double seconds, gint64 iterations, GCancellable *cancellable);
double podium_budget_get_elapsed (const PodiumBudget *budget);

/* The share that is used up after @iterations_done: 1 or more means stop. It reads the clock, so
 * call it every few hundred microseconds, not at every move. */
double podium_budget_get_used (const PodiumBudget *budget, gint64 iterations_done);

/* The processor time of the calling thread. */
double podium_get_thread_seconds (void);
