#pragma once

#include "report/podium-table.h"

/* A table with rules as in a journal. Columns that do not fit follow in further blocks, and of a
 * very long table only the first lines and the summaries are drawn. */
double podium_table_draw (PodiumFigure *figure, PodiumCanvas *canvas);
