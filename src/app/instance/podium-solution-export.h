#pragma once

#include "problems/podium-instance.h"

#include <adwaita.h>

/* Both ask where to, over @widget's window. The picture's @solution may be NULL. */
void podium_export_picture (gpointer widget, PodiumInstance *instance, PodiumSolution *solution);
void podium_export_solution (gpointer widget, PodiumInstance *instance, PodiumSolution *solution);
