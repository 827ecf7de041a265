#pragma once

#include <glib.h>

/* How a rank test finds its two-sided p. Every method allows for ties. */
typedef enum
{
  PODIUM_TEST_AUTOMATIC,  /* exact up to 50 values, else normal */
  PODIUM_TEST_EXACT,      /* for small samples: the time grows with n^3, or n^4 for rank sums */
  PODIUM_TEST_NORMAL,     /* the normal approximation */
  PODIUM_TEST_CONTINUITY, /* the same with a continuity correction */
  PODIUM_TEST_PRATT,      /* the same with zero differences ranked before they are dropped */
} PodiumTestMethod;

typedef struct
{
  int n;            /* the pairs that differ, or the values of both samples */
  double statistic; /* the rank sum of the positive differences, or Mann and Whitney's U of x */
  double p;         /* 1 when nothing differs */
  double effect;    /* the rank-biserial correlation, from -1 to 1; positive when x is larger */
} PodiumTestResult;

/* Wilcoxon's tests, paired and unpaired. Both leave out NAN. */
PodiumTestResult
podium_signed_rank_test (const double *x, const double *y, int count, PodiumTestMethod method);
PodiumTestResult
podium_rank_sum_test (const double *x, int n_x, const double *y, int n_y, PodiumTestMethod method);

/* Holm's step-down correction, in the order given. @adjusted may be @p. */
void podium_holm (const double *p, int count, double *adjusted);

typedef struct
{
  int n;             /* the rows without a NAN, which are the ones used */
  double chi_square; /* corrected for ties; with p, NAN when every row is all ties */
  double p;
} PodiumFriedman;

/* @values has one line an instance. @mean_ranks gets one number a column; the smallest value of a
 * row has rank 1. */
PodiumFriedman
podium_friedman_test (const double *values, int n_rows, int n_columns, double *mean_ranks);
