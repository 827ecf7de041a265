#pragma once

#include "solvers/routing/sisr/podium-strings.h"

typedef struct
{
  PodiumStringSettings strings;
  double initial_temperature; /* both as multiples of the mean edge */
  double final_temperature;
} PodiumAnnealingSettings;

extern const PodiumAnnealingSettings podium_annealing_defaults;

/* Ruins and recreates @start for the whole budget of @search, and returns the best solution seen.
 * While there are more routes than vehicles, it works on nothing but that. */
PodiumSolution *podium_anneal (PodiumSearch *search,
                               const PodiumNeighbourhood *neighbours,
                               const PodiumSolution *start,
                               const PodiumAnnealingSettings *settings);
