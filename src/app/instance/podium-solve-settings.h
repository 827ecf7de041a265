#pragma once

#include "base/podium-component.h"

/* What the instance page lets the user choose. */
#define PODIUM_TYPE_SOLVE_SETTINGS (podium_solve_settings_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumSolveSettings, podium_solve_settings, PODIUM, SOLVE_SETTINGS, PodiumComponent)

struct _PodiumSolveSettings
{
  PodiumComponent parent_instance;
  char *rounding;
  char *solver; /* an id, or "" for the ranking's choice */
  double seconds;
  char *knowledge; /* the address of a study, or "" */
};

/* NULL for the built-in knowledge. */
GFile *podium_solve_settings_dup_knowledge (PodiumSolveSettings *self);
