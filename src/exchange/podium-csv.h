#pragma once

#include "exchange/podium-sheet.h"

/* Reads a table with any usual separator, without the titles above its headings and the totals
 * and notes below it. No column has a role yet. */
PodiumSheet *podium_csv_parse (GBytes *bytes, const char *file_name, GError **error);

/* Appends a field that spreadsheets show as text, even if it starts like a formula. */
void podium_csv_append_text (GString *out, const char *text);
