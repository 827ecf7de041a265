/* The options of views, and the choices that the data leave for each. */

#include "base/podium-text.h"
#include "report/podium-words.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-series.h"
#include "selection/podium-missing.h"

#include <glib/gi18n.h>

static void
list_analyses (const PodiumSubject *subject, PodiumChoices *choices)
{
  for (guint i = 0; i < subject->evaluations->len; i++)
    {
      PodiumSubject candidate = { subject->kind, subject->scenario, subject->evaluations,
                                  subject->evaluations->pdata[i] };

      if (subject->kind->suits (&candidate))
        podium_choices_add (choices, candidate.evaluation->analysis,
                            candidate.evaluation->analysis);
    }
}

static const PodiumTrial *
get_trial (const PodiumSubject *subject, guint position)
{
  GPtrArray *trials = subject->evaluation->trials;

  return position < trials->len ? trials->pdata[position] : NULL;
}

static void
list_training_sets (const PodiumSubject *subject, PodiumChoices *choices)
{
  const PodiumTrial *trial;

  for (guint i = 0; (trial = get_trial (subject, i)) != NULL; i++)
    podium_choices_add (choices, trial->train_set, trial->train_set);
}

static void
list_selectors (const PodiumSubject *subject, PodiumChoices *choices)
{
  const PodiumTrial *trial;

  for (guint i = 0; (trial = get_trial (subject, i)) != NULL; i++)
    if (trial->role == PODIUM_ROLE_SELECTOR)
      podium_choices_add (choices, trial->selector, trial->selector);
}

static void
list_mechanisms (const PodiumSubject *subject, PodiumChoices *choices)
{
  const PodiumTrial *trial;

  for (guint i = 0; (trial = get_trial (subject, i)) != NULL; i++)
    if (trial->role == PODIUM_ROLE_SELECTOR)
      podium_choices_add (choices, trial->missing,
                          podium_get_choice_title (podium_mechanisms, trial->missing));
}

static void
list_rates (const PodiumSubject *subject, PodiumChoices *choices)
{
  char id[G_ASCII_DTOSTR_BUF_SIZE];
  const PodiumTrial *trial;

  for (guint i = 0; (trial = get_trial (subject, i)) != NULL; i++)
    if (trial->role == PODIUM_ROLE_SELECTOR)
      podium_choices_add (choices, podium_text_from_double (id, trial->rate),
                          podium_number_rate (trial->rate).text);
}

static void
list_treatments (const PodiumSubject *subject, PodiumChoices *choices)
{
  const PodiumTrial *trial;

  for (guint i = 0; (trial = get_trial (subject, i)) != NULL; i++)
    if (trial->role == PODIUM_ROLE_SELECTOR)
      podium_choices_add (choices, trial->treatment,
                          podium_get_choice_title (podium_treatments, trial->treatment));
}

static void
list_parts (const PodiumSubject *subject, PodiumChoices *choices)
{
  podium_choices_add (choices, "", _ ("All"));
  for (guint i = 0; i < subject->evaluations->len; i++)
    {
      PodiumEvaluation *evaluation = subject->evaluations->pdata[i];

      if ((subject->evaluation == NULL || subject->evaluation == evaluation)
          && podium_evaluation_has_disjoint_part (evaluation))
        podium_choices_add (choices, "disjoint", _ ("Not in training"));
    }
}

static gboolean
has_seeds (const PodiumSubject *subject, guint count)
{
  g_autoptr (GPtrArray) repeats =
      podium_evaluation_list_repeats (subject->evaluation, get_trial (subject, 0));

  return repeats->len >= count;
}

static void
list_box_counts (const PodiumSubject *subject, PodiumChoices *choices)
{
  static const char *const counts[] = { "3", "1", "5", "10", "20" };

  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    if (has_seeds (subject, (guint) g_ascii_strtoull (counts[i], NULL, 10)))
      podium_choices_add (choices, counts[i], counts[i]);
}

static void
list_seed_uses (const PodiumSubject *subject, PodiumChoices *choices)
{
  podium_choices_add (choices, "", _ ("Averaged"));
  if (has_seeds (subject, 2))
    podium_choices_add (choices, "each-seed", _ ("One by one"));
}

static void
list_quantities (const PodiumSubject *subject, PodiumChoices *choices)
{
  podium_choices_add (choices, "score", _ ("Mean result"));
  podium_choices_add (choices, "gap-closed", _ ("Gap closed"));
}

