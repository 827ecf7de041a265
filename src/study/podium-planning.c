/* Lays an experiment against what a study holds. */

#include "base/podium-list.h"
#include "study/podium-import.h"
#include "study/podium-machine.h"
#include "study/podium-plan-private.h"
#include "study/podium-study-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* Until a solver has run, its time is guessed as one of these times size^1.5. */
#define GUESS_CONSTRUCTION 1e-7
#define GUESS_SEARCH 4e-6
#define GUESS_ANYTIME 1e-4
#define SECONDS_TO_STORE 1e-5

typedef struct
{
  PodiumPlan *plan;
  gboolean retry_failed;
  double *effort;  /* of each instance: size^1.5 */
  double *seconds; /* these two are sums over the stored runs of each setup */
  double *efforts;
  GHashTable *timed_machines;
} Census;

static PodiumEntry *
entry_new_from_row (sqlite3_stmt *row, PodiumSet *set)
{
  PodiumEntry *entry = g_object_new (PODIUM_TYPE_ENTRY, NULL);

  entry->set = g_strdup (podium_component_get_label (set));
  entry->file_name = g_strdup (podium_column_get_text (row, 0));
  entry->name = g_strdup (podium_column_get_text (row, 1));
  entry->handle = g_strdup (podium_column_get_text (row, 2));
  entry->instance_id = sqlite3_column_int64 (row, 4);
  entry->fingerprint = g_strdup (podium_column_get_text (row, 5));
  entry->problem = podium_problem_find (podium_column_get_text (row, 6));
  entry->size = sqlite3_column_int (row, 7);
  entry->convention = g_strdup (podium_column_get_text (row, 8));
  entry->file_sha256 = g_strdup (podium_column_get_text (row, 9));
  return entry;
}

static void
list_source (PodiumStudy *study, PodiumPlan *plan, int set_position, int source_position)
{
  PodiumSet *set = podium_list_peek (plan->experiment->sets, set_position);
  PodiumSource *source = podium_list_peek (set->sources, source_position);
  g_autoptr (GHashTable) excluded = g_hash_table_new (g_str_hash, g_str_equal);
  sqlite3_stmt *row = podium_database_query (
      study->database,
      "SELECT file_name, name, handle, refusal, instance, fingerprint, problem, size, convention, "
      "sha256 FROM members AS m LEFT JOIN instances ON instances.id = instance "
      "LEFT JOIN files ON files.id = m.file WHERE source = ? ORDER BY m.position",
      "l", podium_study_find_source (study, plan->experiment, set, source));

  for (GStrv name = source->exclude; *name != NULL; name++)
    g_hash_table_add (excluded, *name);

  while (podium_database_next (study->database, row))
    {
      PodiumEntry *entry;

      if (g_hash_table_contains (excluded, podium_column_get_text (row, 0))
          || g_hash_table_contains (excluded, podium_column_get_text (row, 1)))
        continue;
      if (podium_problem_find (podium_column_get_text (row, 6)) == NULL)
        {
          g_ptr_array_add (plan->rejected, g_strdup (podium_column_get_text (row, 3)));
          continue;
        }
      entry = entry_new_from_row (row, set);
      entry->set_position = set_position;
      entry->source_position = source_position;
      g_ptr_array_add (plan->entries, entry);
    }
}

static gboolean
list_entries (PodiumStudy *study, PodiumPlan *plan, GError **error)
{
  GListStore *sets = plan->experiment->sets;

  for (guint i = 0; i < plan->missing->len; i++)
    g_ptr_array_add (plan->rejected, g_strdup (plan->missing->pdata[i]));

  podium_database_begin_read (study->database);
  for (int s = 0; s < podium_list_count (sets); s++)
    for (int i = 0; i < podium_list_count (PODIUM_SET (podium_list_peek (sets, s))->sources); i++)
      list_source (study, plan, s, i);
  g_list_store_splice (plan->entry_model, 0, 0, plan->entries->pdata, plan->entries->len);
  return podium_database_end (study->database, error);
}

static GHashTable *
map_setups (PodiumStudy *study, PodiumPlan *plan)
{
  GHashTable *setups = g_hash_table_new (NULL, NULL);

  /* Backwards, so that the first of solvers that are alike stays. */
  for (int k = plan->n_limits * plan->n_solvers - 1; k >= 0; k--)
    {
      gint64 id = podium_database_run (study->database, "SELECT id FROM setups WHERE key = ?", "s",
                                       plan->setup_keys[k]);

      g_hash_table_insert (setups, GINT_TO_POINTER (id), GINT_TO_POINTER (k + 1));
    }
  return setups;
}

