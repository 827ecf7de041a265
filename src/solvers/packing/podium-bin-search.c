#include "base/podium-random.h"
#include "solvers/packing/podium-bin-bound.h"
#include "solvers/packing/podium-fit.h"
#include "solvers/packing/podium-least-slack.h"
#include "solvers/packing/podium-pattern-bound.h"
#include "solvers/packing/podium-repacking.h"
#include "solvers/podium-solver.h"

#include <glib/gi18n.h>

/* An iteration offers trades to this many bins, or ends early with a bin saved. */
#define VISITS_PER_ITERATION 1000
#define DEFAULT_ITERATIONS 2000
#define MIN_PATIENCE 100

G_DECLARE_FINAL_TYPE (PodiumBinSearch, podium_bin_search, PODIUM, BIN_SEARCH, PodiumSolver)

struct _PodiumBinSearch
{
  PodiumSolver parent_instance;
};

G_DEFINE_FINAL_TYPE (PodiumBinSearch, podium_bin_search, PODIUM_TYPE_SOLVER)

typedef enum
{
  START_BETTER, /* of the two greedy packings */
  START_WORSE,
  START_DEALT,
} Start;

/* How one descent goes about it. No single way suits all families. */
typedef struct
{
  Start start;
  gboolean by_share;
  gboolean favours_long;
} Tactic;

static const Tactic tactics[] = {
  { START_BETTER, .favours_long = TRUE },
  { START_DEALT, .favours_long = TRUE },
  { START_WORSE, .by_share = TRUE },
  { START_BETTER, .favours_long = TRUE },
  { START_BETTER, .by_share = TRUE, .favours_long = TRUE },
  { START_BETTER, .favours_long = TRUE },
  { START_WORSE },
};

typedef struct
{
  const PodiumPacking *packing;
  PodiumRequest *request;
  PodiumBudget budget;
  gint64 iterations;
  int bound;
  int *best; /* the bin of each item */
  int n_best;
  double *values; /* of each item, in trades */
  double *shares; /* of each type, from the pattern programme; may be NULL */
} Search;

static gboolean
goes_on (const Search *search)
{
  return search->n_best > search->bound
         && podium_budget_get_used (&search->budget, search->iterations) < 1;
}

static void
report_best (Search *search)
{
  g_autoptr (PodiumSolution) solution = NULL;

  if (!podium_request_wants_report (search->request))
    return;
  solution = podium_solution_new_from_bins (search->best, search->packing->n_items, search->n_best);
  search->request->improved (solution, search->n_best, search->request->user_data);
}

static void
keep_if_better (Search *search, const int *bin_of_item, int n_bins)
{
  if (n_bins >= search->n_best)
    return;
  memcpy (search->best, bin_of_item, search->packing->n_items * sizeof (int));
  search->n_best = n_bins;
  report_best (search);
}

/* Removes bins from @start until it has tried one for @patience iterations. */
static void
descend (Search *search, const int *start, int n_bins, gboolean favours_long, gint64 patience)
{
  guint64 seed = podium_seed_mix (search->request->seed, search->iterations);
  g_autoptr (PodiumRepacking) repacking =
      podium_repacking_new (search->packing, start, n_bins, search->values, favours_long, seed);

  for (gint64 tries = 0; tries < patience && goes_on (search); search->iterations++)
    {
      if (tries++ == 0)
        podium_repacking_remove_bin (repacking);
      if (!podium_repacking_trade (repacking, VISITS_PER_ITERATION))
        continue;
      tries = 0;
      if (podium_repacking_count_bins (repacking) < search->n_best)
        {
          search->n_best = podium_repacking_count_bins (repacking);
          podium_repacking_export (repacking, search->best);
          report_best (search);
        }
    }
}

/* An item's value is its weight, or its share of a bin by the pattern programme, which knows what
 * is hard to place. */
static void
set_values (Search *search, const PodiumItemTypes *types, gboolean by_share)
{
  const PodiumPacking *packing = search->packing;

  for (int item = 0; item < packing->n_items; item++)
    search->values[item] =
        by_share && search->shares != NULL
            ? search->shares[types->type_of_item[item]] * (double) packing->capacity
            : (double) packing->weights[item];
}

/* Deals the items, longest first, to and fro over @n_bins bins, so that each gets a like mix.
 * Greedy packings of similar items leave the shortest for the end, where they fill no gaps. Returns
 * the number of bins, with those for the items that did not fit. */
