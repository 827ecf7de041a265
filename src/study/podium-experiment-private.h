#pragma once

#include "study/podium-experiment.h"

/* The list that a set or an analysis holds, or NULL for any other component. */
GListStore *podium_experiment_get_children (gpointer part);

/* The generator of a source, or NULL for any other part. */
PodiumGenerator *podium_experiment_get_generator (gpointer part);

/* Text that changes whenever the part, or anything below it, does. */
char *podium_experiment_describe_part (gpointer part);
