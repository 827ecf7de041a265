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

const char *
podium_generator_pick (GStrv list, const char *fallback, int *index)
{
  int length = (int) g_strv_length (list);
  const char *word = length > 0 ? list[*index % length] : fallback;

  *index /= MAX (length, 1);
  return word;
}

int
podium_generator_pick_size (GStrv list, const char *fallback, int *index)
{
  return (int) g_ascii_strtod (podium_generator_pick (list, fallback, index), NULL);
}