gboolean
podium_study_scan_runs (PodiumStudy *self,
                        PodiumPlan *plan,
                        PodiumStoredRunFunc func,
                        gpointer user_data,
                        GError **error)
{
  g_autoptr (GHashTable) setups = NULL;

  podium_database_begin_read (self->database);
  setups = map_setups (self, plan);
  for (int i = 0; i < (int) plan->instances->len; i++)
    {
      sqlite3_stmt *row = podium_database_query (
          self->database,
          "SELECT setup, repetition, status, cpu_seconds, machine, "
          "CASE ?2 WHEN 0 THEN cost WHEN 1 THEN usage ELSE fill END "
          "FROM runs WHERE instance = ?1 ORDER BY setup, repetition",
          "li", podium_plan_get_instance (plan, i)->instance_id, plan->measure);

      while (podium_database_next (self->database, row))
        {
          gpointer id = GINT_TO_POINTER (sqlite3_column_int (row, 0));
          int setup = GPOINTER_TO_INT (g_hash_table_lookup (setups, id)) - 1;
          guint repetition = sqlite3_column_int (row, 1);
          PodiumStoredRun run;

          if (setup < 0 || repetition >= (guint) plan->experiment->repetitions)
            continue;
          run.task =
              (PodiumTask){ i, setup / plan->n_solvers, setup % plan->n_solvers, (int) repetition };
          run.status = CLAMP (sqlite3_column_int (row, 2), PODIUM_STATUS_OK, PODIUM_STATUS_INVALID);
          run.cpu_seconds = sqlite3_column_double (row, 3);
          run.machine = sqlite3_column_int64 (row, 4);
          run.result = podium_column_get_double (row, 5);
          if (plan->slots[podium_plan_get_slot (plan, run.task)] != PODIUM_SLOT_UNWANTED)
            func (&run, user_data);
        }
    }
  return podium_database_end (self->database, error);
}

static void
count_run (const PodiumStoredRun *run, gpointer user_data)
{
  Census *census = user_data;
  PodiumPlan *plan = census->plan;
  int setup = run->task.limit * plan->n_solvers + run->task.solver;

  census->seconds[setup] += run->cpu_seconds;
  census->efforts[setup] += census->effort[run->task.instance];
  if (run->status != PODIUM_STATUS_OK && census->retry_failed)
    return;
  podium_plan_mark (plan, podium_plan_get_slot (plan, run->task), run->status);
  if (plan->limits[run->task.limit].seconds > 0)
    g_hash_table_add (census->timed_machines, GINT_TO_POINTER (run->machine));
}

static double
estimate_run (const Census *census, PodiumTask task)
{
  PodiumSolverClass *klass = PODIUM_SOLVER_GET_CLASS (census->plan->solvers[task.solver]);
  double limit = census->plan->limits[task.limit].seconds;
  int setup = task.limit * census->plan->n_solvers + task.solver;
  double rate = klass->deterministic ? GUESS_CONSTRUCTION : GUESS_SEARCH;

  if (klass->anytime && limit > 0)
    return limit;
  if (census->efforts[setup] > 0)
    rate = census->seconds[setup] / census->efforts[setup];
  else if (klass->anytime)
    rate = GUESS_ANYTIME;
  return fmin (rate * census->effort[task.instance], limit > 0 ? limit : INFINITY);
}

/* Also counts the machine that would do the new runs under a time budget. */
static void
estimate_new_runs (const Census *census, GHashTable *processors)
{
  PodiumPlan *plan = census->plan;
  gboolean any_timed = FALSE;
  double total = 0;

  for (gint64 slot = 0; slot < plan->n_slots; slot++)
    if (plan->slots[slot] == PODIUM_STATUS_NOT_RUN)
      {
        PodiumTask task = podium_plan_get_task (plan, slot);

        total += estimate_run (census, task) + SECONDS_TO_STORE;
        any_timed |= plan->limits[task.limit].seconds > 0;
      }
  plan->seconds_per_new_run = plan->n_new > 0 ? total / (double) plan->n_new : 0;
  if (any_timed)
    g_hash_table_add (processors, g_strdup (podium_machine_get_local ()->processor));
}

