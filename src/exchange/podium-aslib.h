#pragma once

#include "exchange/podium-exchange.h"

#define PODIUM_ASLIB_RUNS_FILE "algorithm_runs.arff"

/* What Podium adds to a scenario, within the format's rules, so that it reads back the same: a
 * file of details about the instances, and a further measure that marks filled-in runs. */
#define PODIUM_ASLIB_DETAILS_FILE "podium_instances.arff"
#define PODIUM_ASLIB_MARK_MEASURE "podium_mark"
#define PODIUM_ASLIB_PROBE_STEP "probes"

typedef enum
{
  PODIUM_ASLIB_MARK_MEASURED,
  PODIUM_ASLIB_MARK_FAILED,
  PODIUM_ASLIB_MARK_NOT_RUN,
  PODIUM_ASLIB_MARK_MIXED,
} PodiumAslibMark;

/* The scenario's folder if @file is a folder or one of a scenario's files, or else NULL. */
GFile *podium_aslib_find_folder (GFile *file);

/* A known @direction and a @cutoff above 0 override the description. */
PodiumScenario *
podium_aslib_read (GFile *folder, PodiumDirection direction, double cutoff, GError **error);
