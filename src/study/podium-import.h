#pragma once

#include "study/podium-study.h"

/* Reads or generates the instances of @experiment's sources that the study does not hold yet.
 * Adds a message to @missing for each source that is neither held nor to be found. */
gboolean podium_study_import_sources (PodiumStudy *self,
                                      PodiumExperiment *experiment,
                                      const PodiumPlanOptions *options,
                                      GPtrArray *missing,
                                      PodiumWork *work,
                                      GError **error);

/* The row of a source in the table `sources`, or 0. Call it inside a transaction. */
gint64 podium_study_find_source (PodiumStudy *self,
                                 PodiumExperiment *experiment,
                                 PodiumSet *set,
                                 PodiumSource *source);
