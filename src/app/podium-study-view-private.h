#pragma once

#include "app/podium-banner.h"
#include "app/podium-study-view.h"
#include "app/podium-undo.h"

struct _PodiumStudyView
{
  AdwBin parent_instance;
  AdwWindowTitle *title;
  GtkToggleButton *sidebar_button;
  GtkWidget *runs_button;
  GtkWidget *run_button;
  GtkWidget *stop_button;
  GtkProgressBar *progress;
  GtkListBox *sidebar;
  PodiumBanner *banner;
  GtkStack *pages;

  PodiumSession *session;
  PodiumUndo *undo;
  GtkWidget *made[PODIUM_N_STUDY_PAGES]; /* each is made when it is first shown */
  gboolean retry_failed;                 /* for the run that waits to be confirmed */
  gboolean stopped;                      /* the last run did not get to its end */
};

/* Returns the page. */
gpointer _podium_study_view_show_page (PodiumStudyView *self, PodiumStudyPage page);

void _podium_study_view_class_init_actions (GtkWidgetClass *widget_class);
void _podium_study_view_update_actions (PodiumStudyView *self);
void _podium_study_view_announce_run (PodiumStudyView *self, const GError *error);
