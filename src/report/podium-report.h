#pragma once

#include "base/podium-work.h"
#include "report/podium-export.h"
#include "report/podium-view.h"

/* Everything there is to show about a scenario and its evaluations. */
#define PODIUM_TYPE_REPORT (podium_report_get_type ())
G_DECLARE_FINAL_TYPE (PodiumReport, podium_report, PODIUM, REPORT, GObject)

/* @evaluations holds PodiumEvaluations of @scenario; it may be empty. */
PodiumReport *podium_report_new (PodiumScenario *scenario, GPtrArray *evaluations);
PodiumScenario *podium_report_get_scenario (PodiumReport *self);

/* The PodiumViews that suit the data, in the order of their sections. They are the report's own. */
GListModel *podium_report_get_views (PodiumReport *self);
/* The position of the view that states the first analysis's finding, or 0. */
guint podium_report_get_opening_view (PodiumReport *self);

/* One plain sentence for each analysis, computed from its numbers. */
GStrv podium_report_dup_findings (PodiumReport *self);

/* Writes every figure and table, and results.csv, into @folder. Returns the files' paths. */
GStrv podium_report_write_all (PodiumReport *self,
                               GFile *folder,
                               PodiumExportOptions *options,
                               PodiumWork *work,
                               GError **error);
