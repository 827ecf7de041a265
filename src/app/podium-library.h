#pragma once

#include "study/podium-study.h"

/* The user's studies on disk. Everything here blocks, so the window calls it in jobs. */

typedef enum
{
  PODIUM_FILE_INSTANCE,
  PODIUM_FILE_COLLECTION, /* a folder or an archive */
  PODIUM_FILE_RESULTS,
  PODIUM_FILE_EXPERIMENT,
  PODIUM_FILE_STUDY,
} PodiumFileKind;

typedef struct
{
  GFile *file;
  char *title;
  GDateTime *modified;
  gboolean has_solvers; /* unlike a blank study, or imported results */
} PodiumListing;

gboolean podium_library_identify (GFile *file, PodiumFileKind *kind, GError **error);

/* PodiumListing of the studies folder and of the URIs in @elsewhere, the newest first. */
GPtrArray *podium_library_list (const char *const *elsewhere);
gboolean podium_library_holds (GFile *file);

/* Saves @experiment as a new study in the folder, numbering its name if that is taken. */
PodiumStudy *podium_library_create (PodiumExperiment *experiment, GError **error);
/* Opens @file for writing: in place or, behind the document portal, as a copy in the folder. */
PodiumStudy *podium_library_open (GFile *file, GError **error);
gboolean podium_library_trash (GFile *file, GError **error);
