#include "solvers/routing/tour/podium-assembly.h"
#include "solvers/routing/tour/podium-chains.h"
#include "solvers/routing/tour/podium-greedy-tour.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumEax, podium_eax, PODIUM, EAX, PodiumRoutingSolver)

struct _PodiumEax
{
  PodiumRoutingSolver parent_instance;
  int size;
  int n_children;
};

G_DEFINE_FINAL_TYPE (PodiumEax, podium_eax, PODIUM_TYPE_ROUTING_SOLVER)

/* An iteration is a crossover or a kick. A founder takes about as long as this many. */
#define FOUNDER_ITERATIONS 50
#define DEFAULT_ITERATIONS 10000
#define CHAIN_DEPTH 6
#define FOUNDER_NOISE 0.5
#define MIN_SIZE 6
#define MAX_SIZE 300
#define MAX_STORED_NODES 15e6
/* With this many nodes, a population takes as long to converge as to found. */
#define BALANCED_NODES 3500
/* A population that has not converged by this last share of its time dwindles away during it. */
#define ENDGAME 0.3
#define MAX_FOUNDING_SHARE 0.6
#define MAX_IDLE_GENERATIONS 3

typedef struct
{
  const PodiumEax *settings;
  PodiumSearch *search;
  const PodiumGraph *graph;
  PodiumChains *chains;
  PodiumAssembly *assembly;
  GPtrArray *parents;
  int *order;
  int *best;
  gint64 best_length;
  gint64 done;
} Evolution;

static double
get_progress (const Evolution *self)
{
  podium_search_is_over (self->search, self->graph->n_nodes);
  return podium_search_get_progress (self->search, self->done, DEFAULT_ITERATIONS);
}

static void
keep_if_best (Evolution *self, const int *order, gint64 length)
{
  if (length >= self->best_length)
    return;
  memcpy (self->best, order, self->graph->n_nodes * sizeof *order);
  self->best_length = length;
  podium_graph_report (self->graph, self->search, order);
}

static void
add_parent (Evolution *self, const int *order)
{
  PodiumParent *parent = podium_parent_new (self->graph, order);

  g_ptr_array_add (self->parents, parent);
  podium_assembly_count (self->assembly, parent, 1);
  keep_if_best (self, order, parent->length);
}

static void
remove_longest_parent (Evolution *self)
{
  PodiumParent *longest = self->parents->pdata[0];

  for (guint i = 1; i < self->parents->len; i++)
    if (((PodiumParent *) self->parents->pdata[i])->length > longest->length)
      longest = self->parents->pdata[i];
  podium_assembly_count (self->assembly, longest, -1);
  g_ptr_array_remove_fast (self->parents, longest);
}

/* Without a given size, founders are added until the share @end of the budget is used. Returns
 * whether they are enough to evolve. */
static gboolean
found_population (Evolution *self, double end)
{
  gboolean is_given = self->settings->size > 0;
  guint size = is_given ? self->settings->size
                        : CLAMP (MAX_STORED_NODES / self->graph->n_nodes, 1, MAX_SIZE);

  do
    {
      podium_greedy_tour (self->graph, &self->search->random, self->done > 0 ? FOUNDER_NOISE : 0,
                          self->order);
      podium_chains_optimise (self->chains, self->order);
      podium_chains_get_order (self->chains, self->order);
      add_parent (self, self->order);
      self->done += FOUNDER_ITERATIONS;
    }
  while (self->parents->len < size && get_progress (self) < (is_given ? 1 : end));
  return self->parents->len >= MIN (size, MIN_SIZE);
}

