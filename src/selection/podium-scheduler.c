#include "selection/podium-scheduler.h"

#include "selection/podium-judge.h"

#define N_OPENING_SLICES 3
#define OPENING_SHARE 0.01
#define N_MIDDLE_SLICES 3
#define N_FINALISTS 4

/* Rescues are too rare to count reliably, so an opening slice may cost this share of the avoidable
 * penalties in training. */
#define INSURANCE 0.05

/* Failures that are taken as both foreseen and met, so that a few real ones decide little. */
#define PRIOR_FAILURES 2

/* What a further slice must save on average, in cutoffs; less is taken for chance. */
#define LEAST_SAVING 0.1

G_STATIC_ASSERT (N_OPENING_SLICES + N_MIDDLE_SLICES < PODIUM_MAX_SLICES);

/* The lengths of a middle slice, as shares of the time that is left. */
static const double slice_shares[] = { 1 / 32.0, 1 / 16.0, 1 / 8.0, 1 / 4.0, 3 / 8.0, 1 / 2.0 };

struct _PodiumScheduler
{
  const PodiumMatrix *times;
  int n_copies;
  double cutoff;
  PodiumSchedule opening;
  guint8 *is_open; /* by line: some solver finishes it, but not in the opening */
  int *picks;      /* by row: the solver of its rehearsal, or -1 */
  double *risks;   /* by row: the share of its neighbours on which that solver fails */
  double wariness; /* how much such a neighbour counts */
};

/* An instance that the schedule so far does not solve. */
typedef struct
{
  const double *times;
  double weight;
} Case;

typedef struct
{
  const PodiumScheduler *scheduler;
  Case *cases;
  int n_cases;
  int finalists[N_FINALISTS];
  double seconds_left;
} Planning;

/* A slice, and then one solver for the rest of the time. */
typedef struct
{
  PodiumSlice slice;
  int last_solver;
  double cost;
} Ending;

typedef struct
{
  double cost;
  double penalties; /* the part of it that another solver would have avoided */
} Price;

/* A solver starts afresh in each slice, so an earlier slice of the same one joins the new one. */
static void
append_slice (PodiumSchedule *schedule, PodiumSlice slice)
{
  int n_kept = 0;

  for (int i = 0; i < schedule->n_slices; i++)
    if (schedule->slices[i].solver == slice.solver)
      slice.seconds += schedule->slices[i].seconds;
    else
      schedule->slices[n_kept++] = schedule->slices[i];
  schedule->slices[n_kept] = slice;
  schedule->n_slices = n_kept + 1;
}

/* What the rows with a pick cost in all, if @opening comes before it. */
static Price
price_opening (const PodiumScheduler *self, const PodiumSchedule *opening)
{
  PodiumSlice last = { .seconds = self->cutoff * (1 - OPENING_SHARE * opening->n_slices) };
  Price price = { 0 };

  for (int line = 0; line < self->times->n_rows; line++)
    {
      PodiumSchedule schedule = *opening;
      double cost;

      last.solver = self->picks[line / self->n_copies];
      if (last.solver < 0)
        continue;
      append_slice (&schedule, last);
      cost = podium_schedule_get_cost (&schedule, podium_matrix_row (self->times, line),
                                       self->cutoff, 0);
      price.cost += cost;
      price.penalties += self->is_open[line] && cost > self->cutoff ? cost : 0;
    }
  return price;
}

/* Adds, among the slices that pay, the one that solves most of the open lines. Where timeouts are
 * rare, a slice would only delay the right solver, or take its place. */
