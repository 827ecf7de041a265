#include "selection/podium-pool.h"

#include <math.h>

GArray *
podium_indices_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (int));
}

GArray *
podium_indices_new_range (int count)
{
  GArray *indices = podium_indices_new ();

  for (int i = 0; i < count; i++)
    g_array_append_val (indices, i);
  return indices;
}

static GArray *
list_solvers (PodiumScenario *scenario, const PodiumProblem *problem, const gboolean *allowed)
{
  g_autoptr (GArray) solvers = podium_indices_new ();

  for (int solver = 0; solver < scenario->n_solvers; solver++)
    {
      gboolean takes = allowed != NULL ? allowed[solver] : problem == NULL;

      for (int row = 0; allowed == NULL && !takes && row < scenario->n_rows; row++)
        takes = scenario->rows[row].problem == problem
                && scenario->statuses[(gsize) row * scenario->n_solvers + solver]
                       != PODIUM_STATUS_NOT_RUN;
      if (takes)
        g_array_append_val (solvers, solver);
    }
  if (solvers->len == 0 && allowed == NULL)
    return podium_indices_new_range (scenario->n_solvers);
  return g_steal_pointer (&solvers);
}

static gboolean
has_result (const PodiumPool *self, int row, double *costs)
{
  podium_scenario_get_costs (self->scenario, row, costs);
  for (guint i = 0; i < self->solvers->len; i++)
    if (!isnan (costs[podium_indices_get (self->solvers, i)]))
      return TRUE;
  return FALSE;
}

/* Takes the solved rows at @top, or @below it too, and says whether they hold @wanted instances. */
static gboolean
gather (PodiumPool *self, GArray *rows, const PodiumProblem *top, gboolean below, guint wanted)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree double *costs = g_new (double, self->scenario->n_solvers);

  g_array_set_size (self->rows, 0);
  for (guint i = 0; i < rows->len; i++)
    {
      int index = podium_indices_get (rows, i);
      const PodiumRow *row = &self->scenario->rows[index];
      gboolean belongs =
          top == NULL || row->problem == top || (below && podium_problem_is_a (row->problem, top));

      if (!belongs || !has_result (self, index, costs))
        continue;
      self->trained_on = self->rows->len == 0
                             ? row->problem
                             : podium_problem_find_shared (self->trained_on, row->problem);
      g_array_append_val (self->rows, index);
      if (g_hash_table_size (groups) < wanted)
        g_hash_table_add (groups, row->group);
    }
  return g_hash_table_size (groups) >= wanted;
}

PodiumPool *
podium_pool_new (PodiumScenario *scenario,
                 GArray *rows,
                 const PodiumProblem *problem,
                 const gboolean *allowed,
                 int min_instances)
{
  PodiumPool *self = g_new0 (PodiumPool, 1);
  const PodiumProblem *top = problem;

  self->scenario = scenario;
  self->rows = podium_indices_new ();
  self->solvers = list_solvers (scenario, problem, allowed);
  /* The problem's own features cannot tell its instances from those of a problem below it. */
  if (!gather (self, rows, problem, FALSE, min_instances))
    while (!gather (self, rows, top, TRUE, min_instances) && top != NULL && top->parent != NULL)
      top = top->parent;
  self->node = podium_problem_find_shared (self->trained_on, problem);
  return self;
}

void
podium_pool_free (PodiumPool *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->solvers);
  g_free (self);
}

static gboolean
is_wanted (const char *group, const char *const *groups)
{
  if (groups == NULL || *groups == NULL)
    return !g_str_equal (group, PODIUM_PROBE_GROUP);

  /* The budget is part of the question, whatever describes the instance. */
  return g_strv_contains (groups, group) || g_str_equal (group, "budget");
}

GArray *
podium_pool_list_columns (const PodiumPool *self, const char *const *groups)
{
  GArray *columns = podium_indices_new ();

  for (int i = 0; i < self->scenario->n_features; i++)
    {
      const PodiumColumn *column = &self->scenario->columns[i];

      if (is_wanted (column->group, groups)
          && (column->problem == NULL || podium_problem_is_a (self->node, column->problem)))
        g_array_append_val (columns, i);
    }
  return columns;
}
