#pragma once

#include "problems/podium-instance.h"

#include <adwaita.h>

/* The picture of an instance, with zoom, pan and the values under the pointer. */
#define PODIUM_TYPE_INSTANCE_VIEW (podium_instance_view_get_type ())
G_DECLARE_FINAL_TYPE (PodiumInstanceView, podium_instance_view, PODIUM, INSTANCE_VIEW, GtkWidget)

/* Either may be NULL. The zoom is kept for as long as the instance is the same. */
void podium_instance_view_show (PodiumInstanceView *self,
                                PodiumInstance *instance,
                                PodiumSolution *solution);
