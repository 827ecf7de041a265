#pragma once

#include <gio/gio.h>

/* What podium_formats_load() is made of, for the walk through archives. */

/* Fills @buffer with up to @size bytes. Returns how many, 0 at the end, or -1 with @error. */
typedef gssize (*PodiumReadFunc) (
    gpointer source, void *buffer, gsize size, GCancellable *cancellable, GError **error);

/* Reads @source to its end. @expected is its size, or 0 if that is not known. Past @limit bytes, or
 * the limit on files, it stops with PODIUM_ERROR_LIMIT. */
GBytes *podium_load_all (PodiumReadFunc func,
                         gpointer source,
                         const char *name,
                         gint64 expected,
                         gint64 limit,
                         GCancellable *cancellable,
                         GError **error);

/* The bytes of @file as they are stored. */
GBytes *podium_load_stored (GFile *file, GCancellable *cancellable, GError **error);

/* A new reference to @bytes, or what they hold if they are gzip data, up to @limit. */
GBytes *podium_load_unzipped (
    GBytes *bytes, const char *name, gint64 limit, GCancellable *cancellable, GError **error);

/* How large this much compressed data may become. */
gint64 podium_get_expansion_limit (gsize compressed_size);
