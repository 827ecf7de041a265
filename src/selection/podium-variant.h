#pragma once

#include <glib.h>

/* Stored variants are little-endian. Writing sinks @variant. Damaged parts read as zeros and empty
 * lists, so readers check what they get. */
GBytes *podium_variant_to_bytes (GVariant *variant);
GVariant *podium_variant_from_bytes (const char *type, GBytes *bytes);
