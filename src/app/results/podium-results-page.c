#include "app/results/podium-results-page.h"

#include "app/podium-dialogs.h"
#include "app/podium-form.h"
#include "app/podium-job.h"
#include "app/podium-widgets.h"
#include "app/results/podium-export-dialog.h"
#include "app/results/podium-figure-view.h"
#include "app/results/podium-solutions-dialog.h"
#include "app/results/podium-table-view.h"

#include <glib/gi18n.h>

#define VIEW_KEY "podium-view"

struct _PodiumResultsPage
{
  AdwBin parent_instance;
  GtkLabel *title;
  GtkLabel *finding;
  GtkLabel *note;
  GtkWidget *switcher;
  GtkToggleButton *table_button;
  GtkStack *stack;
  GtkProgressBar *progress;
  PodiumFigureView *figure_view;
  PodiumTableView *table_view;
  GtkListBox *list;
  GtkWidget *options_pane;
  PodiumForm *form;

  PodiumStudy *study;
  PodiumPlan *plan;
  PodiumReport *report;
  PodiumView *view;
  GSignalGroup *view_signals;
  PodiumExhibit *exhibit; /* NULL while it is being built */
  PodiumJob *job;
  GHashTable *offered; /* for each option in the form, its choices in one text */
};

G_DEFINE_FINAL_TYPE (PodiumResultsPage, podium_results_page, ADW_TYPE_BIN)

typedef struct
{
  PodiumView *view;
  PodiumExhibit *exhibit;
} Build;

static void
build_free (gpointer data)
{
  Build *build = data;

  g_object_unref (build->view);
  g_clear_pointer (&build->exhibit, podium_exhibit_unref);
  g_free (build);
}

static gboolean
run_build (gpointer data, PodiumWork *work, GError **error)
{
  Build *build = data;

  build->exhibit = podium_view_build (build->view, work, error);
  return build->exhibit != NULL;
}

static void
show_content (PodiumResultsPage *self)
{
  gboolean has_figure;

  if (self->exhibit == NULL)
    return;
  has_figure = self->exhibit->figure != NULL;
  gtk_widget_set_visible (self->switcher, has_figure);
  gtk_stack_set_visible_child_name (
      self->stack,
      has_figure && !gtk_toggle_button_get_active (self->table_button) ? "figure" : "table");
}

static void
set_exhibit (PodiumResultsPage *self, PodiumExhibit *exhibit)
{
  g_clear_pointer (&self->exhibit, podium_exhibit_unref);
  self->exhibit = exhibit != NULL ? podium_exhibit_ref (exhibit) : NULL;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.export", exhibit != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.copy", exhibit != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "results.export-all", self->report != NULL);
}

static void
show_texts (PodiumResultsPage *self, const char *finding, const char *note)
{
  gtk_label_set_text (self->finding, finding);
  gtk_label_set_text (self->note, note != NULL ? note : "");
}

static void
on_built (gpointer owner, gpointer data, const GError *error)
{
  PodiumResultsPage *self = owner;
  PodiumExhibit *exhibit = ((Build *) data)->exhibit;

  if (error != NULL)
    {
      podium_show_error (self, _ ("Could Not Show the View"), error);
      return;
    }
  set_exhibit (self, exhibit);
  show_texts (self, exhibit->finding, exhibit->note);
  podium_figure_view_set_figure (self->figure_view, exhibit->figure);
  podium_table_view_set_table (self->table_view, exhibit->table);
  show_content (self);
}

/* Only a build that takes long enough to report progress replaces what was on show. */
static void
on_progress (PodiumResultsPage *self, PodiumJob *job)
{
  g_autofree char *status = podium_job_dup_status (job);
  double fraction = podium_job_get_fraction (job);

  show_texts (self, podium_component_get_summary (self->view), NULL);
  podium_figure_view_set_figure (self->figure_view, NULL);
  gtk_stack_set_visible_child_name (self->stack, "busy");
  gtk_progress_bar_set_text (self->progress, status);
  if (fraction < 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, fraction);
}

