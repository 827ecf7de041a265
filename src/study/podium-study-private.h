#pragma once

#include "study/podium-database.h"
#include "study/podium-portal.h"
#include "study/podium-study.h"

struct _PodiumStudy
{
  GObject parent_instance;
  GFile *file;
  PodiumStandIn *copy; /* what a reader has open in place of a file behind the portal */
  PodiumDatabase *database;
  char *lock_path; /* NULL for a reader */
  int lock_descriptor;
  GMutex import_mutex;
};

gboolean podium_study_check_writable (PodiumStudy *self, GError **error);
PodiumInstance *podium_study_load_instance_by_id (PodiumStudy *self, gint64 id, GError **error);
/* NULL without an error for a study that runs its own solvers. */
PodiumScenario *podium_study_load_imported (PodiumStudy *self, GError **error);
