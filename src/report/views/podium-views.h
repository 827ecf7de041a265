#pragma once

#include "report/views/podium-subject.h"

#include <glib/gi18n.h>

#define PODIUM_SECTION_RANKINGS N_ ("Rankings")
#define PODIUM_SECTION_MISSING N_ ("Missing Results")
#define PODIUM_SECTION_SELECTORS N_ ("Selectors")
#define PODIUM_SECTION_SOLVERS N_ ("Solvers")
#define PODIUM_SECTION_FEATURES N_ ("Features")

/* Every view, in the order of the list. A view is added here, and defines podium_NAME_view. */
#define PODIUM_VIEWS(X)                                                                            \
  X (spearman_table)                                                                               \
  X (spearman_range)                                                                               \
  X (cold_start)                                                                                   \
  X (first_choice)                                                                                 \
  X (missing_curve)                                                                                \
  X (missing_boxplots)                                                                             \
  X (training_sets)                                                                                \
  X (gap_closed)                                                                                   \
  X (selector_boxplots)                                                                            \
  X (wilcoxon)                                                                                     \
  X (analyses)                                                                                     \
  X (solvers)                                                                                      \
  X (results)                                                                                      \
  X (scaling)                                                                                      \
  X (critical_difference)                                                                          \
  X (heat_map)                                                                                     \
  X (profiles)                                                                                     \
  X (contributions)                                                                                \
  X (run_times)                                                                                    \
  X (reruns)                                                                                       \
  X (instance_map)                                                                                 \
  X (importance)                                                                                   \
  X (learning_curve)

#define PODIUM_DECLARE_VIEW(name) extern const PodiumViewKind podium_##name##_view;
PODIUM_VIEWS (PODIUM_DECLARE_VIEW)
