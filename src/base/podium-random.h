#pragma once

#include <glib.h>

/* xoshiro256++: inlined into hot loops, and the same stream on every machine. */
typedef struct
{
  guint64 state[4];
} PodiumRandom;

/* A new seed that depends on both arguments, for the parts of a seeded job. */
guint64 podium_seed_mix (guint64 seed, guint64 value);
guint64 podium_seed_mix_text (guint64 seed, const char *text);

PodiumRandom podium_random_from_seed (guint64 seed);
double podium_random_normal (PodiumRandom *random);
void podium_random_shuffle (PodiumRandom *random, int *values, int count);

static inline guint64
podium_random_next (PodiumRandom *random)
{
  guint64 *s = random->state;
  guint64 sum = s[0] + s[3];
  guint64 result = ((sum << 23) | (sum >> 41)) + s[0];
  guint64 shifted = s[1] << 17;

  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = (s[3] << 45) | (s[3] >> 19);
  return result;
}

/* Uniform in [0, bound). */
static inline int
podium_random_below (PodiumRandom *random, int bound)
{
  return (int) (((podium_random_next (random) >> 32) * (guint64) bound) >> 32);
}

/* Uniform in [0, 1). */
static inline double
podium_random_unit (PodiumRandom *random)
{
  return (double) (podium_random_next (random) >> 11) * 0x1p-53;
}
