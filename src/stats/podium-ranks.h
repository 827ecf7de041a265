#pragma once

#include <glib.h>

/* The positions of @values from the smallest up. Ties keep their order, and NAN comes last. */
void podium_sort_order (const double *values, int count, int *order);

/* Mid-ranks from 1 for the smallest; NAN stays NAN. Returns the sum of t^3 - t over the groups of
 * t tied values. @ranks may be @values. */
double podium_rank (const double *values, int count, double *ranks);

/* NAN when either side is constant. */
double podium_pearson (const double *x, const double *y, int count);

typedef struct
{
  double rho;     /* Pearson's on mid-ranks; NAN when either side is constant */
  double formula; /* 1 - 6 sum d^2 / (n (n^2 - 1)), which is the same without ties */
} PodiumSpearman;

/* Pairs that hold a NAN are left out. */
PodiumSpearman podium_spearman (const double *x, const double *y, int count);
