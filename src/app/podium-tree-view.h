#pragma once

#include "problems/podium-problem.h"

#include <adwaita.h>

/* The problem tree as buttons joined by lines. It emits "selected" when another is pressed. */
#define PODIUM_TYPE_TREE_VIEW (podium_tree_view_get_type ())
G_DECLARE_FINAL_TYPE (PodiumTreeView, podium_tree_view, PODIUM, TREE_VIEW, GtkWidget)

const PodiumProblem *podium_tree_view_get_selected (PodiumTreeView *self);
void podium_tree_view_select (PodiumTreeView *self, const PodiumProblem *problem);
/* Counts the PodiumEntry items at or below each node. */
void podium_tree_view_count (PodiumTreeView *self, GListModel *entries);
/* Marks the way up from @tested and down to @trained. Both are NULL for none. */
void podium_tree_view_set_path (PodiumTreeView *self,
                                const PodiumProblem *tested,
                                const PodiumProblem *trained);
