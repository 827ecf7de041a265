#pragma once

#include "base/podium-error.h"
#include "problems/podium-problem.h"

/* One instance under one budget. */
typedef struct
{
  char *name;
  char *group;                  /* rows of one group are the same instance: no fold splits them */
  char *set;                    /* the instance set it came from, or "" */
  const PodiumProblem *problem; /* NULL for imported results */
  int size;                     /* 0 when unknown */
  char *budget;                 /* as written in results.csv, or "" */
  char *convention;             /* the rounding to show beside its costs, or "" */
  int fold;                     /* the scenario's own, from 1; 0 without one */
  double best_known;            /* NAN when unknown */
  double feature_seconds;       /* what its features cost, probes aside; 0 when unknown */
  double probe_seconds;         /* what its probing runs cost */
} PodiumRow;

/* One feature. A probe is called "probe-" and the solver's name; its value is the logarithm of the
 * result that a short run foresees for that solver, less the mean of the row's probes, with the
 * sign that makes lower better. */
typedef struct
{
  char *name;
  char *group; /* "basic", "distribution", "order", "probes", "budget", or an imported step */
  const PodiumProblem *problem; /* the node that owns it; NULL when every row has it */
} PodiumColumn;

/* Features and results: all that selection knows. Its maker fills in the fields, and after that
 * nobody changes it. It owns its strings. Matrices have one line a row. */
#define PODIUM_TYPE_SCENARIO (podium_scenario_get_type ())
G_DECLARE_FINAL_TYPE (PodiumScenario, podium_scenario, PODIUM, SCENARIO, GObject)

struct _PodiumScenario
{
  GObject parent_instance;

  char *name;
  char *measure; /* "cost", "usage", "fill", "PAR10", or an imported name */
  gboolean maximize;
  double cutoff; /* above 0 when results are run times */

  int n_rows;
  int n_features;
  int n_solvers;
  PodiumRow *rows;
  PodiumColumn *columns;
  char **solvers; /* ends with NULL */

  double *features;  /* NAN where absent */
  double *results;   /* the mean of the repetitions, in the measure's own sign; NAN where absent */
  guint8 *statuses;  /* a PodiumStatus for each result */
  double *seconds;   /* the mean processor time of a run; NAN when unknown */
  double *halves[2]; /* the results of the odd and of the even repetitions, or both NULL */
};

/* Strings start as NULL and must all be set; numbers start as absent, statuses as not run. */
PodiumScenario *podium_scenario_new (int n_rows, int n_features, int n_solvers);

/* The form that a study stores; it reads back whole on any machine. */
GBytes *podium_scenario_to_bytes (PodiumScenario *self);
PodiumScenario *podium_scenario_new_from_bytes (GBytes *bytes, GError **error);

/* One cost for each solver on @row, lower being better: maximised results are negated, and what
 * was not run is NAN. A failed run costs ten cutoffs or, without a cutoff, its recorded result or
 * else a tenth more than the row's worst. */
void podium_scenario_get_costs (PodiumScenario *self, int row, double *costs);
/* The same from @statuses instead of the row's own, as if only those runs had been made. */
void podium_scenario_get_costs_given (PodiumScenario *self,
                                      int row,
                                      const guint8 *statuses,
                                      double *costs);
/* Turns a cost into the measure's own sign, and back. */
double podium_scenario_apply_sign (PodiumScenario *self, double value);

/* What a run that does not finish within the cutoff costs, in cutoffs. */
#define PODIUM_TIMEOUT_PENALTY 10
/* The group of the probes' columns, and what their names start with. */
#define PODIUM_PROBE_GROUP "probes"
#define PODIUM_PROBE_PREFIX "probe-"

/* Whether results grow with the instance, as tour lengths do. Rows then compare only by ranks and
 * relative gaps. */
gboolean podium_scenario_is_relative (PodiumScenario *self);
