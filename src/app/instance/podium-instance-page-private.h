#pragma once

#include "app/instance/podium-advice-box.h"
#include "app/instance/podium-instance-page.h"
#include "app/instance/podium-instance-view.h"
#include "app/instance/podium-solving.h"
#include "app/podium-form.h"
#include "app/results/podium-figure-view.h"

struct _PodiumInstancePage
{
  AdwBin parent_instance;
  GtkStack *stack;
  AdwStatusPage *failure;
  GtkBox *roundings;
  PodiumInstanceView *picture;
  GtkLabel *cost;
  GtkLabel *status;
  GtkWidget *optimal;
  GtkWidget *curve_box;
  PodiumFigureView *curve;
  GtkProgressBar *progress;
  GtkWidget *chooser_row;
  GtkDropDown *chooser;
  PodiumForm *form;
  GtkWidget *solve_button;
  GtkWidget *stop_button;
  GtkBox *sidebar;
  PodiumAdviceBox *advice;

  GFile *file;
  PodiumSolveSettings *settings;
  GPtrArray *instances;
  PodiumInstance *instance; /* borrowed from those */
  PodiumSolution *solution;
  PodiumJob *reading;
  PodiumJob *solving_job;
  PodiumSolving *solving; /* borrowed from that job */
};

/* Stops solving, and shows the instance without a solution. */
void _podium_instance_page_reset (PodiumInstancePage *self);
/* Takes over @solution. */
void _podium_instance_page_show_solution (PodiumInstancePage *self,
                                          PodiumSolution *solution,
                                          const char *summary);
void _podium_instance_page_check (GtkWidget *widget, const char *action, GVariant *parameter);
void _podium_instance_page_install_actions (GtkWidgetClass *widget_class);
