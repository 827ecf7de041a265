#include "report/podium-words.h"

#include <glib/gi18n.h>

#define MAX_MESSAGE 240

const char *
podium_get_choice_title (const PodiumChoice *choices, const char *id)
{
  int position = podium_choice_find (choices, id);

  return position >= 0 ? _ (choices[position].title) : id;
}

char *
podium_dup_measure_title (const char *measure, const char *convention)
{
  static const PodiumChoice measures[] = { { "cost", N_ ("Cost") },
                                           { "usage", N_ ("Bin usage") },
                                           { "fill", N_ ("Bin fill") },
                                           { "result", N_ ("Result") },
                                           { NULL } };
  const char *title = podium_get_choice_title (measures, measure);

  if (*convention == '\0' || g_str_equal (convention, "none"))
    return g_strdup (title);
  return g_strdup_printf ("%s (%s)", title, convention);
}

char *
podium_dup_measure_name (const char *measure)
{
  static const PodiumChoice measures[] = { { "cost", N_ ("cost") },
                                           { "usage", N_ ("bin usage") },
                                           { "fill", N_ ("bin fill") },
                                           { "result", N_ ("result") },
                                           { NULL } };

  return g_strdup (podium_get_choice_title (measures, measure));
}

const char *
podium_get_problem_title (const char *id)
{
  const PodiumProblem *problem = podium_problem_find (id);

  return problem != NULL ? _ (problem->title) : "";
}

char *
podium_join_words (GPtrArray *words)
{
  g_autoptr (GString) start = g_string_new (NULL);

  if (words->len < 2)
    return g_strdup (words->len > 0 ? words->pdata[0] : "");
  for (guint i = 0; i + 1 < words->len; i++)
    g_string_append_printf (start, "%s%s", i > 0 ? ", " : "", (char *) words->pdata[i]);
  /* Translators: the end of a list, as in “a, b and c”. */
  return g_strdup_printf (_ ("%s and %s"), start->str, (char *) words->pdata[words->len - 1]);
}

char *
podium_dup_seconds (double seconds)
{
  double value = seconds < 1 ? 1000 * seconds : seconds;

  return g_strdup_printf (
      seconds < 1 ? _ ("%s ms") : _ ("%s s"),
      podium_number_fixed (value, MAX (podium_number_choose_decimals (value) - 1, 0)).text);
}

static gboolean
is_a (PodiumInstance *instance, const PodiumProblem *problem)
{
  return podium_problem_is_a (podium_instance_get_problem (instance), problem);
}

char *
podium_dup_instance_summary (PodiumInstance *instance)
{
  const char *problem = _ (podium_instance_get_problem (instance)->title);
  int size = podium_instance_get_size (instance);

  if (is_a (instance, &podium_problem_bpp))
    return g_strdup_printf (ngettext ("%s, %d item", "%s, %d items", size), problem, size);
  if (is_a (instance, &podium_problem_tsp))
    return g_strdup_printf (ngettext ("%s, %d city", "%s, %d cities", size), problem, size);
  return g_strdup_printf (ngettext ("%s, %d customer", "%s, %d customers", size - 1), problem,
                          size - 1);
}

char *
podium_dup_cost_title (PodiumInstance *instance)
{
  if (is_a (instance, &podium_problem_bpp))
    return g_strdup (_ ("Bins"));
  return podium_dup_measure_title ("cost", podium_instance_get_convention (instance));
}

char *
podium_dup_solution_summary (PodiumInstance *instance, const PodiumSolution *solution, double cost)
{
  const char *convention = podium_instance_get_convention (instance);

  if (is_a (instance, &podium_problem_bpp))
    return g_strdup_printf (ngettext ("%d bin", "%d bins", (int) cost), (int) cost);
  if (solution == NULL || is_a (instance, &podium_problem_tsp))
    return g_strdup_printf (_ ("Cost %s (%s)"), podium_number_cost (cost).text, convention);
  return g_strdup_printf (
      ngettext ("Cost %s (%s), %d route", "Cost %s (%s), %d routes", solution->n_groups),
      podium_number_cost (cost).text, convention, solution->n_groups);
}

char *
podium_dup_outcome_summary (PodiumInstance *instance, const PodiumOutcome *outcome)
{
  g_autofree char *result = NULL;
  g_autofree char *time = NULL;

  if (outcome->status != PODIUM_STATUS_OK)
    {
      result = outcome->message != NULL ? g_utf8_make_valid (
                   outcome->message, (gssize) strnlen (outcome->message, MAX_MESSAGE))
                                        : NULL;
      return g_strjoin ("\n", podium_status_get_title (outcome->status), result, NULL);
    }
  result = podium_dup_solution_summary (instance, outcome->solution, outcome->cost);
  time = podium_dup_seconds (outcome->cpu_seconds);
  if (outcome->usage >= 0)
    /* Translators: a number of bins, their usage, and a time. */
    return g_strdup_printf (_ ("%s, usage %s, in %s"), result,
                            podium_number_fixed (outcome->usage, 4).text, time);
  /* Translators: a cost, and a time. */
  return g_strdup_printf (_ ("%s, in %s"), result, time);
}
