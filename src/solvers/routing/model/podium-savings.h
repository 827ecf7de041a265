#pragma once

#include "solvers/routing/model/podium-routing-solver.h"

/* Clarke and Wright's savings method, over the edges of @neighbours: from one route a customer,
 * it joins ends in the order of the distance saved. The fleet limit plays no part. */
PodiumSolution *podium_savings_construct (const PodiumRouteModel *model,
                                          const PodiumNeighbourhood *neighbours);
