#include "config.h"

#include "study/slurm/podium-scheduler.h"

#include "solvers/external/podium-process.h"

#define PATIENCE 120
#define USUAL_ARRAY_LIMIT 1001
#define ARRAY_LIMIT_KEY "MaxArraySize"

/* Returns what the command printed. It is never interrupted, so that its effect is known. */
static char *
call (const char *const *arguments, GError **error)
{
  g_auto (PodiumProcess) process = { .arguments = arguments, .seconds = PATIENCE };
  g_autoptr (GError) failure = NULL;
  g_autofree char *log = NULL;

  if (podium_process_run (&process, NULL, &failure))
    return g_strdup (process.output->str);
  log = podium_process_dup_log (&process);
  podium_fail (error, PODIUM_ERROR_FAILED, "%s", *log != '\0' ? log : failure->message);
  return NULL;
}

static char *
dup_name_option (const char *option, const char *spool)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, spool, -1);

  return g_strdup_printf ("%s=podium-%.16s", option, hash);
}

gboolean
podium_scheduler_is_busy (const char *spool, gboolean *is_busy, GError **error)
{
  g_autofree char *name = dup_name_option ("--name", spool);
  g_autofree char *jobs =
      call ((const char *[]){ "squeue", "--noheader", "--all", "--format=%i", name, NULL }, error);

  *is_busy = jobs == NULL || *g_strstrip (jobs) != '\0';
  return jobs != NULL;
}

gboolean
podium_scheduler_cancel (const char *spool, GError **error)
{
  g_autofree char *name = dup_name_option ("--name", spool);
  g_autofree char *user = g_strconcat ("--user=", g_get_user_name (), NULL);
  g_autofree char *output = call ((const char *[]){ "scancel", name, user, NULL }, error);

  return output != NULL;
}

int
podium_scheduler_get_array_limit (void)
{
  g_autofree char *settings = call ((const char *[]){ "scontrol", "show", "config", NULL }, NULL);
  const char *entry = settings != NULL ? strstr (settings, ARRAY_LIMIT_KEY) : NULL;
  gint64 limit = USUAL_ARRAY_LIMIT;

  if (entry != NULL)
    limit = g_ascii_strtoll (entry + strcspn (entry, "0123456789"), NULL, 10);
  return (int) CLAMP (limit, 1, USUAL_ARRAY_LIMIT);
}

/* podium-cli is installed beside the window's program, and built in a folder beside its. */
static char *
dup_own_cli (void)
{
  g_autofree char *own = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (own != NULL ? own : "/");
  const char *const places[] = { "podium-cli", "../cli/podium-cli" };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_canonicalize_filename (places[i], folder);

      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer (&path);
    }
  return g_strdup ("podium-cli");
}

static void
append_quoted (GString *script, const char *word)
{
  g_autofree char *quoted = g_shell_quote (word);

  g_string_append_printf (script, " %s", quoted);
}

/* Slurm takes a script. It returns to the current folder, where relative programs are found. */
static char *
dup_script (const char *round, PodiumSlurmOptions *options)
{
  GString *script = g_string_new ("#!/bin/sh\ncd");
  g_autofree char *here = g_get_current_dir ();
  g_autofree char *cli = dup_own_cli ();

  append_quoted (script, here);
  g_string_append (script, " 2>/dev/null\nexec");
  for (int i = 0; options->program[i] != NULL; i++)
    append_quoted (script, options->program[i]);
  if (options->program[0] == NULL && podium_process_is_sandboxed ())
    g_string_append (script, " flatpak run --command=podium-cli " PODIUM_APPLICATION_ID);
  else if (options->program[0] == NULL)
    append_quoted (script, cli);
  g_string_append (script, " task");
  append_quoted (script, round);
  g_string_append (script, " $(($1 + SLURM_ARRAY_TASK_ID)) --jobs \"${SLURM_CPUS_PER_TASK:-1}\"\n");
  return g_string_free (script, FALSE);
}

static char *
dup_log_option (const char *round)
{
  GString *option = g_string_new (round);

  g_string_replace (option, "%", "%%", 0);
  g_string_prepend (option, "--output=");
  g_string_append (option, "/%A_%a.log");
  return g_string_free (option, FALSE);
}

gboolean
podium_scheduler_submit (const char *spool,
                         const char *round,
                         int first,
                         int count,
                         PodiumSlurmOptions *options,
                         GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *script = dup_script (round, options);
  g_autofree char *script_path = g_build_filename (round, "task.sh", NULL);
  g_autofree char *name = dup_name_option ("--job-name", spool);
  g_autofree char *array = g_strdup_printf ("--array=0-%d", count - 1);
  g_autofree char *offset = g_strdup_printf ("%d", first);
  g_autofree char *log = dup_log_option (round);
  g_autofree char *output = NULL;
  g_auto (GStrv) arguments = NULL;

  g_strv_builder_add_many (builder, "sbatch", "--parsable", log, NULL);
  if (*options->partition != '\0')
    g_strv_builder_add_many (builder, "--partition", options->partition, NULL);
  if (*options->time != '\0')
    g_strv_builder_add_many (builder, "--time", options->time, NULL);
  g_strv_builder_addv (builder, (const char **) options->options);
  g_strv_builder_add_many (builder, name, array, script_path, offset, NULL);
  arguments = g_strv_builder_end (builder);

  if (g_file_set_contents (script_path, script, -1, error))
    output = call ((const char *const *) arguments, error);
  return output != NULL;
}
