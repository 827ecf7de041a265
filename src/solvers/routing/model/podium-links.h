#pragma once

#include <glib.h>

#define PODIUM_NONE (-1)

typedef struct
{
  int from;
  int to;
  int cost;
} PodiumEdge;

/* Cheapest first, and otherwise in the same order, in linear time. */
void podium_edges_sort (PodiumEdge *edges, int count);

/* The nodes on either side of one, in paths or tours without a direction. */
typedef struct
{
  int to[2];
} PodiumLinks;

/* Every node is a path of its own. */
PodiumLinks *podium_links_new (int n_nodes);
/* Writes the nodes of the path or tour that begins at @first, and returns their number. */
int podium_links_walk (const PodiumLinks *links, int first, int *order);

static inline gboolean
podium_links_is_end (PodiumLinks links)
{
  return links.to[1] == PODIUM_NONE;
}

static inline gboolean
podium_links_contain (PodiumLinks links, int node)
{
  return (links.to[0] == node) | (links.to[1] == node);
}

/* Where one goes on to, having come from @previous. */
static inline int
podium_links_get_other (PodiumLinks links, int previous)
{
  return links.to[0] ^ links.to[1] ^ previous;
}

/* Joins two ends. */
static inline void
podium_links_add (PodiumLinks *links, int a, int b)
{
  links[a].to[links[a].to[0] != PODIUM_NONE] = b;
  links[b].to[links[b].to[0] != PODIUM_NONE] = a;
}
