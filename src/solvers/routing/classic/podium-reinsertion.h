#pragma once

#include "solvers/routing/model/podium-routes.h"

/* Takes customers out of routes and finds their cheapest feasible places, without trying all.
 *
 * Most edges of the committed routes outlive a round of removals, and most rounds are undone. So
 * each customer keeps a sorted list of its cheapest places in the committed routes, and a search
 * reads the head of that list and the few edges that are new. While it is in use, the routes
 * change only through it. */
typedef struct _PodiumReinsertion PodiumReinsertion;

/* @routes are committed. */
PodiumReinsertion *podium_reinsertion_new (PodiumRoutes *routes);
void podium_reinsertion_free (PodiumReinsertion *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumReinsertion, podium_reinsertion_free)

void podium_reinsertion_remove (PodiumReinsertion *self, int customer);
/* Opens a route where that is cheapest and the fleet allows, or where no other place is feasible.
 */
void podium_reinsertion_insert (PodiumReinsertion *self, int customer);
void podium_reinsertion_commit (PodiumReinsertion *self);
void podium_reinsertion_roll_back (PodiumReinsertion *self);
