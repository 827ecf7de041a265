#pragma once

#include "solvers/routing/hgs/podium-draft.h"

/* Route exchange, after Nagata and Kobayashi (2010): some routes of @donor that pass near each
 * other replace the routes of @base that share most with them. Customers that end up served twice
 * leave one of their routes, and those not served at all are inserted beside their @neighbours.
 *
 * The child is put in @draft, which is empty. Returns the time on its clock after which it holds
 * only routes that are not those of @base. */
gint64 podium_exchange_routes (PodiumDraft *draft,
                               const PodiumSolution *base,
                               const PodiumSolution *donor,
                               const PodiumNeighbourhood *neighbours,
                               PodiumRandom *random);
