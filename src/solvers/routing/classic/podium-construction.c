#include "solvers/routing/classic/podium-construction.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 100
#define N_NEIGHBOURS 16
/* Once time is up, a step looks at no more customers than this. */
#define N_HURRIED 16

typedef struct
{
  const PodiumRouteModel *model;
  PodiumNeighbourhood neighbours; /* only without a matrix */
  int *waiting;
  int *place; /* of each customer among those waiting, or PODIUM_NONE */
  int n_waiting;

  int node; /* where the vehicle is */
  int clock;
  gint64 load;
  gint64 length;

  int n_choices;
  int n_found;
  PodiumNeighbour found[MAX_CHOICES];
} Builder;

static inline gboolean
comes_before (PodiumNeighbour a, PodiumNeighbour b)
{
  return a.distance != b.distance ? a.distance < b.distance : a.node < b.node;
}

static gboolean
can_return_after (const Builder *self, PodiumNeighbour next)
{
  const PodiumRouteModel *model = self->model;
  const PodiumSite *site = &model->sites[next.node];
  int back = podium_distance (model, next.node, 0);

  return self->length + next.distance + site->service + back <= model->max_length
         && (!model->timed
             || podium_site_is_on_time (site, self->clock + next.distance, back,
                                        model->sites[0].due));
}

static inline void
consider (Builder *self, int node)
{
  const PodiumSite *site = &self->model->sites[node];
  PodiumNeighbour next = { node, 0 };
  int i = MIN (self->n_found, self->n_choices - 1);

  if (self->load + site->demand > self->model->capacity)
    return;
  next.distance = podium_distance (self->model, self->node, node);
  if ((self->n_found == self->n_choices && !comes_before (next, self->found[i]))
      || !can_return_after (self, next))
    return;
  self->n_found = i + 1;
  for (; i > 0 && comes_before (next, self->found[i - 1]); i--)
    self->found[i] = self->found[i - 1];
  self->found[i] = next;
}

static void
find_choices (Builder *self, PodiumSearch *search)
{
  int first = 0;

  self->n_found = 0;
  for (int i = 0; i < self->neighbours.width; i++)
    {
      int node = podium_neighbourhood_get_row (&self->neighbours, self->node)[i].node;

      if (self->place[node] != PODIUM_NONE)
        consider (self, node);
    }
  if (self->n_found == self->n_choices)
    return;
  if (self->model->matrix == NULL && podium_search_is_over (search, self->n_waiting))
    first = self->n_found > 0 ? self->n_waiting : MAX (self->n_waiting - N_HURRIED, 0);
  else
    self->n_found = 0;
  for (int i = first; i < self->n_waiting; i++)
    consider (self, self->waiting[i]);
}

static void
visit (Builder *self, PodiumNeighbour next)
{
  const PodiumSite *site = &self->model->sites[next.node];
  int last = self->waiting[--self->n_waiting];

  self->waiting[self->place[next.node]] = last;
  self->place[last] = self->place[next.node];
  self->place[next.node] = PODIUM_NONE;
  self->node = next.node;
  self->load += site->demand;
  self->length += next.distance + site->service;
  if (self->model->timed)
    self->clock = podium_site_get_departure (site, self->clock + next.distance);
}

PodiumSolution *
podium_construct (PodiumSearch *search, int n_choices)
{
  int n_customers = search->model->n_nodes - 1;
  g_autofree int *waiting = g_new (int, n_customers);
  g_autofree int *place = g_new (int, n_customers + 1);
  g_autofree int *starts = g_new0 (int, n_customers + 1);
  g_autofree int *order = g_new (int, n_customers);
  Builder self = { search->model, { 0 }, waiting, place, n_customers, .n_choices = n_choices };
  int n_routes = 1;

  for (int i = 0; i < n_customers; i++)
    {
      waiting[i] = i + 1;
      place[i + 1] = i;
    }
  if (self.model->matrix == NULL)
    self.neighbours = podium_neighbourhood_find (self.model, N_NEIGHBOURS);
  for (int n_served = 0; n_served < n_customers;)
    {
      find_choices (&self, search);
      if (self.n_found > 0)
        {
          visit (&self, self.found[podium_random_below (&search->random, self.n_found)]);
          order[n_served++] = self.node;
          continue;
        }
      starts[n_routes++] = n_served;
      self.node = self.clock = 0;
      self.load = self.length = 0;
    }
  podium_neighbourhood_clear (&self.neighbours);
  return podium_solution_new_from_order (order, n_customers, starts, n_routes);
}

PodiumRoutes *
podium_construct_routes (PodiumSearch *search, int n_choices)
{
  g_autoptr (PodiumSolution) solution = podium_construct (search, n_choices);

  return podium_routes_new_from_solution (search->model, solution);
}

void
podium_construction_add_parameter (gpointer klass, glong offset)
{
  podium_component_class_add_parameter (
      klass, offset,
      g_param_spec_int ("choices", N_ ("Choices"),
                        N_ ("Among how many of the nearest customers the construction chooses"), 1,
                        MAX_CHOICES, 3, G_PARAM_READWRITE));
}