/* A row is only rebuilt when its choices change, since it may be the one being used. */
static void
update_form (PodiumResultsPage *self)
{
  g_autoptr (GPtrArray) options = podium_component_list_parameters (self->view);
  gboolean any = FALSE;

  for (guint i = 0; i < options->len; i++)
    {
      GParamSpec *option = options->pdata[i];
      g_autoptr (PodiumChoices) choices = podium_view_list_choices (self->view, option);
      g_autofree char *key = g_strjoinv ("\n", (GStrv) choices->ids->pdata);
      PodiumFormRow *row = podium_form_get_row (self->form, option->name);

      gtk_widget_set_visible (GTK_WIDGET (row), choices->ids->len > 1);
      any |= choices->ids->len > 1;
      if (choices->ids->len < 2
          || g_strcmp0 (key, g_hash_table_lookup (self->offered, option)) == 0)
        continue;
      podium_form_row_set_choices (row, choices);
      g_hash_table_insert (self->offered, option, g_steal_pointer (&key));
    }
  gtk_widget_set_visible (self->options_pane, any);
}

static void
rebuild (PodiumResultsPage *self)
{
  Build *build = g_new0 (Build, 1);

  g_signal_group_block (self->view_signals);
  podium_view_settle (self->view);
  g_signal_group_unblock (self->view_signals);
  update_form (self);
  set_exhibit (self, NULL);
  build->view = podium_view_copy (self->view);
  podium_job_replace (&self->job, podium_job_start (self, run_build, build, build_free, on_built));
  g_signal_connect_object (self->job, "progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
}

static void
on_row_selected (PodiumResultsPage *self, GtkListBoxRow *row)
{
  PodiumView *view = row != NULL ? g_object_get_data (G_OBJECT (row), VIEW_KEY) : NULL;

  if (view == NULL || view == self->view)
    return;
  if (self->view != NULL)
    podium_view_follow (view, self->view);
  g_set_object (&self->view, view);
  g_signal_group_set_target (self->view_signals, view);
  g_hash_table_remove_all (self->offered);
  podium_form_set_component (self->form, view);
  gtk_label_set_text (self->title, podium_component_get_title (view));
  podium_set_accessible_name (self->figure_view, podium_component_get_summary (view));
  rebuild (self);
}

static GtkWidget *
create_row (gpointer view, gpointer user_data)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", podium_component_get_title (view),
                                   "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "tooltip-text",
                                 podium_component_get_summary (view), NULL);

  podium_set_accessible_name (row, podium_component_get_title (view));
  g_object_set_data_full (G_OBJECT (row), VIEW_KEY, g_object_ref (view), g_object_unref);
  return row;
}

static const char *
get_section (GtkListBoxRow *row)
{
  return podium_view_get_section (g_object_get_data (G_OBJECT (row), VIEW_KEY));
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  if (before != NULL && g_str_equal (get_section (before), get_section (row)))
    gtk_list_box_row_set_header (row, NULL);
  else if (gtk_list_box_row_get_header (row) == NULL)
    gtk_list_box_row_set_header (
        row,
        g_object_new (GTK_TYPE_LABEL, "label", get_section (row), "xalign", 0.0F, "css-classes",
                      (const char *[]){ "caption-heading", "dim-label", NULL }, "margin-start", 14,
                      "margin-top", before != NULL ? 12 : 4, "margin-bottom", 4, NULL));
}

static void
on_row_activated (PodiumResultsPage *self, int row)
{
  if (podium_report_get_scenario (self->report)->rows[row].problem == NULL)
    podium_toast (self, _ ("Imported results have no instances to show"));
  else
    podium_solutions_dialog_present (self, self->study, self->plan, row, -1);
}

