#include "base/podium-random.h"
#include "formats/podium-formats.h"
#include "study/podium-experiment.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumSource, podium_source, PODIUM_TYPE_COMPONENT)
G_DEFINE_FINAL_TYPE (PodiumSet, podium_set, PODIUM_TYPE_COMPONENT)

static void
podium_source_finalize (GObject *object)
{
  g_clear_object (&PODIUM_SOURCE (object)->generator);
  G_OBJECT_CLASS (podium_source_parent_class)->finalize (object);
}

static void
podium_source_class_init (PodiumSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_source_finalize;
  podium_component_class_describe (klass, "source", N_ ("Source"),
                                   N_ ("Where some instances of a set come from"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSource, path),
      g_param_spec_string ("path", N_ ("Path"), N_ ("A file, a folder or an archive"), "", 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSource, only),
      podium_parameter_new_list ("only", N_ ("Only these files"),
                                 N_ ("The files to take from the folder; empty for all"), NULL,
                                 ""));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSource, count),
      g_param_spec_int ("count", N_ ("Instances"), N_ ("How many to generate"), 1, 1000000, 20, 0));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumSource, seed),
                                        g_param_spec_int ("seed", N_ ("Seed"),
                                                          N_ ("Another seed gives other instances"),
                                                          0, G_MAXINT, 1, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSource, exclude),
      podium_parameter_new_list ("exclude", N_ ("Left out"),
                                 N_ ("The instances or files to leave out"), NULL, ""));
}

static void
podium_source_init (PodiumSource *self)
{
}

PodiumSource *
podium_source_new_for_path (const char *path)
{
  return g_object_new (PODIUM_TYPE_SOURCE, "path", path, NULL);
}

PodiumSource *
podium_source_new_for_generator (PodiumGenerator *generator, int count, int seed)
{
  PodiumSource *self = g_object_new (PODIUM_TYPE_SOURCE, "count", count, "seed", seed, NULL);

  self->generator = g_object_ref (generator);
  return self;
}

static char *
dup_prefix (PodiumSource *self)
{
  g_autofree char *name = NULL;

  g_object_get (self, "name", &name, NULL);
  if (*name != '\0')
    return g_strdelimit (g_steal_pointer (&name), "/", '-');
  return g_strdup_printf ("%s%d", podium_component_get_id (self->generator), self->seed);
}

PodiumInstance *
podium_source_generate (PodiumSource *self, int index)
{
  g_autofree char *prefix = dup_prefix (self);
  g_autofree char *name = g_strdup_printf ("%s-%03d", prefix, index + 1);

  return podium_generator_generate (self->generator, name, index,
                                    podium_seed_mix (self->seed, index));
}

char *
podium_source_dup_origin (PodiumSource *self)
{
  g_autofree char *details = NULL;
  g_autofree char *prefix = NULL;

  if (self->generator == NULL)
    {
      details = g_strjoinv ("\n", self->only);
      return g_strdup_printf ("files %s\n%s", self->path, details);
    }
  details = podium_component_dup_key (self->generator);
  prefix = dup_prefix (self);
  return g_strdup_printf ("generate %d %d %s\n%s", self->count, self->seed, details, prefix);
}

static void
podium_set_finalize (GObject *object)
{
  g_object_unref (PODIUM_SET (object)->sources);
  G_OBJECT_CLASS (podium_set_parent_class)->finalize (object);
}

static void
podium_set_class_init (PodiumSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_set_finalize;
  podium_component_class_describe (klass, "set", N_ ("Set"), N_ ("A named set of instances"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumSet, rounding),
      podium_parameter_new_choice ("rounding", N_ ("Rounding"),
                                   N_ ("How the length of each edge is rounded"),
                                   podium_rounding_choices, "file"));
}

static void
podium_set_init (PodiumSet *self)
{
  self->sources = g_list_store_new (PODIUM_TYPE_SOURCE);
}

PodiumSet *
podium_set_new (const char *name)
{
  return g_object_new (PODIUM_TYPE_SET, "name", name, NULL);
}
