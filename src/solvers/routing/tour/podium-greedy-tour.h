#pragma once

#include "solvers/routing/tour/podium-graph.h"

/* Fills @order with a tour made by adding the cheapest edges first. Each edge's cost is first
 * lowered by a random share, up to @noise, so that tours differ. */
void podium_greedy_tour (const PodiumGraph *graph, PodiumRandom *random, double noise, int *order);
