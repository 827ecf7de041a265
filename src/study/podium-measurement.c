#include "config.h"

#include "study/podium-measurement.h"

#include "base/podium-random.h"
#include "problems/podium-feature.h"
#include "solvers/podium-probe.h"
#include "study/podium-study-private.h"

#include <glib/gi18n.h>

typedef struct _Survey Survey;

struct _Survey
{
  PodiumStudy *study;
  PodiumPlan *plan;
  PodiumWork *work;
  const char *stage;
  GString *recipe; /* all that decides the values, apart from the instance */
  int width;
  void (*measure) (Survey *survey, PodiumInstance *instance, int index, double *line);

  double *values;
  GArray *absent;
  GError *_Atomic failure;
};

static void
measure_absent (int position, gpointer user_data)
{
  Survey *survey = user_data;
  int index = g_array_index (survey->absent, int, position);
  GError *error = NULL;
  GError *none = NULL;
  g_autoptr (PodiumInstance) instance = podium_study_load_instance (
      survey->study, podium_plan_get_instance (survey->plan, index), &error);

  if (instance != NULL)
    survey->measure (survey, instance, index, survey->values + (gsize) index * survey->width);
  else if (!atomic_compare_exchange_strong (&survey->failure, &none, error))
    g_error_free (error);
  podium_work_advance (survey->work, 1);
}

static gboolean
load_cached (Survey *survey, const char *kind, GError **error)
{
  gsize line_size = survey->width * sizeof (double);

  podium_database_begin_read (survey->study->database);
  for (int i = 0; i < (int) survey->plan->instances->len; i++)
    {
      g_autoptr (GBytes) line = podium_database_dup_bytes (
          survey->study->database, "SELECT bytes FROM measurements WHERE kind = ? AND instance = ?",
          "sl", kind, podium_plan_get_instance (survey->plan, i)->instance_id);

      if (line != NULL && g_bytes_get_size (line) == line_size)
        memcpy (survey->values + (gsize) i * survey->width, g_bytes_get_data (line, NULL),
                line_size);
      else
        g_array_append_val (survey->absent, i);
    }
  return podium_database_end (survey->study->database, error);
}

static void
store_absent (Survey *survey, const char *kind)
{
  podium_database_begin_write (survey->study->database);
  for (guint i = 0; i < survey->absent->len; i++)
    {
      int index = g_array_index (survey->absent, int, i);
      g_autoptr (GBytes) line = g_bytes_new_static (survey->values + (gsize) index * survey->width,
                                                    survey->width * sizeof (double));

      podium_database_run (survey->study->database,
                           "INSERT OR REPLACE INTO measurements VALUES (?, ?, ?)", "slb", kind,
                           podium_plan_get_instance (survey->plan, index)->instance_id, line);
    }
  /* A study that cannot be written is only slower to report. */
  podium_database_end (survey->study->database, NULL);
}

static double *
run_survey (Survey *survey, GError **error)
{
  g_autofree double *values =
      g_new (double, (gsize) survey->plan->instances->len * survey->width + 1);
  g_autoptr (GArray) absent = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree char *kind = NULL;

  g_string_append_printf (survey->recipe, "%s %d", PODIUM_VERSION, G_BYTE_ORDER);
  kind = g_compute_checksum_for_string (G_CHECKSUM_SHA256, survey->recipe->str, -1);
  kind[16] = '\0';
  survey->values = values;
  survey->absent = absent;
  if (!load_cached (survey, kind, error))
    return NULL;
  if (absent->len == 0)
    return g_steal_pointer (&values);

  podium_work_begin_stage (survey->work, survey->stage, absent->len);
  podium_work_for_each (survey->work, (int) absent->len, measure_absent, survey);
  if (survey->failure != NULL)
    {
      g_propagate_error (error, survey->failure);
      return NULL;
    }
  if (!podium_work_check (survey->work, error))
    return NULL;
  store_absent (survey, kind);
  return g_steal_pointer (&values);
}

static void
measure_features (Survey *survey, PodiumInstance *instance, int index, double *line)
{
  double start = podium_get_thread_seconds ();
  g_autofree double *features = podium_instance_compute_features (instance);

  memcpy (line, features, (survey->width - 1) * sizeof (double));
  line[survey->width - 1] = podium_get_thread_seconds () - start;
}

double *
podium_study_measure_features (PodiumStudy *self,
                               PodiumPlan *plan,
                               PodiumWork *work,
                               GError **error)
{
  g_autoptr (GString) recipe = g_string_new ("features\n");
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);
  Survey survey = {
    self, plan, work, _ ("Computing features"), recipe, n_features + 1, measure_features
  };

  for (int f = 0; f < n_features; f++)
    g_string_append_printf (recipe, "%s\n", features[f].id);
  return run_survey (&survey, error);
}

static void
measure_probes (Survey *survey, PodiumInstance *instance, int index, double *line)
{
  PodiumPlan *plan = survey->plan;
  /* One seed gives the solvers the same random start, so their probes differ by what they do. */
  guint64 seed = podium_seed_mix_text (plan->experiment->seed,
                                       podium_plan_get_instance (plan, index)->fingerprint);

  line[plan->n_solvers] = 0;
  for (int s = 0; s < plan->n_solvers; s++)
    {
      g_autoptr (PodiumOutcome) probe = podium_solver_probe (
          plan->solvers[s], instance, seed, podium_work_get_cancellable (survey->work));
      double results[] = { probe->cost, probe->usage, probe->fill };

      line[s] = results[plan->measure];
      line[plan->n_solvers] += probe->cpu_seconds;
    }
}

double *
podium_study_measure_probes (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error)
{
  g_autoptr (GString) recipe = g_string_new (NULL);
  Survey survey = { self,          plan, work, _ ("Probing instances"), recipe, plan->n_solvers + 1,
                    measure_probes };

  g_string_append_printf (recipe, "probes %d %d\n", plan->experiment->seed, plan->measure);
  for (int s = 0; s < plan->n_solvers; s++)
    {
      PodiumSolverClass *klass = PODIUM_SOLVER_GET_CLASS (plan->solvers[s]);

      g_string_append_printf (recipe, "%s %d %" G_GINT64_FORMAT "\n", plan->solver_keys[s],
                              klass->probe_runs, klass->probe_iterations);
    }
  return run_survey (&survey, error);
}
