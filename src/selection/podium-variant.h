#pragma once

#include <glib.h>

/* Stored variants are little-endian. Writing sinks @variant; reading gives NULL for damage. */
GBytes *podium_variant_to_bytes (GVariant *variant);
GVariant *podium_variant_from_bytes (const char *type, GBytes *bytes);
