#pragma once

#include "learn/podium-matrix.h"

/* The rows of @centred, whose columns have mean 0, along their first @n_axes principal components.
 * @explained gets the share of the variance along each. */
PodiumMatrix *podium_project (const PodiumMatrix *centred, int n_axes, double *explained);
