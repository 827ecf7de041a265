#pragma once

#include "report/podium-table.h"

#include <adwaita.h>

/* A table for a scrolled window. A heading sorts it, Ctrl+C copies it, and a line that stands for a
 * row of the scenario emits "row-activated".
 *
 * It draws only the cells in sight: a GtkColumnView keeps a widget for every cell of 200 lines,
 * which stalls the window when there are many solvers. */
#define PODIUM_TYPE_TABLE_VIEW (podium_table_view_get_type ())
G_DECLARE_FINAL_TYPE (PodiumTableView, podium_table_view, PODIUM, TABLE_VIEW, GtkWidget)

/* @table may be NULL. */
void podium_table_view_set_table (PodiumTableView *self, PodiumTable *table);
/* Puts it on the clipboard, in the order shown, for a spreadsheet. */
void podium_table_view_copy (PodiumTableView *self);
