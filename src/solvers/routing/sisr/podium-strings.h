#pragma once

#include "solvers/routing/model/podium-routes.h"

typedef struct
{
  int mean_removed;
  int max_string;
  double blink_rate;
} PodiumStringSettings;

/* The ruin and the recreation of Christiaens and Vanden Berghe (2020): strings of customers leave
 * routes that pass near each other, and come back one by one. Both steps look at a bounded
 * number of places, so their time does not grow with the instance. */
typedef struct
{
  PodiumRoutes *routes;
  const PodiumNeighbourhood *neighbours;
  PodiumRandom *random;
  PodiumStringSettings settings;

  int *absent; /* the customers that are not served */
  int n_absent;
  int *ruined; /* routes */
  int n_ruined;
  gint64 *ruined_in; /* for each route, the last round in which it was */
  gint64 round;
  gint64 *keys;
  int *queue;
} PodiumStrings;

PodiumStrings podium_strings_new (PodiumRoutes *routes,
                                  const PodiumNeighbourhood *neighbours,
                                  PodiumRandom *random,
                                  PodiumStringSettings settings);
void podium_strings_clear (PodiumStrings *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumStrings, podium_strings_clear)

/* Adds the customers of strings around the customer @centre to the absent ones. */
void podium_strings_ruin (PodiumStrings *self, int centre);

/* Serves all the absent customers with at most @max_routes routes and for at most @max_cost in
 * all, or gives up as soon as that fails. Either way it forgets them. */
gboolean podium_strings_recreate (PodiumStrings *self, int max_routes, gint64 max_cost);

/* Serves those that fit anywhere in @max_routes routes. The others stay absent. */
void podium_strings_recreate_some (PodiumStrings *self, int max_routes);
