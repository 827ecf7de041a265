#pragma once

#include "app/podium-session.h"

#include <adwaita.h>

/* The problem tree with its cold start paths, beside the features of the selected node. */
#define PODIUM_TYPE_TREE_PAGE (podium_tree_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumTreePage, podium_tree_page, PODIUM, TREE_PAGE, AdwBin)

GtkWidget *podium_tree_page_new (PodiumSession *session);