static void
extend_opening (PodiumScheduler *self)
{
  const PodiumMatrix *times = self->times;
  double seconds = OPENING_SHARE * self->cutoff;
  Price before = price_opening (self, &self->opening);
  double bearable = before.cost + INSURANCE * before.penalties;
  int most_solved = 0, chosen = -1;

  for (int solver = 0; solver < times->n_columns; solver++)
    {
      PodiumSchedule longer = self->opening;
      int n_solved = 0;

      for (int i = 0; i < times->n_rows; i++)
        n_solved += self->is_open[i] && podium_matrix_row (times, i)[solver] <= seconds;
      longer.slices[longer.n_slices++] = (PodiumSlice){ solver, seconds };
      if (n_solved > most_solved && price_opening (self, &longer).cost < bearable)
        {
          most_solved = n_solved;
          chosen = solver;
        }
    }
  if (chosen < 0)
    return;
  for (int i = 0; i < times->n_rows; i++)
    self->is_open[i] &= podium_matrix_row (times, i)[chosen] > seconds;
  self->opening.slices[self->opening.n_slices++] = (PodiumSlice){ chosen, seconds };
}

PodiumScheduler *
podium_scheduler_new (const PodiumMatrix *times, int n_copies, double cutoff)
{
  PodiumScheduler *self = g_new0 (PodiumScheduler, 1);

  self->times = times;
  self->n_copies = n_copies;
  self->cutoff = cutoff;
  self->is_open = g_new0 (guint8, times->n_rows);
  self->picks = g_new (int, times->n_rows / n_copies);
  self->risks = g_new0 (double, times->n_rows / n_copies);
  for (int i = 0; i < times->n_rows; i++)
    for (int j = 0; j < times->n_columns; j++)
      self->is_open[i] |= podium_matrix_row (times, i)[j] <= cutoff;
  for (int row = 0; row < times->n_rows / n_copies; row++)
    self->picks[row] = -1;
  return self;
}

void
podium_scheduler_free (PodiumScheduler *self)
{
  g_free (self->is_open);
  g_free (self->picks);
  g_free (self->risks);
  g_free (self);
}

static gboolean
fails (const PodiumScheduler *self, int line, int solver)
{
  return podium_matrix_row (self->times, line)[solver] > self->cutoff;
}

void
podium_scheduler_rehearse (PodiumScheduler *self,
                           int row,
                           int pick,
                           const PodiumNeighbourhood *neighbourhood)
{
  double failed = 0, total = 0;

  for (int i = 0; neighbourhood != NULL && i < neighbourhood->count; i++)
    {
      int line = neighbourhood->examples[i] * self->n_copies;
      double weight = self->is_open[line] ? neighbourhood->weights[i] : 0;

      failed += fails (self, line, pick) ? weight : 0;
      total += weight;
    }
  self->picks[row] = pick;
  self->risks[row] = total > 0 ? failed / total : 0;
}

/* Where features tell much, a wide neighbourhood foresees far more failures than occur, and would
 * spend most of the time guarding against them. */
void
podium_scheduler_prepare (PodiumScheduler *self)
{
  double foreseen = PRIOR_FAILURES, met = PRIOR_FAILURES;

  for (int row = 0; row < self->times->n_rows / self->n_copies; row++)
    if (self->picks[row] >= 0 && self->is_open[row * self->n_copies])
      {
        foreseen += self->risks[row];
        met += fails (self, row * self->n_copies, self->picks[row]);
      }
  self->wariness = MIN (1, met / foreseen);
  for (int i = 0; i < N_OPENING_SLICES; i++)
    extend_opening (self);
}

/* The weighted cost of @slice followed by each finalist. */
static void
price_endings (const Planning *planning, PodiumSlice slice, double costs[N_FINALISTS])
{
  double penalty = PODIUM_TIMEOUT_PENALTY * planning->scheduler->cutoff;
  double sums[N_FINALISTS] = { 0 }, solved = 0;

  for (const Case *open = planning->cases; open < planning->cases + planning->n_cases; open++)
    if (open->times[slice.solver] <= slice.seconds)
      solved += open->weight * open->times[slice.solver];
    else
      for (int k = 0; k < N_FINALISTS; k++)
        {
          double end = slice.seconds + open->times[planning->finalists[k]];

          sums[k] += open->weight * (end <= planning->seconds_left ? end : penalty);
        }
  for (int k = 0; k < N_FINALISTS; k++)
    costs[k] = solved + sums[k];
}

