#pragma once

#include "report/podium-report.h"

#include <adwaita.h>

/* The one dialog for exporting figures and tables, with a preview. It remembers its choices. */
#define PODIUM_TYPE_EXPORT_DIALOG (podium_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PodiumExportDialog, podium_export_dialog, PODIUM, EXPORT_DIALOG, AdwBin)

/* @name has no ending. One of @figure and @table may be NULL. */
void podium_export_dialog_present (gpointer widget,
                                   const char *name,
                                   PodiumFigure *figure,
                                   PodiumTable *table,
                                   gboolean prefer_table);
/* Writes a folder. @sample, for the preview, may be NULL. */
void
podium_export_dialog_present_all (gpointer widget, PodiumReport *report, PodiumExhibit *sample);
