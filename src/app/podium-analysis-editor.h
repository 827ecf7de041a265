#pragma once

#include "app/podium-session.h"
#include "selection/podium-analysis.h"

/* Opens a PodiumEditor over @widget's window. @original is NULL to add @draft to the experiment. */
void podium_edit_analysis (gpointer widget,
                           PodiumSession *session,
                           PodiumAnalysis *draft,
                           PodiumAnalysis *original);
