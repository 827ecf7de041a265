#pragma once

#include "selection/podium-evaluation.h"

/* Appends one field, quoted where it must be. Text that a spreadsheet would run as a formula gets
 * an apostrophe in front. */
void podium_csv_append_text (GString *csv, const char *text, char separator);

/* results.csv: one line for each decision in @evaluations, which are all of @scenario. */
GString *podium_csv_list_decisions (PodiumScenario *scenario, GPtrArray *evaluations);
