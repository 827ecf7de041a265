#include "solvers/routing/hgs/podium-crossover.h"
#include "solvers/routing/hgs/podium-education.h"
#include "solvers/routing/hgs/podium-population.h"
#include "solvers/routing/model/podium-savings.h"
#include "solvers/routing/sisr/podium-annealing.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (PodiumHgs, podium_hgs, PODIUM, HGS, PodiumRoutingSolver)

struct _PodiumHgs
{
  PodiumRoutingSolver parent_instance;
  int size;
  int granularity;
  double feasible_share;
};

G_DEFINE_FINAL_TYPE (PodiumHgs, podium_hgs, PODIUM_TYPE_ROUTING_SOLVER)

#define DEFAULT_ITERATIONS 1000
#define N_NEIGHBOURS 64
/* An iteration is a child. A founder takes about as long as this many. */
#define FOUNDER_ITERATIONS 20
#define FOUNDING_SHARE 0.35
#define RUINS_PER_CUSTOMER 60
#define MAX_RUINS_PER_ITERATION 100
#define MIN_SIZE 6
#define PENALTY_PERIOD 50
#define INITIAL_TIME_PENALTY 3
#define REPAIR_FACTOR 10
/* So many children without a better solution end a population. */
#define PATIENCE 20000

typedef struct
{
  const PodiumHgs *settings;
  PodiumSearch *search;
  const PodiumNeighbourhood *neighbours;
  const PodiumSolution *savings;
  PodiumDraft *draft;
  PodiumEducation *education;
  PodiumPopulation *population;
  PodiumPenalties penalties;
  int n_within_load; /* of the children since the penalties last changed */
  int n_within_time;

  PodiumSolution *best;
  gint64 best_distance;
  gint64 population_best;
  gint64 done;
  gint64 n_raised;
  gint64 improved_at;
} Evolution;

static PodiumPenalties
get_initial_penalties (const PodiumRouteModel *model)
{
  double trips = 1, demand = 1;

  for (int customer = 1; customer < model->n_nodes; customer++)
    {
      trips += ABS (podium_distance (model, 0, customer));
      demand += (double) model->sites[customer].demand;
    }
  return (PodiumPenalties){ trips / demand, INITIAL_TIME_PENALTY };
}

static double
adapt_penalty (double penalty, double initial, int n_within, double target)
{
  double share = (double) n_within / PENALTY_PERIOD;

  if (share < target - 0.05)
    penalty *= 1.3;
  else if (share > target + 0.05)
    penalty *= 0.85;
  return CLAMP (penalty, 1e-3 * initial, 1e5 * initial);
}

static void
adapt_penalties (Evolution *self)
{
  PodiumPenalties initial = get_initial_penalties (self->search->model);
  double target = self->settings->feasible_share;

  self->penalties.load =
      adapt_penalty (self->penalties.load, initial.load, self->n_within_load, target);
  self->penalties.time =
      adapt_penalty (self->penalties.time, initial.time, self->n_within_time, target);
  self->n_within_load = self->n_within_time = 0;
}

static void
admit_take (Evolution *self, PodiumIndividual *individual)
{
  if (podium_individual_is_feasible (individual) && individual->distance < self->population_best)
    {
      self->population_best = individual->distance;
      self->improved_at = self->done;
    }
  if (self->population_best < self->best_distance)
    {
      podium_solution_unref (self->best);
      self->best = podium_solution_ref (individual->solution);
      self->best_distance = individual->distance;
      podium_search_report (self->search, self->best);
    }
  podium_population_add_take (self->population, individual);
}

static void
repair_draft (Evolution *self)
{
  gint64 settled_at = self->draft->clock;
  PodiumIndividual *repaired;

  podium_draft_set_penalties (self->draft,
                              (PodiumPenalties){ REPAIR_FACTOR * self->penalties.load,
                                                 REPAIR_FACTOR * self->penalties.time });
  podium_education_run (self->education, settled_at);
  repaired = podium_individual_new (self->draft);
  if (podium_individual_is_feasible (repaired))
    admit_take (self, repaired);
  else
    podium_individual_free (repaired);
}

/* Improves the draft, adds it to the population, and empties it for the next. */
static void
raise_draft (Evolution *self, gint64 settled_at)
{
  PodiumIndividual *child;
  gboolean feasible;

  podium_education_run (self->education, settled_at);
  child = podium_individual_new (self->draft);
  feasible = podium_individual_is_feasible (child);
  self->n_within_load += child->excess_load == 0;
  self->n_within_time += child->excess_time == 0;
  admit_take (self, child);
  if (!feasible && podium_random_below (&self->search->random, 2) == 0)
    repair_draft (self);
  if (++self->n_raised % PENALTY_PERIOD == 0)
    adapt_penalties (self);
  podium_draft_reset (self->draft);
  podium_draft_set_penalties (self->draft, self->penalties);
}

static void
draft_solution (Evolution *self, const PodiumSolution *solution)
{
  for (int route = 0; route < MIN (solution->n_groups, self->search->model->max_vehicles); route++)
    podium_draft_set_route (self->draft, podium_draft_find_spare (self->draft),
                            solution->members + solution->starts[route],
                            solution->starts[route + 1] - solution->starts[route]);
}

