#include "base/podium-random.h"

#include <math.h>

/* The finaliser of SplitMix64. */
static guint64
scramble (guint64 value)
{
  value += 0x9e3779b97f4a7c15U;
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31);
}

guint64
podium_seed_mix (guint64 seed, guint64 value)
{
  return scramble (scramble (seed) ^ value);
}

guint64
podium_seed_mix_text (guint64 seed, const char *text)
{
  for (; *text != '\0'; text++)
    seed = podium_seed_mix (seed, (guchar) *text);
  return scramble (seed);
}

PodiumRandom
podium_random_from_seed (guint64 seed)
{
  PodiumRandom random;

  for (guint i = 0; i < G_N_ELEMENTS (random.state); i++)
    random.state[i] = podium_seed_mix (seed, i);
  return random;
}

double
podium_random_normal (PodiumRandom *random)
{
  double radius = sqrt (-2 * log (1 - podium_random_unit (random)));

  return radius * cos (2 * G_PI * podium_random_unit (random));
}

void
podium_random_shuffle (PodiumRandom *random, int *values, int count)
{
  for (int i = count - 1; i > 0; i--)
    {
      int j = podium_random_below (random, i + 1);
      int value = values[i];

      values[i] = values[j];
      values[j] = value;
    }
}
