#pragma once

#include "selection/podium-selector.h"

/* One question put to a scenario: selectors, and the conditions to train and test them under.
 * Its name is the `analysis` of results.csv. Its parameters:
 *
 *   train       sets, each trained on in turn; none: every row outside the test set
 *   pool        train once on all of them, leaving cold start to choose among their rows
 *   test        a set; empty: cross-validation
 *   folds       for cross-validation; 0: the scenario's own, or else ten
 *   features    groups; none: all but "probes"
 *   missing     mechanisms: mcar, mar, mnar
 *   rates       shares of training results to hide
 *   treatments  none, complete, median, observed, worst
 *   ties        the rule for tied labels: best-mean, first, random
 *   seeds       how many, counted from the experiment's seed
 *   mar-feature    the feature that losses follow under MAR; empty: the first that varies
 *   min-instances  the fewest solved instances at which cold start stops climbing
 *   single         forbids schedules
 *   charge         adds the time that features take to the selectors' run times
 */
#define PODIUM_TYPE_ANALYSIS (podium_analysis_get_type ())
G_DECLARE_FINAL_TYPE (PodiumAnalysis, podium_analysis, PODIUM, ANALYSIS, PodiumComponent)

PodiumAnalysis *podium_analysis_new (const char *name);
/* One that cross-validates the default selector. */
PodiumAnalysis *podium_analysis_new_default (const char *name);
/* Its selectors, to edit in place. The baselines are always added to them. */
GListStore *podium_analysis_get_selectors (PodiumAnalysis *self);
/* Whether the scenario must have the probes' columns. */
gboolean podium_analysis_needs_probes (PodiumAnalysis *self);

/* Trains and tests every combination. The result does not depend on the number of threads. */
PodiumEvaluation *podium_analysis_run (
    PodiumAnalysis *self, PodiumScenario *scenario, int seed, PodiumWork *work, GError **error);
