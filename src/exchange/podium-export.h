#pragma once

#include "exchange/podium-sheet.h"
#include "selection/podium-scenario.h"

/* What the two writers share. */

/* The roles of the columns that describe an instance, besides its name, fold and features. The
 * list ends with PODIUM_COLUMN_IGNORE. */
extern const PodiumColumnRole podium_export_text_roles[];

/* A name for each row that no other row has, since files join by name. */
GStrv podium_export_dup_ids (PodiumScenario *scenario);

/* The text of @row for one of podium_export_text_roles; it may be in @buffer. */
const char *podium_export_get_text (const PodiumRow *row,
                                    PodiumColumnRole role,
                                    char buffer[G_ASCII_DTOSTR_BUF_SIZE]);

/* Whether @cell is the mean of solved and unsolved runs, and so above the cutoff. */
gboolean podium_export_is_mixed (PodiumScenario *scenario, gsize cell);
/* The result of @cell as it was measured: for an unsolved run its time, without the penalty. */
double podium_export_get_result (PodiumScenario *scenario, gsize cell);

/* Appends a comma, and then @value or else @missing. */
void podium_export_append_number (GString *out, double value, const char *missing);
