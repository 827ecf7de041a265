#pragma once

#include <glib.h>

/* A node of the problem tree. Nodes are static: compare their addresses.
 *
 *   routing > tsp
 *   routing > vrp > cvrp > cvrptw
 *   bpp
 */
typedef struct _PodiumProblem PodiumProblem;

struct _PodiumProblem
{
  const char *id;
  const char *title;   /* short, such as "CVRP"; marked with N_() */
  const char *summary; /* marked with N_() */
  const PodiumProblem *parent;
};

extern const PodiumProblem podium_problem_routing;
extern const PodiumProblem podium_problem_tsp;
extern const PodiumProblem podium_problem_vrp;
extern const PodiumProblem podium_problem_cvrp;
extern const PodiumProblem podium_problem_cvrptw;
extern const PodiumProblem podium_problem_bpp;

/* Parents come before their children; the list ends with NULL. */
const PodiumProblem *const *podium_problem_get_all (void);
const PodiumProblem *podium_problem_find (const char *id);
/* Whether @problem is @ancestor or lies below it. */
gboolean podium_problem_is_a (const PodiumProblem *problem, const PodiumProblem *ancestor);
/* The deepest node above or at both, or NULL under different roots. */
const PodiumProblem *podium_problem_find_shared (const PodiumProblem *a, const PodiumProblem *b);
