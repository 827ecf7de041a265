#include "study/slurm/podium-spool.h"

#include "solvers/external/podium-process.h"
#include "study/podium-plan-private.h"

#include <glib/gi18n.h>

#define COPY_NAME "study.podium"
#define ROUND_NAME "round"
#define LIST_NAME "runs"
/* The plan's fingerprint, the runs in a task, and the slots. */
#define LIST_TYPE "(siax)"
#define LOG_BYTES 1000

char *
podium_spool_dup_path (PodiumStudy *study)
{
  const char *path = g_file_peek_path (podium_study_get_file (study));
  g_autofree char *real = realpath (path, NULL);

  return g_strconcat (real != NULL ? real : path, "-slurm", NULL);
}

char *
podium_spool_dup_round (const char *spool)
{
  return g_build_filename (spool, ROUND_NAME, NULL);
}

static void
add_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) text, (gssize) strlen (text) + 1);
}

/* Of all that decides which run a slot stands for. */
static char *
dup_fingerprint (PodiumPlan *plan)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *numbers = g_strdup_printf ("%d %d %d", plan->experiment->seed,
                                              plan->experiment->repetitions, plan->n_solvers);

  add_text (checksum, numbers);
  for (int i = 0; i < plan->n_limits * plan->n_solvers; i++)
    add_text (checksum, plan->setup_keys[i]);
  for (guint i = 0; i < plan->instances->len; i++)
    add_text (checksum, podium_plan_get_instance (plan, (int) i)->fingerprint);
  return g_strdup (g_checksum_get_string (checksum));
}

gboolean
podium_spool_begin_round (const char *spool,
                          PodiumStudy *study,
                          PodiumPlan *plan,
                          GArray *slots,
                          int runs_per_task,
                          GError **error)
{
  g_autoptr (GFile) copy = g_file_new_build_filename (spool, COPY_NAME, NULL);
  g_autoptr (GFile) round = g_file_new_build_filename (spool, ROUND_NAME, NULL);
  g_autofree char *path = g_build_filename (spool, ROUND_NAME, LIST_NAME, NULL);
  g_autofree char *fingerprint = dup_fingerprint (plan);
  g_autoptr (GVariant) list = g_variant_ref_sink (g_variant_new (
      "(si@ax)", fingerprint, runs_per_task,
      g_variant_new_fixed_array (G_VARIANT_TYPE_INT64, slots->data, slots->len, sizeof (gint64))));

  podium_remove_folder (spool);
  return g_file_make_directory_with_parents (round, NULL, error)
         && podium_study_save_experiment (study, plan->experiment, error)
         && podium_study_export (study, copy, error)
         && g_file_set_contents (path, g_variant_get_data (list),
                                 (gssize) g_variant_get_size (list), error);
}

static GVariant *
load_list (const char *spool, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (spool, ROUND_NAME, LIST_NAME, NULL);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);

  return bytes != NULL ? g_variant_new_from_bytes (G_VARIANT_TYPE (LIST_TYPE), bytes, FALSE) : NULL;
}

gboolean
podium_spool_is_of_other_plan (const char *spool, PodiumPlan *plan)
{
  g_autoptr (GVariant) list = load_list (spool, NULL);
  g_autofree char *fingerprint = dup_fingerprint (plan);
  g_autofree char *listed = NULL;

  if (list != NULL)
    g_variant_get_child (list, 0, "s", &listed);
  return listed != NULL && !g_str_equal (listed, fingerprint);
}

PodiumPlan *
podium_spool_plan (const char *spool, PodiumStudy **copy, GError **error)
{
  g_autoptr (GFile) file = g_file_new_build_filename (spool, COPY_NAME, NULL);
  g_autoptr (PodiumExperiment) experiment = NULL;
  g_autoptr (PodiumPlan) plan = NULL;

  if ((*copy = podium_study_open (file, PODIUM_STUDY_READ, error)) == NULL
      || (experiment = podium_study_load_experiment (*copy, error)) == NULL)
    return NULL;
  plan = podium_study_plan (*copy, experiment, &(PodiumPlanOptions){ .retry_failed = TRUE }, NULL,
                            error);
  if (plan == NULL || !podium_spool_is_of_other_plan (spool, plan))
    return g_steal_pointer (&plan);
  podium_fail_at (error, PODIUM_ERROR_FAILED, spool, 0,
                  _ ("another version of Podium submitted these jobs"));
  return NULL;
}

GArray *
podium_spool_list_slots (const char *spool, int task, GError **error)
{
  g_autoptr (GVariant) list = load_list (spool, error);
  g_autoptr (GVariant) all = NULL;
  const gint64 *values;
  GArray *slots;
  gsize n_values;
  gsize first;
  int runs_per_task;

  if (list == NULL)
    return NULL;
  g_variant_get (list, "(si@ax)", NULL, &runs_per_task, &all);
  values = g_variant_get_fixed_array (all, &n_values, sizeof *values);
  first = (gsize) task * runs_per_task;
  slots = g_array_new (FALSE, FALSE, sizeof *values);
  if (first < n_values)
    g_array_append_vals (slots, values + first, MIN (n_values - first, (gsize) runs_per_task));
  return slots;
}

char *
podium_spool_dup_log (const char *spool)
{
  g_autofree char *round = podium_spool_dup_round (spool);
  g_autoptr (GDir) entries = g_dir_open (round, 0, NULL);
  const char *name;

  while (entries != NULL && (name = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (round, name, NULL);
      g_autofree char *text = NULL;
      gsize length;

      if (g_str_has_suffix (name, ".log") && g_file_get_contents (path, &text, &length, NULL)
          && length > 0)
        return g_strstrip (g_utf8_make_valid (text + length - MIN (length, LOG_BYTES), -1));
    }
  return g_strdup ("");
}
