#include "cli/podium-cli.h"
#include "formats/podium-formats.h"
#include "report/figures/podium-picture.h"
#include "report/podium-export.h"
#include "report/podium-number.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>
#include <math.h>

/* What --time keeps back for loading the program, checking and writing. */
#define RESERVED_SECONDS 0.012
#define RESERVED_SECONDS_PER_NODE 2e-7

static char *solver_id;
static char **settings;
static char *time_text;
static gint64 iterations;
static gint64 seed = 1;
static char *study_path;
static char *output_path;
static char *picture_path;

static const GOptionEntry options[] = {
  { "solver", 0, 0, G_OPTION_ARG_STRING, &solver_id,
    N_ ("A solver of “podium-cli list” (default: auto)"), "ID" },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, N_ ("Set a parameter of that solver"),
    N_ ("NAME=VALUE") },
  { "time", 0, 0, G_OPTION_ARG_STRING, &time_text, N_ ("Seconds for the whole command"), "S" },
  { "iterations", 0, 0, G_OPTION_ARG_INT64, &iterations,
    N_ ("Stop after this many iterations, for a repeatable result"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_ ("The random seed (default: 1)"), "N" },
  { "study", 0, 0, G_OPTION_ARG_FILENAME, &study_path,
    N_ ("Learn from this study, not from built-in knowledge"), "STUDY" },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output_path, N_ ("Write the solution"),
    N_ ("SOLUTION") },
  { "picture", 0, 0, G_OPTION_ARG_FILENAME, &picture_path,
    N_ ("Draw the solution as .pdf, .svg or .png"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
is_automatic (void)
{
  return solver_id == NULL || g_ascii_strcasecmp (solver_id, "auto") == 0;
}

static GPtrArray *
list_named_solver (PodiumInstance *instance, GError **error)
{
  g_autoptr (PodiumSolver) solver =
      podium_registry_create (podium_solver_registry, solver_id, error);
  const PodiumProblem *problem = podium_instance_get_problem (instance);
  GPtrArray *solvers;

  if (solver == NULL || !podium_cli_apply_settings (solver, settings, error)
      || !podium_solver_validate (solver, error))
    return NULL;
  if (!podium_solver_supports (solver, problem))
    {
      podium_fail (error, PODIUM_ERROR_INVALID, _ ("%s does not solve %s instances"), solver_id,
                   _ (problem->title));
      return NULL;
    }
  solvers = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (solvers, g_steal_pointer (&solver));
  return solvers;
}

static GPtrArray *
list_solvers (PodiumCli *cli, PodiumInstance *instance, double seconds, GError **error)
{
  g_autoptr (PodiumAdvice) advice = NULL;

  if (!is_automatic ())
    return list_named_solver (instance, error);
  if (settings != NULL)
    {
      podium_fail (error, PODIUM_ERROR_INVALID, _ ("--set needs a solver named with --solver"));
      return NULL;
    }
  advice = podium_cli_advise (cli, instance, seconds, study_path, error);
  return advice != NULL ? g_ptr_array_ref (advice->ranking) : NULL;
}

/* Finds mistakes in where things go before the time is spent. */
static gboolean
prepare_outputs (PodiumExportOptions *picture_options, GError **error)
{
  const char *paths[] = { output_path, picture_path };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *folder = paths[i] != NULL ? g_path_get_dirname (paths[i]) : NULL;

      if (folder != NULL && !g_file_test (folder, G_FILE_TEST_IS_DIR))
        return podium_fail (error, PODIUM_ERROR_INVALID, _ ("%s: no such file or folder"), folder);
    }
  if (picture_path == NULL)
    return TRUE;
  return podium_component_set (
      picture_options, "format",
      strrchr (picture_path, '.') != NULL ? strrchr (picture_path, '.') + 1 : "", error);
}

static gboolean
write_outputs (PodiumInstance *instance,
               PodiumSolution *solution,
               PodiumExportOptions *picture_options,
               GError **error)
{
  if (solution == NULL)
    return (output_path == NULL && picture_path == NULL)
           || podium_fail (error, PODIUM_ERROR_FAILED,
                           _ ("The solver gave a cost but no solution"));
  if (output_path != NULL)
    {
      g_autoptr (GBytes) text = podium_formats_write_solution (instance, solution, NULL);

      if (!podium_cli_write (output_path, text, error))
        return FALSE;
    }
  if (picture_path != NULL)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (picture_path);
      g_autoptr (PodiumFigure) picture =
          podium_picture_new (instance, solution, PODIUM_VIEWPORT_ALL);

      return podium_figure_export (picture, file, picture_options, error);
    }
  return TRUE;
}

