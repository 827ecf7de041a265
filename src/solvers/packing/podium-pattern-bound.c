#include "solvers/packing/podium-pattern-bound.h"

#include <math.h>

/* The programme covers the demand for each type with the fewest bins, each filled by a pattern, in
 * any fractions. The revised simplex method solves it, and a knapsack finds each entering pattern.
 * Any prices at all give a bound, so rounding errors in the simplex cannot make it wrong. */

/* Larger capacities are scaled to this, with weights rounded down, which can only lower the bound.
 */
#define MAX_CAPACITY 1000
#define MAX_TYPES 256
#define MAX_PIVOTS 3000
#define EPSILON 1e-9
#define SOLVED_WITHIN 1e-6

typedef struct
{
  int capacity;
  int n_types;
  int weights[MAX_TYPES];
  double demands[MAX_TYPES];
  double inverse[MAX_TYPES][MAX_TYPES]; /* of the basis: a row for each of its patterns */
  double uses[MAX_TYPES];               /* of each pattern of the basis */
  double prices[MAX_TYPES];
  double worth[MAX_CAPACITY + 1]; /* the most that so much room can hold */
  int last_type[MAX_CAPACITY + 1];
} Programme;

static gboolean
gather_types (Programme *self, const PodiumItemTypes *types, gint64 capacity)
{
  self->capacity = (int) MIN (capacity, MAX_CAPACITY);
  for (int type = 0; type < types->n_types; type++)
    {
      int weight = (int) (types->weights[type] * self->capacity / capacity);

      if (weight == 0)
        continue;
      if (self->n_types == 0 || self->weights[self->n_types - 1] != weight)
        {
          if (self->n_types == MAX_TYPES)
            return FALSE;
          self->weights[self->n_types++] = weight;
        }
      self->demands[self->n_types - 1] += types->counts[type];
    }
  return TRUE;
}

/* Each type starts with bins of its own. Slightly uneven demands keep the pivots from cycling. */
static void
start_basis (Programme *self)
{
  for (int type = 0; type < self->n_types; type++)
    {
      int copies = self->capacity / self->weights[type];

      self->inverse[type][type] = self->prices[type] = 1.0 / copies;
      self->uses[type] = (self->demands[type] + 1e-7 * sqrt (type + 2)) / copies;
    }
}

/* Returns the price of the dearest pattern. */
static double
solve_knapsack (Programme *self)
{
  for (int room = 0; room <= self->capacity; room++)
    {
      self->worth[room] = 0;
      self->last_type[room] = -1;
    }
  for (int type = 0; type < self->n_types; type++)
    {
      int weight = self->weights[type];
      double price = self->prices[type];

      if (price <= self->worth[weight])
        continue;
      for (int room = weight; room <= self->capacity; room++)
        if (self->worth[room - weight] + price > self->worth[room])
          {
            self->worth[room] = self->worth[room - weight] + price;
            self->last_type[room] = type;
          }
    }
  return self->worth[self->capacity];
}

/* Brings the dearest pattern into the basis. FALSE if rounding errors leave no pattern to leave. */
static gboolean
pivot (Programme *self)
{
  double column[MAX_TYPES] = { 0 };
  double *leaving_row;
  int leaving = -1;
  int n = self->n_types;

  for (int room = self->capacity; self->last_type[room] >= 0;
       room -= self->weights[self->last_type[room]])
    for (int row = 0; row < n; row++)
      column[row] += self->inverse[row][self->last_type[room]];
  for (int row = 0; row < n; row++)
    if (column[row] > EPSILON
        && (leaving < 0 || self->uses[row] * column[leaving] < self->uses[leaving] * column[row]))
      leaving = row;
  if (leaving < 0)
    return FALSE;

  leaving_row = self->inverse[leaving];
  self->uses[leaving] /= column[leaving];
  for (int type = 0; type < n; type++)
    {
      leaving_row[type] /= column[leaving];
      self->prices[type] -= (self->worth[self->capacity] - 1) * leaving_row[type];
    }
  for (int row = 0; row < n; row++)
    if (row != leaving && column[row] != 0)
      {
        self->uses[row] -= column[row] * self->uses[leaving];
        for (int type = 0; type < n; type++)
          self->inverse[row][type] -= column[row] * leaving_row[type];
      }
  return TRUE;
}

static double *
dup_shares (const Programme *self, const PodiumItemTypes *types, gint64 capacity)
{
  double *shares = g_new (double, types->n_types);

  for (int type = 0; type < types->n_types; type++)
    shares[type] = self->worth[types->weights[type] * self->capacity / capacity];
  return shares;
}

int
podium_pattern_bound_find (const PodiumItemTypes *types,
                           gint64 capacity,
                           int known,
                           int wanted,
                           const PodiumBudget *budget,
                           double **shares)
{
  g_autofree Programme *self = g_new0 (Programme, 1);

  *shares = NULL;
  if (!gather_types (self, types, capacity))
    return known;
  start_basis (self);
  for (int step = 0; step < MAX_PIVOTS && known < wanted && podium_budget_get_used (budget, 0) < 1;
       step++)
    {
      double dearest = solve_knapsack (self);
      double total = 0;
      double bound;

      for (int type = 0; type < self->n_types; type++)
        total += self->demands[type] * self->prices[type];
      /* No bin holds more than the dearest pattern (Farley, 1990). */
      bound = ceil (total / fmax (dearest, 1) * (1 - EPSILON));
      known = (int) fmax (known, bound);
      if (dearest <= 1 + SOLVED_WITHIN)
        *shares = dup_shares (self, types, capacity);
      if (*shares != NULL || !pivot (self))
        break;
    }
  return known;
}
