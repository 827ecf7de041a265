#pragma once

#include "learn/podium-matrix.h"

/* Ridge regression: a prediction for each of the @queries. Examples whose target is NAN are left
 * out. @penalty is a share of the features' mean sum of squares, so they should have one unit. It
 * never extrapolates: a query's features are held to the range of the examples'. */
double *podium_ridge_dup_predictions (const PodiumMatrix *examples,
                                      const double *targets,
                                      double penalty,
                                      const PodiumMatrix *queries);
