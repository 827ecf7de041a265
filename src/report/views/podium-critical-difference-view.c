/* Friedman's test over all solvers, then Wilcoxon's with Holm's correction for each pair. */

#include "report/figures/podium-rank-diagram.h"
#include "report/views/podium-sample.h"
#include "report/views/podium-views.h"
#include "stats/podium-ranks.h"
#include "stats/podium-significance.h"

#include <math.h>

/* The solvers that were run at all, on the instances that have a result from each of them. */
typedef struct
{
  int n_solvers;
  int n_rows;
  int *solvers;
  double *values;  /* one line an instance */
  double *columns; /* the same, one line a solver, best first */
  double *ranks;
  int *order;
  double *holm; /* for the pairs (0, 1), (0, 2), (1, 2), (0, 3)… of places in that order */
  PodiumWork *work;
} Contest;

static void
contest_clear (Contest *contest)
{
  g_free (contest->solvers);
  g_free (contest->values);
  g_free (contest->columns);
  g_free (contest->ranks);
  g_free (contest->order);
  g_free (contest->holm);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contest, contest_clear)

static int
get_pair (int better, int worse)
{
  return worse * (worse - 1) / 2 + better;
}

static void
gather (Contest *contest, const PodiumSample *sample)
{
  const double *matrix =
      podium_scenario_is_relative (sample->scenario) ? sample->gaps : sample->costs;
  gsize n_cells = (gsize) sample->n_rows * sample->n_solvers;

  contest->solvers = g_new (int, sample->n_solvers);
  contest->values = g_new (double, n_cells);
  contest->columns = g_new (double, n_cells);
  contest->ranks = g_new (double, sample->n_solvers);
  contest->order = g_new (int, sample->n_solvers);
  contest->holm = g_new (double, get_pair (0, sample->n_solvers));
  for (int solver = 0; solver < sample->n_solvers; solver++)
    if (!isnan (podium_sample_get_mean (sample, matrix, solver)))
      contest->solvers[contest->n_solvers++] = solver;
  for (int i = 0; i < sample->n_rows; i++)
    {
      double *line = contest->values + (gsize) contest->n_rows * contest->n_solvers;
      gboolean complete = TRUE;

      for (int k = 0; k < contest->n_solvers; k++)
        {
          line[k] = matrix[(gsize) i * sample->n_solvers + contest->solvers[k]];
          complete &= !isnan (line[k]);
        }
      contest->n_rows += complete;
    }
}

static void
test_against_better (int worse, gpointer user_data)
{
  const Contest *contest = user_data;
  gsize n_rows = contest->n_rows;

  for (int better = 0; better < worse; better++)
    contest->holm[get_pair (better, worse)] =
        podium_signed_rank_test (contest->columns + better * n_rows,
                                 contest->columns + worse * n_rows, contest->n_rows,
                                 PODIUM_TEST_AUTOMATIC)
            .p;
}

static void
test_pairs (Contest *contest)
{
  podium_sort_order (contest->ranks, contest->n_solvers, contest->order);
  for (int place = 0; place < contest->n_solvers; place++)
    for (int i = 0; i < contest->n_rows; i++)
      contest->columns[(gsize) place * contest->n_rows + i] =
          contest->values[(gsize) i * contest->n_solvers + contest->order[place]];
  podium_work_for_each (contest->work, contest->n_solvers, test_against_better, contest);
  if (podium_work_check (contest->work, NULL))
    podium_holm (contest->holm, get_pair (0, contest->n_solvers), contest->holm);
}

/* The last place such that no two from @first to it differ. */
static int
find_reach (const Contest *contest, int first, double alpha)
{
  for (int worse = first + 1; worse < contest->n_solvers; worse++)
    for (int better = first; better < worse; better++)
      if (contest->holm[get_pair (better, worse)] < alpha)
        return worse - 1;
  return contest->n_solvers - 1;
}

