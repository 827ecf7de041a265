#pragma once

#include "solvers/routing/hgs/podium-draft.h"

/* The local search of the hybrid genetic search. Between each customer and a few promising others
 * it tries to move or swap one or two customers, to reverse a stretch and to swap the tails of
 * routes; between routes that pass near each other, SWAP*. */
typedef struct _PodiumEducation PodiumEducation;

/* Each customer is paired with @granularity of its @neighbours. */
PodiumEducation *podium_education_new (PodiumDraft *draft,
                                       PodiumSearch *search,
                                       const PodiumNeighbourhood *neighbours,
                                       int granularity);
void podium_education_free (PodiumEducation *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumEducation, podium_education_free)

const PodiumNeighbourhood *podium_education_get_partners (const PodiumEducation *self);

/* Improves the draft until no move does, or the search is over. Moves among routes that last
 * changed by the time @settled_at, on the draft's clock, are taken to have been tried. */
void podium_education_run (PodiumEducation *self, gint64 settled_at);
