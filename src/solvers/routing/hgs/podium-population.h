#pragma once

#include "solvers/routing/hgs/podium-draft.h"

typedef struct
{
  PodiumSolution *solution;
  PodiumLinks *links; /* of each customer: the node before and the node after */
  gint64 distance;
  gint64 excess_load;
  gint64 excess_time;
} PodiumIndividual;

PodiumIndividual *podium_individual_new (const PodiumDraft *draft);
void podium_individual_free (PodiumIndividual *self);

static inline gboolean
podium_individual_is_feasible (const PodiumIndividual *self)
{
  return self->excess_load == 0 && self->excess_time == 0;
}

/* Feasible and infeasible solutions, kept apart. Within each kind, fitness weighs a solution's
 * rank by cost against its rank by how much it differs from those most like it. */
typedef struct _PodiumPopulation PodiumPopulation;

/* Each kind grows by a generation beyond @size, and is then cut back. @penalties are borrowed. */
PodiumPopulation *podium_population_new (int n_nodes, int size, const PodiumPenalties *penalties);
void podium_population_free (PodiumPopulation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumPopulation, podium_population_free)

void podium_population_add_take (PodiumPopulation *self, PodiumIndividual *individual);
/* From now on it is cut back to at most @size. */
void podium_population_shrink (PodiumPopulation *self, int size);
/* The fitter of two random members, valid until the next one is added. */
const PodiumIndividual *podium_population_select (PodiumPopulation *self, PodiumRandom *random);
