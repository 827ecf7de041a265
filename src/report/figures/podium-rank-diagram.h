#pragma once

#include "report/podium-figure.h"

/* A critical-difference diagram (Demšar, 2006): competitors along an axis of mean ranks, and a
 * thick bar over each run of them that a test does not tell apart. */
#define PODIUM_TYPE_RANK_DIAGRAM (podium_rank_diagram_get_type ())
G_DECLARE_FINAL_TYPE (PodiumRankDiagram, podium_rank_diagram, PODIUM, RANK_DIAGRAM, PodiumFigure)

PodiumRankDiagram *podium_rank_diagram_new (void);
/* Add them from the best down. No two from this one to the one at position @reach differ. */
void podium_rank_diagram_add (PodiumRankDiagram *self, const char *name, double rank, int reach);
