#pragma once

#include "base/podium-work.h"
#include "study/download/podium-catalogue.h"

/* How many of @files are absent from @folder or differ from their checksum. It uses no network. */
guint podium_download_count_missing (GPtrArray *files, GFile *folder);

/* Fetches those. A file appears only once it is whole and right, so a later call goes on where
 * this one stopped. The variable PODIUM_BENCHMARKS_MIRROR names another server. */
gboolean podium_download (GPtrArray *files, GFile *folder, PodiumWork *work, GError **error);
