#pragma once

#include <glib.h>

/* A number as text, the same under every locale. It is returned by value, so that
 * podium_number_fixed (x, 2).text can stand among the arguments of a call. NAN reads as a dash. */
typedef struct
{
  char text[48];
} PodiumNumber;

/* For programs: ASCII, with @decimals places. */
PodiumNumber podium_number_plain (double value, int decimals);

/* For readers, with a true minus sign. */
PodiumNumber podium_number_fixed (double value, int decimals);
PodiumNumber podium_number_percent (double fraction, int decimals);
/* At least four significant digits, and no trailing zeros. */
PodiumNumber podium_number_brief (double value);
/* A cost, with all the decimals that a rounding convention gives. */
PodiumNumber podium_number_cost (double value);
/* A fraction as a percentage without trailing zeros. */
PodiumNumber podium_number_rate (double fraction);
PodiumNumber podium_number_p (double p);

/* The decimals that show four significant digits of @value. */
int podium_number_choose_decimals (double value);
