#pragma once

#include "selection/podium-evaluation.h"

/* results.csv: one line for each decision in @evaluations, which are all of @scenario. */
GString *podium_decisions_to_csv (PodiumScenario *scenario, GPtrArray *evaluations);
