#pragma once

#include "solvers/routing/model/podium-routes.h"

/* Drives to one of the @n_choices nearest customers that can be served, at random, and starts a
 * new vehicle when there is none. The fleet limit plays no part. */
PodiumSolution *podium_construct (PodiumSearch *search, int n_choices);
PodiumRoutes *podium_construct_routes (PodiumSearch *search, int n_choices);

/* Adds the parameter "choices", for the int at @offset. */
void podium_construction_add_parameter (gpointer klass, glong offset);
