/* What each selector learned from, and what following it costs. */

#include "report/podium-words.h"
#include "report/views/podium-series.h"
#include "report/views/podium-views.h"

#include <math.h>

static gboolean
suits_problems (const PodiumSubject *subject)
{
  return podium_evaluation_has_selectors (subject->evaluation)
         && podium_evaluation_is_cold_start (subject->evaluation);
}

static void
note_features (const PodiumSubject *subject, GPtrArray *series, PodiumExhibit *exhibit)
{
  const PodiumTrial *trial = podium_series_get_trial (series);
  g_autofree char *names = NULL;

  if (trial->features == NULL || *trial->features == NULL)
    return;
  names = g_strjoinv (", ", trial->features);
  /* Translators: a problem, a selector, and a list of features. */
  podium_exhibit_add_note (exhibit, _ ("Trained on %s, %s used: %s."),
                           podium_series_get_training (subject, series), trial->selector, names);
}

static void
build_cold_start (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  g_autoptr (GPtrArray) uses = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  PodiumTable *table = exhibit->table;

  podium_table_add_text_column (table, _ ("Trained on"));
  podium_table_add_column (table, NULL, _ ("Instances"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_text_column (table, _ ("Tree node"));
  podium_table_add_column (table, NULL, _ ("Features"), PODIUM_FORMAT_FIXED, 0);
  podium_table_add_column (table, _ ("Mean ρ"), subject->options[PODIUM_OPTION_SELECTOR],
                           PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (table, _ ("Mean ρ"), PODIUM_MEAN_RANK, PODIUM_FORMAT_FIXED, 3);
  for (guint i = 0; i < all->len; i++)
    {
      const PodiumTrial *trial = podium_series_get_trial (all->pdata[i]);
      const char *training = podium_series_get_training (subject, all->pdata[i]);
      const char *node = podium_get_problem_title (trial->node);
      g_autoptr (GPtrArray) baseline =
          podium_subject_dup_baseline (subject, all->pdata[i], PODIUM_MEAN_RANK);

      podium_table_add_line (table, -1);
      podium_table_add_text (table, training);
      podium_table_add_number (table, trial->n_training_rows);
      podium_table_add_text (table, node);
      podium_table_add_number (table, trial->n_features);
      podium_table_add_number (table,
                               podium_series_get_mean (subject, all->pdata[i], PODIUM_VALUE_RHO));
      podium_table_add_number (table, podium_series_get_mean (subject, baseline, PODIUM_VALUE_RHO));
      /* Translators: a node of the problem tree, and the problem trained on. */
      g_ptr_array_add (uses,
                       g_strdup_printf (ngettext ("%d feature at the node %s when trained on %s",
                                                  "%d features at the node %s when trained on %s",
                                                  trial->n_features),
                                        trial->n_features, *node != '\0' ? node : "–", training));
      note_features (subject, all->pdata[i], exhibit);
    }
  list = podium_join_words (uses);
  /* Translators: a selector, and a list such as “6 features at the node…”. */
  podium_exhibit_set_finding (exhibit, _ ("%s used %s."), subject->options[PODIUM_OPTION_SELECTOR],
                              list);
}

const PodiumViewKind podium_cold_start_view = {
  .id = "cold-start",
  .title = N_ ("Cold Start"),
  .summary = N_ ("The node of the problem tree, and the features, that each training set left"),
  .section = PODIUM_SECTION_RANKINGS,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (SELECTOR) | PODIUM_WITH_CONDITION
             | PODIUM_WITH (FORMULA),
  .exported = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (SELECTOR),
  .suits = suits_problems,
  .build = build_cold_start,
};

/* Means over the test instances, in seconds. */
typedef struct
{
  double probes;
  double all_solvers;
} Effort;

static Effort
measure_effort (const PodiumSubject *subject, GPtrArray *series)
{
  PodiumScenario *scenario = subject->scenario;
  g_autoptr (PodiumValues) tested = podium_series_dup_values (subject, series, PODIUM_VALUE_SCORE);
  Effort effort = { 0 };

  for (int i = 0; i < tested->count; i++)
    {
      const double *seconds = scenario->seconds + (gsize) tested->rows[i] * scenario->n_solvers;

      effort.probes += scenario->rows[tested->rows[i]].probe_seconds / tested->count;
      for (int solver = 0; solver < scenario->n_solvers; solver++)
        effort.all_solvers += isnan (seconds[solver]) ? 0 : seconds[solver] / tested->count;
    }
  return effort;
}

static gboolean
uses_probes (PodiumScenario *scenario, const PodiumTrial *trial)
{
  for (int column = 0; column < scenario->n_features && trial->features != NULL; column++)
    if (g_str_equal (scenario->columns[column].group, PODIUM_PROBE_GROUP)
        && g_strv_contains ((const char *const *) trial->features, scenario->columns[column].name))
      return TRUE;
  return FALSE;
}

static void
add_choice (const PodiumSubject *subject,
            GPtrArray *series,
            Effort effort,
            gboolean opens,
            PodiumTable *table)
{
  const PodiumTrial *trial = podium_series_get_trial (series);
  double seconds = podium_series_get_mean (subject, series, PODIUM_VALUE_SECONDS);
  double probes = uses_probes (subject->scenario, trial) ? effort.probes : 0;

  podium_table_add_line (table, -1)->opens = opens;
  podium_table_add_text (table, podium_series_get_training (subject, series));
  podium_table_add_text (table, trial->selector);
  podium_table_add_number (table, podium_series_get_mean (subject, series, PODIUM_VALUE_IS_BEST));
  podium_table_add_number (table, podium_series_get_mean (subject, series, PODIUM_VALUE_GAP));
  podium_table_add_number (table, 1000 * seconds);
  podium_table_add_number (table, 1000 * probes);
  podium_table_add_number (table, (seconds + probes) / effort.all_solvers);
}

static void
add_choices (PodiumSubject subject, const char *training, Effort effort, PodiumTable *table)
{
  g_autoptr (GPtrArray) all = NULL;

  subject.options[PODIUM_OPTION_TRAINING] = training;
  all = podium_subject_list_series (&subject, PODIUM_ROLE_SELECTOR);
  g_ptr_array_extend_and_steal (all, podium_subject_list_series (&subject, PODIUM_ROLE_BASELINE));
  for (guint i = 0; i < all->len; i++)
    add_choice (&subject, all->pdata[i], effort, i == 0, table);
}

static void
state_first_choice (const PodiumSubject *subject, GPtrArray *series, PodiumExhibit *exhibit)
{
  Effort effort = measure_effort (subject, series);
  g_autofree char *own =
      podium_dup_seconds (podium_series_get_mean (subject, series, PODIUM_VALUE_SECONDS));
  g_autofree char *all = podium_dup_seconds (effort.all_solvers);
  g_autofree char *probes = podium_dup_seconds (effort.probes);

  podium_exhibit_set_finding (
      exhibit,
      _ ("Trained on %s, %s puts a best solver first on %s of the test instances; following it "
         "loses %s against the oracle and takes %s, where running every solver takes %s."),
      podium_series_get_training (subject, series), podium_series_get_trial (series)->selector,
      podium_number_percent (podium_series_get_mean (subject, series, PODIUM_VALUE_IS_BEST), 0)
          .text,
      podium_number_percent (podium_series_get_mean (subject, series, PODIUM_VALUE_GAP), 2).text,
      own, all);
  podium_exhibit_add_note (exhibit, _ ("Times are means of one run on one instance."));
  if (uses_probes (subject->scenario, podium_series_get_trial (series)))
    podium_exhibit_add_note (
        exhibit, _ ("Probing takes %s, which is %s of running every solver once."), probes,
        podium_number_percent (effort.probes / effort.all_solvers, 1).text);
}

static gboolean
suits_times (const PodiumSubject *subject)
{
  PodiumScenario *scenario = subject->scenario;

  return scenario->cutoff <= 0 && podium_evaluation_has_selectors (subject->evaluation)
         && !podium_evaluation_hides_results (subject->evaluation)
         && podium_mean (scenario->seconds, scenario->n_rows * scenario->n_solvers) > 0;
}

static void
build_first_choice (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (GPtrArray) all = podium_subject_list_series (subject, PODIUM_ROLE_SELECTOR);
  g_autoptr (PodiumChoices) sets = podium_subject_list_choices (subject, PODIUM_OPTION_TRAINING);
  Effort effort = measure_effort (subject, all->pdata[0]);
  PodiumTable *table = exhibit->table;

  podium_table_add_text_column (table, _ ("Trained on"));
  podium_table_add_text_column (table, _ ("Selector"));
  podium_table_add_column (table, _ ("First choice"), _ ("Is best"), PODIUM_FORMAT_PERCENT, 0);
  podium_table_add_column (table, _ ("First choice"), _ ("Loss"), PODIUM_FORMAT_PERCENT, 2);
  podium_table_add_column (table, _ ("Time (ms)"), _ ("Solving"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (table, _ ("Time (ms)"), _ ("Probing"), PODIUM_FORMAT_FIXED, 2);
  podium_table_add_column (table, NULL, _ ("Of all solvers"), PODIUM_FORMAT_PERCENT, 0);
  table->n_keys = 2;
  for (guint i = 0; i < sets->ids->len; i++)
    add_choices (*subject, sets->ids->pdata[i], effort, table);
  state_first_choice (subject, all->pdata[0], exhibit);
  podium_subject_note_overlap (subject, all->pdata[0], exhibit);
}

const PodiumViewKind podium_first_choice_view = {
  .id = "first-choice",
  .title = N_ ("First Choice"),
  .summary = N_ ("What it costs, in quality and time, to follow the first recommendation"),
  .section = PODIUM_SECTION_RANKINGS,
  .options = PODIUM_WITH (ANALYSIS) | PODIUM_WITH (TREATMENT) | PODIUM_WITH (PART),
  .exported = PODIUM_WITH (ANALYSIS),
  .suits = suits_times,
  .build = build_first_choice,
};