void
podium_results_page_export (PodiumResultsPage *self)
{
  g_autofree char *name = NULL;

  g_return_if_fail (PODIUM_IS_RESULTS_PAGE (self));

  if (self->exhibit == NULL)
    return;
  name = podium_view_dup_file_name (self->view);
  podium_export_dialog_present (self, name, self->exhibit->figure, self->exhibit->table,
                                gtk_toggle_button_get_active (self->table_button));
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumResultsPage *self = PODIUM_RESULTS_PAGE (widget);

  if (g_str_equal (action, "results.copy"))
    podium_table_view_copy (self->table_view);
  else if (g_str_equal (action, "results.export"))
    podium_results_page_export (self);
  else
    podium_export_dialog_present_all (self, self->report, self->exhibit);
}

static void
podium_results_page_dispose (GObject *object)
{
  PodiumResultsPage *self = PODIUM_RESULTS_PAGE (object);

  podium_job_replace (&self->job, NULL);
  g_clear_object (&self->study);
  g_clear_object (&self->plan);
  g_clear_object (&self->report);
  g_clear_pointer (&self->exhibit, podium_exhibit_unref);
  g_clear_object (&self->view_signals);
  g_clear_object (&self->view);
  g_clear_pointer (&self->offered, g_hash_table_unref);
  G_OBJECT_CLASS (podium_results_page_parent_class)->dispose (object);
}

static void
podium_results_page_class_init (PodiumResultsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_results_page_dispose;
  g_type_ensure (PODIUM_TYPE_FIGURE_VIEW);
  g_type_ensure (PODIUM_TYPE_TABLE_VIEW);
  g_type_ensure (PODIUM_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/results/podium-results-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, title);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, finding);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, note);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, table_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, progress);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, figure_view);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, list);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, options_pane);
  gtk_widget_class_bind_template_child (widget_class, PodiumResultsPage, form);
  gtk_widget_class_bind_template_callback (widget_class, show_content);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "results.copy", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "results.export", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "results.export-all", NULL, on_action);
}

static void
podium_results_page_init (PodiumResultsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->offered = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->view_signals = g_signal_group_new (PODIUM_TYPE_VIEW);
  g_signal_group_connect_swapped (self->view_signals, "notify", G_CALLBACK (rebuild), self);
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
  podium_form_set_compact (self->form);
  podium_stack_hide_other_pages (self->stack);
  set_exhibit (self, NULL);
}

GtkWidget *
podium_results_page_new (void)
{
  return g_object_new (PODIUM_TYPE_RESULTS_PAGE, NULL);
}

/* The view that was on show, if the new report has it too. */
static guint
choose_view (PodiumResultsPage *self)
{
  GListModel *views = podium_report_get_views (self->report);

  for (guint i = 0; i < g_list_model_get_n_items (views) && self->view != NULL; i++)
    {
      g_autoptr (PodiumView) view = g_list_model_get_item (views, i);

      if (G_OBJECT_TYPE (view) == G_OBJECT_TYPE (self->view))
        return i;
    }
  return podium_report_get_opening_view (self->report);
}

void
podium_results_page_set_report (PodiumResultsPage *self,
                                PodiumStudy *study,
                                PodiumPlan *plan,
                                PodiumReport *report)
{
  g_return_if_fail (PODIUM_IS_RESULTS_PAGE (self));

  g_set_object (&self->study, study);
  g_set_object (&self->plan, plan);
  if (!g_set_object (&self->report, report))
    return;
  podium_job_replace (&self->job, NULL);
  set_exhibit (self, NULL);
  show_texts (self, "", NULL);
  podium_figure_view_set_figure (self->figure_view, NULL);
  podium_table_view_set_table (self->table_view, NULL);
  gtk_widget_set_visible (self->options_pane, FALSE);
  gtk_list_box_bind_model (self->list, report != NULL ? podium_report_get_views (report) : NULL,
                           create_row, NULL, NULL);
  if (report != NULL)
    gtk_list_box_select_row (self->list,
                             gtk_list_box_get_row_at_index (self->list, (int) choose_view (self)));
}
