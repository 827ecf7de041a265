#pragma once

#include "report/podium-figure.h"
#include "report/podium-number.h"
#include "stats/podium-summary.h"

typedef enum
{
  PODIUM_FORMAT_TEXT,
  PODIUM_FORMAT_FIXED,
  PODIUM_FORMAT_PERCENT, /* the cell holds a fraction */
  PODIUM_FORMAT_RATE,    /* the same, without needless zeros */
  PODIUM_FORMAT_P,
} PodiumFormat;

typedef struct
{
  const char *group; /* a heading that neighbours share, or "" */
  const char *title;
  PodiumFormat format;
  int decimals;
} PodiumTableColumn;

typedef struct
{
  int row;          /* the scenario's row that it stands for, or -1 */
  gboolean summary; /* it sums up the lines above it */
  gboolean opens;   /* it begins a block */
} PodiumTableLine;

typedef struct
{
  const char *text; /* NULL for a number */
  double number;
  gboolean strong;
} PodiumTableCell;

/* Numbers and text in columns. Add the columns, then each line with its cells from the left. */
#define PODIUM_TYPE_TABLE (podium_table_get_type ())
G_DECLARE_FINAL_TYPE (PodiumTable, podium_table, PODIUM, TABLE, PodiumFigure)

struct _PodiumTable
{
  PodiumFigure parent_instance;
  GArray *columns;
  GArray *lines;
  GArray *cells;
  GStringChunk *strings;
  guint next_cell;
  int n_keys; /* the first columns, which say what a line is about; 1 unless changed */
};

PodiumTable *podium_table_new (void);
/* @group may be NULL. */
void podium_table_add_column (
    PodiumTable *self, const char *group, const char *title, PodiumFormat format, int decimals);
void podium_table_add_text_column (PodiumTable *self, const char *title);
/* Its cells start empty. The line is lent until the next is added. */
PodiumTableLine *podium_table_add_line (PodiumTable *self, int row);
void podium_table_add_text (PodiumTable *self, const char *text);
PodiumTableCell *podium_table_add_number (PodiumTable *self, double number);
/* Three cells. */
void podium_table_add_interval (PodiumTable *self, PodiumInterval interval);

const PodiumTableColumn *podium_table_get_column (PodiumTable *self, int column);
const PodiumTableLine *podium_table_get_line (PodiumTable *self, int line);
const PodiumTableCell *podium_table_get_cell (PodiumTable *self, int line, int column);
/* The cell as readers see it. A number is written into @buffer. */
const char *podium_table_format (PodiumTable *self, int line, int column, PodiumNumber *buffer);
/* The column's group and title in one. */
char *podium_table_dup_heading (PodiumTable *self, int column);
/* How many columns from @column up to @end share its group. */
int podium_table_count_span (PodiumTable *self, int column, int end);
gboolean podium_table_has_groups (PodiumTable *self);

/* The lines' positions, sorted by @column, with absent values and then summaries last. A negative
 * column keeps the table's own order. */
GArray *podium_table_sort (PodiumTable *self, int column, gboolean descending);
