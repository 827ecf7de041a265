/* The default selector.
 *
 * Two forests of extremely randomised trees, one grown on regrets and one on ranks, weigh the
 * training instances by how much they resemble a query. The solvers that do best under those
 * weights go through to duels, where each pair also has a cost-sensitive forest of its own. For run
 * times, the same weights then shape a schedule. */

#include "base/podium-random.h"
#include "selection/podium-completion.h"
#include "selection/podium-duel.h"
#include "selection/podium-scheduler.h"
#include "stats/podium-ranks.h"
#include "stats/podium-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_TREES 250       /* in each of the two forests */
#define N_DUEL_TREES 1500 /* in all duels together, within the limits below */
#define FEWEST_DUEL_TREES 8
#define MOST_DUEL_TREES 150
#define N_CONTENDERS 6
#define N_COPIES 4 /* of a row with gaps */
#define AMPLE_ROWS 2000
#define MAX_DRAWN 20000
#define MAX_CHECKED 1000

/* How many standard errors better than chance the forests must be on instances they did not see.
 * Neighbours testify for each other, so noise passes this about one time in twenty. */
#define LEAST_EVIDENCE 3

/* Times below this share of the cutoff hardly differ. */
#define NEGLIGIBLE_TIME 1e-4

G_DECLARE_FINAL_TYPE (
    PodiumAutoSelector, podium_auto_selector, PODIUM, AUTO_SELECTOR, PodiumSelector)

struct _PodiumAutoSelector
{
  PodiumSelector parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumAutoSelector, podium_auto_selector, PODIUM_TYPE_SELECTOR)

typedef struct
{
  const PodiumLesson *lesson;
  PodiumAnswers *answers;
  int n_solvers;
  int n_queries;
  int n_checked;

  PodiumMatrix *costs; /* without gaps, in n_copies lines a row */
  int n_copies;
  PodiumMatrix *regrets; /* the mean of the copies, like the next two */
  PodiumMatrix *ranks;
  PodiumMatrix *losses; /* what a choice is judged by */
  double *mean_ranks;

  PodiumTrees *forests[3];
  double *evidence;    /* by checked row */
  int *rankings;       /* by query */
  PodiumMatrix *leads; /* by query and pair of its contenders: from -1 to 1 for the first */
  PodiumScheduler *scheduler;
} Model;

