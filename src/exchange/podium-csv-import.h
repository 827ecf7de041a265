#pragma once

#include "exchange/podium-exchange.h"
#include "exchange/podium-roles.h"

/* CSV results on their way in. A preview may change the roles of the sheets' columns, their
 * decimal marks, the direction and the cutoff before it builds the scenario. */
typedef struct
{
  char *name;
  PodiumSheet *results;
  PodiumSheet *features; /* NULL without a second file */
  PodiumDirection direction;
  double cutoff;
  gboolean needs_review; /* the roles are a hunch, which someone must look at */
} PodiumCsvImport;

PodiumCsvImport *
podium_csv_import_new (GFile *file, const PodiumImportOptions *options, GError **error);
/* Takes the sheets. @features may be NULL. */
PodiumCsvImport *podium_csv_import_new_take (PodiumSheet *results,
                                             PodiumSheet *features,
                                             const PodiumImportOptions *options,
                                             GError **error);
void podium_csv_import_free (PodiumCsvImport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumCsvImport, podium_csv_import_free)

PodiumScenario *podium_csv_import_build (const PodiumCsvImport *self, GError **error);
