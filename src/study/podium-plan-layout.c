/* Which runs an experiment asks for. */

#include "base/podium-list.h"
#include "base/podium-random.h"
#include "base/podium-text.h"
#include "selection/podium-analysis.h"
#include "study/podium-plan-private.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_SLOTS 100000000

/* Tables would be ambiguous if two solvers, or two analyses, had one label. */
static void
make_labels_unique (GListStore *list)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < podium_list_count (list); i++)
    {
      gpointer component = podium_list_peek (list, i);
      g_autofree char *label = g_strdup (podium_component_get_label (component));

      for (int n = 2; !g_hash_table_add (taken, g_strdup (podium_component_get_label (component)));
           n++)
        {
          g_autofree char *numbered = g_strdup_printf ("%s-%d", label, n);

          g_object_set (component, "name", numbered, NULL);
        }
    }
}

static void
list_solvers (PodiumPlan *self)
{
  self->n_solvers = podium_list_count (self->experiment->solvers);
  self->solvers = g_new (PodiumSolver *, self->n_solvers);
  self->solver_keys = g_new0 (char *, self->n_solvers + 1);
  self->first_alike = g_new0 (int, self->n_solvers);

  for (int s = 0; s < self->n_solvers; s++)
    {
      self->solvers[s] = podium_list_peek (self->experiment->solvers, s);
      self->solver_keys[s] = podium_component_dup_key (self->solvers[s]);
      while (!g_str_equal (self->solver_keys[self->first_alike[s]], self->solver_keys[s]))
        self->first_alike[s]++;
    }
}

static void
add_limit (PodiumPlan *self, double seconds, gint64 iterations)
{
  for (int i = 0; i < self->n_limits; i++)
    if (self->limits[i].seconds == seconds && self->limits[i].iterations == iterations)
      return;
  self->limits = g_renew (PodiumLimit, self->limits, self->n_limits + 1);
  self->limits[self->n_limits++] = (PodiumLimit){ seconds, iterations };
}

static void
list_setups (PodiumPlan *self)
{
  PodiumExperiment *experiment = self->experiment;

  for (GStrv word = experiment->seconds; *word != NULL; word++)
    add_limit (self, g_ascii_strtod (*word, NULL), 0);
  for (GStrv word = experiment->iterations; *word != NULL; word++)
    add_limit (self, 0, llround (g_ascii_strtod (*word, NULL)));
  if (self->n_limits == 0)
    add_limit (self, 0, 0);

  self->setup_keys = g_new0 (char *, self->n_limits * self->n_solvers + 1);
  for (int l = 0; l < self->n_limits; l++)
    for (int s = 0; s < self->n_solvers; s++)
      {
        gboolean is_seeded = !PODIUM_SOLVER_GET_CLASS (self->solvers[s])->deterministic;
        char seconds[G_ASCII_DTOSTR_BUF_SIZE];

        self->setup_keys[l * self->n_solvers + s] = g_strdup_printf (
            "seconds=%s iterations=%" G_GINT64_FORMAT " seed=%d solver=%s",
            podium_text_from_double (seconds, self->limits[l].seconds), self->limits[l].iterations,
            is_seeded ? experiment->seed : 0, self->solver_keys[s]);
      }
}

static void
list_instances (PodiumPlan *self)
{
  g_autoptr (GHashTable) first = g_hash_table_new (g_int64_hash, g_int64_equal);

  self->instance_of_entry = g_new (int, self->entries->len);
  for (guint e = 0; e < self->entries->len; e++)
    {
      PodiumEntry *entry = self->entries->pdata[e];
      const int *known = g_hash_table_lookup (first, &entry->instance_id);

      self->instance_of_entry[e] = known != NULL ? *known : (int) self->instances->len;
      if (known != NULL)
        continue;
      g_hash_table_insert (first, &entry->instance_id, &self->instance_of_entry[e]);
      g_ptr_array_add (self->instances, entry);
    }
}

static gboolean
choose_measure (PodiumPlan *self, GError **error)
{
  const char *measure = self->experiment->measure;
  gboolean all_packing = TRUE;

  for (guint i = 0; i < self->instances->len; i++)
    all_packing &= podium_problem_is_a (podium_plan_get_instance (self, (int) i)->problem,
                                        &podium_problem_bpp);

  if (g_str_equal (measure, "cost") || (g_str_equal (measure, "auto") && !all_packing))
    self->measure = PODIUM_MEASURE_COST;
  else
    self->measure = g_str_equal (measure, "fill") ? PODIUM_MEASURE_FILL : PODIUM_MEASURE_USAGE;
  return all_packing || self->measure == PODIUM_MEASURE_COST
         || podium_fail (error, PODIUM_ERROR_INVALID,
                         _ ("The measure “%s” is for bin packing only, and this study has routing "
                            "instances"),
                         measure);
}

