#pragma once

#include "problems/routing/podium-routing-instance.h"
#include "report/figures/podium-picture.h"

#define PODIUM_TYPE_ROUTE_PICTURE (podium_route_picture_get_type ())
G_DECLARE_FINAL_TYPE (PodiumRoutePicture, podium_route_picture, PODIUM, ROUTE_PICTURE, PodiumFigure)

PodiumFigure *podium_route_picture_new (PodiumRoutingInstance *instance,
                                        PodiumSolution *solution,
                                        PodiumViewport viewport);
