#include "app/instance/podium-solving.h"

#include "report/figures/podium-plot.h"
#include "report/podium-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define SEED 1
/* The first solutions are so poor that they would flatten the rest of the curve, so those from this
 * share of the time are left out, as long as enough points remain. */
#define EARLY_SHARE 0.04
#define MIN_POINTS 4

typedef struct
{
  double seconds;
  double cost;
} Improvement;

PodiumSolving *
podium_solving_new (PodiumInstance *instance,
                    double seconds,
                    PodiumSolver *solver,
                    GFile *knowledge)
{
  PodiumSolving *self = g_new0 (PodiumSolving, 1);

  self->instance = g_object_ref (instance);
  self->seconds = seconds;
  g_set_object (&self->solver, solver);
  g_set_object (&self->knowledge, knowledge);
  g_mutex_init (&self->mutex);
  self->start = g_get_monotonic_time ();
  self->history = g_array_new (FALSE, FALSE, sizeof (Improvement));
  return self;
}

void
podium_solving_free (gpointer data)
{
  PodiumSolving *self = data;

  g_object_unref (self->instance);
  g_clear_object (&self->solver);
  g_clear_object (&self->knowledge);
  g_clear_pointer (&self->outcome, podium_outcome_free);
  g_free (self->winner);
  g_mutex_clear (&self->mutex);
  g_clear_pointer (&self->latest, podium_solution_unref);
  g_array_unref (self->history);
  g_free (self);
}

PodiumAdvice *
podium_ask_for_advice (
    PodiumInstance *instance, double seconds, GFile *knowledge, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumStudy) study = NULL;

  if (knowledge != NULL)
    {
      study = podium_study_open (knowledge, PODIUM_STUDY_READ, error);
      if (study == NULL)
        return NULL;
    }
  return podium_advice_new (instance, seconds, study, work, error);
}

double
podium_solving_get_elapsed (PodiumSolving *self)
{
  return (double) (g_get_monotonic_time () - self->start) / G_USEC_PER_SEC;
}

static void
on_improved (PodiumSolution *solution, double cost, gpointer user_data)
{
  PodiumSolving *self = user_data;
  Improvement improvement = { podium_solving_get_elapsed (self), cost };

  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->latest, podium_solution_unref);
  self->latest = podium_solution_ref (solution);
  g_array_append_val (self->history, improvement);
  g_mutex_unlock (&self->mutex);
}

gboolean
podium_solving_run (gpointer data, PodiumWork *work, GError **error)
{
  PodiumSolving *self = data;
  PodiumRequest request = {
    .seed = SEED,
    .budget = podium_budget_start (self->seconds, 0, podium_work_get_cancellable (work)),
    .improved = on_improved,
    .user_data = self,
  };
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_autoptr (PodiumAdvice) advice = NULL;
  PodiumSolver *winner = NULL;

  g_ptr_array_add (chosen, self->solver);
  if (self->solver == NULL)
    {
      advice = podium_ask_for_advice (self->instance, self->seconds, self->knowledge, work, error);
      if (advice == NULL)
        return FALSE;
    }
  self->outcome = podium_solve_best_of (advice != NULL ? advice->ranking : chosen, self->instance,
                                        &request, podium_work_get_n_threads (work), &winner);
  self->winner = g_strdup (winner != NULL ? podium_component_get_label (winner) : "");
  if (self->outcome->solution != NULL)
    on_improved (self->outcome->solution, self->outcome->cost, self);
  return TRUE;
}

PodiumSolution *
podium_solving_take_latest (PodiumSolving *self, double *cost)
{
  PodiumSolution *latest;

  g_mutex_lock (&self->mutex);
  latest = g_steal_pointer (&self->latest);
  if (latest != NULL)
    *cost = g_array_index (self->history, Improvement, self->history->len - 1).cost;
  g_mutex_unlock (&self->mutex);
  return latest;
}

PodiumFigure *
podium_solving_dup_curve (PodiumSolving *self)
{
  double elapsed = podium_solving_get_elapsed (self);
  g_autofree char *title = podium_dup_cost_title (self->instance);
  g_autoptr (PodiumPlot) plot = podium_plot_new (_ ("Seconds"), title);

  podium_plot_add_curve (plot, "", 0, PODIUM_CURVE_STEPS);
  plot->x.tight = TRUE;
  podium_axis_include (&plot->x, 0);
  podium_axis_include (&plot->x, elapsed);
  g_mutex_lock (&self->mutex);
  for (guint i = 0; i < self->history->len; i++)
    {
      const Improvement *point = &g_array_index (self->history, Improvement, i);

      if (i + MIN_POINTS >= self->history->len || point[1].seconds > EARLY_SHARE * elapsed)
        podium_plot_add_point (plot, point->seconds, point->cost, NAN, NAN);
    }
  g_mutex_unlock (&self->mutex);
  return plot->y.low <= plot->y.high ? PODIUM_FIGURE (g_steal_pointer (&plot)) : NULL;
}