/* Selectors are judged on test sets, so those are always run in full. */
static guint8 *
find_test_instances (PodiumPlan *self)
{
  guint8 *is_tested = g_new0 (guint8, self->instances->len);

  for (int a = 0; a < podium_list_count (self->experiment->analyses); a++)
    {
      g_autofree char *test = NULL;

      g_object_get (podium_list_peek (self->experiment->analyses, a), "test", &test, NULL);
      for (guint e = 0; e < self->entries->len; e++)
        if (g_str_equal (((PodiumEntry *) self->entries->pdata[e])->set, test))
          is_tested[self->instance_of_entry[e]] = TRUE;
    }
  return is_tested;
}

static void
want_cell (PodiumPlan *self, int instance, int solver)
{
  gboolean once = PODIUM_SOLVER_GET_CLASS (self->solvers[solver])->deterministic;
  int repetitions = once ? 1 : self->experiment->repetitions;

  for (int l = 0; l < self->n_limits; l++)
    {
      gint64 first = podium_plan_get_slot (self, (PodiumTask){ instance, l, solver, 0 });

      memset ((gpointer) &self->slots[first], PODIUM_STATUS_NOT_RUN, repetitions);
    }
  self->n_new += self->n_limits * repetitions;
}

/* Each block of m instances is a Latin square over the m solvers, shuffled anew, and a cell is run
 * if its symbol lies below the share. So solvers and instances get even numbers of runs, and a
 * larger share only adds cells. */
static void
want_problem (PodiumPlan *self, const PodiumProblem *problem, const guint8 *is_tested)
{
  PodiumRandom random =
      podium_random_from_seed (podium_seed_mix_text (self->experiment->seed, "share"));
  g_autofree int *solvers = g_new (int, self->n_solvers);
  int m = 0;
  int turn = 0;

  for (int s = 0; s < self->n_solvers; s++)
    if (self->first_alike[s] == s && podium_solver_supports (self->solvers[s], problem))
      solvers[m++] = s;

  for (int i = 0; m > 0 && i < (int) self->instances->len; i++)
    {
      int block = turn / m;
      double offset = fmod (0.5 + block * 0.6180339887498949, 1);

      if (podium_plan_get_instance (self, i)->problem != problem)
        continue;
      if (!is_tested[i] && turn % m == 0)
        podium_random_shuffle (&random, solvers, m);
      for (int k = 0; k < m; k++)
        if (is_tested[i] || (k + turn) % m + offset < self->experiment->share * m)
          want_cell (self, i, solvers[k]);
      turn += !is_tested[i];
    }
}

gboolean
podium_plan_check_size (PodiumExperiment *experiment, double n_rows, GError **error)
{
  int n_solvers = MAX (podium_list_count (experiment->solvers), 1);

  return n_rows * n_solvers * experiment->repetitions <= MAX_SLOTS
         || podium_fail (error, PODIUM_ERROR_LIMIT, _ ("A study can hold at most %d runs"),
                         MAX_SLOTS);
}

gboolean
podium_plan_lay_out (PodiumPlan *self, GError **error)
{
  g_autofree guint8 *is_tested = NULL;

  make_labels_unique (self->experiment->solvers);
  make_labels_unique (self->experiment->analyses);
  list_solvers (self);
  list_setups (self);
  list_instances (self);
  if (!choose_measure (self, error)
      || !podium_plan_check_size (self->experiment, (double) self->entries->len * self->n_limits,
                                  error))
    return FALSE;

  self->n_slots = podium_plan_get_slot (self, (PodiumTask){ (int) self->instances->len });
  self->slots = g_malloc (self->n_slots + 1);
  memset ((gpointer) self->slots, PODIUM_SLOT_UNWANTED, self->n_slots);

  is_tested = find_test_instances (self);
  for (const PodiumProblem *const *problem = podium_problem_get_all (); *problem; problem++)
    want_problem (self, *problem, is_tested);
  return TRUE;
}
