#pragma once

#include <glib.h>

/* A tour in which a stretch is reversed in O(sqrt n) time, on average.
 *
 * The nodes lie in an array, which is cut into segments. The tour runs through the segments in the
 * order of a ring, each one forwards or backwards. A reversal makes at most two more cuts and
 * changes only the ring; when the segments grow too many, the array is written anew. */
typedef struct
{
  int begin;
  int end;
  int rank; /* in the ring */
  int reversed;
} PodiumSegment;

typedef struct
{
  int beside[2]; /* the next node and the previous one, or the other way in a reversed segment */
  int segment;
  int index; /* in the array */
} PodiumTourNode;

typedef struct
{
  int n_nodes;
  PodiumTourNode *nodes;
  int *array;
  int *spare_array;
  PodiumSegment *segments;
  int *ring;
  int n_segments;
  int max_segments;
} PodiumTour;

/* Set an order before anything else. */
PodiumTour *podium_tour_new (int n_nodes);
void podium_tour_free (PodiumTour *self);

void podium_tour_set_order (PodiumTour *self, const int *order);
void podium_tour_get_order (const PodiumTour *self, int *order);

/* Replaces the edges a-b and c-d, which point the same way, by a-c and b-d. Afterwards the tour may
 * run in either direction. */
void podium_tour_exchange (PodiumTour *self, int a, int b, int c, int d);

/* The next node or, with @backwards of 1, the previous one. */
static inline int
podium_tour_step (const PodiumTour *self, int node, int backwards)
{
  const PodiumTourNode *at = &self->nodes[node];

  return at->beside[self->segments[at->segment].reversed ^ backwards];
}

/* Grows along the tour, from some node on. */
static inline gint64
podium_tour_get_position (const PodiumTour *self, int node)
{
  const PodiumTourNode *at = &self->nodes[node];
  const PodiumSegment *segment = &self->segments[at->segment];

  return ((gint64) segment->rank << 32) + (at->index ^ -segment->reversed);
}

/* Whether the way forwards from @first to @last, both included, passes @node. */
static inline gboolean
podium_tour_is_between (const PodiumTour *self, int first, int node, int last)
{
  guint64 start = podium_tour_get_position (self, first);

  return podium_tour_get_position (self, node) - start
         <= podium_tour_get_position (self, last) - start;
}
