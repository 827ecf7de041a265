#include "problems/podium-generator.h"

G_DEFINE_ABSTRACT_TYPE (PodiumGenerator, podium_generator, PODIUM_TYPE_COMPONENT)

static void
podium_generator_class_init (PodiumGeneratorClass *klass)
{
}

static void
podium_generator_init (PodiumGenerator *self)
{
}

PodiumInstance *
podium_generator_generate (PodiumGenerator *self, const char *name, int index, guint64 seed)
{
  g_return_val_if_fail (PODIUM_IS_GENERATOR (self), NULL);
  g_return_val_if_fail (index >= 0, NULL);
  return PODIUM_GENERATOR_GET_CLASS (self)->generate (self, name, index, seed);
}
