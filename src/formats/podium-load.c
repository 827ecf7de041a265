#include "formats/podium-load.h"

#include "base/podium-error.h"
#include "formats/podium-formats.h"
#include "formats/podium-limits.h"

#include <glib/gi18n.h>

#define FIRST_BUFFER_BYTES 65536

static GBytes *
refuse_size (const char *name, gint64 limit, GError **error)
{
  g_autofree char *size = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  if (limit < PODIUM_MAX_FILE_BYTES)
    podium_fail_at (error, PODIUM_ERROR_LIMIT, name, 0,
                    _ ("The compressed data expands past its limit of %s. Unpack it first"), size);
  else
    podium_fail_at (error, PODIUM_ERROR_LIMIT, name, 0,
                    _ ("The file is larger than the limit of %s"), size);
  return NULL;
}

GBytes *
podium_load_all (PodiumReadFunc func,
                 gpointer source,
                 const char *name,
                 gint64 expected,
                 gint64 limit,
                 GCancellable *cancellable,
                 GError **error)
{
  g_autofree char *data = NULL;
  gint64 allocated = 0;
  gint64 length = 0;
  gssize count;

  limit = CLAMP (limit, 0, PODIUM_MAX_FILE_BYTES);
  if (expected > limit)
    return refuse_size (name, limit, error);
  do
    {
      if (length > limit)
        return refuse_size (name, limit, error);
      if (length == allocated)
        {
          /* One spare byte lets the read that finds the end do without a larger buffer. */
          allocated =
              MIN (expected > length ? expected : 2 * length + FIRST_BUFFER_BYTES, limit) + 1;
          data = g_realloc (data, allocated);
        }
      count = func (source, data + length, allocated - length, cancellable, error);
      length += count;
    }
  while (count > 0);
  if (count < 0)
    return NULL;
  return g_bytes_new_take (g_realloc (g_steal_pointer (&data), length), length);
}

static gssize
read_stream (gpointer stream, void *buffer, gsize size, GCancellable *cancellable, GError **error)
{
  return g_input_stream_read (stream, buffer, size, cancellable, error);
}

GBytes *
podium_load_stored (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GFileInfo) info = NULL;
  g_autofree char *name = NULL;

  if (stream == NULL)
    return NULL;
  name = g_file_get_parse_name (file);
  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  return podium_load_all (read_stream, stream, name, info != NULL ? g_file_info_get_size (info) : 0,
                          PODIUM_MAX_FILE_BYTES, cancellable, error);
}

GBytes *
podium_load_unzipped (
    GBytes *bytes, const char *name, gint64 limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GZlibDecompressor) decompressor = NULL;
  g_autoptr (GInputStream) compressed = NULL;
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GError) problem = NULL;
  GBytes *result;

  if (g_bytes_get_size (bytes) < 2 || memcmp (g_bytes_get_data (bytes, NULL), "\x1f\x8b", 2) != 0)
    return g_bytes_ref (bytes);
  decompressor = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  compressed = g_memory_input_stream_new_from_bytes (bytes);
  stream = g_converter_input_stream_new (compressed, G_CONVERTER (decompressor));
  result = podium_load_all (read_stream, stream, name, 0, limit, cancellable, &problem);
  if (result != NULL)
    return result;
  if (problem->domain == PODIUM_ERROR || g_cancellable_is_cancelled (cancellable))
    g_propagate_error (error, g_steal_pointer (&problem));
  else
    podium_fail_at (error, PODIUM_ERROR_INVALID, name, 0,
                    _ ("The compressed data is damaged or cut short"));
  return NULL;
}

gint64
podium_get_expansion_limit (gsize compressed_size)
{
  return CLAMP ((gint64) compressed_size * PODIUM_MAX_EXPANSION_FACTOR, PODIUM_EXPANSION_ALLOWANCE,
                PODIUM_EXPANSION_CEILING);
}

GBytes *
podium_formats_load (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) stored = podium_load_stored (file, cancellable, error);
  g_autofree char *name = g_file_get_parse_name (file);

  if (stored == NULL)
    return NULL;
  return podium_load_unzipped (stored, name, podium_get_expansion_limit (g_bytes_get_size (stored)),
                               cancellable, error);
}
