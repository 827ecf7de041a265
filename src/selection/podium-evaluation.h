#pragma once

#include "selection/podium-scenario.h"

typedef enum
{
  PODIUM_ROLE_SELECTOR,
  PODIUM_ROLE_SOLVER,   /* always that solver */
  PODIUM_ROLE_BASELINE, /* "oracle", "single-best" or "mean-rank" */
} PodiumRole;

typedef struct
{
  int solver;
  double seconds;
} PodiumSlice;

/* What a selector answered for one test row, and how that turned out. */
typedef struct
{
  int row;
  int fold;           /* from 1; 0 under a fixed split */
  int chosen;         /* the first-ranked solver */
  int n_slices;       /* above 0 when it answered with a schedule */
  int first_slice;    /* in the trial's slices */
  gboolean seen;      /* the same instance is in the training set */
  double score;       /* in the measure's own sign; NAN when the choice was never run */
  double rho;         /* Pearson's on mid-ranks; NAN when undefined */
  double rho_formula; /* 1 - 6 sum d^2 / (n (n^2 - 1)) */
} PodiumDecision;

/* The labels of the baselines. */
#define PODIUM_ORACLE "oracle"
#define PODIUM_SINGLE_BEST "single-best"
#define PODIUM_MEAN_RANK "mean-rank"

/* One selector under one condition and seed, over all test rows. Trials with the same training
 * set list the same rows in the same order. Solvers and baselines see no mask, so they come once
 * for each training set, with missing "none", rate 0 and treatment "none". Rate 0 is listed
 * under every mechanism and treatment; missing is "none" when the analysis has no other rate. */
typedef struct
{
  PodiumRole role;
  char *selector;   /* its label */
  char *train_set;  /* "" when pooled or cross-validated */
  char *trained_on; /* the deepest problem that holds all training rows, or "" */
  char *node;       /* the problem whose features were used, or "" */
  char *missing;
  double rate;
  char *treatment;
  int seed;
  int n_training_rows; /* left after the treatment; the mean over folds */
  int n_features;
  GStrv features;    /* their names, from the fold that used most; none for solvers and baselines */
  GArray *decisions; /* PodiumDecision */
  GArray *slices;    /* PodiumSlice */
} PodiumTrial;

/* All that one analysis found. Nobody changes it once it is made. */
#define PODIUM_TYPE_EVALUATION (podium_evaluation_get_type ())
G_DECLARE_FINAL_TYPE (PodiumEvaluation, podium_evaluation, PODIUM, EVALUATION, GObject)

struct _PodiumEvaluation
{
  GObject parent_instance;
  char *analysis;
  char *ties;
  gboolean costs_charged; /* feature costs were added to the selectors' run times */
  PodiumScenario *scenario;
  GPtrArray *trials; /* PodiumTrial */
};

/* For those who make one. A trial's strings must all be set; trials may share their arrays. */
PodiumEvaluation *podium_evaluation_new (PodiumScenario *scenario);
PodiumTrial *podium_evaluation_add_trial (PodiumEvaluation *self);

/* For the study's cache. Reading returns NULL for bytes that do not fit @scenario. */
GBytes *podium_evaluation_to_bytes (PodiumEvaluation *self);
PodiumEvaluation *podium_evaluation_new_from_bytes (PodiumScenario *scenario, GBytes *bytes);
