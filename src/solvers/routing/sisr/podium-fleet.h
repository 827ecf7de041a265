#pragma once

#include "solvers/routing/sisr/podium-strings.h"

/* Gives up one route after another until the fleet suffices or the budget ends, where
 * @default_count is as in podium_search_get_progress(). The routes are committed before and after.
 * Returns the number of iterations. */
gint64 podium_fleet_reduce (PodiumStrings *strings, PodiumSearch *search, gint64 default_count);
