#include "study/podium-limit.h"

#include "base/podium-text.h"

#include <math.h>

const char *const podium_limit_features[] = { "log-seconds", "log-iterations", "log-size" };

void
podium_limit_compute_features (PodiumLimit limit, int size, double values[PODIUM_N_LIMIT_FEATURES])
{
  values[0] = limit.seconds > 0 ? log10 (limit.seconds) : 0;
  values[1] = limit.iterations > 0 ? log10 ((double) limit.iterations) : 0;
  values[2] = log10 (size);
}

char *
podium_limit_to_string (PodiumLimit limit)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  if (limit.iterations > 0)
    return g_strdup_printf ("%" G_GINT64_FORMAT "it", limit.iterations);
  return g_strdup (limit.seconds > 0 ? podium_text_from_double (buffer, limit.seconds) : "");
}
