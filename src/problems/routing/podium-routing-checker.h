#pragma once

#include "problems/routing/podium-routing-instance.h"

/* Fills in @verdict for podium_instance_check(). Messages name nodes by their ids in the file. */
void podium_routing_check (const PodiumRouting *routing,
                           const PodiumSolution *solution,
                           PodiumVerdict *verdict);
