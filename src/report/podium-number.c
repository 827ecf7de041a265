#include "report/podium-number.h"

#include <math.h>

#define MAX_DECIMALS 9

PodiumNumber
podium_number_plain (double value, int decimals)
{
  PodiumNumber number;
  char format[] = "%.0f";

  format[2] = (char) ('0' + CLAMP (decimals, 0, MAX_DECIMALS));
  g_ascii_formatd (number.text, sizeof number.text, fabs (value) < 1e15 ? format : "%.4g", value);
  return number;
}

PodiumNumber
podium_number_fixed (double value, int decimals)
{
  PodiumNumber digits = podium_number_plain (fabs (value), decimals);
  gboolean negative = value < 0 && digits.text[strspn (digits.text, "0.")] != '\0';
  PodiumNumber number;

  g_strlcpy (number.text, isnan (value) ? "–" : negative ? "−" : "", sizeof number.text);
  if (!isnan (value))
    g_strlcat (number.text, isinf (value) ? "∞" : digits.text, sizeof number.text);
  return number;
}

static PodiumNumber
add_percent_sign (PodiumNumber number, double value)
{
  if (!isnan (value))
    g_strlcat (number.text, "%", sizeof number.text);
  return number;
}

static PodiumNumber
drop_zeros (PodiumNumber number)
{
  gsize length = strlen (number.text);

  if (strchr (number.text, '.') == NULL || strchr (number.text, 'e') != NULL)
    return number;
  while (number.text[length - 1] == '0')
    length--;
  number.text[number.text[length - 1] == '.' ? length - 1 : length] = '\0';
  return number;
}

PodiumNumber
podium_number_percent (double fraction, int decimals)
{
  return add_percent_sign (podium_number_fixed (100 * fraction, decimals), fraction);
}

int
podium_number_choose_decimals (double value)
{
  if (!isnormal (value))
    return 0;
  return (int) CLAMP (3 - floor (log10 (fabs (value))), 0, MAX_DECIMALS);
}

PodiumNumber
podium_number_brief (double value)
{
  return drop_zeros (podium_number_fixed (value, podium_number_choose_decimals (value)));
}

PodiumNumber
podium_number_cost (double value)
{
  return drop_zeros (podium_number_fixed (value, MAX (2, podium_number_choose_decimals (value))));
}

PodiumNumber
podium_number_rate (double fraction)
{
  return add_percent_sign (podium_number_brief (100 * fraction), fraction);
}

PodiumNumber
podium_number_p (double p)
{
  return p < 0.0001 ? (PodiumNumber){ "<0.0001" } : podium_number_fixed (p, 4);
}
