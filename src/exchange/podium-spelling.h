#pragma once

#include "exchange/podium-sheet.h"

/* Refuses a name that was typed in two letter cases, which would split its rows in two. Both sheets
 * have their roles; @features may be NULL. */
gboolean
podium_spelling_check (const PodiumSheet *results, const PodiumSheet *features, GError **error);
