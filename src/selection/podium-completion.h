#pragma once

#include "learn/podium-trees.h"
#include "selection/podium-lesson.h"

/* Multiple imputation: @n_copies neighbouring lines for each of the lesson's rows. Each gap is
 * filled with what the same solver did on another instance, one with similar features on which the
 * other solvers did much the same. @layouts holds the lesson's features, for random cuts. */
PodiumMatrix *podium_lesson_draw_completions (const PodiumLesson *self,
                                              const PodiumLayouts *layouts,
                                              int n_copies,
                                              PodiumWork *work);
