#pragma once

#include "app/results/podium-table-view.h"

#define PODIUM_TABLE_PADDING 10
#define PODIUM_TABLE_HEADING_HEIGHT 34

struct _PodiumTableView
{
  GtkWidget parent_instance;
  GtkAdjustment *adjustments[2]; /* by orientation */
  PodiumTable *table;
  GArray *order;       /* the table's lines, from the top */
  GPtrArray *headings; /* borrowed buttons, one for each column */
  GPtrArray *readers;  /* borrowed widgets that give screen readers the lines in sight */
  GArray *needs;       /* the width that each column asks for */
  GArray *edges;       /* where each column begins, and the last ends */
  int header_height;
  int line_height;
  int sort_column; /* negative for the table's own order */
  gboolean descending;
  int cursor; /* these two are positions in the order, or negative */
  int hovered;
};

void _podium_table_view_measure_columns (PodiumTableView *self);
/* The first column stays in place while the others scroll under it. */
int _podium_table_view_get_left (PodiumTableView *self, int column);
int _podium_table_view_get_width (PodiumTableView *self, int column);
int _podium_table_view_get_top (PodiumTableView *self, int position);
int _podium_table_view_get_first_shown (PodiumTableView *self);
void _podium_table_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
