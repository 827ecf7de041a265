#pragma once

#include "report/podium-table.h"

/* Numbers are written in full, and percentages as fractions. @lines, from podium_table_sort(),
 * may be NULL for all. */
GString *podium_table_to_csv (PodiumTable *self, GArray *lines, char separator);

/* A tabular to \input, as readers see it, or a longtable when it would not fit on a page. */
GString *podium_table_to_latex (PodiumTable *self);
