#pragma once

#include "problems/packing/podium-packing-instance.h"
#include "report/figures/podium-picture.h"

#define PODIUM_TYPE_PACKING_PICTURE (podium_packing_picture_get_type ())
G_DECLARE_FINAL_TYPE (
    PodiumPackingPicture, podium_packing_picture, PODIUM, PACKING_PICTURE, PodiumFigure)

PodiumFigure *podium_packing_picture_new (PodiumPackingInstance *instance,
                                          PodiumSolution *solution,
                                          PodiumViewport viewport);
