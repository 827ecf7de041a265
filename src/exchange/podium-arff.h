#pragma once

#include "exchange/podium-sheet.h"

/* Reads a dense ARFF file. No column has a role yet. */
PodiumSheet *podium_arff_parse (GBytes *bytes, const char *file_name, GError **error);

/* Appends a name or a value, in quotes where it needs them. */
void podium_arff_append_word (GString *out, const char *word);
