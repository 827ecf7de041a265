#pragma once

#include <glib.h>

/* Numbers with one line an example. */
typedef struct
{
  int n_rows;
  int n_columns;
  double *values;
} PodiumMatrix;

/* Filled with zeros. */
PodiumMatrix *podium_matrix_new (int n_rows, int n_columns);
PodiumMatrix *podium_matrix_copy (const PodiumMatrix *self);
void podium_matrix_free (PodiumMatrix *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumMatrix, podium_matrix_free)

static inline double *
podium_matrix_row (const PodiumMatrix *self, int row)
{
  return self->values + (gsize) row * self->n_columns;
}

static inline gsize
podium_matrix_size (const PodiumMatrix *self)
{
  return (gsize) self->n_rows * self->n_columns;
}

void podium_matrix_get_column (const PodiumMatrix *self, int column, double *values);
/* One mean for each column, leaving out NAN. */
double *podium_matrix_dup_means (const PodiumMatrix *self);
gboolean podium_matrix_has_gaps (const PodiumMatrix *self);
/* Replaces each NAN of a column. */
void podium_matrix_fill_column (PodiumMatrix *self, int column, double value);

/* Takes away what all cells of a row have in common, and keeps what tells columns apart. Gaps do
 * not bias it: the cells that exist are fitted as a row's level plus a column's. */
void podium_matrix_centre_rows (PodiumMatrix *self);
/* Fills the gaps from that same fit. */
void podium_matrix_estimate_gaps (PodiumMatrix *self);

typedef enum
{
  PODIUM_SCALE_RANGE,    /* from 0 to 1 */
  PODIUM_SCALE_STANDARD, /* mean 0 and variance 1 */
  PODIUM_SCALE_LARGE,    /* the same, but only for columns that leave [-1, 1] */
} PodiumScale;

/* A copy of @self, scaled as the columns of @reference ask. */
PodiumMatrix *
podium_matrix_scale (const PodiumMatrix *self, const PodiumMatrix *reference, PodiumScale scale);