static gboolean
warn_of_mixed_machines (PodiumStudy *study, Census *census, GHashTable *processors, GError **error)
{
  g_autofree gpointer *names = NULL;
  g_autofree char *joined = NULL;
  sqlite3_stmt *row;

  podium_database_begin_read (study->database);
  row = podium_database_query (study->database, "SELECT id, processor FROM machines", "");
  while (podium_database_next (study->database, row))
    if (g_hash_table_contains (census->timed_machines,
                               GINT_TO_POINTER (sqlite3_column_int (row, 0))))
      g_hash_table_add (processors, g_strdup (podium_column_get_text (row, 1)));

  names = g_hash_table_get_keys_as_array (processors, NULL);
  joined = g_strjoinv ("; ", (GStrv) names);
  if (g_hash_table_size (processors) > 1)
    g_ptr_array_add (census->plan->warnings,
                     g_strdup_printf (_ ("Runs under time budgets come from different processors, "
                                         "so their results may not compare: %s."),
                                      joined));
  return podium_database_end (study->database, error);
}

static gboolean
find_stored_runs (PodiumStudy *study, PodiumPlan *plan, gboolean retry_failed, GError **error)
{
  g_autofree double *effort = g_new (double, plan->instances->len);
  g_autofree double *seconds = g_new0 (double, plan->n_limits * plan->n_solvers);
  g_autofree double *efforts = g_new0 (double, plan->n_limits * plan->n_solvers);
  g_autoptr (GHashTable) machines = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) processors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Census census = { plan, retry_failed, effort, seconds, efforts, machines };

  for (guint i = 0; i < plan->instances->len; i++)
    effort[i] = pow (podium_plan_get_instance (plan, (int) i)->size, 1.5);
  if (!podium_study_scan_runs (study, plan, count_run, &census, error))
    return FALSE;
  estimate_new_runs (&census, processors);
  return warn_of_mixed_machines (study, &census, processors, error);
}

static void
warn_of_overlap (PodiumPlan *plan)
{
  g_autofree guint8 *is_shared = g_new0 (guint8, plan->instances->len);
  guint n_shared = 0;

  for (guint e = 0; e < plan->entries->len; e++)
    {
      int instance = plan->instance_of_entry[e];
      PodiumEntry *entry = plan->entries->pdata[e];

      if (is_shared[instance]
          || g_str_equal (entry->set, podium_plan_get_instance (plan, instance)->set))
        continue;
      is_shared[instance] = TRUE;
      n_shared++;
    }
  if (n_shared > 0)
    g_ptr_array_add (
        plan->warnings,
        g_strdup_printf (ngettext ("%u instance is in more than one set. Where a test set holds "
                                   "training instances, results are also given without them.",
                                   "%u instances are in more than one set. Where a test set holds "
                                   "training instances, results are also given without them.",
                                   n_shared),
                         n_shared));
}

PodiumPlan *
podium_study_plan (PodiumStudy *self,
                   PodiumExperiment *experiment,
                   const PodiumPlanOptions *options,
                   PodiumWork *work,
                   GError **error)
{
  g_autoptr (PodiumPlan) plan = g_object_new (PODIUM_TYPE_PLAN, NULL);
  g_autoptr (GFile) benchmarks = podium_dup_benchmarks_folder ();
  PodiumPlanOptions chosen = options != NULL ? *options : (PodiumPlanOptions){ 0 };

  if (chosen.data_folder == NULL)
    chosen.data_folder = benchmarks;
  plan->experiment = podium_experiment_copy (experiment);
  if (!podium_study_import_sources (self, plan->experiment, &chosen, plan->missing, work, error)
      || !list_entries (self, plan, error) || !podium_plan_lay_out (plan, error)
      || !find_stored_runs (self, plan, chosen.retry_failed, error))
    return NULL;
  warn_of_overlap (plan);
  return g_steal_pointer (&plan);
}

PodiumPlan *
podium_study_plan_stored (PodiumStudy *self, PodiumWork *work, GError **error)
{
  g_autoptr (PodiumExperiment) experiment = podium_study_load_experiment (self, error);

  return experiment != NULL ? podium_study_plan (self, experiment, NULL, work, error) : NULL;
}
