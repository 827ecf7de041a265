#include "base/podium-random.h"
#include "problems/podium-generator.h"
#include "problems/routing/podium-routing-instance.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_SIZE "100"

G_DECLARE_FINAL_TYPE (
    PodiumRoutingGenerator, podium_routing_generator, PODIUM, ROUTING_GENERATOR, PodiumGenerator)

struct _PodiumRoutingGenerator
{
  PodiumGenerator parent_instance;
  char *problem;
  GStrv sizes;
  GStrv layouts;
  GStrv windows;
};

G_DEFINE_FINAL_TYPE (PodiumRoutingGenerator, podium_routing_generator, PODIUM_TYPE_GENERATOR)

static const PodiumChoice problem_choices[] = {
  { "tsp", N_ ("TSP") },
  { "cvrp", N_ ("CVRP") },
  { "cvrptw", N_ ("CVRPTW") },
  { NULL },
};

static const PodiumChoice layout_choices[] = {
  { "random", N_ ("Random") },
  { "clustered", N_ ("Clustered") },
  { "mixed", N_ ("Mixed") },
  { NULL },
};

static const PodiumChoice window_choices[] = {
  { "tight", N_ ("Tight") },
  { "wide", N_ ("Wide") },
  { NULL },
};

static double
draw_between (PodiumRandom *random, double low, double high)
{
  return low + (high - low) * podium_random_unit (random);
}

/* Uniform on a logarithmic scale. */
static double
draw_magnitude (PodiumRandom *random, double low, double high)
{
  return low * pow (high / low, podium_random_unit (random));
}

/* The side of the square. TSPLIB's scales vary widely; Augerat and Solomon use 100, the X set 1000,
 * and Homberger widens Solomon's square as customers are added. */
static double
draw_side (PodiumRandom *random, const PodiumProblem *problem, int size)
{
  if (problem == &podium_problem_tsp)
    return round (sqrt (size) * draw_magnitude (random, 8, 400));
  if (problem == &podium_problem_cvrptw)
    return round (fmax (draw_between (random, 70, 100), 13 * sqrt (size) - 40));
  return size < 100 ? 100 : round (MAX (1000, 20 * sqrt (size)));
}

static double
draw_near (PodiumRandom *random, double centre, double spread, double side)
{
  double position;

  do
    position = centre + spread * podium_random_normal (random);
  while (position < 0 || position > side);
  return round (position);
}

/* The first nodes after the depot are the centres of the clusters. */
static void
place_nodes (PodiumRouting *routing, PodiumRandom *random, const char *layout, double side)
{
  int n = routing->n_nodes;
  int n_clusters = (int) ceil (draw_between (random, 0.3, 1) * MIN (sqrt (n), 3 * cbrt (n)));
  double spread = side * draw_between (random, 0.07, 0.16) / sqrt (n_clusters);
  double clustered = g_str_equal (layout, "random") ? 0 : g_str_equal (layout, "mixed") ? 0.5 : 1;

  routing->x = g_new (double, n);
  routing->y = g_new (double, n);
  for (int node = 0; node < n; node++)
    if (node > n_clusters && podium_random_unit (random) < clustered)
      {
        int centre = 1 + podium_random_below (random, n_clusters);

        routing->x[node] = draw_near (random, routing->x[centre], spread, side);
        routing->y[node] = draw_near (random, routing->y[centre], spread, side);
      }
    else
      {
        routing->x[node] = round (draw_between (random, 0, side));
        routing->y[node] = round (draw_between (random, 0, side));
      }
}

/* The capacity is what @route_size customers ask for on average. */
static void
add_demands (PodiumRouting *routing, PodiumRandom *random, int low, int high, double route_size)
{
  routing->demand = g_new0 (gint64, routing->n_nodes);
  for (int node = 1; node < routing->n_nodes; node++)
    routing->demand[node] = low + podium_random_below (random, high - low + 1);
  routing->capacity = MAX (high, llround (route_size * (low + high) / 2));
}

static void
make_cvrp (PodiumRouting *routing, PodiumRandom *random, double side)
{
  static const int demand_ranges[][2] = { { 1, 1 },  { 1, 10 },  { 5, 10 },
                                          { 1, 30 }, { 1, 100 }, { 50, 100 } };
  const int *range = demand_ranges[podium_random_below (random, G_N_ELEMENTS (demand_ranges))];
  double longest = CLAMP (routing->n_nodes / 3.0, 4, 25);
  int depot_place = podium_random_below (random, 3);

  /* In the centre, in a corner, or where it fell. */
  if (depot_place < 2)
    routing->x[0] = routing->y[0] = depot_place == 0 ? round (side / 2) : 0;
  add_demands (routing, random, range[0], range[1], draw_magnitude (random, 3, longest));
}

