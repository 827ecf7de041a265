#pragma once

#include <glib.h>

#define PODIUM_DATA_PATH "/org/podium/Podium/data/"

/* Sets up the locale and translations. Call it first in main(). */
void podium_init (void);

/* A file of data/ that is built into the program, followed by a zero byte; NULL if there is none.
 */
GBytes *podium_lookup_data (const char *name);
