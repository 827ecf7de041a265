/* The conditions that an analysis trains under. */

#include "selection/podium-analysis-private.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean
column_varies (PodiumScenario *scenario, int column)
{
  double first = NAN;

  for (int row = 0; row < scenario->n_rows; row++)
    {
      double value = scenario->features[(gsize) row * scenario->n_features + column];

      if (value < first || value > first)
        return TRUE;
      first = isnan (first) ? value : first;
    }
  return FALSE;
}

static gboolean
find_mar_column (PodiumScenario *scenario, const char *name, int *column, GError **error)
{
  for (*column = 0; *column < scenario->n_features; ++*column)
    if (*name != '\0' ? g_str_equal (scenario->columns[*column].name, name)
                      : column_varies (scenario, *column))
      return TRUE;
  if (*name == '\0')
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("MAR needs a feature that varies"));
  return podium_fail (error, PODIUM_ERROR_INVALID, _ ("There is no feature called “%s”"), name);
}

gboolean
podium_analysis_hides_results (PodiumAnalysis *self)
{
  for (char **rate = self->rates; *rate != NULL; rate++)
    if (g_ascii_strtod (*rate, NULL) > 0)
      return TRUE;
  return FALSE;
}

/* An empty list stands for the first choice, or for a rate of 0. */
static int
count_words (GStrv words)
{
  return MAX (1, (int) g_strv_length (words));
}

static int
get_choice (const PodiumChoice *choices, GStrv words, int position)
{
  return *words != NULL ? podium_choice_find (choices, words[position]) : 0;
}

static void
add_rates (PodiumAnalysis *self, PodiumConditions common, GArray *list)
{
  for (int rate = 0; rate < count_words (self->rates); rate++)
    for (int treatment = 0; treatment < count_words (self->treatments); treatment++)
      for (int repeat = 0; repeat < self->seeds; repeat++)
        {
          PodiumConditions conditions = common;

          conditions.mask.rate =
              *self->rates != NULL ? g_ascii_strtod (self->rates[rate], NULL) : 0;
          conditions.treatment = get_choice (podium_treatments, self->treatments, treatment);
          conditions.seed += repeat;
          g_array_append_val (list, conditions);
        }
}

GArray *
podium_analysis_list_conditions (PodiumAnalysis *self,
                                 PodiumScenario *scenario,
                                 int seed,
                                 GError **error)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (PodiumConditions));
  int n_mechanisms = podium_analysis_hides_results (self) ? count_words (self->missing) : 1;
  PodiumConditions common = {
    .ties = podium_choice_find (podium_tie_rules, self->ties),
    .may_schedule = scenario->cutoff > 0 && !self->single,
    .seed = seed,
  };

  for (int i = 0; i < n_mechanisms; i++)
    {
      common.mask.mechanism = get_choice (podium_mechanisms, self->missing, i);
      if (common.mask.mechanism == PODIUM_MECHANISM_MAR
          && !find_mar_column (scenario, self->mar_feature, &common.mask.column, error))
        return NULL;
      add_rates (self, common, list);
    }
  return g_steal_pointer (&list);
}
