#pragma once

#include "app/podium-banner.h"
#include "app/podium-problems-page.h"

struct _PodiumProblemsPage
{
  AdwBin parent_instance;
  PodiumBanner *banner;
  GtkStack *tabs;
  GtkStack *instances;
  GtkBox *columns;
  GtkBox *sets;
  AdwBin *tree;
  GtkMenuButton *benchmarks_button;

  PodiumSession *session;
  PodiumExperiment *experiment; /* the session's */
  PodiumUndo *undo;
  PodiumSet *target;       /* where new instances go, if it is still in the experiment */
  PodiumSource *edited;    /* what the open generator dialog replaces, or NULL */
  PodiumSource *benchmark; /* waits for its download */
  gboolean sets_outdated;  /* the experiment changed while the page was hidden */
};

/* An action about a set takes its position, and one about a source takes that and its own. */
void _podium_problems_page_class_init_actions (GtkWidgetClass *widget_class);
