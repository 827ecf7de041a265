#pragma once

#include "solvers/routing/sisr/podium-strings.h"

/* The cheapest feasible place for @newcomer that is not overlooked: first in the ruined routes and
 * then, if those offer nothing good, in a bounded number of others. */
PodiumPlace podium_places_find (const PodiumStrings *strings, const PodiumNewcomer *newcomer);
