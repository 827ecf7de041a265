#include "solvers/routing/model/podium-savings.h"

#include "solvers/routing/model/podium-links.h"
#include "solvers/routing/model/podium-span.h"

#define MAX_WIDTH 40

/* A route has no direction until the end: each of its ends has the span that starts there. */
typedef struct
{
  const PodiumRouteModel *model;
  PodiumSpan *spans;
  PodiumLinks *links;
} Paths;

static gint64
get_route_cost (const PodiumRouteModel *model, PodiumSpan span)
{
  PodiumSpan route = podium_span_close (model, span);

  return podium_span_is_feasible (model, route) ? route.distance : G_MAXINT64;
}

static void
try_join (Paths *self, int a, int b)
{
  PodiumSpan *spans = self->spans;
  int far_a = spans[a].last, far_b = spans[b].last;
  PodiumSpan forward, backward;

  if (!podium_links_is_end (self->links[a]) || !podium_links_is_end (self->links[b]) || far_a == b
      || spans[a].load + spans[b].load > self->model->capacity)
    return;
  forward = podium_span_join (self->model, spans[far_a], spans[b]);
  backward = podium_span_join (self->model, spans[far_b], spans[a]);
  if (MIN (get_route_cost (self->model, forward), get_route_cost (self->model, backward))
      == G_MAXINT64)
    return;
  spans[far_a] = forward;
  spans[far_b] = backward;
  podium_links_add (self->links, a, b);
}

static PodiumSolution *
collect_routes (const Paths *self)
{
  int n_customers = self->model->n_nodes - 1;
  g_autofree int *order = g_new (int, n_customers);
  g_autofree int *starts = g_new (int, n_customers);
  int n_routes = 0, n_served = 0;

  for (int end = 1; end <= n_customers; end++)
    if (podium_links_is_end (self->links[end]) && end <= self->spans[end].last)
      {
        PodiumSpan span = self->spans[end];
        gboolean backward = get_route_cost (self->model, self->spans[span.last])
                            < get_route_cost (self->model, span);

        starts[n_routes++] = n_served;
        n_served += podium_links_walk (self->links, backward ? span.last : end, order + n_served);
      }
  return podium_solution_new_from_order (order, n_customers, starts, n_routes);
}

PodiumSolution *
podium_savings_construct (const PodiumRouteModel *model, const PodiumNeighbourhood *neighbours)
{
  int n = model->n_nodes, width = MIN (neighbours->width, MAX_WIDTH);
  g_autofree PodiumSpan *spans = g_new (PodiumSpan, n);
  g_autofree PodiumLinks *links = podium_links_new (n);
  g_autofree PodiumEdge *edges = g_new (PodiumEdge, (gsize) n * width);
  Paths paths = { model, spans, links };
  int n_edges = 0;

  for (int a = 1; a < n; a++)
    {
      const PodiumNeighbour *row = podium_neighbourhood_get_row (neighbours, a);
      int home = podium_distance (model, a, 0);

      spans[a] = podium_span_new (model, a);
      for (int i = 0; i < width; i++)
        {
          int cost = row[i].distance - home - podium_distance (model, 0, row[i].node);

          edges[n_edges] = (PodiumEdge){ a, row[i].node, cost };
          n_edges += cost <= 0;
        }
    }
  podium_edges_sort (edges, n_edges);
  for (int i = 0; i < n_edges; i++)
    try_join (&paths, edges[i].from, edges[i].to);
  return collect_routes (&paths);
}