static void
state (
    const char *best, PodiumFriedman friedman, int n_beaten, double alpha, PodiumExhibit *exhibit)
{
  PodiumNumber number = podium_number_p (isnan (friedman.p) ? 1 : friedman.p);
  g_autofree char *p = *number.text == '<' ? g_strconcat ("< ", number.text + 1, NULL)
                                           : g_strconcat ("= ", number.text, NULL);

  if (friedman.p < alpha)
    podium_exhibit_set_finding (
        exhibit,
        ngettext ("The solvers differ (Friedman’s test, p %s); %s has the best mean rank, and "
                  "differs significantly from %d other solver.",
                  "The solvers differ (Friedman’s test, p %s); %s has the best mean rank, and "
                  "differs significantly from %d other solvers.",
                  n_beaten),
        p, best, n_beaten);
  else
    podium_exhibit_set_finding (
        exhibit, _ ("Friedman’s test finds no significant difference between the solvers (p %s)."),
        p);
  podium_exhibit_add_note (exhibit,
                           ngettext ("χ² is %s on %d instance with a result from every solver.",
                                     "χ² is %s on %d instances with a result from every solver.",
                                     friedman.n),
                           podium_number_brief (friedman.chi_square).text, friedman.n);
  podium_exhibit_add_note (
      exhibit,
      _ ("A thick bar joins solvers that Wilcoxon’s signed-rank test, with Holm’s "
         "correction, does not tell apart at the %s level."),
      podium_number_rate (alpha).text);
}

static void
build (const PodiumSubject *subject, PodiumExhibit *exhibit)
{
  g_autoptr (PodiumSample) sample = podium_sample_new (subject);
  double alpha = podium_subject_get_number (subject, PODIUM_OPTION_ALPHA);
  g_auto (Contest) contest = { .work = subject->work };
  char **names = subject->scenario->solvers;
  PodiumFriedman friedman;
  int n_beaten = 0;

  gather (&contest, sample);
  podium_table_add_text_column (exhibit->table, _ ("Solver"));
  podium_table_add_column (exhibit->table, NULL, _ ("Mean rank"), PODIUM_FORMAT_FIXED, 3);
  podium_table_add_column (exhibit->table, NULL, _ ("p against the first (Holm)"), PODIUM_FORMAT_P,
                           0);
  if (contest.n_rows < 2 || contest.n_solvers < 2)
    {
      podium_exhibit_set_finding (
          exhibit, _ ("The test needs at least two instances with a result from every solver."));
      return;
    }
  friedman =
      podium_friedman_test (contest.values, contest.n_rows, contest.n_solvers, contest.ranks);
  test_pairs (&contest);
  exhibit->figure = PODIUM_FIGURE (podium_rank_diagram_new ());
  for (int place = 0; place < contest.n_solvers && podium_work_check (subject->work, NULL); place++)
    {
      const char *name = names[contest.solvers[contest.order[place]]];
      double rank = contest.ranks[contest.order[place]];
      double p = place > 0 ? contest.holm[get_pair (0, place)] : (double) NAN;

      /* Pairs are only told apart once the test over all solvers has found a difference. */
      podium_rank_diagram_add (PODIUM_RANK_DIAGRAM (exhibit->figure), name, rank,
                               find_reach (&contest, place, friedman.p < alpha ? alpha : 0));
      podium_table_add_line (exhibit->table, -1);
      podium_table_add_text (exhibit->table, name);
      podium_table_add_number (exhibit->table, rank);
      podium_table_add_number (exhibit->table, p)->strong = p < alpha;
      n_beaten += p < alpha;
    }
  state (names[contest.solvers[contest.order[0]]], friedman, n_beaten, alpha, exhibit);
}

const PodiumViewKind podium_critical_difference_view = {
  .id = "critical-difference",
  .title = N_ ("Critical Difference"),
  .summary = N_ ("The solvers’ mean ranks, and which differences are significant"),
  .section = PODIUM_SECTION_SOLVERS,
  .options = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET) | PODIUM_WITH (ALPHA),
  .exported = PODIUM_WITH (SET) | PODIUM_WITH (BUDGET),
  .suits = podium_subject_has_rivals,
  .build = build,
};
