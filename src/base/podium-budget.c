#include "base/podium-budget.h"

#include <time.h>

PodiumBudget
podium_budget_start (double seconds, gint64 iterations, GCancellable *cancellable)
{
  return (PodiumBudget){ g_get_monotonic_time (), seconds, iterations, cancellable };
}

double
podium_budget_get_elapsed (const PodiumBudget *budget)
{
  return (double) (g_get_monotonic_time () - budget->start) / G_USEC_PER_SEC;
}

double
podium_budget_get_used (const PodiumBudget *budget, gint64 iterations_done)
{
  double by_time = budget->seconds > 0 ? podium_budget_get_elapsed (budget) / budget->seconds : 0;
  double by_count = budget->iterations > 0 ? (double) iterations_done / budget->iterations : 0;

  if (g_cancellable_is_cancelled (budget->cancellable))
    return 1;
  return MAX (by_time, by_count);
}

double
podium_get_thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec * 1e-9;
}
