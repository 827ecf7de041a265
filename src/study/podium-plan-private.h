#pragma once

#include "study/podium-study.h"

#include <stdatomic.h>

/* A slot is one possible run. It holds a PodiumStatus, or this. */
#define PODIUM_SLOT_UNWANTED 255

typedef enum
{
  PODIUM_MEASURE_COST,
  PODIUM_MEASURE_USAGE,
  PODIUM_MEASURE_FILL,
} PodiumMeasure;

struct _PodiumPlan
{
  GObject parent_instance;
  PodiumExperiment *experiment;
  GListStore *entry_model;
  GPtrArray *entries;
  GPtrArray *rejected;
  GPtrArray *missing; /* sources that were not found, which forbids a run */
  GPtrArray *warnings;
  PodiumMeasure measure;

  /* Entries that are the same instance, and solvers that behave alike, share their runs. */
  GPtrArray *instances; /* the first entry of each */
  int *instance_of_entry;
  int n_solvers;
  PodiumSolver **solvers;
  GStrv solver_keys;
  int *first_alike;

  int n_limits;
  PodiumLimit *limits;
  GStrv setup_keys; /* for each limit and solver */

  gint64 n_slots; /* by instance, limit, solver and repetition, in that order */
  _Atomic guint8 *slots;
  _Atomic gint64 n_new;
  _Atomic gint64 n_reused;
  _Atomic gint64 n_failed;
  double seconds_per_new_run;
};

/* What a slot stands for. */
typedef struct
{
  int instance;
  int limit;
  int solver;
  int repetition;
} PodiumTask;

typedef struct
{
  PodiumTask task;
  PodiumStatus status;
  double result; /* in the plan's measure */
  double cpu_seconds;
  gint64 machine;
} PodiumStoredRun;

typedef void (*PodiumStoredRunFunc) (const PodiumStoredRun *run, gpointer user_data);

gint64 podium_plan_get_slot (PodiumPlan *self, PodiumTask task);
PodiumTask podium_plan_get_task (PodiumPlan *self, gint64 slot);
PodiumEntry *podium_plan_get_instance (PodiumPlan *self, int instance);
/* The first repetition of a cell of the scenario. */
PodiumTask podium_plan_locate_cell (PodiumPlan *self, int row, int solver);
guint64 podium_plan_get_seed (PodiumPlan *self, PodiumTask task);

/* The slots (gint64) that are still to run, in order. */
GArray *podium_plan_list_pending (PodiumPlan *self);
/* Notes that a slot's run is stored. FALSE if it was not pending. */
gboolean podium_plan_mark (PodiumPlan *self, gint64 slot, PodiumStatus status);

/* Visits the stored runs that the plan wants: the repetitions of a cell together and in order. */
gboolean podium_study_scan_runs (PodiumStudy *self,
                                 PodiumPlan *plan,
                                 PodiumStoredRunFunc func,
                                 gpointer user_data,
                                 GError **error);

/* Refuses an experiment that has too many runs with @n_rows instances and budgets. */
gboolean podium_plan_check_size (PodiumExperiment *experiment, double n_rows, GError **error);

/* Lays out the slots of a plan that has its entries; none is marked as run. */
gboolean podium_plan_lay_out (PodiumPlan *self, GError **error);
