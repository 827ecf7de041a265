#pragma once

#include "report/podium-export.h"
#include "report/podium-view.h"

/* Writes @decisions as results.csv, the files of every variation of @views, and findings.txt, which
 * says what each shows. Returns their paths. */
GStrv podium_write_report_folder (GFile *folder,
                                  GString *decisions,
                                  GListModel *views,
                                  PodiumExportOptions *options,
                                  PodiumWork *work,
                                  GError **error);
