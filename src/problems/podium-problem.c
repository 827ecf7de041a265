#include "problems/podium-problem.h"

#include <glib/gi18n.h>

const PodiumProblem podium_problem_routing = {
  "routing",
  N_ ("Routing"),
  N_ ("Visit every node over the shortest distance"),
  NULL,
};

const PodiumProblem podium_problem_tsp = {
  "tsp",
  N_ ("TSP"),
  N_ ("One tour through all cities"),
  &podium_problem_routing,
};

const PodiumProblem podium_problem_vrp = {
  "vrp",
  N_ ("VRP"),
  N_ ("Several vehicles serve customers from one depot"),
  &podium_problem_routing,
};

const PodiumProblem podium_problem_cvrp = {
  "cvrp",
  N_ ("CVRP"),
  N_ ("Each vehicle carries a limited load"),
  &podium_problem_vrp,
};

const PodiumProblem podium_problem_cvrptw = {
  "cvrptw",
  N_ ("CVRPTW"),
  N_ ("Each customer is served within a time window"),
  &podium_problem_cvrp,
};

const PodiumProblem podium_problem_bpp = {
  "bpp",
  N_ ("Bin packing"),
  N_ ("Pack all items into the fewest bins"),
  NULL,
};

const PodiumProblem *const *
podium_problem_get_all (void)
{
  static const PodiumProblem *const all[] = {
    &podium_problem_routing,
    &podium_problem_tsp,
    &podium_problem_vrp,
    &podium_problem_cvrp,
    &podium_problem_cvrptw,
    &podium_problem_bpp,
    NULL,
  };

  return all;
}

const PodiumProblem *
podium_problem_find (const char *id)
{
  for (const PodiumProblem *const *problem = podium_problem_get_all (); *problem != NULL; problem++)
    if (g_ascii_strcasecmp ((*problem)->id, id) == 0)
      return *problem;
  return NULL;
}

gboolean
podium_problem_is_a (const PodiumProblem *problem, const PodiumProblem *ancestor)
{
  for (; problem != NULL; problem = problem->parent)
    if (problem == ancestor)
      return TRUE;
  return FALSE;
}

const PodiumProblem *
podium_problem_find_shared (const PodiumProblem *a, const PodiumProblem *b)
{
  while (a != NULL && !podium_problem_is_a (b, a))
    a = a->parent;
  return a;
}
