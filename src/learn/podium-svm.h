#pragma once

#include "base/podium-work.h"
#include "learn/podium-matrix.h"

/* Training takes quadratic time and cannot be stopped, so it sees an even sample of at most this
 * many examples. */
#define PODIUM_SVM_MAX_EXAMPLES 5000

/* Trains a machine with a radial kernel for each pair of classes, on standardised features. For
 * each query and class it gives the pairs won, plus a fraction that grows with the margins. A class
 * that no example has gets -1. */
PodiumMatrix *podium_svm_vote (const PodiumMatrix *examples,
                               const int *labels,
                               int n_classes,
                               double penalty,
                               const PodiumMatrix *queries,
                               PodiumWork *work);
