#pragma once

#include "study/podium-study.h"

#include <adwaita.h>

/* A report's views: their list, the chosen one with its finding, its options, and export. */
#define PODIUM_TYPE_RESULTS_PAGE (podium_results_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumResultsPage, podium_results_page, PODIUM, RESULTS_PAGE, AdwBin)

GtkWidget *podium_results_page_new (void);
/* @report is @study's for @plan. All three are NULL to clear the page. */
void podium_results_page_set_report (PodiumResultsPage *self,
                                     PodiumStudy *study,
                                     PodiumPlan *plan,
                                     PodiumReport *report);
/* Opens the Export dialog for the view on show. */
void podium_results_page_export (PodiumResultsPage *self);
