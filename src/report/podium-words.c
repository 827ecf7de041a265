#include "report/podium-words.h"

#include "problems/podium-problem.h"
#include "report/podium-number.h"

#include <glib/gi18n.h>

const char *
podium_get_choice_title (const PodiumChoice *choices, const char *id)
{
  int position = podium_choice_find (choices, id);

  return position >= 0 ? _ (choices[position].title) : id;
}

char *
podium_dup_measure_title (const char *measure, const char *convention)
{
  static const PodiumChoice measures[] = {
    { "cost", N_ ("Cost") }, { "usage", N_ ("Bin usage") }, { "fill", N_ ("Bin fill") }, { NULL }
  };
  const char *title = podium_get_choice_title (measures, measure);

  if (*convention == '\0' || g_str_equal (convention, "none"))
    return g_strdup (title);
  return g_strdup_printf ("%s (%s)", title, convention);
}

char *
podium_dup_measure_name (const char *measure)
{
  static const PodiumChoice measures[] = {
    { "cost", N_ ("cost") }, { "usage", N_ ("bin usage") }, { "fill", N_ ("bin fill") }, { NULL }
  };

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
