#include "solvers/routing/hgs/podium-crossover.h"

#define MAX_DONATED 10
/* So many customers near one of them are inserted afresh, so that like parents give new children.
 */
#define MAX_MUTATED 10

typedef enum
{
  DONATED = 1 << 0,  /* in a route that comes from the donor */
  REPLACED = 1 << 1, /* in a route of the base that goes */
  MUTATED = 1 << 2,
} Mark;

typedef struct
{
  PodiumDraft *draft;
  const PodiumSolution *base;
  const PodiumSolution *donor;
  const PodiumNeighbourhood *neighbours;
  PodiumRandom *random;
  guint8 *marks;
  int *customers; /* room for all */
} Crossing;

static void
mark_route (Crossing *self, const PodiumSolution *solution, int route, Mark mark)
{
  for (int i = solution->starts[route]; i < solution->starts[route + 1]; i++)
    self->marks[solution->members[i]] |= mark;
}

static int
count_marked (const Crossing *self, const PodiumSolution *solution, int route, Mark marks)
{
  int count = 0;

  for (int i = solution->starts[route]; i < solution->starts[route + 1]; i++)
    count += (self->marks[solution->members[i]] & marks) != 0;
  return count;
}

/* Takes the routes that a random walk among neighbours meets, and returns their number. */
static int
choose_donated (Crossing *self, int customer)
{
  const PodiumSolution *donor = self->donor;
  int n_wanted =
      1 + podium_random_below (self->random, CLAMP (donor->n_groups / 2, 1, MAX_DONATED));
  int *route_of = self->customers;
  int n_donated = 0;

  for (int route = 0; route < donor->n_groups; route++)
    for (int i = donor->starts[route]; i < donor->starts[route + 1]; i++)
      route_of[donor->members[i]] = route;
  for (int step = 0; n_donated < n_wanted && step < 20 * n_wanted; step++)
    {
      if (!(self->marks[customer] & DONATED))
        {
          mark_route (self, donor, route_of[customer], DONATED);
          n_donated++;
        }
      customer = podium_neighbourhood_get_row (
                     self->neighbours,
                     customer)[podium_random_below (self->random, self->neighbours->width)]
                     .node;
    }
  return n_donated;
}

static void
choose_replaced (Crossing *self, int count)
{
  const PodiumSolution *base = self->base;
  int *balances = self->customers; /* a route's donated customers less its others */

  for (int route = 0; route < base->n_groups; route++)
    balances[route] = 2 * count_marked (self, base, route, DONATED)
                      - (base->starts[route + 1] - base->starts[route]);
  for (int i = 0; i < MIN (count, base->n_groups); i++)
    {
      int best = 0;

      for (int route = 1; route < base->n_groups; route++)
        if (balances[route] > balances[best])
          best = route;
      mark_route (self, base, best, REPLACED);
      balances[best] = G_MININT;
    }
}

/* Copies those customers of a route whose marks, among @mask, are @wanted. */
static void
copy_route (Crossing *self, const PodiumSolution *solution, int route, Mark mask, Mark wanted)
{
  int count = 0;

  for (int i = solution->starts[route]; i < solution->starts[route + 1]; i++)
    if ((self->marks[solution->members[i]] & mask) == wanted)
      self->customers[count++] = solution->members[i];
  if (count > 0)
    podium_draft_set_route (self->draft, podium_draft_find_spare (self->draft), self->customers,
                            count);
}

gint64
podium_exchange_routes (PodiumDraft *draft,
                        const PodiumSolution *base,
                        const PodiumSolution *donor,
                        const PodiumNeighbourhood *neighbours,
                        PodiumRandom *random)
{
  int n = draft->model->n_nodes;
  g_autofree guint8 *marks = g_new0 (guint8, n);
  g_autofree int *customers = g_new (int, n);
  Crossing self = { draft, base, donor, neighbours, random, marks, customers };
  int centre = 1 + podium_random_below (random, n - 1);
  int n_mutated = podium_random_below (random, 1 + MIN (MAX_MUTATED, neighbours->width));
  /* Which side keeps the customers that both would serve. */
  gboolean donor_keeps = podium_random_below (random, 2);
  Mark lost = donor_keeps ? MUTATED | DONATED : MUTATED;
  gint64 settled_at;

  choose_replaced (&self, choose_donated (&self, centre));
  for (int i = 0; i < n_mutated; i++)
    marks[podium_neighbourhood_get_row (neighbours, centre)[i].node] |= MUTATED;

  for (int route = 0; route < base->n_groups; route++)
    if (count_marked (&self, base, route, lost) == 0)
      copy_route (&self, base, route, REPLACED, 0);
  settled_at = draft->clock;
  for (int route = 0; route < base->n_groups; route++)
    if (count_marked (&self, base, route, lost) > 0)
      copy_route (&self, base, route, REPLACED | lost, 0);
  for (int route = 0; route < donor->n_groups; route++)
    copy_route (&self, donor, route, DONATED | MUTATED | (donor_keeps ? 0 : REPLACED),
                DONATED | (donor_keeps ? 0 : REPLACED));
  podium_draft_complete (draft, neighbours, random);
  return settled_at;
}
