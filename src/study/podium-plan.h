#pragma once

#include "base/podium-error.h"
#include "study/podium-experiment.h"
#include "study/podium-limit.h"

/* An instance as a member of a set: what a table of instances shows without reading it. */
#define PODIUM_TYPE_ENTRY (podium_entry_get_type ())
G_DECLARE_FINAL_TYPE (PodiumEntry, podium_entry, PODIUM, ENTRY, GObject)

struct _PodiumEntry
{
  GObject parent_instance;
  char *name;
  char *handle; /* what to add to its source's "exclude" to leave it out */
  char *set;
  int set_position; /* in the experiment, and its source's in the set */
  int source_position;
  const PodiumProblem *problem;
  int size;
  char *convention;
  char *fingerprint;
  char *file_name; /* relative to its source */
  char *file_sha256;
  gint64 instance_id; /* in the study */
};

/* An experiment laid against a study: its instances, and which runs exist and which are new.
 * Row entry * n_limits + limit of the plan is that row of its scenario too. */
#define PODIUM_TYPE_PLAN (podium_plan_get_type ())
G_DECLARE_FINAL_TYPE (PodiumPlan, podium_plan, PODIUM, PLAN, GObject)

typedef struct
{
  gint64 n_new;
  gint64 n_reused;
  gint64 n_failed;    /* among the reused */
  double cpu_seconds; /* a rough estimate for the new ones */
} PodiumPlanCounts;

/* The runs of one solver on one row. */
typedef struct
{
  int n_wanted; /* 0 when the solver does not take the problem, or the share leaves it out */
  int n_done;
  PodiumStatus status; /* OK as soon as one run succeeded, else the last failure */
} PodiumCell;

/* The plan's own copy: do not edit it. */
PodiumExperiment *podium_plan_get_experiment (PodiumPlan *self);
/* PodiumEntry, in the experiment's order. */
GListModel *podium_plan_get_entries (PodiumPlan *self);
const PodiumLimit *podium_plan_get_limits (PodiumPlan *self, int *n_limits);
/* One message, with file and reason, for each file that could not be read. */
const char *const *podium_plan_get_rejected (PodiumPlan *self);
/* Things to know before trusting the results: overlapping sets, mixed machines. */
const char *const *podium_plan_get_warnings (PodiumPlan *self);

/* These two follow a run as it goes; call them from any thread. */
PodiumPlanCounts podium_plan_get_counts (PodiumPlan *self);
PodiumCell podium_plan_get_cell (PodiumPlan *self, int row, int solver);

/* Fails for what would spoil a run, such as a source or a program that is missing. */
gboolean podium_plan_check_runnable (PodiumPlan *plan, GError **error);
