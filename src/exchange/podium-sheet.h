#pragma once

#include "base/podium-error.h"
#include "base/podium-parameter.h"

#define PODIUM_SHEET_MAX_BYTES (G_GINT64_CONSTANT (1) << 30)
#define PODIUM_SHEET_MAX_COLUMNS 20000
#define PODIUM_SHEET_MAX_CELLS 100000000

/* What a column holds. With a SOLVER column a sheet is long: one run a row, in its one RESULT
 * column. Without one it is wide: each RESULT column is a solver. */
typedef enum
{
  PODIUM_COLUMN_IGNORE,
  PODIUM_COLUMN_INSTANCE,
  PODIUM_COLUMN_SOLVER,
  PODIUM_COLUMN_RESULT,
  PODIUM_COLUMN_FEATURE,
  PODIUM_COLUMN_STATUS,
  PODIUM_COLUMN_REPETITION,
  PODIUM_COLUMN_FOLD,
  PODIUM_COLUMN_GROUP,
  PODIUM_COLUMN_SET,
  PODIUM_COLUMN_BUDGET,
  PODIUM_COLUMN_BEST_KNOWN,
  PODIUM_COLUMN_SECONDS,
  PODIUM_COLUMN_FEATURE_SECONDS,
  PODIUM_COLUMN_PROBE_SECONDS,
  PODIUM_COLUMN_SHOWN_NAME,
  PODIUM_COLUMN_SHOWN_SIZE,
  PODIUM_COLUMN_CONVENTION,
  PODIUM_COLUMN_DIRECTION,
  PODIUM_COLUMN_CUTOFF,
} PodiumColumnRole;

/* In the order of PodiumColumnRole. */
extern const PodiumChoice podium_column_roles[];

typedef struct
{
  const char *heading; /* as the file has it */
  const char *name;    /* of its solver, measure or feature */
  const char *group;   /* of its feature */
  PodiumColumnRole role;
} PodiumSheetColumn;

/* The text of an ARFF or CSV file as rows and columns. It owns all its strings. */
typedef struct
{
  char *file_name;
  int n_columns;
  int n_rows;
  PodiumSheetColumn *columns;
  char decimal_mark; /* '.' or ','; 0 when the file does not show which */
  GPtrArray *cells;
  GArray *lines; /* guint: where each row stands in the file */
  GStringChunk *strings;
} PodiumSheet;

PodiumSheet *podium_sheet_new (const char *file_name);
void podium_sheet_free (PodiumSheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumSheet, podium_sheet_free)

/* The contents of @file, refused quickly when it is past the size limit. */
GBytes *podium_sheet_load (GFile *file, GError **error);

/* For parsers: first the headings, then the rows. Both lend strings of self->strings; a short row
 * is filled up with empty cells. */
gboolean
podium_sheet_set_headings (PodiumSheet *self, char *const *headings, int count, GError **error);
gboolean
podium_sheet_add_row (PodiumSheet *self, char *const *cells, int count, guint line, GError **error);

static inline const char *
podium_sheet_get_text (const PodiumSheet *self, int row, int column)
{
  return self->cells->pdata[(gsize) row * self->n_columns + column];
}

/* @text must outlive the sheet. */
void podium_sheet_set_text (PodiumSheet *self, int row, int column, const char *text);
guint podium_sheet_get_line (const PodiumSheet *self, int row);

/* The first such column, or -1. A heading in another letter case will do. */
int podium_sheet_find_heading (const PodiumSheet *self, const char *heading);
int podium_sheet_find_role (const PodiumSheet *self, PodiumColumnRole role);
int podium_sheet_count_role (const PodiumSheet *self, PodiumColumnRole role);

/* Gives NAN for an empty cell, "NA", "?" and the like, and may give an infinity. */
gboolean podium_sheet_read_number (
    const PodiumSheet *self, int row, int column, double *value, GError **error);
