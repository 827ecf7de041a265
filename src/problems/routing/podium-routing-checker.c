#include "problems/routing/podium-routing-checker.h"

#include "problems/podium-instance-private.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  int number; /* from 1 */
  int node;
  double distance;
  double service;
  double clock;
  double load;
} Vehicle;

static void
drive (const PodiumRouting *routing, Vehicle *vehicle, int node, PodiumVerdict *verdict)
{
  double distance = podium_routing_get_distance (routing, vehicle->node, node);
  double service = routing->service != NULL && node != 0 ? routing->service[node] : 0;

  vehicle->node = node;
  vehicle->distance += distance;
  vehicle->service += service;
  if (routing->demand != NULL && node != 0)
    vehicle->load += (double) routing->demand[node];
  if (routing->due == NULL)
    return;

  vehicle->clock = MAX (vehicle->clock + distance, routing->ready[node]);
  if (vehicle->clock > routing->due[node] + PODIUM_TIME_TOLERANCE)
    {
      if (node == 0)
        podium_verdict_add (verdict,
                            _ ("Route %d is late at the depot: it returns at %.10g, due at %.10g"),
                            vehicle->number, vehicle->clock, routing->due[node]);
      else
        podium_verdict_add (
            verdict, _ ("Route %d is late at node %d: it arrives at %.10g, due at %.10g"),
            vehicle->number, routing->file_ids[node], vehicle->clock, routing->due[node]);
    }
  vehicle->clock += service;
}

/* Returns the route's distance. */
static double
check_route (const PodiumRouting *routing,
             const PodiumSolution *solution,
             int route,
             int *visits,
             PodiumVerdict *verdict)
{
  Vehicle vehicle = { .number = route + 1, .clock = routing->due != NULL ? routing->ready[0] : 0 };

  for (int i = solution->starts[route]; i < solution->starts[route + 1]; i++)
    {
      int node = solution->members[i];

      if (node == PODIUM_ROUTING_START_SKIPPED)
        podium_verdict_add (verdict, _ ("Node %d is not visited"), routing->file_ids[0]);
      else if (node < 0 || node >= routing->n_nodes)
        podium_verdict_add (verdict, _ ("Route %d visits a node that does not exist"), route + 1);
      else
        {
          visits[node]++;
          drive (routing, &vehicle, node, verdict);
        }
    }
  drive (routing, &vehicle, 0, verdict);

  if (routing->demand != NULL && vehicle.load > (double) routing->capacity)
    podium_verdict_add (verdict, _ ("Route %d carries %.0f, over the capacity of %.0f"), route + 1,
                        vehicle.load, (double) routing->capacity);
  if (vehicle.distance + vehicle.service > routing->max_route_length + PODIUM_TIME_TOLERANCE)
    podium_verdict_add (verdict, _ ("Route %d takes %.10g, over the length limit of %.10g"),
                        route + 1, vehicle.distance + vehicle.service, routing->max_route_length);
  return vehicle.distance;
}

static void
check_visits (const PodiumRouting *routing, const int *visits, PodiumVerdict *verdict)
{
  if (visits[0] > 0)
    podium_verdict_add (verdict, _ ("Node %d, the start, is visited again along the way"),
                        routing->file_ids[0]);
  for (int node = 1; node < routing->n_nodes; node++)
    if (visits[node] == 0)
      podium_verdict_add (verdict, _ ("Node %d is not visited"), routing->file_ids[node]);
    else if (visits[node] > 1)
      podium_verdict_add (
          verdict,
          ngettext ("Node %d is visited %d time", "Node %d is visited %d times", visits[node]),
          routing->file_ids[node], visits[node]);
}

void
podium_routing_check (const PodiumRouting *routing,
                      const PodiumSolution *solution,
                      PodiumVerdict *verdict)
{
  g_autofree int *visits = g_new0 (int, routing->n_nodes);
  int n_routes = 0;

  for (int route = 0; route < solution->n_groups; route++)
    if (solution->starts[route + 1] > solution->starts[route])
      {
        verdict->cost += check_route (routing, solution, route, visits, verdict);
        n_routes++;
      }
  /* Tenths do not add up exactly in binary, and equal costs must tie. */
  if (routing->metric <= PODIUM_METRIC_MAXIMUM && routing->rounding == PODIUM_ROUNDING_TRUNC1)
    verdict->cost = round (10 * verdict->cost) / 10;

  check_visits (routing, visits, verdict);
  if (routing->max_vehicles > 0 && n_routes > routing->max_vehicles)
    podium_verdict_add (verdict,
                        ngettext ("There are more routes (%d) than the %d vehicle",
                                  "There are more routes (%d) than the %d vehicles",
                                  routing->max_vehicles),
                        n_routes, routing->max_vehicles);
}
