#pragma once

#include "base/podium-error.h"

/* The status of a mean over solved and unsolved runs, which stands even above the cutoff. */
#define PODIUM_CELL_MIXED "mixed"

/* Whether @text is one of @words, which have "|" between them, in any letter case. */
gboolean podium_cell_is_one_of (const char *text, const char *words);

/* Empty, "NA", "?" and the like. */
gboolean podium_cell_is_missing (const char *text);

/* Reads a number as spreadsheets write it, or NAN for a missing one. With a @decimal_mark of 0,
 * "1,234" and "1.234" are refused and any other number is read. */
gboolean podium_cell_to_number (const char *text, char decimal_mark, double *value);

/* '.' or ',' if @text is a number only with that decimal mark, or else 0. */
char podium_cell_find_decimal_mark (const char *text);

/* Reads "ok", "timeout", "crash" and the other words that people use for them. */
gboolean podium_cell_to_status (const char *text, PodiumStatus *status);

/* Headings of a column of solvers, the surer ones first. */
#define PODIUM_SOLVER_HEADINGS "solver|solvername|algorithm|algo|alg|algoritmo|algorithmus"
#define PODIUM_METHOD_HEADINGS "method|heuristic|config|configuration|approach|model|classifier"
