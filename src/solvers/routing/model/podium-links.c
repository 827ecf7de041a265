#include "solvers/routing/model/podium-links.h"

static inline guint
get_digit (PodiumEdge edge, int shift)
{
  return (((guint) edge.cost ^ 0x80000000U) >> shift) & 0xff;
}

static void
sort_by_digit (const PodiumEdge *edges, PodiumEdge *sorted, int count, int shift)
{
  int starts[257] = { 0 };

  for (int i = 0; i < count; i++)
    starts[get_digit (edges[i], shift) + 1]++;
  for (int digit = 0; digit < 256; digit++)
    starts[digit + 1] += starts[digit];
  for (int i = 0; i < count; i++)
    sorted[starts[get_digit (edges[i], shift)]++] = edges[i];
}

void
podium_edges_sort (PodiumEdge *edges, int count)
{
  g_autofree PodiumEdge *spare = g_new (PodiumEdge, count);

  for (int shift = 0; shift < 32; shift += 16)
    {
      sort_by_digit (edges, spare, count, shift);
      sort_by_digit (spare, edges, count, shift + 8);
    }
}

PodiumLinks *
podium_links_new (int n_nodes)
{
  PodiumLinks *links = g_new (PodiumLinks, n_nodes);

  for (int node = 0; node < n_nodes; node++)
    links[node] = (PodiumLinks){ { PODIUM_NONE, PODIUM_NONE } };
  return links;
}

int
podium_links_walk (const PodiumLinks *links, int first, int *order)
{
  int previous = links[first].to[1], node = first, count = 0;

  do
    {
      int next = podium_links_get_other (links[node], previous);

      previous = order[count++] = node;
      node = next;
    }
  while (node != PODIUM_NONE && node != first);
  return count;
}
