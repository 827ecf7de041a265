/* The incremental building blocks, against the checker and against trying everything. */

#include "problems/routing/podium-neighbours.h"
#include "solvers/routing/classic/podium-construction.h"
#include "solvers/routing/classic/podium-reinsertion.h"
#include "solvers/routing/classic/podium-swaps.h"
#include "solvers/routing/podium-test-routing.h"
#include "solvers/routing/tour/podium-tour.h"
#include "support/podium-test.h"

#define N_NODES 70

typedef struct
{
  PodiumRequest request;
  PodiumSearch search;
  PodiumRouteModel *model;
  PodiumRoutes *routes;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  int traits = GPOINTER_TO_INT (data);
  PodiumInstance *instance = podium_test_instance_new (N_NODES, traits, traits);

  self->model = podium_route_model_dup (instance);
  self->search =
      (PodiumSearch){ instance, self->model, &self->request, podium_random_from_seed (1) };
  self->routes = podium_construct_routes (&self->search, 3);
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  podium_routes_free (self->routes);
  podium_route_model_unref (self->model);
  g_object_unref (self->search.instance);
}

static int
draw_customer (Fixture *self)
{
  return 1 + podium_random_below (&self->search.random, N_NODES - 1);
}

/* The checker's view of the routes, with the customers @a and @b exchanged. */
static PodiumVerdict *
check_swapped (Fixture *self, int a, int b)
{
  g_autoptr (PodiumSolution) solution = podium_routes_to_solution (self->routes);

  for (int *member = solution->members; member < solution->members + N_NODES - 1; member++)
    if (*member == a || *member == b)
      *member = a + b - *member;
  return podium_instance_check (self->search.instance, solution);
}

static void
assert_checker_agrees (Fixture *self)
{
  g_autoptr (PodiumVerdict) verdict = check_swapped (self, 0, 0);

  g_assert_cmpuint (verdict->violations->len, ==, 0);
  g_assert_cmpfloat_with_epsilon (verdict->cost, self->routes->totals.cost / self->model->scale,
                                  1e-2);
}

static void
test_swaps (Fixture *self, gconstpointer data)
{
  for (int i = 0; i < 1500; i++)
    {
      int a = draw_customer (self);
      int b = i % 3 == 0 ? self->routes->stops[a].next_node : draw_customer (self);
      g_autoptr (PodiumVerdict) verdict = NULL;
      gint64 cost;

      if (a == b || b == 0)
        continue;
      verdict = check_swapped (self, a, b);
      cost = self->routes->totals.cost + podium_swap_get_cost (self->routes, a, b);
      g_assert_cmpfloat_with_epsilon (verdict->cost, cost / self->model->scale, 1e-2);
      g_assert_cmpint (podium_swap_is_feasible (self->routes, a, b), ==,
                       verdict->violations->len == 0);
      if (verdict->violations->len == 0)
        {
          podium_swap_apply (self->routes, a, b);
          g_assert_cmpint (self->routes->totals.cost, ==, cost);
        }
    }
  assert_checker_agrees (self);
}

static int
find_best_swap_cost (const PodiumRoutes *routes)
{
  int best = 0;

  for (int a = 1; a < N_NODES; a++)
    for (int b = 1; b < a; b++)
      if (podium_swap_is_feasible (routes, a, b))
        best = MIN (best, podium_swap_get_cost (routes, a, b));
  return best;
}

/* A descent of k + 1 steps must end one best swap below a descent of k steps. */
static void
test_descent (Fixture *self, gconstpointer data)
{
  int best;

  for (int n_steps = 1; (best = find_best_swap_cost (self->routes)) < 0; n_steps++)
    {
      gint64 expected = self->routes->totals.cost + best;

      podium_routes_roll_back (self->routes);
      podium_swaps_descend (self->routes, &self->search, n_steps);
      g_assert_cmpint (self->routes->totals.cost, ==, expected);
    }
  assert_checker_agrees (self);
}

static void
insert_and_compare (Fixture *self, PodiumReinsertion *reinsertion, int customer)
{
  PodiumNewcomer newcomer = podium_newcomer_new (self->model, customer);
  PodiumPlace best = PODIUM_NO_PLACE;
  gint64 cost = self->routes->totals.cost;

  podium_routes_try_all_places (self->routes, &newcomer, &best);
  if (self->routes->totals.n_used < self->model->max_vehicles)
    best.cost = MIN (best.cost, podium_newcomer_get_round_trip (&newcomer));
  podium_reinsertion_insert (reinsertion, customer);
  if (!self->routes->totals.broken)
    g_assert_cmpint (self->routes->totals.cost - cost, ==, best.cost);
}

static void
test_reinsertion (Fixture *self, gconstpointer data)
{
  g_autoptr (PodiumReinsertion) reinsertion = podium_reinsertion_new (self->routes);
  int customers[N_NODES - 1];

  for (int i = 0; i < N_NODES - 1; i++)
    customers[i] = i + 1;
  for (int round = 0; round < 400; round++)
    {
      int n_removed = 1 + round % 25;

      podium_random_shuffle (&self->search.random, customers, N_NODES - 1);
      for (int i = 0; i < n_removed; i++)
        podium_reinsertion_remove (reinsertion, customers[i]);
      for (int i = 0; i < n_removed; i++)
        insert_and_compare (self, reinsertion, customers[i]);
      if (round % 3 == 0 && !self->routes->totals.broken)
        podium_reinsertion_commit (reinsertion);
      else
        podium_reinsertion_roll_back (reinsertion);
      assert_checker_agrees (self);
    }
}

