#pragma once

#include "app/podium-session.h"

#include <adwaita.h>

/* What the action "study.show" takes. */
typedef enum
{
  PODIUM_STUDY_PAGE_PROBLEMS,
  PODIUM_STUDY_PAGE_SOLVERS,
  PODIUM_STUDY_PAGE_EXPERIMENT,
  PODIUM_STUDY_PAGE_RESULTS,
  PODIUM_N_STUDY_PAGES,
} PodiumStudyPage;

/* An open study: its header bar, its sidebar and its pages. */
#define PODIUM_TYPE_STUDY_VIEW (podium_study_view_get_type ())
G_DECLARE_FINAL_TYPE (PodiumStudyView, podium_study_view, PODIUM, STUDY_VIEW, AdwBin)

PodiumStudyView *podium_study_view_new (PodiumSession *session);
PodiumSession *podium_study_view_get_session (PodiumStudyView *self);
/* @files holds GFiles: instances, folders or archives. */
void podium_study_view_add_instances (PodiumStudyView *self, GListModel *files);
