#pragma once

#include <glib.h>

/* What spreadsheets, word processors and scripts add to the text formats. These rewrite @text in
 * place for PodiumScanner, and keep its lines. */

/* Commas become blanks or decimal points where the file shows which they are. Otherwise they stay,
 * and the scanner refuses the number. */
void podium_dialect_clean_instance (char *text);

/* A solution has only whole numbers, so commas, brackets and arrows can only part them. */
void podium_dialect_clean_solution (char *text);
