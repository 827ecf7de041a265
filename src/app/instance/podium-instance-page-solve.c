#include "app/instance/podium-instance-page-private.h"
#include "app/instance/podium-solution-export.h"
#include "app/podium-dialogs.h"
#include "report/podium-words.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

#define BOUND_TOLERANCE 1e-9

static void
update_actions (PodiumInstancePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean busy = self->solving_job != NULL;
  gboolean had_focus = gtk_widget_is_focus (busy ? self->solve_button : self->stop_button);

  gtk_widget_action_set_enabled (widget, "instance.solve", self->instance != NULL && !busy);
  gtk_widget_action_set_enabled (widget, "instance.check", self->instance != NULL && !busy);
  gtk_widget_action_set_enabled (widget, "instance.stop", busy);
  gtk_widget_action_set_enabled (widget, "instance.export-picture", self->instance != NULL);
  gtk_widget_action_set_enabled (widget, "instance.export-solution", self->solution != NULL);
  gtk_widget_set_visible (self->solve_button, !busy);
  gtk_widget_set_visible (self->stop_button, busy);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->form), !busy);
  if (had_focus)
    gtk_widget_grab_focus (busy ? self->stop_button : self->solve_button);
}

void
_podium_instance_page_reset (PodiumInstancePage *self)
{
  podium_job_replace (&self->solving_job, NULL);
  g_clear_pointer (&self->solution, podium_solution_unref);
  podium_instance_view_show (self->picture, self->instance, NULL);
  podium_figure_view_set_figure (self->curve, NULL);
  gtk_widget_set_visible (self->curve_box, FALSE);
  gtk_widget_set_visible (self->optimal, FALSE);
  gtk_label_set_text (self->cost, _ ("Not solved yet"));
  gtk_label_set_text (self->status, _ ("Choose how long to search, then press Solve."));
  update_actions (self);
}

void
_podium_instance_page_show_solution (PodiumInstancePage *self,
                                     PodiumSolution *solution,
                                     const char *summary)
{
  g_clear_pointer (&self->solution, podium_solution_unref);
  self->solution = solution;
  podium_instance_view_show (self->picture, self->instance, solution);
  gtk_label_set_text (self->cost, summary);
  update_actions (self);
}

static void
show_latest (PodiumInstancePage *self)
{
  g_autoptr (PodiumFigure) curve = podium_solving_dup_curve (self->solving);
  g_autofree char *text = NULL;
  double cost;
  PodiumSolution *latest = podium_solving_take_latest (self->solving, &cost);

  podium_figure_view_set_figure (self->curve, curve);
  gtk_widget_set_visible (self->curve_box, TRUE);
  if (latest == NULL)
    return;
  text = podium_dup_solution_summary (self->instance, latest, cost);
  _podium_instance_page_show_solution (self, latest, text);
}

static void
on_progress (PodiumInstancePage *self)
{
  double elapsed = podium_solving_get_elapsed (self->solving);
  g_autofree char *status = g_strdup_printf (_ ("Searching: %.0f of %s seconds"), elapsed,
                                             podium_number_brief (self->solving->seconds).text);

  gtk_label_set_text (self->status, status);
  gtk_progress_bar_set_fraction (self->progress, MIN (elapsed / self->solving->seconds, 1));
  show_latest (self);
}

static void
show_outcome (PodiumInstancePage *self, const PodiumOutcome *outcome)
{
  g_autofree char *time = podium_dup_seconds (podium_solving_get_elapsed (self->solving));
  gboolean optimal = outcome->cost <= outcome->lower_bound + BOUND_TOLERANCE;
  g_autoptr (GString) status = g_string_new (NULL);

  /* Translators: a solver, and a time such as “2.5 s”. */
  g_string_printf (status, _ ("Found by %s in %s"), self->solving->winner, time);
  if (outcome->usage >= 0)
    {
      g_string_append (status, " · ");
      g_string_append_printf (status, _ ("bin usage %s"),
                              podium_number_fixed (outcome->usage, 4).text);
    }
  if (outcome->lower_bound > 0 && !optimal)
    {
      g_string_append (status, " · ");
      g_string_append_printf (status, _ ("lower bound %s"),
                              podium_number_cost (outcome->lower_bound).text);
    }
  show_latest (self);
  gtk_label_set_text (self->status, status->str);
  gtk_widget_set_visible (self->optimal, optimal);
}

static void
on_solved (gpointer owner, gpointer data, const GError *error)
{
  PodiumInstancePage *self = owner;
  const PodiumOutcome *outcome = self->solving->outcome;

  if (error != NULL)
    {
      _podium_instance_page_reset (self);
      podium_show_error (self, _ ("Could Not Solve"), error);
    }
  else if (outcome->status != PODIUM_STATUS_OK)
    {
      _podium_instance_page_reset (self);
      gtk_label_set_text (self->cost, _ ("No feasible solution"));
      gtk_label_set_text (self->status, outcome->message != NULL
                                            ? outcome->message
                                            : podium_status_get_title (outcome->status));
    }
  else
    show_outcome (self, outcome);
  update_actions (self);
}

static void
solve (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumInstancePage *self = PODIUM_INSTANCE_PAGE (widget);
  const char *id = self->settings->solver;
  g_autoptr (GFile) knowledge = podium_solve_settings_dup_knowledge (self->settings);
  g_autoptr (PodiumSolver) solver =
      *id != '\0' ? podium_registry_create (podium_solver_registry, id, NULL) : NULL;

  _podium_instance_page_reset (self);
  self->solving = podium_solving_new (self->instance, self->settings->seconds, solver, knowledge);
  podium_job_replace (&self->solving_job, podium_job_start (self, podium_solving_run, self->solving,
                                                            podium_solving_free, on_solved));
  g_signal_connect_object (self->solving_job, "progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
  on_progress (self);
  update_actions (self);
}

static void
stop (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_job_stop (PODIUM_INSTANCE_PAGE (widget)->solving_job);
}

static void
export_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumInstancePage *self = PODIUM_INSTANCE_PAGE (widget);

  if (g_str_equal (action, "instance.export-picture"))
    podium_export_picture (self, self->instance, self->solution);
  else
    podium_export_solution (self, self->instance, self->solution);
}

void
_podium_instance_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "instance.solve", NULL, solve);
  gtk_widget_class_install_action (widget_class, "instance.check", NULL,
                                   _podium_instance_page_check);
  gtk_widget_class_install_action (widget_class, "instance.stop", NULL, stop);
  gtk_widget_class_install_action (widget_class, "instance.export-picture", NULL, export_file);
  gtk_widget_class_install_action (widget_class, "instance.export-solution", NULL, export_file);
}
