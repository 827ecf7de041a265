#include "problems/packing/podium-packing-instance.h"

#include "problems/podium-instance-private.h"

#include <glib/gi18n.h>

struct _PodiumPackingInstance
{
  PodiumInstance parent_instance;
  PodiumPacking packing;
};

G_DEFINE_FINAL_TYPE (PodiumPackingInstance, podium_packing_instance, PODIUM_TYPE_INSTANCE)

/* Squared loads are summed exactly, so that the order of the bins cannot break a tie. */
typedef unsigned __int128 Sum;

static Sum
check_bin (const PodiumPacking *packing,
           const PodiumSolution *solution,
           int bin,
           guint8 *copies,
           PodiumVerdict *verdict)
{
  double scale = (double) packing->scale;
  Sum load = 0;

  for (int i = solution->starts[bin]; i < solution->starts[bin + 1]; i++)
    {
      int item = solution->members[i];

      if (item < 0 || item >= packing->n_items)
        podium_verdict_add (verdict, _ ("Bin %d holds an item that does not exist"), bin + 1);
      else
        {
          copies[item] = MIN (copies[item] + 1, 2);
          load += packing->weights[item];
        }
    }
  if (load > (Sum) packing->capacity)
    podium_verdict_add (verdict, _ ("Bin %d holds %.15g, over the capacity of %.15g"), bin + 1,
                        (double) load / scale, (double) packing->capacity / scale);
  return load;
}

static void
podium_packing_instance_check (PodiumInstance *instance,
                               const PodiumSolution *solution,
                               PodiumVerdict *verdict)
{
  const PodiumPacking *packing = &PODIUM_PACKING_INSTANCE (instance)->packing;
  g_autofree guint8 *copies = g_new0 (guint8, packing->n_items);
  double capacity = (double) packing->capacity;
  Sum loads = 0;
  Sum squares = 0;
  int n_bins = 0;

  for (int bin = 0; bin < solution->n_groups; bin++)
    if (solution->starts[bin + 1] > solution->starts[bin])
      {
        Sum load = check_bin (packing, solution, bin, copies, verdict);

        loads += load;
        squares += load * load;
        n_bins++;
      }
  for (int item = 0; item < packing->n_items; item++)
    if (copies[item] == 0)
      podium_verdict_add (verdict, _ ("Item %d is not packed"), item + 1);
    else if (copies[item] > 1)
      podium_verdict_add (verdict, _ ("Item %d is packed more than once"), item + 1);

  verdict->cost = n_bins;
  verdict->fill = (double) loads / MAX (n_bins, 1) / capacity;
  verdict->usage = (double) squares / MAX (n_bins, 1) / (capacity * capacity);
}

static void
podium_packing_instance_hash (PodiumInstance *instance, GChecksum *checksum)
{
  const PodiumPacking *packing = &PODIUM_PACKING_INSTANCE (instance)->packing;

  podium_checksum_add (checksum, &packing->capacity, sizeof packing->capacity);
  podium_checksum_add (checksum, packing->weights, packing->n_items * sizeof (gint64));
}

static void
podium_packing_instance_finalize (GObject *object)
{
  g_free (PODIUM_PACKING_INSTANCE (object)->packing.weights);
  G_OBJECT_CLASS (podium_packing_instance_parent_class)->finalize (object);
}

static void
podium_packing_instance_class_init (PodiumPackingInstanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_packing_instance_finalize;
  PODIUM_INSTANCE_CLASS (klass)->check = podium_packing_instance_check;
  PODIUM_INSTANCE_CLASS (klass)->hash = podium_packing_instance_hash;
}

static void
podium_packing_instance_init (PodiumPackingInstance *self)
{
}

PodiumInstance *
podium_packing_instance_new_take (const char *name, PodiumPacking *packing)
{
  PodiumPackingInstance *self = podium_instance_new (PODIUM_TYPE_PACKING_INSTANCE, name,
                                                     &podium_problem_bpp, packing->n_items, "none");

  self->packing = *packing;
  self->packing.scale = MAX (packing->scale, 1);
  *packing = (PodiumPacking){ 0 };
  return PODIUM_INSTANCE (self);
}

const PodiumPacking *
podium_packing_instance_get_data (PodiumPackingInstance *self)
{
  g_return_val_if_fail (PODIUM_IS_PACKING_INSTANCE (self), NULL);
  return &self->packing;
}

gint64
podium_packing_sum_weights (const PodiumPacking *packing)
{
  gint64 total = 0;

  for (int i = 0; i < packing->n_items; i++)
    total += packing->weights[i];
  return total;
}

int
podium_packing_count_fewest_bins (const PodiumPacking *packing)
{
  return (int) ((podium_packing_sum_weights (packing) + packing->capacity - 1) / packing->capacity);
}

gint64
podium_packing_get_spare_room (const PodiumPacking *packing)
{
  return podium_packing_count_fewest_bins (packing) * packing->capacity
         - podium_packing_sum_weights (packing);
}
