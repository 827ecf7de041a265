/* Runs an analysis: lays out its trials, and trains a model for each trial and part. */

#include "base/podium-random.h"
#include "selection/podium-analysis-private.h"
#include "selection/podium-judge.h"
#include "selection/podium-split.h"

#include <glib/gi18n.h>
#include <math.h>

/* Past this many numbers in a scenario, models are trained one at a time, each on all threads, so
 * that memory does not grow with the number of cores. */
#define LARGE_SCENARIO 2000000
#define MAX_DECISIONS 50000000

/* One model: a selector or baseline, trained for one part of a trial. */
typedef struct
{
  PodiumSelector *selector; /* NULL for a baseline */
  PodiumConditions conditions;
  const PodiumPart *part;
  PodiumTrial *trial;
  int n_training_rows;
  GPtrArray *feature_names;
} Job;

typedef struct
{
  PodiumAnalysis *analysis;
  PodiumScenario *scenario;
  PodiumEvaluation *evaluation;
  PodiumWork *work;
  int seed;
  GPtrArray *selectors;
  GArray *conditions; /* PodiumConditions, with the seed as the user counts it */
  GArray *jobs;
  GHashTable *twins; /* from a trial to the earlier one whose decisions it shares */
} Run;

static void
run_clear (Run *run)
{
  g_object_unref (run->evaluation);
  g_ptr_array_unref (run->selectors);
  g_clear_pointer (&run->conditions, g_array_unref);
  for (guint i = 0; i < run->jobs->len; i++)
    g_clear_pointer (&g_array_index (run->jobs, Job, i).feature_names, g_ptr_array_unref);
  g_array_unref (run->jobs);
  g_hash_table_unref (run->twins);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
check_group (PodiumScenario *scenario, const char *group, GError **error)
{
  for (int i = 0; i < scenario->n_features; i++)
    if (g_str_equal (scenario->columns[i].group, group))
      return TRUE;
  return podium_fail (error, PODIUM_ERROR_INVALID,
                      _ ("These results have no features in a group called “%s”"), group);
}

static gboolean
check_scenario (PodiumAnalysis *analysis, PodiumScenario *scenario, GError **error)
{
  if (scenario->n_rows == 0 || scenario->n_solvers == 0)
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("There are no results to analyse"));
  for (char **group = analysis->features; *group != NULL; group++)
    if (!check_group (scenario, *group, error))
      return FALSE;
  return !podium_analysis_needs_probes (analysis)
         || check_group (scenario, PODIUM_PROBE_GROUP, error);
}

/* Trials are told apart by their selector's label. */
static gboolean
list_selectors (Run *run, GError **error)
{
  g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);
  GListModel *selectors = G_LIST_MODEL (run->analysis->selectors);

  for (guint i = 0; i < g_list_model_get_n_items (selectors); i++)
    {
      const char *label;

      g_ptr_array_add (run->selectors, g_list_model_get_item (selectors, i));
      label = podium_component_get_label (run->selectors->pdata[i]);
      if (!g_hash_table_add (labels, (gpointer) label))
        return podium_fail (error, PODIUM_ERROR_INVALID,
                            _ ("Two selectors are called “%s”; give one of them another name"),
                            label);
    }
  return TRUE;
}

static void
name_problems (PodiumTrial *trial, const PodiumSplit *split)
{
  const PodiumPool *pool = g_array_index (split->parts, PodiumPart, 0).pool;
  const PodiumProblem *trained_on = pool->trained_on, *node = pool->node;

  for (guint i = 1; i < split->parts->len; i++)
    {
      pool = g_array_index (split->parts, PodiumPart, i).pool;
      trained_on = podium_problem_find_shared (trained_on, pool->trained_on);
      node = podium_problem_find_shared (node, pool->node);
    }
  trial->trained_on = g_strdup (trained_on != NULL ? trained_on->id : "");
  trial->node = g_strdup (node != NULL ? node->id : "");
}

