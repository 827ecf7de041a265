#include "app/podium-experiment-page.h"

#include "app/podium-analysis-editor.h"
#include "app/podium-component-list.h"
#include "app/podium-editor.h"
#include "app/podium-widgets.h"

#include <glib/gi18n.h>

struct _PodiumExperimentPage
{
  AdwBin parent_instance;
  PodiumForm *study;
  AdwBin *analyses;
  PodiumForm *runs;
  PodiumSession *session;
};

G_DEFINE_FINAL_TYPE (PodiumExperimentPage, podium_experiment_page, ADW_TYPE_BIN)

static void
edit_analysis (PodiumExperimentPage *self, PodiumAnalysis *draft, PodiumAnalysis *original)
{
  podium_edit_analysis (self, self->session, draft, original);
}

static void
add_analysis (PodiumExperimentPage *self)
{
  g_autoptr (PodiumAnalysis) draft = podium_analysis_new_default ("main");

  podium_make_name_unique (draft, podium_session_get_experiment (self->session)->analyses);
  edit_analysis (self, draft, NULL);
}

static GtkWidget *
create_analyses (PodiumExperimentPage *self, PodiumUndo *undo)
{
  PodiumComponentList *list = podium_component_list_new (
      podium_session_get_experiment (self->session)->analyses, undo, _ ("Analyses"),
      _ ("Without an analysis, the results compare only the solvers."));
  GtkWidget *add = podium_icon_button_new ("list-add-symbolic", _ ("Add an Analysis"));

  g_object_set (list, "header-suffix", add, "description",
                _ ("Each trains selectors on the runs and tests them beside the baselines."), NULL);
  podium_connect (add, "clicked", add_analysis, self);
  podium_connect (list, "edit", edit_analysis, self);
  return GTK_WIDGET (list);
}

static void
show_counts (PodiumExperimentPage *self)
{
  PodiumPlan *plan = podium_session_get_plan (self->session);
  g_autofree char *counts = plan != NULL ? podium_describe_counts (plan) : NULL;

  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->runs), counts);
}

static void
podium_experiment_page_finalize (GObject *object)
{
  g_object_unref (PODIUM_EXPERIMENT_PAGE (object)->session);
  G_OBJECT_CLASS (podium_experiment_page_parent_class)->finalize (object);
}

static void
podium_experiment_page_class_init (PodiumExperimentPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_experiment_page_finalize;
  g_type_ensure (PODIUM_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-experiment-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumExperimentPage, study);
  gtk_widget_class_bind_template_child (widget_class, PodiumExperimentPage, analyses);
  gtk_widget_class_bind_template_child (widget_class, PodiumExperimentPage, runs);
}

static void
podium_experiment_page_init (PodiumExperimentPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
podium_experiment_page_new (PodiumSession *session, PodiumUndo *undo)
{
  PodiumExperimentPage *self = g_object_new (PODIUM_TYPE_EXPERIMENT_PAGE, NULL);
  PodiumExperiment *experiment = podium_session_get_experiment (session);
  gboolean imported = podium_session_is_imported (session);

  self->session = g_object_ref (session);
  podium_form_row_set_texts (podium_form_add (self->study, experiment, "name"), _ ("Title"), "");
  podium_form_add (imported ? self->study : self->runs, experiment, "seed");
  podium_form_add_rest (self->runs, experiment);
  podium_form_row_set_placeholder (podium_form_get_row (self->runs, "seconds"), _ ("No limit"));
  podium_form_row_set_placeholder (podium_form_get_row (self->runs, "iterations"),
                                   _ ("Each solver’s own"));
  podium_connect (session, "planned", show_counts, self);
  show_counts (self);
  gtk_widget_set_visible (GTK_WIDGET (self->runs), !imported);
  adw_bin_set_child (self->analyses, create_analyses (self, undo));
  return GTK_WIDGET (self);
}
