#include "app/results/podium-solutions-dialog.h"

#include "app/instance/podium-instance-view.h"
#include "app/instance/podium-solution-export.h"
#include "app/podium-dialogs.h"
#include "app/podium-job.h"
#include "app/podium-widgets.h"
#include "report/podium-words.h"
#include "stats/podium-ranks.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PodiumSolutionsDialog
{
  AdwBin parent_instance;
  PodiumInstanceView *picture;
  GtkListBox *list;
  PodiumInstance *instance;
  GPtrArray *outcomes;      /* one for each solver */
  int *order;               /* the solver of each row of the list */
  PodiumSolution *solution; /* borrowed from an outcome */
};

G_DEFINE_FINAL_TYPE (PodiumSolutionsDialog, podium_solutions_dialog, ADW_TYPE_BIN)

typedef struct
{
  PodiumStudy *study;
  PodiumPlan *plan;
  int row;
  int solver;
  PodiumEntry *entry;
  PodiumInstance *instance;
  GPtrArray *outcomes;
} Load;

static void
load_free (gpointer data)
{
  Load *load = data;

  g_object_unref (load->study);
  g_object_unref (load->plan);
  g_object_unref (load->entry);
  g_clear_object (&load->instance);
  g_ptr_array_unref (load->outcomes);
  g_free (load);
}

static GListModel *
get_solvers (const Load *load)
{
  return G_LIST_MODEL (podium_plan_get_experiment (load->plan)->solvers);
}

static gboolean
run_load (gpointer data, PodiumWork *work, GError **error)
{
  Load *load = data;

  load->instance = podium_study_load_instance (load->study, load->entry, error);
  for (guint i = 0; load->instance != NULL && i < g_list_model_get_n_items (get_solvers (load));
       i++)
    {
      PodiumOutcome *outcome =
          podium_study_load_outcome (load->study, load->plan, load->row, (int) i, error);

      if (outcome == NULL)
        return FALSE;
      g_ptr_array_add (load->outcomes, outcome);
    }
  return load->instance != NULL;
}

static GtkWidget *
create_row (PodiumSolutionsDialog *self, PodiumSolver *solver, const PodiumOutcome *outcome)
{
  g_autofree char *result = podium_dup_outcome_summary (self->instance, outcome);
  AdwActionRow *row = podium_row_new (podium_component_get_label (solver), result);

  gtk_widget_set_tooltip_text (GTK_WIDGET (row), podium_component_get_title (solver));
  return GTK_WIDGET (row);
}

/* Among packings with equally many bins, the fuller ones come first. */
static double
get_sort_key (const PodiumOutcome *outcome)
{
  return outcome->cost - (isnan (outcome->usage) ? 0 : outcome->usage);
}

static void
on_loaded (gpointer owner, gpointer data, const GError *error)
{
  PodiumSolutionsDialog *self = owner;
  Load *load = data;
  int count = (int) load->outcomes->len;
  g_autofree double *keys = g_new (double, count);
  int chosen = 0;

  if (error != NULL)
    {
      podium_show_error (self, _ ("Could Not Open the Instance"), error);
      return;
    }
  self->instance = g_object_ref (load->instance);
  self->outcomes = g_ptr_array_ref (load->outcomes);
  self->order = g_new (int, count);
  for (int i = 0; i < count; i++)
    keys[i] = get_sort_key (self->outcomes->pdata[i]);
  podium_sort_order (keys, count, self->order);
  for (int i = 0; i < count; i++)
    {
      g_autoptr (PodiumSolver) solver = g_list_model_get_item (get_solvers (load), self->order[i]);

      gtk_list_box_append (self->list,
                           create_row (self, solver, self->outcomes->pdata[self->order[i]]));
      chosen = self->order[i] == load->solver ? i : chosen;
    }
  podium_instance_view_show (self->picture, self->instance, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "instance.export-picture", TRUE);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, chosen));
}

static void
on_row_selected (PodiumSolutionsDialog *self, GtkListBoxRow *row)
{
  const PodiumOutcome *outcome;

  if (row == NULL || self->outcomes == NULL)
    return;
  outcome = self->outcomes->pdata[self->order[gtk_list_box_row_get_index (row)]];
  self->solution = outcome->solution;
  podium_instance_view_show (self->picture, self->instance, self->solution);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "instance.export-solution",
                                 self->solution != NULL);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumSolutionsDialog *self = PODIUM_SOLUTIONS_DIALOG (widget);

  if (g_str_equal (action, "instance.export-picture"))
    podium_export_picture (self, self->instance, self->solution);
  else
    podium_export_solution (self, self->instance, self->solution);
}

static void
podium_solutions_dialog_dispose (GObject *object)
{
  PodiumSolutionsDialog *self = PODIUM_SOLUTIONS_DIALOG (object);

  g_clear_object (&self->instance);
  g_clear_pointer (&self->outcomes, g_ptr_array_unref);
  g_clear_pointer (&self->order, g_free);
  G_OBJECT_CLASS (podium_solutions_dialog_parent_class)->dispose (object);
}

static void
podium_solutions_dialog_class_init (PodiumSolutionsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_solutions_dialog_dispose;
  g_type_ensure (PODIUM_TYPE_INSTANCE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/podium/Podium/results/podium-solutions-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumSolutionsDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, PodiumSolutionsDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_install_action (widget_class, "instance.export-picture", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "instance.export-solution", NULL, on_export);
}

static void
podium_solutions_dialog_init (PodiumSolutionsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "instance.export-picture", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "instance.export-solution", FALSE);
}

void
podium_solutions_dialog_present (
    gpointer widget, PodiumStudy *study, PodiumPlan *plan, int row, int solver)
{
  GtkWidget *self = g_object_new (PODIUM_TYPE_SOLUTIONS_DIALOG, NULL);
  Load *load = g_new (Load, 1);
  GtkWindow *dialog;
  int n_limits;

  podium_plan_get_limits (plan, &n_limits);
  *load = (Load){ g_object_ref (study),
                  g_object_ref (plan),
                  row,
                  solver,
                  g_list_model_get_item (podium_plan_get_entries (plan), row / n_limits),
                  NULL,
                  g_ptr_array_new_with_free_func ((GDestroyNotify) podium_outcome_free) };
  dialog = podium_dialog_new (widget, load->entry->name, self, NULL);
  podium_dialog_present (dialog, 900, 560);
  podium_job_start (self, run_load, load, load_free, on_loaded);
}
