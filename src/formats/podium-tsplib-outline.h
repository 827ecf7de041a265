#pragma once

#include "formats/podium-scanner.h"

typedef enum
{
  PODIUM_TSPLIB_TYPE,
  PODIUM_TSPLIB_DIMENSION,
  PODIUM_TSPLIB_EDGE_WEIGHT_TYPE,
  PODIUM_TSPLIB_EDGE_WEIGHT_FORMAT,
  PODIUM_TSPLIB_SCALE,
  PODIUM_TSPLIB_ROUNDING,
  PODIUM_TSPLIB_EDGE_WEIGHT_SECTION,
  PODIUM_TSPLIB_NODE_COORD_SECTION,
  PODIUM_TSPLIB_DISPLAY_DATA_SECTION,
  /* From here on, only for vehicles. */
  PODIUM_TSPLIB_CAPACITY,
  PODIUM_TSPLIB_VEHICLES,
  PODIUM_TSPLIB_DISTANCE,
  PODIUM_TSPLIB_SERVICE_TIME,
  PODIUM_TSPLIB_DEMAND_SECTION,
  PODIUM_TSPLIB_SERVICE_TIME_SECTION,
  PODIUM_TSPLIB_TIME_WINDOW_SECTION,
  PODIUM_TSPLIB_DEPOT_SECTION,
  PODIUM_TSPLIB_N_KEYS,
} PodiumTsplibKey;

typedef struct
{
  const char *name;
  gboolean present;
  PodiumScanner value; /* just after the key */
  int n_rows;          /* of a section */
} PodiumTsplibEntry;

/* Finds where each key of a file stands, so that their order does not matter and sizes are known
 * before anything is allocated. Keys that Podium does not model are refused. */
gboolean podium_tsplib_outline (PodiumScanner scanner,
                                PodiumTsplibEntry entries[PODIUM_TSPLIB_N_KEYS],
                                GError **error);