static int
deal (const PodiumPacking *packing, int n_bins, int *bin_of_item)
{
  g_autofree int *order = podium_packing_sort_decreasing (packing);
  g_autofree gint64 *loads = g_new0 (gint64, packing->n_items + 1);
  int last = n_bins;

  for (int i = 0; i < packing->n_items; i++)
    {
      gint64 weight = packing->weights[order[i]];
      int bin = i / n_bins % 2 == 0 ? i % n_bins : n_bins - 1 - i % n_bins;

      if (loads[bin] + weight > packing->capacity)
        bin = loads[last] + weight > packing->capacity ? ++last : last;
      loads[bin] += weight;
      bin_of_item[order[i]] = bin;
    }
  return last + (loads[last] > 0);
}

/* The tactics take turns, with more patience each round. The dearer bound is computed only if the
 * first descent does not reach the cheap one. */
static void
improve (Search *search, const PodiumItemTypes *types)
{
  int n_items = search->packing->n_items;
  g_autofree int *first_fit = g_memdup2 (search->best, n_items * sizeof (int));
  g_autofree int *least_slack = g_new (int, n_items);
  g_autofree int *dealt = g_new (int, n_items);
  int n_first_fit = search->n_best;
  int n_least_slack = podium_least_slack_pack (search->packing, types, least_slack);
  gboolean slack_leads = n_least_slack <= n_first_fit;

  keep_if_better (search, least_slack, n_least_slack);
  for (gint64 turn = 0; goes_on (search); turn++)
    {
      const Tactic *tactic = &tactics[turn % G_N_ELEMENTS (tactics)];
      gboolean from_slack = slack_leads == (tactic->start == START_BETTER);
      const int *start = from_slack ? least_slack : first_fit;
      int n_bins = from_slack ? n_least_slack : n_first_fit;
      gint64 round = 1 + turn / (gint64) G_N_ELEMENTS (tactics);

      if (tactic->start == START_DEALT)
        {
          start = dealt;
          n_bins = deal (search->packing, search->n_best - 1, dealt);
          keep_if_better (search, start, n_bins);
        }
      set_values (search, types, tactic->by_share);
      descend (search, start, n_bins, tactic->favours_long,
               (MIN_PATIENCE + search->n_best) * round);
      if (turn == 0 && goes_on (search))
        search->bound =
            podium_pattern_bound_find (types, search->packing->capacity, search->bound,
                                       search->n_best, &search->budget, &search->shares);
    }
}

static gboolean
podium_bin_search_solve (PodiumSolver *self,
                         PodiumInstance *instance,
                         PodiumRequest *request,
                         PodiumOutcome *outcome,
                         GError **error)
{
  const PodiumPacking *packing =
      podium_packing_instance_get_data (PODIUM_PACKING_INSTANCE (instance));
  g_auto (PodiumItemTypes) types = podium_item_types_find (packing);
  g_autofree int *best = g_new (int, packing->n_items);
  g_autofree double *values = g_new (double, packing->n_items);
  Search search = { packing, request, request->budget, .best = best, .values = values };

  if (search.budget.seconds <= 0 && search.budget.iterations <= 0)
    search.budget.iterations = DEFAULT_ITERATIONS;
  search.bound = podium_bin_bound_find (&types, packing->capacity);
  search.n_best = podium_fit_pack_decreasing (packing, PODIUM_FIT_FIRST, best);
  report_best (&search);
  if (goes_on (&search))
    improve (&search, &types);
  outcome->solution = podium_solution_new_from_bins (best, packing->n_items, search.n_best);
  outcome->lower_bound = search.bound;
  g_free (search.shares);
  return TRUE;
}

static void
podium_bin_search_class_init (PodiumBinSearchClass *klass)
{
  PodiumSolverClass *solver_class = PODIUM_SOLVER_CLASS (klass);

  solver_class->problems = "bpp";
  solver_class->anytime = TRUE;
  solver_class->solve = podium_bin_search_solve;
  podium_component_class_describe (
      klass, "bin-search", N_ ("Bin-removing search"),
      N_ ("Empties one bin after another, and stops when a lower bound proves the optimum"));
}

static void
podium_bin_search_init (PodiumBinSearch *self)
{
}
