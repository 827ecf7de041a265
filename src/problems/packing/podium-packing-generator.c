#include "base/podium-random.h"
#include "problems/packing/podium-packing-instance.h"
#include "problems/podium-generator.h"

#include <glib/gi18n.h>

#define DEFAULT_SIZE "120"

/* Falkenauer's triplets. */
#define TRIPLET_CAPACITY 1000
#define TRIPLET_SMALLEST 250
#define TRIPLET_FIRST_MIN 380
#define TRIPLET_FIRST_MAX 490

G_DECLARE_FINAL_TYPE (
    PodiumPackingGenerator, podium_packing_generator, PODIUM, PACKING_GENERATOR, PodiumGenerator)

struct _PodiumPackingGenerator
{
  PodiumGenerator parent_instance;
  GStrv sizes;
  GStrv families;
  int capacity;
  int smallest;
  int largest;
};

G_DEFINE_FINAL_TYPE (PodiumPackingGenerator, podium_packing_generator, PODIUM_TYPE_GENERATOR)

static const PodiumChoice family_choices[] = {
  { "uniform", N_ ("Uniform lengths") },
  { "triplets", N_ ("Triplets that fill a bin exactly") },
  { NULL },
};

static int
draw_length (PodiumRandom *random, int low, int high)
{
  return low + podium_random_below (random, high - low + 1);
}

static PodiumPacking
make_uniform (PodiumPackingGenerator *self, PodiumRandom *random, int n_items)
{
  PodiumPacking packing = { n_items, g_new (gint64, n_items), self->capacity };
  int largest = MIN (self->largest, self->capacity);

  for (int i = 0; i < n_items; i++)
    packing.weights[i] = draw_length (random, MIN (self->smallest, largest), largest);
  return packing;
}

static PodiumPacking
make_triplets (PodiumRandom *random, int n_bins)
{
  int n_items = 3 * n_bins;
  PodiumPacking packing = { n_items, g_new (gint64, n_items), TRIPLET_CAPACITY };
  g_autofree int *lengths = g_new (int, n_items);

  for (int i = 0; i < n_items; i += 3)
    {
      int first = draw_length (random, TRIPLET_FIRST_MIN, TRIPLET_FIRST_MAX);
      int second = draw_length (random, TRIPLET_SMALLEST, (TRIPLET_CAPACITY - first) / 2);

      lengths[i] = first;
      lengths[i + 1] = second;
      lengths[i + 2] = TRIPLET_CAPACITY - first - second;
    }
  podium_random_shuffle (random, lengths, n_items);
  for (int i = 0; i < n_items; i++)
    packing.weights[i] = lengths[i];
  return packing;
}

static PodiumInstance *
podium_packing_generator_generate (PodiumGenerator *generator,
                                   const char *name,
                                   int index,
                                   guint64 seed)
{
  PodiumPackingGenerator *self = PODIUM_PACKING_GENERATOR (generator);
  PodiumRandom random = podium_random_from_seed (podium_seed_mix (seed, index));
  int size = podium_generator_pick_size (self->sizes, DEFAULT_SIZE, &index);
  const char *family = podium_generator_pick (self->families, "uniform", &index);
  PodiumPacking packing = g_str_equal (family, "uniform") ? make_uniform (self, &random, size)
                                                          : make_triplets (&random, size / 3);

  return podium_packing_instance_new_take (name, &packing);
}

static void
podium_packing_generator_class_init (PodiumPackingGeneratorClass *klass)
{
  PODIUM_GENERATOR_CLASS (klass)->generate = podium_packing_generator_generate;
  podium_component_class_describe (klass, "packing", N_ ("Packing instances"),
                                   N_ ("In the manner of Falkenauer and Scholl"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumPackingGenerator, sizes),
      podium_parameter_new_numbers (
          "sizes", N_ ("Sizes"),
          N_ ("Numbers of items; for triplets, rounded down to a multiple of three"), 3, 10000000,
          DEFAULT_SIZE));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumPackingGenerator, families),
                                        podium_parameter_new_list ("families", N_ ("Families"),
                                                                   N_ ("How the lengths are drawn"),
                                                                   family_choices, "uniform"));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumPackingGenerator, capacity),
                                        g_param_spec_int ("capacity", N_ ("Capacity"),
                                                          N_ ("Of a bin, for uniform lengths"), 1,
                                                          1000000000, 150, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumPackingGenerator, smallest),
      g_param_spec_int ("smallest", N_ ("Shortest item"),
                        N_ ("For uniform lengths; at most the longest"), 1, 1000000000, 20, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumPackingGenerator, largest),
      g_param_spec_int ("largest", N_ ("Longest item"),
                        N_ ("For uniform lengths; at most the capacity"), 1, 1000000000, 100, 0));
}

static void
podium_packing_generator_init (PodiumPackingGenerator *self)
{
}
