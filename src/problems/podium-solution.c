#include "problems/podium-solution.h"

G_DEFINE_BOXED_TYPE (PodiumSolution, podium_solution, podium_solution_ref, podium_solution_unref)

PodiumSolution *
podium_solution_new (int n_groups, int n_members)
{
  gsize n_numbers = (gsize) n_groups + 1 + (gsize) n_members;
  PodiumSolution *self = g_atomic_rc_box_alloc0 (sizeof *self + n_numbers * sizeof (int));

  self->n_groups = n_groups;
  self->starts = (int *) (self + 1);
  self->members = self->starts + n_groups + 1;
  self->starts[n_groups] = n_members;
  return self;
}

PodiumSolution *
podium_solution_ref (PodiumSolution *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
podium_solution_unref (PodiumSolution *self)
{
  g_atomic_rc_box_release (self);
}

/* LEB128: seven bits a byte, low bits first. */
static guint8 *
put_number (guint8 *out, guint number)
{
  for (; number >= 0x80; number >>= 7)
    *out++ = (guint8) (number | 0x80);
  *out++ = (guint8) number;
  return out;
}

static int
take_number (const guint8 **in, const guint8 *end)
{
  guint64 number = 0;

  for (int shift = 0; *in < end && shift < 35; shift += 7)
    {
      guint8 byte = *(*in)++;

      number |= (guint64) (byte & 0x7f) << shift;
      if (byte < 0x80)
        return number <= G_MAXINT ? (int) number : -1;
    }
  return -1;
}

GBytes *
podium_solution_to_bytes (const PodiumSolution *self)
{
  int n_members = self->starts[self->n_groups];
  guint8 *data = g_malloc_n ((gsize) self->n_groups + (gsize) n_members + 2, 5);
  guint8 *out = put_number (put_number (data, self->n_groups), n_members);
  gsize length;

  for (int g = 0; g < self->n_groups; g++)
    out = put_number (out, self->starts[g + 1] - self->starts[g]);
  for (int i = 0; i < n_members; i++)
    out = put_number (out, self->members[i]);
  length = out - data;
  return g_bytes_new_take (g_realloc (data, length), length);
}

PodiumSolution *
podium_solution_new_from_bytes (GBytes *bytes)
{
  g_autoptr (PodiumSolution) self = NULL;
  gsize length;
  const guint8 *in = g_bytes_get_data (bytes, &length);
  const guint8 *end = length > 0 ? in + length : in;
  int n_groups = take_number (&in, end);
  int n_members = take_number (&in, end);

  if (n_groups < 0 || n_members < 0 || (gsize) n_groups + (gsize) n_members > length)
    return NULL;
  self = podium_solution_new (n_groups, n_members);
  self->starts[0] = 0;
  for (int g = 0; g < n_groups; g++)
    {
      int size = take_number (&in, end);

      if (size < 0 || size > n_members - self->starts[g])
        return NULL;
      self->starts[g + 1] = self->starts[g] + size;
    }
  for (int i = 0; i < n_members; i++)
    if ((self->members[i] = take_number (&in, end)) < 0)
      return NULL;
  return self->starts[n_groups] == n_members ? g_steal_pointer (&self) : NULL;
}