/* The best ending that costs less than @best, or else that one. */
static Ending
improve_ending (const Planning *planning, Ending best)
{
  for (int solver = 0; solver < planning->scheduler->times->n_columns; solver++)
    for (guint i = 0; i < G_N_ELEMENTS (slice_shares); i++)
      {
        PodiumSlice slice = { solver, slice_shares[i] * planning->seconds_left };
        double costs[N_FINALISTS];

        price_endings (planning, slice, costs);
        for (int k = 0; k < N_FINALISTS; k++)
          if (planning->finalists[k] != solver && costs[k] < best.cost)
            best = (Ending){ slice, planning->finalists[k], costs[k] };
      }
  return best;
}

static double
price_last_solver (const Planning *planning, int solver)
{
  double penalty = PODIUM_TIMEOUT_PENALTY * planning->scheduler->cutoff;
  double cost = 0;

  for (const Case *open = planning->cases; open < planning->cases + planning->n_cases; open++)
    cost += open->weight
            * (open->times[solver] <= planning->seconds_left ? open->times[solver] : penalty);
  return cost;
}

static void
spend (Planning *planning, PodiumSlice slice)
{
  int n_open = 0;

  for (int i = 0; i < planning->n_cases; i++)
    if (planning->cases[i].times[slice.solver] > slice.seconds)
      planning->cases[n_open++] = planning->cases[i];
  planning->n_cases = n_open;
  planning->seconds_left -= slice.seconds;
}

/* Returns their total weight. */
static double
list_cases (Planning *planning, const PodiumNeighbourhood *neighbourhood, int pick)
{
  const PodiumScheduler *self = planning->scheduler;
  double total = 0;

  for (int i = 0; i < neighbourhood->count; i++)
    for (int copy = 0; copy < self->n_copies; copy++)
      {
        int line = neighbourhood->examples[i] * self->n_copies + copy;
        double weight = neighbourhood->weights[i] * (fails (self, line, pick) ? self->wariness : 1);

        if (!self->is_open[line])
          continue;
        planning->cases[planning->n_cases++] =
            (Case){ podium_matrix_row (self->times, line), weight };
        total += weight;
      }
  return total;
}

PodiumSchedule
podium_scheduler_plan (const PodiumScheduler *self,
                       const PodiumNeighbourhood *neighbourhood,
                       const int *ranking)
{
  g_autofree Case *cases = g_new (Case, (gsize) neighbourhood->count * self->n_copies + 1);
  Planning planning = { .scheduler = self, .cases = cases, .seconds_left = self->cutoff };
  double least_saving =
      LEAST_SAVING * self->cutoff * list_cases (&planning, neighbourhood, ranking[0]);
  PodiumSchedule schedule = { 0 };
  int last_solver = ranking[0];

  for (int k = 0; k < N_FINALISTS; k++)
    planning.finalists[k] = ranking[MIN (k, self->times->n_columns - 1)];
  for (int i = 0; i < self->opening.n_slices; i++)
    {
      append_slice (&schedule, self->opening.slices[i]);
      planning.seconds_left -= self->opening.slices[i].seconds;
    }
  for (int i = 0; i < N_MIDDLE_SLICES; i++)
    {
      Ending plain = { .cost = price_last_solver (&planning, last_solver) - least_saving };
      Ending ending = plain.cost > 0 ? improve_ending (&planning, plain) : plain;

      if (ending.slice.seconds == 0)
        break;
      append_slice (&schedule, ending.slice);
      spend (&planning, ending.slice);
      last_solver = ending.last_solver;
    }
  append_slice (&schedule, (PodiumSlice){ last_solver, planning.seconds_left });
  return schedule;
}
