#include "app/podium-outcome-page.h"

#include "app/podium-dialogs.h"
#include "app/podium-run-grid.h"
#include "app/podium-study-view.h"
#include "app/podium-widgets.h"
#include "app/results/podium-results-page.h"
#include "app/results/podium-solutions-dialog.h"
#include "base/podium-list.h"

#include <glib/gi18n.h>

#define MAX_FAILURE_ROWS 20

struct _PodiumOutcomePage
{
  AdwBin parent_instance;
  GtkStack *stack;
  GtkSpinner *spinner;
  GtkLabel *waiting;
  AdwStatusPage *notice;
  GtkButton *notice_button;
  GtkLabel *heading;
  GtkLabel *status;
  GtkWidget *partial_button;
  PodiumRunGrid *grid;
  GtkWidget *failures_group;
  GtkListBox *failures;
  AdwBin *report;

  PodiumSession *session;
  GtkToggleButton *runs_button;
  PodiumReport *shown_report;
};

G_DEFINE_FINAL_TYPE (PodiumOutcomePage, podium_outcome_page, ADW_TYPE_BIN)

typedef struct
{
  PodiumSession *session;
  PodiumPlan *plan;
  int row;
  int solver;
  PodiumOutcome *outcome;
} Lookup;

static void
lookup_free (gpointer data)
{
  Lookup *lookup = data;

  g_clear_pointer (&lookup->outcome, podium_outcome_free);
  g_object_unref (lookup->plan);
  g_object_unref (lookup->session);
  g_free (lookup);
}

static gboolean
look_up_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Lookup *lookup = data;

  lookup->outcome = podium_study_load_outcome (podium_session_get_study (lookup->session),
                                               lookup->plan, lookup->row, lookup->solver, error);
  return lookup->outcome != NULL;
}

static void
looked_up (gpointer self, gpointer data, const GError *error)
{
  Lookup *lookup = data;
  g_autofree char *title = podium_describe_cell (lookup->plan, lookup->row, lookup->solver);
  g_autofree char *text = NULL;

  if (error != NULL)
    {
      podium_show_error (self, _ ("Could Not Read the Run"), error);
      return;
    }
  text = g_strjoin ("\n\n", podium_status_get_title (lookup->outcome->status),
                    lookup->outcome->message, NULL);
  podium_show_text (self, title, text);
}

/* A failed run has a message to show, and any other a picture. */
static void
open_cell (PodiumOutcomePage *self, int row, int solver)
{
  PodiumPlan *plan = podium_session_get_running_plan (self->session);
  Lookup lookup;

  if (!podium_cell_has_failed (podium_plan_get_cell (plan, row, solver)))
    {
      podium_solutions_dialog_present (GTK_WIDGET (self), podium_session_get_study (self->session),
                                       plan, row, solver);
      return;
    }
  lookup = (Lookup){ g_object_ref (self->session), g_object_ref (plan), row, solver };
  podium_job_start (self, look_up_in_thread, g_memdup2 (&lookup, sizeof lookup), lookup_free,
                    looked_up);
}

static void
failure_clicked (PodiumOutcomePage *self, GObject *button)
{
  open_cell (self, GPOINTER_TO_INT (g_object_get_data (button, "row")),
             GPOINTER_TO_INT (g_object_get_data (button, "solver")));
}

static void
add_failure (PodiumOutcomePage *self, PodiumPlan *plan, int row, int solver)
{
  g_autofree char *title = podium_describe_cell (plan, row, solver);
  AdwActionRow *failure = podium_row_new (
      title, podium_status_get_title (podium_plan_get_cell (plan, row, solver).status));
  GtkWidget *button = podium_row_add_button (failure, "go-next-symbolic", title);

  g_object_set_data (G_OBJECT (button), "row", GINT_TO_POINTER (row));
  g_object_set_data (G_OBJECT (button), "solver", GINT_TO_POINTER (solver));
  podium_connect (button, "clicked", failure_clicked, self);
  gtk_list_box_append (self->failures, GTK_WIDGET (failure));
}

static void
list_failures (PodiumOutcomePage *self, PodiumPlan *plan)
{
  int n_solvers = podium_list_count (podium_plan_get_experiment (plan)->solvers);
  int n_entries = g_list_model_get_n_items (podium_plan_get_entries (plan));
  gboolean any = podium_plan_get_counts (plan).n_failed > 0;
  int n_listed = 0;
  int n_limits;

  podium_plan_get_limits (plan, &n_limits);
  podium_list_box_clear (self->failures);
  for (int row = 0; any && row < n_entries * n_limits && n_listed <= MAX_FAILURE_ROWS; row++)
    for (int solver = 0; solver < n_solvers; solver++)
      if (podium_cell_has_failed (podium_plan_get_cell (plan, row, solver))
          && n_listed++ < MAX_FAILURE_ROWS)
        add_failure (self, plan, row, solver);
  gtk_widget_set_visible (self->failures_group, n_listed > 0);
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (self->failures_group),
      n_listed > MAX_FAILURE_ROWS ? _ ("These are the first; the red cells lead to the others.")
                                  : NULL);
}

static void
show_progress (PodiumOutcomePage *self)
{
  g_autofree char *status = podium_session_dup_status (self->session);
  PodiumPlan *plan = podium_session_get_running_plan (self->session);

  gtk_label_set_text (self->waiting, status);
  gtk_label_set_text (self->status, status);
  if (plan != NULL)
    podium_run_grid_show (self->grid, plan);
}

static void
show_child (PodiumOutcomePage *self, const char *name)
{
  gtk_spinner_set_spinning (self->spinner, g_str_equal (name, "waiting"));
  gtk_stack_set_visible_child_name (self->stack, name);
}

