#include "solvers/routing/tour/podium-tour.h"

#include <math.h>

PodiumTour *
podium_tour_new (int n_nodes)
{
  PodiumTour *self = g_new0 (PodiumTour, 1);

  self->n_nodes = n_nodes;
  self->max_segments = 8 + 2 * (int) sqrt (n_nodes);
  self->nodes = g_new (PodiumTourNode, n_nodes);
  self->array = g_new (int, n_nodes);
  self->spare_array = g_new (int, n_nodes);
  self->segments = g_new (PodiumSegment, self->max_segments);
  self->ring = g_new (int, self->max_segments);
  return self;
}

void
podium_tour_free (PodiumTour *self)
{
  g_free (self->nodes);
  g_free (self->array);
  g_free (self->spare_array);
  g_free (self->segments);
  g_free (self->ring);
  g_free (self);
}

void
podium_tour_set_order (PodiumTour *self, const int *order)
{
  int n = self->n_nodes;
  int size = 1 + 8 * n / self->max_segments;

  self->n_segments = 0;
  for (int begin = 0; begin < n; begin += size)
    {
      int id = self->n_segments++, end = MIN (begin + size, n);

      self->segments[id] = (PodiumSegment){ begin, end, id, 0 };
      self->ring[id] = id;
      for (int i = begin; i < end; i++)
        {
          self->array[i] = order[i];
          self->nodes[order[i]] = (PodiumTourNode){
            { order[i + 1 < n ? i + 1 : 0], order[i > 0 ? i - 1 : n - 1] }, id, i
          };
        }
    }
}

void
podium_tour_get_order (const PodiumTour *self, int *order)
{
  for (int rank = 0; rank < self->n_segments; rank++)
    {
      PodiumSegment segment = self->segments[self->ring[rank]];

      for (int i = 0; i < segment.end - segment.begin; i++)
        *order++ = self->array[segment.reversed ? segment.end - 1 - i : segment.begin + i];
    }
}

/* Makes @node the first of its segment. The smaller part becomes the new segment. */
static void
cut_before (PodiumTour *self, int node)
{
  PodiumSegment *old = &self->segments[self->nodes[node].segment];
  PodiumSegment part = *old;
  int at = self->nodes[node].index + old->reversed;
  gboolean is_upper = old->end - at < at - old->begin;
  int id = self->n_segments;

  if (at == old->begin || at == old->end)
    return;
  if (is_upper)
    part.begin = old->end = at;
  else
    part.end = old->begin = at;
  for (int i = part.begin; i < part.end; i++)
    self->nodes[self->array[i]].segment = id;
  part.rank += is_upper != part.reversed;
  for (int rank = self->n_segments++; rank > part.rank; rank--)
    {
      self->ring[rank] = self->ring[rank - 1];
      self->segments[self->ring[rank]].rank = rank;
    }
  self->ring[part.rank] = id;
  self->segments[id] = part;
}

static inline void
turn_segment (PodiumTour *self, int id, int rank)
{
  self->ring[rank] = id;
  self->segments[id].rank = rank;
  self->segments[id].reversed ^= 1;
}

static void
reverse_segments (PodiumTour *self, int first, int count)
{
  int n = self->n_segments;
  int last = first + count - 1 - (first + count > n ? n : 0);

  for (; count > 1; count -= 2)
    {
      int first_id = self->ring[first], last_id = self->ring[last];

      turn_segment (self, first_id, last);
      turn_segment (self, last_id, first);
      first = first + 1 < n ? first + 1 : 0;
      last = last > 0 ? last - 1 : n - 1;
    }
  if (count == 1)
    turn_segment (self, self->ring[first], first);
}

static inline void
relink (PodiumTour *self, int node, int old, int replacement)
{
  int *beside = self->nodes[node].beside;

  beside[beside[1] == old] = replacement;
}

void
podium_tour_exchange (PodiumTour *self, int a, int b, int c, int d)
{
  gboolean forwards = podium_tour_step (self, a, 0) == b;
  int first = forwards ? b : a, behind = forwards ? d : c;
  int first_rank, behind_rank, count;

  if (b == c || a == d)
    return;
  if (self->n_segments + 2 > self->max_segments)
    {
      podium_tour_get_order (self, self->spare_array);
      podium_tour_set_order (self, self->spare_array);
    }
  cut_before (self, first);
  cut_before (self, behind);
  first_rank = self->segments[self->nodes[first].segment].rank;
  behind_rank = self->segments[self->nodes[behind].segment].rank;
  count = behind_rank - first_rank + (behind_rank < first_rank ? self->n_segments : 0);
  if (2 * count <= self->n_segments)
    reverse_segments (self, first_rank, count);
  else
    reverse_segments (self, behind_rank, self->n_segments - count);
  relink (self, a, b, c);
  relink (self, b, a, d);
  relink (self, c, d, a);
  relink (self, d, c, b);
}