/* Each parent in a random ring is crossed with the next. Returns whether any changed. */
static gboolean
breed (Evolution *self)
{
  PodiumParent **parents = (PodiumParent **) self->parents->pdata;
  int size = self->parents->len;
  g_autofree int *ring = g_new (int, size);
  gboolean changed = FALSE;

  for (int i = 0; i < size; i++)
    ring[i] = i;
  podium_random_shuffle (&self->search->random, ring, size);
  for (int i = 0; i < size && get_progress (self) < 1; i++, self->done++)
    {
      PodiumParent *parent = parents[ring[i]];

      changed |= podium_assembly_cross (self->assembly, parent, parents[ring[(i + 1) % size]],
                                        self->settings->n_children);
      keep_if_best (self, parent->order, parent->length);
    }
  return changed;
}

static void
converge (Evolution *self, double start)
{
  guint size = self->parents->len;

  for (int n_idle = 0; n_idle < MAX_IDLE_GENERATIONS && get_progress (self) < 1;)
    {
      double share_left = (1 - get_progress (self)) / (ENDGAME * (1 - start));

      while (self->parents->len > MAX (size * share_left, MIN_SIZE))
        remove_longest_parent (self);
      n_idle = breed (self) ? 0 : n_idle + 1;
    }
}

/* Kicks find changes that no parent has, above all among clusters. */
static void
kick_best (Evolution *self, gint64 n_kicks)
{
  podium_chains_optimise (self->chains, self->best);
  self->done = podium_chains_kick (self->chains, self->done, n_kicks, DEFAULT_ITERATIONS);
  podium_chains_get_order (self->chains, self->order);
  keep_if_best (self, self->order, podium_graph_get_length (self->graph, self->order));
}

/* One population from start to end. The best tour of earlier ones joins it only once it has
 * converged, since it would take over. */
static void
evolve (Evolution *self)
{
  double start = MIN (get_progress (self), 1);
  double founding_share = BALANCED_NODES / (BALANCED_NODES + (double) self->graph->n_nodes);

  if (!found_population (self, start + MIN (founding_share, MAX_FOUNDING_SHARE) * (1 - start)))
    {
      kick_best (self, G_MAXINT64);
      return;
    }
  converge (self, start);
  add_parent (self, self->best);
  converge (self, start);
  kick_best (self, self->graph->n_nodes);
  while (self->parents->len > 0)
    remove_longest_parent (self);
}

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  PodiumEax *self = PODIUM_EAX (solver);
  g_autoptr (PodiumGraph) graph = podium_graph_new (search->model);
  g_autoptr (PodiumChains) chains = podium_chains_new (graph, search, CHAIN_DEPTH);
  g_autoptr (PodiumAssembly) assembly =
      podium_assembly_new (graph, &search->random, 1 + MAX (self->size, MAX_SIZE));
  g_autoptr (GPtrArray) parents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) podium_parent_free);
  g_autofree int *order = g_new (int, graph->n_nodes);
  g_autofree int *best = g_new (int, graph->n_nodes);
  Evolution evolution = { self, search, graph, chains, assembly, parents, order, best, G_MAXINT64 };

  do
    evolve (&evolution);
  while (get_progress (&evolution) < 1);
  return podium_graph_to_solution (graph, best);
}

static void
podium_eax_class_init (PodiumEaxClass *klass)
{
  podium_component_class_describe (
      klass, "eax", N_ ("Edge assembly crossover"),
      N_ ("Evolves a population of tours, each child made of the edges of two parents (EAX)"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 1;
  PODIUM_SOLVER_CLASS (klass)->probe_iterations = 100;
  PODIUM_SOLVER_CLASS (klass)->problems = "tsp";
  PODIUM_SOLVER_CLASS (klass)->anytime = TRUE;
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumEax, size),
      g_param_spec_int ("population", N_ ("Population"),
                        N_ ("How many tours evolve together; 0 fits their number to the budget"), 0,
                        1000, 0, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumEax, n_children),
      g_param_spec_int ("children", N_ ("Children"),
                        N_ ("How many children of two parents are compared"), 1, 1000, 30,
                        G_PARAM_READWRITE));
}

static void
podium_eax_init (PodiumEax *self)
{
}
