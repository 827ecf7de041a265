#include "report/figures/podium-picture.h"

#include "problems/packing/podium-packing-instance.h"
#include "report/figures/podium-packing-picture.h"
#include "report/figures/podium-route-picture.h"

PodiumFigure *
podium_picture_new (PodiumInstance *instance, PodiumSolution *solution, PodiumViewport viewport)
{
  if (PODIUM_IS_PACKING_INSTANCE (instance))
    return podium_packing_picture_new (PODIUM_PACKING_INSTANCE (instance), solution, viewport);
  return podium_route_picture_new (PODIUM_ROUTING_INSTANCE (instance), solution, viewport);
}

gboolean
podium_picture_can_show (const PodiumSolution *solution, int size)
{
  if (solution == NULL)
    return FALSE;
  for (int i = 0; i < solution->starts[solution->n_groups]; i++)
    if (solution->members[i] < 0 || solution->members[i] >= size)
      return FALSE;
  return TRUE;
}