static void
list_formulas (const PodiumSubject *subject, PodiumChoices *choices)
{
  podium_choices_add (choices, "", _ ("Pearson"));
  podium_choices_add (choices, "differences", _ ("Differences"));
}

static void
list_sets (const PodiumSubject *subject, PodiumChoices *choices)
{
  const PodiumRow *rows = subject->scenario->rows;

  if (!podium_scenario_separates_solvers (subject->scenario))
    podium_choices_add (choices, "", _ ("All"));
  for (int row = 1; row < subject->scenario->n_rows; row++)
    if (!g_str_equal (rows[row].set, rows[row - 1].set))
      {
        podium_choices_add (choices, rows[row - 1].set, rows[row - 1].set);
        podium_choices_add (choices, rows[row].set, rows[row].set);
      }
}

static void
list_dimensions (const PodiumSubject *subject, PodiumChoices *choices)
{
  if (podium_scenario_has_sizes (subject->scenario))
    podium_choices_add (choices, "size", _ ("Sizes"));
  if (podium_scenario_has_budgets (subject->scenario))
    podium_choices_add (choices, "budget", _ ("Budgets"));
}

static void
list_budgets (const PodiumSubject *subject, PodiumChoices *choices)
{
  const PodiumRow *rows = subject->scenario->rows;

  if (podium_subject_has (subject, PODIUM_OPTION_ACROSS, "budget"))
    return;
  for (int row = 0; row < subject->scenario->n_rows; row++)
    podium_choices_add (choices, rows[row].budget, rows[row].budget);
}

static void
list_colourings (const PodiumSubject *subject, PodiumChoices *choices)
{
  podium_choices_add (choices, "gap", _ ("Gap to the best"));
  podium_choices_add (choices, "rank", _ ("Rank"));
}

static void
list_levels (const PodiumSubject *subject, PodiumChoices *choices)
{
  static const double levels[] = { 0.05, 0.01, 0.001, 0.1 };
  char id[G_ASCII_DTOSTR_BUF_SIZE];

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    podium_choices_add (choices, podium_text_from_double (id, levels[i]),
                        podium_number_rate (levels[i]).text);
}

const PodiumOptionKind podium_option_kinds[PODIUM_N_OPTIONS] = {
  [PODIUM_OPTION_ANALYSIS] = { "analysis", N_ ("Analysis"), NULL, list_analyses },
  [PODIUM_OPTION_TRAINING] = { "training", N_ ("Trained on"), NULL, list_training_sets },
  [PODIUM_OPTION_SELECTOR] = { "selector", N_ ("Selector"), NULL, list_selectors },
  [PODIUM_OPTION_MISSING] = { "missing", N_ ("Missing"), N_ ("How training results were hidden"),
                              list_mechanisms },
  [PODIUM_OPTION_RATE] = { "rate", N_ ("Rate"),
                           N_ ("The share of training results that was hidden"), list_rates },
  [PODIUM_OPTION_TREATMENT] = { "treatment", N_ ("Treatment"), N_ ("What was done about the gaps"),
                                list_treatments },
  [PODIUM_OPTION_PART] = { "part", N_ ("Test instances"),
                           N_ ("Some test instances are in the training set too"), list_parts },
  [PODIUM_OPTION_BOXES] = { "boxes", N_ ("Seeds shown"), N_ ("The first seeds each get a box"),
                            list_box_counts },
  [PODIUM_OPTION_SEEDS] = { "seeds", N_ ("Seeds"),
                            N_ ("Test each seed, or their mean on each instance"), list_seed_uses },
  [PODIUM_OPTION_QUANTITY] = { "quantity", N_ ("Show"), NULL, list_quantities },
  [PODIUM_OPTION_FORMULA] = { "formula", N_ ("Formula"),
                              N_ ("Pearson’s correlation of mid-ranks, or 1 − 6 Σd² / (n (n² − "
                                  "1)); they agree unless solvers are tied"),
                              list_formulas },
  [PODIUM_OPTION_SET] = { "set", N_ ("Instances"), NULL, list_sets },
  [PODIUM_OPTION_ACROSS] = { "across", N_ ("Across"), NULL, list_dimensions },
  [PODIUM_OPTION_BUDGET] = { "budget", N_ ("Budget"), NULL, list_budgets },
  [PODIUM_OPTION_COLOURS] = { "colours", N_ ("Colour by"), NULL, list_colourings },
  [PODIUM_OPTION_ALPHA] = { "alpha", N_ ("Significance"), NULL, list_levels },
};
