#include "selection/podium-variant.h"

static GVariant *
swap_if_big_endian (GVariant *variant)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (variant) : g_variant_ref (variant);
}

GBytes *
podium_variant_to_bytes (GVariant *variant)
{
  g_autoptr (GVariant) native = g_variant_ref_sink (variant);
  g_autoptr (GVariant) stored = swap_if_big_endian (native);

  return g_variant_get_data_as_bytes (stored);
}

GVariant *
podium_variant_from_bytes (const char *type, GBytes *bytes)
{
  g_autoptr (GVariant) stored =
      g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (type), bytes, FALSE));

  return swap_if_big_endian (stored);
}
