#pragma once

/* Sets up the locale, translations and built-in data. Call it first in main(). */
void podium_init (void);