static void
tell_outcome (PodiumCli *cli,
              PodiumInstance *instance,
              PodiumSolver *solver,
              PodiumOutcome *outcome)
{
  double seconds = (double) (g_get_monotonic_time () - cli->start) / G_USEC_PER_SEC;
  gboolean optimal = outcome->cost <= outcome->lower_bound;

  json_object_set_string_member (cli->json, "solver", podium_component_get_label (solver));
  podium_cli_set_number (cli->json, "seconds", seconds);
  g_string_append_printf (cli->text, _ ("Solver: %s\nSeconds: %s\n"),
                          podium_component_get_label (solver),
                          podium_number_plain (seconds, 2).text);
  podium_cli_set_cost (cli, instance, outcome->cost, outcome->usage);
  if (isnan (outcome->lower_bound))
    return;
  podium_cli_set_number (cli->json, "lower_bound", outcome->lower_bound);
  json_object_set_boolean_member (cli->json, "optimal", optimal);
  g_string_append_printf (cli->text,
                          optimal ? _ ("Optimal: it meets the lower bound of %s\n")
                                  : _ ("Lower bound: %s\n"),
                          podium_number_cost (outcome->lower_bound).text);
}

static gboolean
run_solve (PodiumCli *cli, GError **error)
{
  g_autoptr (PodiumExportOptions) picture_options = podium_export_options_new ();
  g_autoptr (PodiumInstance) instance = NULL;
  g_autoptr (GPtrArray) solvers = NULL;
  g_autoptr (PodiumOutcome) outcome = NULL;
  PodiumRequest request = { .seed = seed };
  PodiumSolver *winner;
  gboolean fills_time;
  double seconds = 0;

  if (iterations < 0)
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("--iterations must not be negative"));
  if (!podium_cli_parse_seconds (time_text, &seconds, error)
      || !prepare_outputs (picture_options, error)
      || (instance = podium_cli_read_instance (cli, error)) == NULL
      || (solvers = list_solvers (cli, instance, seconds, error)) == NULL)
    return FALSE;

  fills_time = is_automatic () || PODIUM_SOLVER_GET_CLASS (solvers->pdata[0])->anytime;
  if (seconds == 0 && iterations == 0 && fills_time)
    seconds = podium_get_default_seconds (instance);
  seconds -=
      fmin (seconds / 4,
            RESERVED_SECONDS + RESERVED_SECONDS_PER_NODE * podium_instance_get_size (instance));
  request.budget =
      (PodiumBudget){ cli->start, seconds, iterations, podium_work_get_cancellable (cli->work) };

  /* A solver that stops by itself is run once, so that its result is the same on any machine. */
  outcome = podium_solve_best_of (
      solvers, instance, &request,
      fills_time || cli->jobs > 0 ? podium_work_get_n_threads (cli->work) : 1, &winner);
  if (outcome->status != PODIUM_STATUS_OK)
    return podium_fail (error, PODIUM_ERROR_INFEASIBLE, "%s: %s",
                        podium_component_get_label (winner), outcome->message);
  if (!write_outputs (instance, outcome->solution, picture_options, error))
    return FALSE;
  tell_outcome (cli, instance, winner, outcome);
  return TRUE;
}

const PodiumCommand podium_command_solve = {
  "solve", "FILE", N_ ("Solve an instance"), 1, 1, options, run_solve, podium_cli_instance_options,
};
