#include "base/podium-random.h"
#include "problems/podium-generator.h"
#include "solvers/packing/podium-fit-solver.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_SIZE "20"
#define N_HEURISTICS 4

G_DECLARE_FINAL_TYPE (
    PodiumEvolvedGenerator, podium_evolved_generator, PODIUM, EVOLVED_GENERATOR, PodiumGenerator)

struct _PodiumEvolvedGenerator
{
  PodiumGenerator parent_instance;
  GStrv targets;
  char *aim;
  GStrv sizes;
  int capacity;
  int largest;
  char *awf_rule;
  int population;
  double mutation;
  int evaluations;
};

G_DEFINE_FINAL_TYPE (PodiumEvolvedGenerator, podium_evolved_generator, PODIUM_TYPE_GENERATOR)

static const PodiumChoice target_choices[N_HEURISTICS + 1] = {
  { "ff", N_ ("First fit") },
  { "bf", N_ ("Best fit") },
  { "wf", N_ ("Worst fit") },
  { "awf", N_ ("Almost worst fit") },
  { NULL },
};

static const PodiumChoice aim_choices[] = {
  { "hard", N_ ("Hard for the target") },
  { "favouring", N_ ("Favouring the target") },
  { NULL },
};

/* A steady-state genetic algorithm whose genes are the lengths of the items, in order. */
typedef struct
{
  const PodiumEvolvedGenerator *settings;
  PodiumRandom random;
  PodiumFit fits[N_HEURISTICS];
  int target;
  gboolean hard;
  PodiumPacking child;
  gint64 *genes; /* a row for each member */
  double *fitness;
  int *bin_of_item;
  double *loads;
} Evolution;

/* Bin usage, but for a constant factor. */
static double
measure_usage (Evolution *evolution, PodiumFit fit)
{
  const PodiumPacking *child = &evolution->child;
  int n_bins = podium_fit_pack (child, fit, evolution->bin_of_item);
  double squares = 0;

  for (int item = 0; item < child->n_items; item++)
    evolution->loads[evolution->bin_of_item[item]] += (double) child->weights[item];
  for (int bin = 0; bin < n_bins; bin++)
    {
      squares += evolution->loads[bin] * evolution->loads[bin];
      evolution->loads[bin] = 0;
    }
  return squares / n_bins;
}

/* The target's distance from its nearest rival. Each rival can only lower it, so it stops once the
 * child cannot beat @needed. */
static double
measure_fitness (Evolution *evolution, double needed)
{
  double target = measure_usage (evolution, evolution->fits[evolution->target]);
  double fitness = INFINITY;

  for (int rival = 0; rival < N_HEURISTICS && fitness >= needed; rival++)
    if (rival != evolution->target)
      {
        double lead = measure_usage (evolution, evolution->fits[rival]) - target;

        fitness = MIN (fitness, evolution->hard ? lead : -lead);
      }
  return fitness;
}

static gint64 *
get_member (const Evolution *evolution, int member)
{
  return evolution->genes + (gsize) member * evolution->child.n_items;
}

static gint64
draw_length (Evolution *evolution)
{
  const PodiumEvolvedGenerator *settings = evolution->settings;

  return 1 + podium_random_below (&evolution->random, MIN (settings->largest, settings->capacity));
}

static const gint64 *
hold_tournament (Evolution *evolution)
{
  int a = podium_random_below (&evolution->random, evolution->settings->population);
  int b = podium_random_below (&evolution->random, evolution->settings->population);

  return get_member (evolution, evolution->fitness[a] >= evolution->fitness[b] ? a : b);
}

static void
breed_child (Evolution *evolution)
{
  PodiumPacking *child = &evolution->child;
  const gint64 *mother = hold_tournament (evolution);
  const gint64 *father = hold_tournament (evolution);
  int cut = 1 + podium_random_below (&evolution->random, child->n_items - 1);

  for (int i = 0; i < child->n_items; i++)
    if (podium_random_unit (&evolution->random) < evolution->settings->mutation)
      child->weights[i] = draw_length (evolution);
    else
      child->weights[i] = (i < cut ? mother : father)[i];
}

/* The best member with @sign 1, the worst with -1. */
static int
find_extreme (const Evolution *evolution, int sign)
{
  int extreme = 0;

  for (int member = 1; member < evolution->settings->population; member++)
    if (sign * evolution->fitness[member] > sign * evolution->fitness[extreme])
      extreme = member;
  return extreme;
}