static void
model_clear (Model *model)
{
  podium_matrix_free (model->costs);
  podium_matrix_free (model->regrets);
  podium_matrix_free (model->ranks);
  podium_matrix_free (model->losses);
  g_free (model->mean_ranks);
  podium_trees_free (model->forests[0]);
  podium_trees_free (model->forests[1]);
  g_free (model->evidence);
  g_free (model->rankings);
  g_clear_pointer (&model->leads, podium_matrix_free);
  g_clear_pointer (&model->scheduler, podium_scheduler_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Model, model_clear)

/* Centres the rows of @matrix, and gives it this standard deviation. */
static void
normalise (PodiumMatrix *matrix, double deviation)
{
  double spread;

  podium_matrix_centre_rows (matrix);
  spread = podium_standard_deviation (matrix->values, (int) podium_matrix_size (matrix));
  for (gsize i = 0; spread > 0 && i < podium_matrix_size (matrix); i++)
    matrix->values[i] *= deviation / spread;
}

/* Timeouts rule the regrets, so the losses also heed speed, on a logarithmic scale. */
static void
derive_targets (Model *model)
{
  int n_rows = model->lesson->costs->n_rows, n_solvers = model->n_solvers;
  double cutoff = model->lesson->cutoff;
  g_autoptr (PodiumMatrix) speeds = podium_matrix_new (n_rows, n_solvers);
  g_autofree double *ranks = g_new (double, n_solvers);

  model->regrets = podium_matrix_new (n_rows, n_solvers);
  model->ranks = podium_matrix_new (n_rows, n_solvers);
  for (int line = 0; line < model->costs->n_rows; line++)
    {
      const double *costs = podium_matrix_row (model->costs, line);
      int row = line / model->n_copies;
      double best = INFINITY;

      podium_rank (costs, n_solvers, ranks);
      for (int j = 0; j < n_solvers; j++)
        best = MIN (best, costs[j]);
      for (int j = 0; j < n_solvers; j++)
        {
          podium_matrix_row (model->regrets, row)[j] += (costs[j] - best) / model->n_copies;
          podium_matrix_row (model->ranks, row)[j] += ranks[j] / model->n_copies;
          if (cutoff > 0)
            podium_matrix_row (speeds, row)[j] +=
                log (MAX (costs[j], 0) + NEGLIGIBLE_TIME * cutoff);
        }
    }
  model->mean_ranks = podium_matrix_dup_means (model->ranks);
  model->losses = podium_matrix_copy (model->regrets);
  normalise (model->losses, 1);
  normalise (speeds, 0.5);
  for (gsize i = 0; i < podium_matrix_size (speeds); i++)
    model->losses->values[i] += speeds->values[i];
}

/* Trees that get more rows agree more, so fewer of them will do. */
static int
count_trees (const Model *model, int usual)
{
  return (int) (usual
                * sqrt ((double) AMPLE_ROWS
                        / CLAMP (model->lesson->costs->n_rows, AMPLE_ROWS, MAX_DRAWN)));
}

static void
train (Model *model, PodiumWork *work)
{
  const PodiumLesson *lesson = model->lesson;
  g_autoptr (PodiumLayouts) layouts = podium_layouts_new (
      lesson->features, lesson->queries, PODIUM_CUTS_RANDOM, lesson->conditions.seed);
  PodiumTreeOptions options = {
    .n_trees = count_trees (model, N_TREES),
    .n_tried = (layouts->n_features + 3) / 4,
    .smallest_node = 3,
    .share = 0.8,
    .max_drawn = MAX_DRAWN,
    .n_checked = model->n_checked,
  };

  model->n_copies = podium_matrix_has_gaps (lesson->costs) ? N_COPIES : 1;
  model->costs = model->n_copies > 1
                     ? podium_lesson_draw_completions (lesson, layouts, N_COPIES, work)
                     : podium_matrix_copy (lesson->costs);
  derive_targets (model);
  for (int i = 0; i < 2; i++)
    {
      options.seed = podium_seed_mix (lesson->conditions.seed, i);
      model->forests[i] =
          podium_trees_grow (layouts, i == 0 ? model->regrets : model->ranks, &options, work);
    }
  if (lesson->conditions.may_schedule)
    {
      model->scheduler = podium_scheduler_new (model->costs, model->n_copies, lesson->cutoff);
      model->answers->schedules = g_new0 (PodiumSchedule, model->n_queries);
    }
}

/* Evens the weights out a little, so that no one instance decides, and makes them add up to 1. */
static void
soften (PodiumNeighbourhood *neighbourhood)
{
  double total = 0;

  for (int i = 0; i < neighbourhood->count; i++)
    {
      neighbourhood->weights[i] =
          sqrt (neighbourhood->weights[i] * sqrt (neighbourhood->weights[i]));
      total += neighbourhood->weights[i];
    }
  for (int i = 0; i < neighbourhood->count; i++)
    neighbourhood->weights[i] /= total;
}

static double *
dup_weighted_means (const PodiumMatrix *values, const PodiumNeighbourhood *neighbourhood)
{
  double *means = g_new0 (double, values->n_columns);

  for (int i = 0; i < neighbourhood->count; i++)
    for (int j = 0; j < values->n_columns; j++)
      means[j] +=
          neighbourhood->weights[i] * podium_matrix_row (values, neighbourhood->examples[i])[j];
  return means;
}

/* Ranks the solvers by the neighbours' mean losses, and returns those. */
static double *
rank_by_neighbours (const Model *model, const PodiumNeighbourhood *neighbourhood, int *ranking)
{
  double *means = dup_weighted_means (model->losses, neighbourhood);

  podium_sort_order (means, model->n_solvers, ranking);
  return means;
}

/* Whether a row's neighbours depart from the other rows' mean ranking in the same way as the row
 * itself. Only results that were observed can testify. */
static void
check_row (int point, PodiumNeighbourhood *neighbourhood, gpointer user_data)
{
  const Model *model = user_data;
  int checked = point - model->n_queries, n_rows = model->ranks->n_rows;
  int row = podium_trees_get_checked_example (checked, model->n_checked, n_rows);
  const double *own = podium_matrix_row (model->ranks, row);
  g_autofree int *ranking = g_new (int, model->n_solvers);
  g_autofree double *expected = NULL;

  if (neighbourhood->count == 0)
    return;
  soften (neighbourhood);
  g_free (rank_by_neighbours (model, neighbourhood, ranking));
  if (model->scheduler != NULL)
    podium_scheduler_rehearse (model->scheduler, row, ranking[0], neighbourhood);
  expected = dup_weighted_means (model->ranks, neighbourhood);
  for (int j = 0; j < model->n_solvers; j++)
    {
      double usual = (model->mean_ranks[j] * n_rows - own[j]) / (n_rows - 1);

      if (!isnan (podium_matrix_row (model->lesson->costs, row)[j]))
        model->evidence[checked] += (expected[j] - usual) * (own[j] - usual);
    }
}

static gboolean
features_help (Model *model, PodiumWork *work)
{
  int count = model->n_checked;

  model->evidence = g_new0 (double, count);
  podium_trees_visit (model->forests, model->n_queries, count, check_row, model, work);
  return podium_mean (model->evidence, count) * sqrt (count)
         > LEAST_EVIDENCE * podium_standard_deviation (model->evidence, count);
}

/* One answer for all queries: the single best solver, or a schedule around it. */
static void
ignore_features (Model *model)
{
  int n_rows = model->ranks->n_rows;
  g_autoptr (GArray) rows = podium_indices_new_range (n_rows);
  g_autofree double *weights = g_new (double, n_rows);
  g_autofree int *ranking = g_new (int, model->n_solvers);
  PodiumNeighbourhood everything = { n_rows, &g_array_index (rows, int, 0), weights };
  PodiumSchedule schedule;

  podium_answers_set_constant (model->answers, model->lesson->mean_costs);
  if (model->scheduler == NULL)
    return;
  podium_sort_order (model->lesson->mean_costs, model->n_solvers, ranking);
  for (int i = 0; i < n_rows; i++)
    {
      weights[i] = 1;
      podium_scheduler_rehearse (model->scheduler, i, ranking[0], NULL);
    }
  podium_scheduler_prepare (model->scheduler);
  schedule = podium_scheduler_plan (model->scheduler, &everything, ranking);
  for (int query = 0; query < model->n_queries; query++)
    model->answers->schedules[query] = schedule;
}

static int *
get_ranking (const Model *model, int query)
{
  return model->rankings + (gsize) query * model->n_solvers;
}

static double *
get_lead (const Model *model, int query, int first_place, int second_place)
{
  return podium_matrix_row (model->leads, query) + first_place * N_CONTENDERS + second_place;
}

/* Ranks the solvers by the neighbours' losses. A lead is the share of what is at stake between two
 * contenders that speaks for the first, less the share for the second. */
static void
consult_neighbours (int query, PodiumNeighbourhood *neighbourhood, gpointer user_data)
{
  const Model *model = user_data;
  int *ranking = get_ranking (model, query);
  g_autofree double *means = NULL;

  soften (neighbourhood);
  means = rank_by_neighbours (model, neighbourhood, ranking);
  for (int second = 1; second < MIN (N_CONTENDERS, model->n_solvers); second++)
    for (int first = 0; first < second; first++)
      {
        double stake = 0;

        for (int i = 0; i < neighbourhood->count; i++)
          {
            const double *losses = podium_matrix_row (model->losses, neighbourhood->examples[i]);

            stake +=
                neighbourhood->weights[i] * fabs (losses[ranking[first]] - losses[ranking[second]]);
          }
        if (stake > 0)
          *get_lead (model, query, first, second) =
              (means[ranking[second]] - means[ranking[first]]) / stake;
      }
}

/* Mixes the verdict of one pair's forest into the leads of the queries where both contend. The
 * forest is grown only if there is such a query. */
static void
hold_duel (const Model *model, const PodiumDuels *duels, int a, int b, PodiumWork *work)
{
  g_autofree double *leads = NULL;

  for (int query = 0; query < model->n_queries; query++)
    {
      int place_a = -1, place_b = -1;
      double *lead;

      for (int place = 0; place < MIN (N_CONTENDERS, model->n_solvers); place++)
        {
          place_a = get_ranking (model, query)[place] == a ? place : place_a;
          place_b = get_ranking (model, query)[place] == b ? place : place_b;
        }
      if (place_a < 0 || place_b < 0)
        continue;
      if (leads == NULL)
        leads = podium_duels_dup_leads (duels, a, b, work);
      lead = get_lead (model, query, MIN (place_a, place_b), MAX (place_a, place_b));
      *lead = (*lead + (place_a < place_b ? leads[query] : -leads[query])) / 2;
    }
}

static void
hold_duels (const Model *model, PodiumWork *work)
{
  const PodiumLesson *lesson = model->lesson;
  g_autoptr (PodiumLayouts) layouts = podium_layouts_new (
      lesson->features, lesson->queries, PODIUM_CUTS_BEST, lesson->conditions.seed);
  int n_trees = count_trees (model, N_DUEL_TREES) / (model->n_solvers * (model->n_solvers - 1) / 2);
  PodiumDuels duels = { layouts, model->regrets,
                        CLAMP (n_trees, FEWEST_DUEL_TREES, MOST_DUEL_TREES), MAX_DRAWN,
                        lesson->conditions.seed };

  for (int a = 0; a < model->n_solvers; a++)
    for (int b = a + 1; b < model->n_solvers && podium_work_check (work, NULL); b++)
      hold_duel (model, &duels, a, b, work);
}

/* A contender's score is the sum of the margins by which it loses; the others follow in order. */
static void
score_solvers (const Model *model, int query)
{
  double *scores = podium_matrix_row (model->answers->scores, query);
  const int *ranking = get_ranking (model, query);

  for (int place = N_CONTENDERS; place < model->n_solvers; place++)
    scores[ranking[place]] = place;
  for (int second = 1; second < MIN (N_CONTENDERS, model->n_solvers); second++)
    for (int first = 0; first < second; first++)
      {
        double lead = *get_lead (model, query, first, second);

        scores[ranking[lead > 0 ? second : first]] += fabs (lead);
      }
}

static void
plan_schedule (int query, PodiumNeighbourhood *neighbourhood, gpointer user_data)
{
  const Model *model = user_data;
  int *ranking = get_ranking (model, query);

  soften (neighbourhood);
  podium_sort_order (podium_matrix_row (model->answers->scores, query), model->n_solvers, ranking);
  model->answers->schedules[query] =
      podium_scheduler_plan (model->scheduler, neighbourhood, ranking);
}

static void
answer (PodiumSelector *selector,
        const PodiumLesson *lesson,
        PodiumAnswers *answers,
        PodiumWork *work)
{
  g_auto (Model) model = {
    .lesson = lesson,
    .answers = answers,
    .n_solvers = lesson->costs->n_columns,
    .n_queries = lesson->queries->n_rows,
    .n_checked = MIN (lesson->costs->n_rows, MAX_CHECKED),
  };

  train (&model, work);
  if (!features_help (&model, work))
    {
      ignore_features (&model);
      return;
    }
  model.rankings = g_new0 (int, (gsize) model.n_queries *model.n_solvers);
  model.leads = podium_matrix_new (model.n_queries, N_CONTENDERS * N_CONTENDERS);
  podium_trees_visit (model.forests, 0, model.n_queries, consult_neighbours, &model, work);
  hold_duels (&model, work);
  for (int query = 0; query < model.n_queries; query++)
    score_solvers (&model, query);
  if (model.scheduler == NULL)
    return;
  podium_scheduler_prepare (model.scheduler);
  podium_trees_visit (model.forests, 0, model.n_queries, plan_schedule, &model, work);
}

static void
podium_auto_selector_class_init (PodiumAutoSelectorClass *klass)
{
  PODIUM_SELECTOR_CLASS (klass)->answer = answer;
  podium_component_class_describe (
      klass, "auto", N_ ("Automatic"),
      N_ ("Joins several kinds of forest, copes with missing results and needs no settings"));
}

static void
podium_auto_selector_init (PodiumAutoSelector *self)
{
}