static double
get_progress (Evolution *self)
{
  podium_search_read_clock (self->search);
  return podium_search_get_progress (self->search, self->done, DEFAULT_ITERATIONS);
}

/* A short annealing makes a far better founder than random routes do. */
static void
draft_founder (Evolution *self)
{
  const PodiumRouteModel *model = self->search->model;
  PodiumRequest request = { .budget = self->search->request->budget };
  PodiumSearch search = { self->search->instance, model, &request,
                          podium_random_from_seed (podium_random_next (&self->search->random)) };
  gint64 max_ruins =
      MAX_RUINS_PER_ITERATION
      * MIN (podium_search_get_iterations (self->search, DEFAULT_ITERATIONS), DEFAULT_ITERATIONS);
  g_autoptr (PodiumSolution) founder = NULL;

  request.budget.iterations = MIN ((gint64) RUINS_PER_CUSTOMER * model->n_nodes, max_ruins);
  founder = podium_anneal (&search, self->neighbours, self->savings, &podium_annealing_defaults);
  draft_solution (self, founder);
  podium_draft_complete (self->draft, self->neighbours, &search.random);
  admit_take (self, podium_individual_new (self->draft));
}

/* A budget that allows few founders also suits a small population. */
static void
found_population (Evolution *self)
{
  double end = 1 - (1 - FOUNDING_SHARE) * (1 - get_progress (self));
  int n_founders = 0;

  do
    {
      draft_founder (self);
      raise_draft (self, 0);
      self->done += FOUNDER_ITERATIONS;
    }
  while (++n_founders < self->settings->size && get_progress (self) < end);
  podium_population_shrink (self->population, MAX (n_founders, MIN_SIZE));
}

static void
evolve (Evolution *self)
{
  PodiumRandom *random = &self->search->random;
  const PodiumNeighbourhood *partners = podium_education_get_partners (self->education);
  g_autoptr (PodiumPopulation) population =
      podium_population_new (self->search->model->n_nodes, self->settings->size, &self->penalties);

  self->population = population;
  self->population_best = G_MAXINT64;
  self->improved_at = self->done;
  found_population (self);
  for (; self->done - self->improved_at < PATIENCE && get_progress (self) < 1; self->done++)
    {
      const PodiumIndividual *base = podium_population_select (population, random);
      const PodiumIndividual *donor = podium_population_select (population, random);

      raise_draft (self, podium_exchange_routes (self->draft, base->solution, donor->solution,
                                                 partners, random));
    }
}

static PodiumSolution *
run (PodiumRoutingSolver *solver, PodiumSearch *search)
{
  PodiumHgs *self = PODIUM_HGS (solver);
  g_auto (PodiumNeighbourhood) neighbours = podium_neighbourhood_find (search->model, N_NEIGHBOURS);
  g_autoptr (PodiumSolution) savings = podium_savings_construct (search->model, &neighbours);
  g_autoptr (PodiumDraft) draft = podium_draft_new (search->model);
  g_autoptr (PodiumEducation) education =
      podium_education_new (draft, search, &neighbours, self->granularity);
  Evolution evolution = { self,
                          search,
                          &neighbours,
                          savings,
                          draft,
                          education,
                          .penalties = get_initial_penalties (search->model),
                          .best = podium_solution_ref (savings),
                          .best_distance = G_MAXINT64 };

  podium_search_report (search, savings);
  podium_draft_reset (draft);
  podium_draft_set_penalties (draft, evolution.penalties);
  do
    evolve (&evolution);
  while (get_progress (&evolution) < 1);
  return evolution.best;
}

static void
podium_hgs_class_init (PodiumHgsClass *klass)
{
  podium_component_class_describe (
      klass, "hgs", N_ ("Hybrid genetic search"),
      N_ ("Breeds solutions by exchanging routes, and improves each child by local search (HGS)"));
  PODIUM_ROUTING_SOLVER_CLASS (klass)->search = run;
  PODIUM_SOLVER_CLASS (klass)->probe_runs = 1;
  PODIUM_SOLVER_CLASS (klass)->probe_iterations = 10;
  PODIUM_SOLVER_CLASS (klass)->problems = "vrp";
  PODIUM_SOLVER_CLASS (klass)->anytime = TRUE;
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumHgs, size),
      g_param_spec_int (
          "population", N_ ("Population"),
          N_ ("The most feasible solutions that survive, and the most infeasible ones"), 2, 500, 25,
          G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumHgs, granularity),
      g_param_spec_int ("granularity", N_ ("Granularity"),
                        N_ ("With how many others the local search pairs a customer"), 1,
                        N_NEIGHBOURS, 16, G_PARAM_READWRITE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumHgs, feasible_share),
      g_param_spec_double ("feasible-share", N_ ("Feasible share"),
                           N_ ("The share of feasible children at which the penalties aim"), 0.1,
                           0.9, 0.3, G_PARAM_READWRITE));
}

static void
podium_hgs_init (PodiumHgs *self)
{
}