/* Leaves the best member in the child. */
static void
evolve (Evolution *evolution)
{
  const PodiumEvolvedGenerator *settings = evolution->settings;
  PodiumPacking *child = &evolution->child;
  gsize member_bytes = child->n_items * sizeof (gint64);
  int worst = 0;

  for (int member = 0; member < settings->population; member++)
    evolution->fitness[member] = -INFINITY;
  for (int step = 0; step < settings->evaluations; step++)
    {
      double fitness;

      if (step >= settings->population)
        breed_child (evolution);
      else
        for (int i = 0; i < child->n_items; i++)
          child->weights[i] = draw_length (evolution);
      fitness = measure_fitness (evolution, evolution->fitness[worst]);
      if (fitness >= evolution->fitness[worst])
        {
          memcpy (get_member (evolution, worst), child->weights, member_bytes);
          evolution->fitness[worst] = fitness;
          worst = find_extreme (evolution, -1);
        }
    }
  memcpy (child->weights, get_member (evolution, find_extreme (evolution, 1)), member_bytes);
}

static PodiumInstance *
podium_evolved_generator_generate (PodiumGenerator *generator,
                                   const char *name,
                                   int index,
                                   guint64 seed)
{
  PodiumEvolvedGenerator *self = PODIUM_EVOLVED_GENERATOR (generator);
  PodiumRandom random = podium_random_from_seed (podium_seed_mix (seed, index));
  const char *target = podium_generator_pick (self->targets, "ff", &index);
  int n_items = podium_generator_pick_size (self->sizes, DEFAULT_SIZE, &index);
  g_autofree gint64 *genes = g_new (gint64, (gsize) self->population * n_items);
  g_autofree double *fitness = g_new (double, self->population);
  g_autofree int *bin_of_item = g_new (int, n_items);
  g_autofree double *loads = g_new0 (double, n_items);
  Evolution evolution = {
    .settings = self,
    .random = random,
    .fits = { PODIUM_FIT_FIRST, PODIUM_FIT_BEST, PODIUM_FIT_WORST,
              podium_awf_rule_to_fit (self->awf_rule) },
    .target = podium_choice_find (target_choices, target),
    .hard = g_str_equal (self->aim, "hard"),
    .child = { n_items, g_new (gint64, n_items), self->capacity },
    .genes = genes,
    .fitness = fitness,
    .bin_of_item = bin_of_item,
    .loads = loads,
  };

  evolve (&evolution);
  return podium_packing_instance_new_take (name, &evolution.child);
}

#define ADD_PARAMETER(klass, field, parameter)                                                     \
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumEvolvedGenerator, field),    \
                                        parameter)

static void
podium_evolved_generator_class_init (PodiumEvolvedGeneratorClass *klass)
{
  PODIUM_GENERATOR_CLASS (klass)->generate = podium_evolved_generator_generate;
  podium_component_class_describe (klass, "evolved", N_ ("Evolved packing instances"),
                                   N_ ("Bred to be hard for one heuristic, or to favour it"));
  ADD_PARAMETER (klass, targets,
                 podium_parameter_new_list ("targets", N_ ("Targets"),
                                            N_ ("The heuristics that take turns as the target"),
                                            target_choices, "ff bf wf awf"));
  ADD_PARAMETER (klass, aim,
                 podium_parameter_new_choice (
                     "aim", N_ ("Aim"),
                     N_ ("Whether the target should do worse or better than the other three"),
                     aim_choices, "hard"));
  ADD_PARAMETER (klass, sizes,
                 podium_parameter_new_numbers ("sizes", N_ ("Sizes"), N_ ("Numbers of items"), 2,
                                               10000, DEFAULT_SIZE));
  ADD_PARAMETER (
      klass, capacity,
      g_param_spec_int ("capacity", N_ ("Capacity"), N_ ("Of a bin"), 1, 1000000, 64, 0));
  ADD_PARAMETER (klass, largest,
                 g_param_spec_int ("largest", N_ ("Longest item"), N_ ("At most the capacity"), 1,
                                   1000000, 32, 0));
  ADD_PARAMETER (klass, awf_rule, podium_awf_rule_parameter_new ("awf-rule"));
  ADD_PARAMETER (klass, population,
                 g_param_spec_int ("population", N_ ("Population"),
                                   N_ ("Instances that breed at a time"), 2, 1000, 20, 0));
  ADD_PARAMETER (klass, mutation,
                 g_param_spec_double ("mutation", N_ ("Mutation rate"),
                                      N_ ("The chance that a child’s item is drawn anew"), 0, 1,
                                      0.1, 0));
  ADD_PARAMETER (klass, evaluations,
                 g_param_spec_int ("evaluations", N_ ("Evaluations"),
                                   N_ ("Instances tried for each one that is kept"), 1, 1000000,
                                   1000, 0));
}

static void
podium_evolved_generator_init (PodiumEvolvedGenerator *self)
{
}
