#include "solvers/routing/hgs/podium-population.h"

#define N_ELITE 4
#define N_CLOSEST 5
#define GROWTH 2.6

typedef struct
{
  PodiumIndividual *individual;
  int *differences; /* from each other member */
  double cost;
  int diversity;
  gboolean is_clone;
  double unfitness;
} Member;

typedef struct
{
  Member *members;
  int count;
  gboolean is_rated;
} Kind;

struct _PodiumPopulation
{
  int n_nodes;
  int size;
  int max_size;
  const PodiumPenalties *penalties;
  Kind kinds[2]; /* the infeasible, then the feasible */
};

PodiumIndividual *
podium_individual_new (const PodiumDraft *draft)
{
  const PodiumRouteModel *model = draft->model;
  PodiumIndividual *self = g_new0 (PodiumIndividual, 1);

  self->solution = podium_draft_to_solution (draft);
  self->links = g_new (PodiumLinks, model->n_nodes);
  for (int customer = 1; customer < model->n_nodes; customer++)
    self->links[customer] =
        (PodiumLinks){ { draft->visits[customer].previous, draft->visits[customer].next } };
  for (int route = 0; route < draft->n_routes; route++)
    {
      const PodiumSpan *span = &draft->routes[route].tails[0];

      self->distance += span->distance;
      self->excess_load += MAX (span->load - model->capacity, 0);
      self->excess_time += podium_span_get_excess_time (model, span);
    }
  return self;
}

void
podium_individual_free (PodiumIndividual *self)
{
  podium_solution_unref (self->solution);
  g_free (self->links);
  g_free (self);
}

PodiumPopulation *
podium_population_new (int n_nodes, int size, const PodiumPenalties *penalties)
{
  PodiumPopulation *self = g_new (PodiumPopulation, 1);

  *self = (PodiumPopulation){ n_nodes, size, (int) (GROWTH * size), penalties };
  for (guint i = 0; i < G_N_ELEMENTS (self->kinds); i++)
    self->kinds[i].members = g_new (Member, self->max_size);
  return self;
}

static void
remove_member (Kind *kind, int index)
{
  podium_individual_free (kind->members[index].individual);
  g_free (kind->members[index].differences);
  kind->members[index] = kind->members[--kind->count];
  for (int i = 0; i < kind->count; i++)
    kind->members[i].differences[index] = kind->members[i].differences[kind->count];
}

void
podium_population_free (PodiumPopulation *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (self->kinds); i++)
    {
      while (self->kinds[i].count > 0)
        remove_member (&self->kinds[i], 0);
      g_free (self->kinds[i].members);
    }
  g_free (self);
}

static int
count_broken_pairs (const PodiumLinks *a, const PodiumLinks *b, int n_nodes)
{
  int count = 0;

  for (int customer = 1; customer < n_nodes; customer++)
    count += !podium_links_contain (b[customer], a[customer].to[0])
             + !podium_links_contain (b[customer], a[customer].to[1]);
  return count;
}

static void
measure_diversity (Kind *kind, int index)
{
  Member *member = &kind->members[index];
  int closest[N_CLOSEST];

  for (int i = 0; i < N_CLOSEST; i++)
    closest[i] = G_MAXINT / N_CLOSEST;
  for (int other = 0; other < kind->count; other++)
    {
      int difference = other == index ? G_MAXINT : member->differences[other];

      for (int i = 0; i < N_CLOSEST; i++)
        {
          int larger = MAX (difference, closest[i]);

          closest[i] = MIN (difference, closest[i]);
          difference = larger;
        }
    }
  member->is_clone = closest[0] == 0;
  member->diversity = 0;
  for (int i = 0; i < N_CLOSEST; i++)
    member->diversity += closest[i];
}

static void
rate (const PodiumPopulation *self, Kind *kind)
{
  Member *end = kind->members + kind->count;
  double diversity_weight = MAX (1 - (double) N_ELITE / kind->count, 0);

  for (Member *member = kind->members; member < end; member++)
    {
      member->cost = (double) member->individual->distance
                     + self->penalties->load * (double) member->individual->excess_load
                     + self->penalties->time * (double) member->individual->excess_time;
      measure_diversity (kind, member - kind->members);
    }
  for (Member *member = kind->members; member < end; member++)
    {
      int n_cheaper = 0, n_more_diverse = 0;

      for (const Member *other = kind->members; other < end; other++)
        {
          n_cheaper += other->cost < member->cost;
          n_more_diverse += other->diversity > member->diversity;
        }
      member->unfitness = (n_cheaper + diversity_weight * n_more_diverse) / kind->count;
    }
  kind->is_rated = TRUE;
}

/* Clones go first. */
static void
remove_least_fit (const PodiumPopulation *self, Kind *kind)
{
  const Member *worst = kind->members;

  rate (self, kind);
  for (const Member *member = worst; member < kind->members + kind->count; member++)
    if (member->is_clone != worst->is_clone ? member->is_clone
                                            : member->unfitness > worst->unfitness)
      worst = member;
  remove_member (kind, worst - kind->members);
}

void
podium_population_add_take (PodiumPopulation *self, PodiumIndividual *individual)
{
  Kind *kind = &self->kinds[podium_individual_is_feasible (individual)];
  Member member = { individual, g_new0 (int, self->max_size) };

  for (int i = 0; i < kind->count; i++)
    member.differences[i] = kind->members[i].differences[kind->count] =
        count_broken_pairs (individual->links, kind->members[i].individual->links, self->n_nodes);
  kind->members[kind->count++] = member;
  if (kind->count >= (int) (GROWTH * self->size))
    while (kind->count > self->size)
      remove_least_fit (self, kind);
  kind->is_rated = FALSE;
}

void
podium_population_shrink (PodiumPopulation *self, int size)
{
  self->size = MIN (self->size, size);
}

static const Member *
draw_member (PodiumPopulation *self, PodiumRandom *random)
{
  int index = podium_random_below (random, self->kinds[0].count + self->kinds[1].count);
  Kind *kind = &self->kinds[index >= self->kinds[0].count];

  if (!kind->is_rated)
    rate (self, kind);
  return &kind->members[kind == self->kinds ? index : index - self->kinds[0].count];
}

const PodiumIndividual *
podium_population_select (PodiumPopulation *self, PodiumRandom *random)
{
  const Member *a = draw_member (self, random);
  const Member *b = draw_member (self, random);

  return a->unfitness <= b->unfitness ? a->individual : b->individual;
}
