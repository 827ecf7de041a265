#pragma once

#include "study/podium-plan-private.h"

/* Both give one line for each distinct instance of the plan, and are cached in the study. */

/* A line has a value for each of podium_feature_get_all(), and then the seconds they took. */
double *podium_study_measure_features (PodiumStudy *self,
                                       PodiumPlan *plan,
                                       PodiumWork *work,
                                       GError **error);

/* A line has each solver's probe in the plan's measure, or NAN, and then the seconds they took. */
double *
podium_study_measure_probes (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error);