/* @conditions is NULL for what sees no mask. With a @twin, the trial shares its decisions. */
static PodiumTrial *
add_trial (Run *run,
           const PodiumSplit *split,
           PodiumRole role,
           const char *label,
           const PodiumConditions *conditions,
           PodiumTrial *twin)
{
  PodiumTrial *trial = podium_evaluation_add_trial (run->evaluation);

  trial->role = role;
  trial->selector = g_strdup (label);
  trial->train_set = g_strdup (split->train_set);
  name_problems (trial, split);
  trial->missing = g_strdup (conditions != NULL && podium_analysis_hides_results (run->analysis)
                                 ? podium_mechanisms[conditions->mask.mechanism].id
                                 : "none");
  trial->rate = conditions != NULL ? conditions->mask.rate : 0;
  trial->treatment =
      g_strdup (conditions != NULL ? podium_treatments[conditions->treatment].id : "none");
  trial->seed = conditions != NULL ? (int) conditions->seed : run->seed;
  if (twin != NULL)
    {
      trial->decisions = g_array_ref (twin->decisions);
      trial->slices = g_array_ref (twin->slices);
      g_hash_table_insert (run->twins, trial, twin);
      return trial;
    }
  trial->decisions = g_array_copy (split->decisions);
  trial->slices = g_array_new (FALSE, TRUE, sizeof (PodiumSlice));
  if (conditions != NULL && conditions->may_schedule)
    g_array_set_size (trial->slices, split->decisions->len * PODIUM_MAX_SLICES);
  return trial;
}

static void
add_jobs (Run *run, const PodiumSplit *split, Job job)
{
  guint64 seed = job.conditions.seed;

  for (guint i = 0; i < split->parts->len; i++)
    {
      job.part = &g_array_index (split->parts, PodiumPart, i);
      job.conditions.seed = job.conditions.mask.seed = podium_seed_mix (seed, job.part->fold);
      g_array_append_val (run->jobs, job);
    }
}

static gboolean
has_gaps (const PodiumSplit *split)
{
  for (guint i = 0; i < split->parts->len; i++)
    {
      const PodiumPool *pool = g_array_index (split->parts, PodiumPart, i).pool;
      g_autoptr (PodiumMatrix) costs = podium_pool_dup_costs (pool, &(PodiumMask){ 0 });

      if (podium_matrix_has_gaps (costs))
        return TRUE;
    }
  return FALSE;
}

static void
add_selector_trials (Run *run, const PodiumSplit *split, PodiumSelector *selector)
{
  g_autoptr (GHashTable) unmasked = g_hash_table_new (NULL, NULL);
  gboolean treatments_differ = g_strv_length (run->analysis->treatments) > 1 && has_gaps (split);

  for (guint i = 0; i < run->conditions->len; i++)
    {
      const PodiumConditions *conditions = &g_array_index (run->conditions, PodiumConditions, i);
      int variant = (int) (conditions->seed - run->seed)
                    + (treatments_differ ? (int) conditions->treatment * run->analysis->seeds : 0);
      gboolean is_masked = conditions->mask.rate > 0;
      PodiumTrial *twin =
          is_masked ? NULL : g_hash_table_lookup (unmasked, GINT_TO_POINTER (variant));
      PodiumTrial *trial = add_trial (run, split, PODIUM_ROLE_SELECTOR,
                                      podium_component_get_label (selector), conditions, twin);

      if (twin != NULL)
        continue;
      add_jobs (run, split, (Job){ selector, *conditions, .trial = trial });
      if (!is_masked)
        g_hash_table_insert (unmasked, GINT_TO_POINTER (variant), trial);
    }
}

static void
add_trials (Run *run, const PodiumSplit *split)
{
  PodiumScenario *scenario = run->scenario;

  for (guint i = 0; i < run->selectors->len; i++)
    add_selector_trials (run, split, run->selectors->pdata[i]);
  for (int solver = 0; solver < scenario->n_solvers; solver++)
    podium_judge_solver (
        scenario, solver,
        add_trial (run, split, PODIUM_ROLE_SOLVER, scenario->solvers[solver], NULL, NULL)
            ->decisions);
  for (int i = 0; i < 2; i++)
    add_jobs (
        run, split,
        (Job){ .trial = add_trial (run, split, PODIUM_ROLE_BASELINE,
                                   i == 0 ? PODIUM_SINGLE_BEST : PODIUM_MEAN_RANK, NULL, NULL) });
  podium_judge_oracle (
      scenario, add_trial (run, split, PODIUM_ROLE_BASELINE, PODIUM_ORACLE, NULL, NULL)->decisions);
}

static PodiumAnswers *
answer (const Run *run, const Job *job, const PodiumLesson *lesson)
{
  if (job->selector != NULL)
    return podium_selector_answer (job->selector, lesson, run->work);
  return podium_answers_new_constant (lesson, g_str_equal (job->trial->selector, PODIUM_SINGLE_BEST)
                                                  ? lesson->mean_costs
                                                  : lesson->mean_ranks);
}

