#pragma once

#include "app/podium-job.h"
#include "report/podium-figure.h"
#include "study/podium-advice.h"

/* One press of Solve: what its threads have found so far, and then the outcome. */
typedef struct
{
  PodiumInstance *instance;
  double seconds;
  PodiumSolver *solver; /* NULL: those that @knowledge ranks first */
  GFile *knowledge;     /* a study, or NULL for the built-in knowledge */

  PodiumOutcome *outcome; /* these two are there once it has run without an error */
  char *winner;

  /* Private */
  GMutex mutex;
  gint64 start;
  PodiumSolution *latest;
  GArray *history;
} PodiumSolving;

PodiumSolving *podium_solving_new (PodiumInstance *instance,
                                   double seconds,
                                   PodiumSolver *solver,
                                   GFile *knowledge);
void podium_solving_free (gpointer data);
/* A PodiumJobFunc. Stopping it keeps the best solution. */
gboolean podium_solving_run (gpointer data, PodiumWork *work, GError **error);

/* These may be called while it runs. The first gives NULL if nothing was found since its last call.
 */
PodiumSolution *podium_solving_take_latest (PodiumSolving *self, double *cost);
double podium_solving_get_elapsed (PodiumSolving *self);
/* The best cost against time, or NULL before the first solution. */
PodiumFigure *podium_solving_dup_curve (PodiumSolving *self);

/* Opens @knowledge, which may be NULL, and asks it. */
PodiumAdvice *podium_ask_for_advice (
    PodiumInstance *instance, double seconds, GFile *knowledge, PodiumWork *work, GError **error);
