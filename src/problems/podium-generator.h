#pragma once

#include "base/podium-component.h"
#include "problems/podium-instance.h"

/* Makes instances of one family. Its parameters say of what kind and how large. */
#define PODIUM_TYPE_GENERATOR (podium_generator_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumGenerator, podium_generator, PODIUM, GENERATOR, PodiumComponent)

struct _PodiumGeneratorClass
{
  PodiumComponentClass parent_class;
  PodiumInstance *(*generate) (PodiumGenerator *self, const char *name, int index, guint64 seed);
};

/* The @index-th instance of a series: where a parameter lists several values (sizes, layouts,
 * targets), a series cycles through their combinations. Thread-safe; the result is feasible. */
PodiumInstance *
podium_generator_generate (PodiumGenerator *self, const char *name, int index, guint64 seed);

/* For generators: the word of @list whose turn it is, or @fallback if the list is empty. It divides
 * @index by the list's length, so that calls in a row cycle through all combinations. */
const char *podium_generator_pick (GStrv list, const char *fallback, int *index);
/* The same for a list of numbers. */
int podium_generator_pick_size (GStrv list, const char *fallback, int *index);