static void
run_job (int index, gpointer user_data)
{
  const Run *run = user_data;
  Job *job = &g_array_index (run->jobs, Job, index);
  const PodiumPart *part = job->part;
  g_autoptr (GArray) columns =
      job->selector != NULL ? podium_selector_list_columns (
          job->selector, part->pool, (const char *const *) run->analysis->features)
                            : podium_indices_new ();
  g_autoptr (PodiumLesson) lesson =
      podium_lesson_new (part->pool, &job->conditions, columns, part->queries);
  g_autoptr (PodiumAnswers) answers = answer (run, job, lesson);

  podium_judge_answers (part->pool, lesson, answers, run->evaluation->costs_charged,
                        part->positions, job->trial);
  job->n_training_rows = lesson->costs->n_rows;
  job->feature_names = g_ptr_array_ref (lesson->feature_names);
  podium_work_advance (run->work, job->selector != NULL);
}

static void
run_jobs (Run *run)
{
  PodiumScenario *scenario = run->scenario;
  int n_models = 0;

  for (guint i = 0; i < run->jobs->len; i++)
    n_models += g_array_index (run->jobs, Job, i).selector != NULL;
  podium_work_begin_stage (run->work, _ ("Training selectors"), n_models);
  if ((gint64) scenario->n_rows * (scenario->n_features + scenario->n_solvers) <= LARGE_SCENARIO)
    podium_work_for_each (run->work, run->jobs->len, run_job, run);
  else
    for (guint i = 0; i < run->jobs->len && podium_work_check (run->work, NULL); i++)
      run_job (i, run);
}

static void
set_features (PodiumTrial *trial, char **names, int count)
{
  g_strfreev (trial->features);
  trial->features = g_new0 (char *, count + 1);
  trial->n_features = count;
  for (int i = 0; i < count; i++)
    trial->features[i] = g_strdup (names[i]);
}

/* A trial's jobs follow each other. */
static void
record_sizes (Run *run)
{
  const Job *jobs = &g_array_index (run->jobs, Job, 0);

  for (guint first = 0, end = 0; first < run->jobs->len; first = end)
    {
      PodiumTrial *trial = jobs[first].trial;
      double n_rows = 0;

      for (; end < run->jobs->len && jobs[end].trial == trial; end++)
        {
          n_rows += jobs[end].n_training_rows;
          if ((int) jobs[end].feature_names->len > trial->n_features)
            set_features (trial, (char **) jobs[end].feature_names->pdata,
                          jobs[end].feature_names->len);
        }
      trial->n_training_rows = (int) lround (n_rows / (end - first));
    }
  for (guint i = 0; i < run->evaluation->trials->len; i++)
    {
      PodiumTrial *trial = run->evaluation->trials->pdata[i];
      const PodiumTrial *twin = g_hash_table_lookup (run->twins, trial);

      if (twin != NULL)
        {
          trial->n_training_rows = twin->n_training_rows;
          set_features (trial, twin->features, twin->n_features);
        }
    }
}

static gboolean
check_size (const Run *run, GPtrArray *splits, GError **error)
{
  const PodiumSplit *split = splits->pdata[0];

  if ((double) splits->len * split->decisions->len * run->conditions->len * run->selectors->len
      > MAX_DECISIONS)
    return podium_fail (error, PODIUM_ERROR_LIMIT,
                        _ ("An analysis can make at most 50 million decisions; use fewer seeds, "
                           "rates or selectors"));
  return TRUE;
}

PodiumEvaluation *
podium_analysis_run (
    PodiumAnalysis *self, PodiumScenario *scenario, int seed, PodiumWork *work, GError **error)
{
  g_autoptr (GPtrArray) splits = NULL;
  g_auto (Run) run = {
    .analysis = self,
    .scenario = scenario,
    .evaluation = podium_evaluation_new (scenario),
    .work = work,
    .seed = seed,
    .selectors = g_ptr_array_new_with_free_func (g_object_unref),
    .jobs = g_array_new (FALSE, FALSE, sizeof (Job)),
    .twins = g_hash_table_new (NULL, NULL),
  };

  if (!check_scenario (self, scenario, error) || !list_selectors (&run, error))
    return NULL;
  run.conditions = podium_analysis_list_conditions (self, scenario, seed, error);
  if (run.conditions != NULL)
    splits = podium_analysis_list_splits (self, scenario, seed, error);
  if (splits == NULL || !check_size (&run, splits, error))
    return NULL;

  run.evaluation->analysis = g_strdup (podium_component_get_label (self));
  run.evaluation->ties = g_strdup (self->ties);
  run.evaluation->costs_charged = self->charge && scenario->cutoff > 0;
  for (guint i = 0; i < splits->len; i++)
    add_trials (&run, splits->pdata[i]);
  run_jobs (&run);
  if (!podium_work_check (work, error))
    return NULL;
  record_sizes (&run);
  return g_object_ref (run.evaluation);
}