static void
show_notice (PodiumOutcomePage *self,
             const char *title,
             const char *description,
             const char *button,
             const char *action,
             GVariant *target)
{
  g_autofree char *valid = g_utf8_make_valid (description, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  g_object_set (self->notice, "title", title, "description", markup, NULL);
  gtk_button_set_label (self->notice_button, button);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->notice_button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (self->notice_button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->notice_button), action);
  show_child (self, "notice");
}

static void
show_runs (PodiumOutcomePage *self, const char *heading, gboolean partial)
{
  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (self->partial_button, partial);
  list_failures (self, podium_session_get_running_plan (self->session));
  show_child (self, "runs");
}

static void
show_report (PodiumOutcomePage *self, PodiumReport *report)
{
  if (adw_bin_get_child (self->report) == NULL)
    adw_bin_set_child (self->report, podium_results_page_new ());
  if (g_set_object (&self->shown_report, report))
    podium_results_page_set_report (PODIUM_RESULTS_PAGE (adw_bin_get_child (self->report)),
                                    podium_session_get_study (self->session),
                                    podium_session_get_plan (self->session), report);
  show_child (self, "report");
}

static void
show_report_error (PodiumOutcomePage *self, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_notice (self, _ ("Analysis Stopped"), _ ("All runs are kept."), _ ("_Analyse"),
                 "study.analyse", NULL);
  else
    show_notice (self, _ ("Could Not Analyse the Runs"), error->message, _ ("Go to _Experiment"),
                 "study.show", g_variant_new_int32 (PODIUM_STUDY_PAGE_EXPERIMENT));
}

/* Says what the study needs next or, if it needs nothing, has it analysed. */
static void
show_next_step (PodiumOutcomePage *self, PodiumPlan *plan)
{
  PodiumPlanCounts counts = podium_plan_get_counts (plan);

  if (podium_session_is_imported (self->session)
      || (counts.n_new == 0 && counts.n_reused > counts.n_failed))
    podium_session_analyse (self->session);
  else if (g_list_model_get_n_items (podium_plan_get_entries (plan)) == 0)
    show_notice (self, _ ("No Instances Yet"), _ ("A study starts with instances to solve."),
                 _ ("Add _Instances"), "study.show",
                 g_variant_new_int32 (PODIUM_STUDY_PAGE_PROBLEMS));
  else if (counts.n_new == 0 && counts.n_reused == 0)
    show_notice (self, _ ("No Solvers Yet"), _ ("Choose solvers that take the study’s problems."),
                 _ ("_Choose Solvers"), "study.show",
                 g_variant_new_int32 (PODIUM_STUDY_PAGE_SOLVERS));
  else if (counts.n_new == 0)
    show_runs (self, _ ("No Run Succeeded"), FALSE);
  else if (counts.n_reused == 0)
    show_runs (self, _ ("Press Run to Start"), FALSE);
  else
    show_runs (self, _ ("Some Runs Are Still to Do"), counts.n_reused > counts.n_failed);
}

static void
update (PodiumOutcomePage *self)
{
  PodiumSession *session = self->session;
  PodiumReport *report = podium_session_get_report (session);
  const GError *plan_error = podium_session_get_plan_error (session);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_progress (self);
  if (podium_session_is_running (session) && podium_session_get_plan (session) != NULL)
    show_runs (self, _ ("Running"), FALSE);
  else if (podium_session_get_job (session) == NULL && plan_error != NULL)
    show_notice (self, _ ("Could Not Prepare the Study"), plan_error->message, _ ("_Try Again"),
                 "study.reload", NULL);
  else if (podium_session_get_job (session) != NULL || !podium_session_is_planned (session))
    show_child (self, "waiting");
  else if (gtk_toggle_button_get_active (self->runs_button))
    show_runs (self, _ ("Runs"), FALSE);
  else if (report != NULL)
    show_report (self, report);
  else if (podium_session_get_report_error (session) != NULL)
    show_report_error (self, podium_session_get_report_error (session));
  else
    show_next_step (self, podium_session_get_plan (session));
}

static void
podium_outcome_page_finalize (GObject *object)
{
  PodiumOutcomePage *self = PODIUM_OUTCOME_PAGE (object);

  g_clear_object (&self->shown_report);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (podium_outcome_page_parent_class)->finalize (object);
}

static void
podium_outcome_page_class_init (PodiumOutcomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_outcome_page_finalize;
  g_type_ensure (PODIUM_TYPE_RUN_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-outcome-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, stack);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, spinner);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, waiting);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, notice);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, notice_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, heading);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, status);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, partial_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, grid);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, failures_group);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, failures);
  gtk_widget_class_bind_template_child (widget_class, PodiumOutcomePage, report);
  gtk_widget_class_bind_template_callback (widget_class, open_cell);
}

static void
podium_outcome_page_init (PodiumOutcomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  podium_stack_hide_other_pages (self->stack);
}

GtkWidget *
podium_outcome_page_new (PodiumSession *session, GtkToggleButton *runs_button)
{
  PodiumOutcomePage *self = g_object_new (PODIUM_TYPE_OUTCOME_PAGE, NULL);

  self->session = g_object_ref (session);
  self->runs_button = runs_button;
  podium_connect (session, "changed", update, self);
  podium_connect (session, "progress", show_progress, self);
  podium_connect (runs_button, "toggled", update, self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  return GTK_WIDGET (self);
}

void
podium_outcome_page_export (PodiumOutcomePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->report)))
    podium_results_page_export (PODIUM_RESULTS_PAGE (adw_bin_get_child (self->report)));
}
