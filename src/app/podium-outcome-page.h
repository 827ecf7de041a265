#pragma once

#include "app/podium-session.h"

#include <adwaita.h>

/* The Results page: the runs as they come in, and then the report. */
#define PODIUM_TYPE_OUTCOME_PAGE (podium_outcome_page_get_type ())
G_DECLARE_FINAL_TYPE (PodiumOutcomePage, podium_outcome_page, PODIUM, OUTCOME_PAGE, AdwBin)

/* While @runs_button is pressed, the runs stay on show. */
GtkWidget *podium_outcome_page_new (PodiumSession *session, GtkToggleButton *runs_button);
/* Opens the export dialog, if a report is on show. */
void podium_outcome_page_export (PodiumOutcomePage *self);