static void
test_tails (Fixture *self, gconstpointer data)
{
  gboolean can_reverse = self->model->routing->symmetric && !self->model->timed;
  int n_swapped = 0;

  for (int i = 0; i < 1000; i++)
    {
      int a = draw_customer (self), b = self->routes->stops[draw_customer (self)].previous;

      if (self->routes->stops[a].route == self->routes->stops[b].route)
        continue;
      if (can_reverse)
        podium_routes_reverse (self->routes, self->routes->stops[a].route);
      n_swapped += podium_routes_swap_tails (self->routes, a, b);
      assert_checker_agrees (self);
      if (i % 2 == 0)
        podium_routes_commit (self->routes);
      else
        podium_routes_roll_back (self->routes);
    }
  g_assert_true (n_swapped > 0 || self->model->max_vehicles == 1);
}

/* The same reversals in a plain array give the same tour. */
static void
test_tour (void)
{
  PodiumRandom random = podium_random_from_seed (1);
  PodiumTour *tour = podium_tour_new (N_NODES);
  int order[N_NODES];

  for (int i = 0; i < N_NODES; i++)
    order[i] = i;
  podium_tour_set_order (tour, order);
  for (int round = 0; round < 500; round++)
    {
      int first = 1 + podium_random_below (&random, N_NODES - 1);
      int last = first + podium_random_below (&random, N_NODES - first);
      int backwards;

      podium_tour_exchange (tour, order[first - 1], order[first], order[last],
                            order[(last + 1) % N_NODES]);
      for (; first < last; first++, last--)
        {
          int node = order[first];

          order[first] = order[last];
          order[last] = node;
        }
      backwards = podium_tour_step (tour, order[0], 0) != order[1];
      for (int i = 0; i < N_NODES; i++)
        {
          g_assert_cmpint (podium_tour_step (tour, order[i], backwards), ==,
                           order[(i + 1) % N_NODES]);
          g_assert_cmpint (podium_tour_is_between (tour, order[backwards ? 50 : 10], order[i],
                                                   order[backwards ? 10 : 50]),
                           ==, i >= 10 && i <= 50);
        }
    }
  podium_tour_free (tour);
}

static void
assert_nearest (const PodiumRouting *routing, int k)
{
  g_autofree int *rows = podium_neighbours_find (routing, k);

  for (int node = 0; node < routing->n_nodes; node++)
    for (int i = 0; i < k; i++)
      {
        double distance = podium_routing_get_distance (routing, node, rows[node * k + i]);
        int n_nearer = 0, n_as_near = 0;

        for (int other = 0; other < routing->n_nodes; other++)
          {
            n_nearer +=
                other != node && podium_routing_get_distance (routing, node, other) < distance;
            n_as_near +=
                other != node && podium_routing_get_distance (routing, node, other) <= distance;
          }
        g_assert_cmpint (rows[node * k + i], !=, node);
        g_assert_cmpint (n_nearer, <=, i);
        g_assert_cmpint (n_as_near, >, i);
      }
}

static void
test_neighbours (void)
{
  g_auto (PodiumRouting) routing = podium_test_routing_new (150, PODIUM_TEST_ASYMMETRIC, 1);

  for (routing.metric = 0; routing.metric <= PODIUM_METRIC_EXPLICIT; routing.metric++)
    assert_nearest (&routing, 5);
  routing.metric = PODIUM_METRIC_EUCLIDEAN;
  routing.z = g_memdup2 (routing.matrix, sizeof (double) * routing.n_nodes);
  assert_nearest (&routing, 20);
}

/* A walk to the nearest node that is left, against a scan of all. */
static void
test_node_tree (void)
{
  g_auto (PodiumRouting) routing = podium_test_routing_new (300, 0, 1);
  g_autoptr (PodiumNodeTree) tree = podium_node_tree_new (&routing);
  g_autofree gboolean *visited = g_new0 (gboolean, routing.n_nodes);
  int node = 0;

  for (int step = 0; step < routing.n_nodes; step++)
    {
      int next;

      visited[node] = TRUE;
      podium_node_tree_remove (tree, node);
      podium_node_tree_find (tree, node, 1, &next);
      g_assert_true (step + 1 < routing.n_nodes ? next >= 0 && !visited[next] : next == -1);
      for (int other = 0; other < routing.n_nodes; other++)
        if (!visited[other])
          g_assert_cmpfloat (podium_routing_get_distance (&routing, node, next), <=,
                             podium_routing_get_distance (&routing, node, other));
      node = next;
    }
}

static void
add_test (const char *name, int traits, void (*test) (Fixture *, gconstpointer))
{
  g_autofree char *path = g_strdup_printf ("/routing/%s/%d", name, traits);

  g_test_add (path, Fixture, GINT_TO_POINTER (traits), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/routing/neighbours", test_neighbours);
  g_test_add_func ("/routing/node-tree", test_node_tree);
  g_test_add_func ("/routing/tour", test_tour);
  for (int traits = 0; traits <= PODIUM_TEST_ALL_TRAITS; traits++)
    if (traits & PODIUM_TEST_CAPACITY || !(traits & (PODIUM_TEST_WINDOWS | PODIUM_TEST_LENGTH)))
      {
        add_test ("swaps", traits, test_swaps);
        add_test ("descent", traits, test_descent);
        add_test ("reinsertion", traits, test_reinsertion);
        add_test ("tails", traits, test_tails);
      }
  return g_test_run ();
}
