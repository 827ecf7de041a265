#include "solvers/routing/classic/podium-construction.h"

#include "problems/routing/podium-neighbours.h"

#include <glib/gi18n.h>

#define MAX_CHOICES 100
/* How many more of the nearest customers than there are choices are tried first. */
#define N_SPARE 7
/* Once time is up, a step looks at no more customers than this. */
#define N_HURRIED 16

typedef struct
{
  const PodiumRouteModel *model;
  PodiumNodeTree *tree; /* of those waiting; only without a matrix */
  int *waiting;
  int *place; /* of each customer among those waiting */
  int n_waiting;
  gint64 least_demand; /* no waiting customer has less */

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

/* Whether the @count nearest customers are enough. */
static gboolean
consider_nearest (Builder *self, int count)
{
  int nodes[PODIUM_NODE_TREE_MAX_FOUND];

  self->n_found = 0;
  podium_node_tree_find (self->tree, self->node, count, nodes);
  for (int i = 0; i < count && nodes[i] >= 0; i++)
    consider (self, nodes[i]);
  /* After rounding, a customer beyond the last might tie with the choices. */
  return self->n_found == self->n_choices
         && (count == PODIUM_NODE_TREE_MAX_FOUND || nodes[count - 1] < 0
             || podium_distance (self->model, self->node, nodes[count - 1])
                    > self->found[self->n_found - 1].distance);
}

static void
update_least_demand (Builder *self)
{
  self->least_demand = self->model->capacity;
  for (int i = 0; i < self->n_waiting; i++)
    self->least_demand = MIN (self->least_demand, self->model->sites[self->waiting[i]].demand);
}

static void
find_choices (Builder *self, PodiumSearch *search)
{
  int first = 0;

  self->n_found = 0;
  if (self->load + self->least_demand > self->model->capacity
      || (self->tree != NULL && consider_nearest (self, self->n_choices + N_SPARE)))
    return;
  if (self->tree != NULL && podium_search_is_over (search, self->n_waiting))
    first = self->n_found > 0 ? self->n_waiting : MAX (self->n_waiting - N_HURRIED, 0);
  else if (self->tree != NULL && consider_nearest (self, PODIUM_NODE_TREE_MAX_FOUND))
    return;
  else
    self->n_found = 0;
  for (int i = first; i < self->n_waiting; i++)
    consider (self, self->waiting[i]);
  if (first == 0 && self->n_found == 0)
    update_least_demand (self);
}

static void
visit (Builder *self, PodiumNeighbour next)
{
  const PodiumSite *site = &self->model->sites[next.node];
  int last = self->waiting[--self->n_waiting];

  self->waiting[self->place[next.node]] = last;
  self->place[last] = self->place[next.node];
  if (self->tree != NULL)
    podium_node_tree_remove (self->tree, next.node);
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
  Builder self = { search->model, NULL, waiting, place, n_customers, .n_choices = n_choices };
  int n_routes = 1;

  for (int i = 0; i < n_customers; i++)
    {
      waiting[i] = i + 1;
      place[i + 1] = i;
    }
  if (self.model->matrix == NULL)
    {
      self.tree = podium_node_tree_new (self.model->routing);
      podium_node_tree_remove (self.tree, 0);
    }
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
  g_clear_pointer (&self.tree, podium_node_tree_free);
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