/* Every window holds a moment at which a vehicle straight from the depot can serve and return. */
static void
add_windows (PodiumRouting *routing, PodiumRandom *random, double horizon, double width)
{
  double restricted = fmin (1, 0.25 * (1 + podium_random_below (random, 6)));

  routing->ready = g_new0 (double, routing->n_nodes);
  routing->due = g_new (double, routing->n_nodes);
  routing->due[0] = horizon;
  for (int node = 1; node < routing->n_nodes; node++)
    {
      double earliest =
          ceil (hypot (routing->x[node] - routing->x[0], routing->y[node] - routing->y[0]));
      double latest = horizon - earliest - routing->service[node];
      double centre = draw_between (random, earliest, latest);
      double half = width * draw_between (random, 0.35, 0.65);

      routing->due[node] = latest;
      if (podium_random_unit (random) < restricted)
        {
          routing->ready[node] = MAX (0, floor (centre - half));
          routing->due[node] = MIN (latest, ceil (centre + half));
        }
    }
}

/* Tight is like Solomon's first series, with a short day and small vehicles; wide like the second.
 */
static void
make_cvrptw (
    PodiumRouting *routing, PodiumRandom *random, double side, gboolean clustered, gboolean tight)
{
  double service = clustered ? 90 : 10;
  double route_size = tight ? draw_between (random, 8, 14) : draw_between (random, 30, 60);
  double horizon =
      round (side * (tight ? draw_between (random, 1.6, 2.6) : draw_between (random, 6, 9))
             + service * route_size * (tight ? 1 : 0.7));
  double share = tight ? draw_magnitude (random, 0.04, 0.25) : draw_magnitude (random, 0.08, 0.45);

  routing->rounding = PODIUM_ROUNDING_TRUNC1;
  routing->x[0] = routing->y[0] = round (side / 2);
  routing->service = g_new0 (double, routing->n_nodes);
  for (int node = 1; node < routing->n_nodes; node++)
    routing->service[node] = service;
  add_demands (routing, random, 1, 35, route_size);
  add_windows (routing, random, horizon, share * horizon);
}

static PodiumInstance *
podium_routing_generator_generate (PodiumGenerator *generator,
                                   const char *name,
                                   int index,
                                   guint64 seed)
{
  PodiumRoutingGenerator *self = PODIUM_ROUTING_GENERATOR (generator);
  const PodiumProblem *problem = podium_problem_find (self->problem);
  PodiumRandom random = podium_random_from_seed (podium_seed_mix (seed, index));
  int size = podium_generator_pick_size (self->sizes, DEFAULT_SIZE, &index);
  const char *layout = podium_generator_pick (self->layouts, "random", &index);
  const char *windows = podium_generator_pick (self->windows, "tight", &index);
  gboolean is_tsp = problem == &podium_problem_tsp;
  double side = draw_side (&random, problem, size);
  PodiumRouting routing = {
    .n_nodes = is_tsp ? size : size + 1,
    .symmetric = TRUE,
    .max_route_length = INFINITY,
    .max_vehicles = is_tsp ? 1 : 0,
  };

  place_nodes (&routing, &random, layout, side);
  if (problem == &podium_problem_cvrp)
    make_cvrp (&routing, &random, side);
  else if (problem == &podium_problem_cvrptw)
    make_cvrptw (&routing, &random, side, g_str_equal (layout, "clustered"),
                 g_str_equal (windows, "tight"));
  return podium_routing_instance_new_take (name, &routing);
}

static void
podium_routing_generator_class_init (PodiumRoutingGeneratorClass *klass)
{
  PODIUM_GENERATOR_CLASS (klass)->generate = podium_routing_generator_generate;
  podium_component_class_describe (klass, "routing", N_ ("Routing instances"),
                                   N_ ("In the manner of TSPLIB, Augerat, the X set and Solomon"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumRoutingGenerator, problem),
      podium_parameter_new_choice ("problem", N_ ("Problem"), N_ ("Which kind of instance to make"),
                                   problem_choices, "cvrp"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumRoutingGenerator, sizes),
      podium_parameter_new_numbers ("sizes", N_ ("Sizes"), N_ ("Numbers of cities or customers"), 3,
                                    1000000, DEFAULT_SIZE));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumRoutingGenerator, layouts),
      podium_parameter_new_list ("layouts", N_ ("Layouts"), N_ ("How the nodes are spread"),
                                 layout_choices, "random clustered mixed"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumRoutingGenerator, windows),
      podium_parameter_new_list (
          "windows", N_ ("Time windows"),
          N_ ("For CVRPTW: a short day with narrow windows, or a long one with wide windows"),
          window_choices, "tight wide"));
}

static void
podium_routing_generator_init (PodiumRoutingGenerator *self)
{
}
