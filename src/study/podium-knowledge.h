#pragma once

#include "study/podium-study.h"

/* What advice is drawn from: results, and the experiment whose solvers they are about. */
typedef struct
{
  PodiumExperiment *experiment;
  PodiumScenario *scenario;
} PodiumKnowledge;

/* From @study or, if that is NULL, the table that Podium ships with. */
PodiumKnowledge *podium_knowledge_new (PodiumStudy *study, PodiumWork *work, GError **error);
void podium_knowledge_free (PodiumKnowledge *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumKnowledge, podium_knowledge_free)
