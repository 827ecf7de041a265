#include "config.h"

#include "base/podium-init.h"
#include "cli/podium-cli.h"
#include "cli/podium-monitor.h"
#include "src/cli/podium-commands.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#define EXIT_BAD_INPUT 2
#define MAX_JOBS 4096

#define DECLARE(name) extern const PodiumCommand podium_command_##name;
#define ENTRY(name) &podium_command_##name,

PODIUM_COMMANDS (DECLARE)

static const PodiumCommand *const commands[] = { PODIUM_COMMANDS (ENTRY) NULL };

static gboolean wants_json;

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: podium-cli COMMAND [ARGUMENT…] [OPTION…]"));
  for (int i = 0; commands[i] != NULL; i++)
    if (commands[i]->summary != NULL)
      fprintf (stream, "  %-10s %s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (stream, "\n%s\n", _ ("“podium-cli COMMAND --help” shows a command’s options."));
}

static const PodiumCommand *
find_command (const char *name, GError **error)
{
  for (int i = 0; commands[i] != NULL; i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  podium_fail (error, PODIUM_ERROR_INVALID,
               _ ("There is no command “%s”; “podium-cli --help” lists them"), name);
  return NULL;
}

static gboolean
parse_arguments (const PodiumCommand *command, char **argv, PodiumCli *cli, GError **error)
{
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &wants_json, N_ ("Answer with one JSON object"), NULL },
    { "jobs", 'j', 0, G_OPTION_ARG_INT, &cli->jobs, N_ ("Threads to use (default: all cores)"),
      "N" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cli->arguments, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry *tables[] = { command->options, command->shared_options, common };
  g_autoptr (GOptionContext) context = g_option_context_new (command->usage);
  g_autofree char *program = g_strconcat ("podium-cli ", command->name, NULL);
  g_auto (GStrv) words = g_strdupv (argv);
  int count;

  g_set_prgname (program);
  g_option_context_set_summary (context, command->summary != NULL ? _ (command->summary) : NULL);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    if (tables[i] != NULL)
      g_option_context_add_main_entries (context, tables[i], GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  if (cli->arguments == NULL)
    cli->arguments = g_new0 (char *, 1);
  count = (int) g_strv_length (cli->arguments);
  if (count < command->min_arguments || count > command->max_arguments)
    return podium_fail (error, PODIUM_ERROR_INVALID, _ ("Usage: %s %s"), program, command->usage);
  return (cli->jobs >= 0 && cli->jobs <= MAX_JOBS)
         || podium_fail (error, PODIUM_ERROR_INVALID, _ ("--jobs is at most %d, and not negative"),
                         MAX_JOBS);
}

static gboolean
run_command (char **argv, PodiumCli *cli, GError **error)
{
  const PodiumCommand *command = find_command (argv[0], error);
  g_autoptr (PodiumWork) work = NULL;
  G_GNUC_UNUSED g_autoptr (PodiumMonitor) monitor = NULL;

  if (command == NULL || !parse_arguments (command, argv, cli, error))
    return FALSE;
  cli->work = work = podium_work_new (cli->jobs);
  monitor = podium_monitor_new (work);
  return command->run (cli, error);
}

static int
get_exit_status (const GError *error)
{
  if (error->domain == PODIUM_ERROR)
    return error->code <= PODIUM_ERROR_LIMIT ? EXIT_BAD_INPUT : EXIT_FAILURE;
  if (error->domain == G_OPTION_ERROR || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return EXIT_BAD_INPUT;
  return EXIT_FAILURE;
}

static void
print_json (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, TRUE);

  puts (text);
}

int
main (int argc, char **argv)
{
  g_autoptr (JsonObject) json = json_object_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  PodiumCli cli = { .start = g_get_monotonic_time (), .json = json, .text = text };

  /* Only local files are read, and loading GVfs would take longer than most commands. */
  g_setenv ("GIO_USE_VFS", "local", FALSE);
  /* A quota is then an error to report, as a full disk is. */
  signal (SIGXFSZ, SIG_IGN);
  podium_init ();

  if (argc < 2 || g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    {
      print_usage (argc < 2 ? stderr : stdout);
      return argc < 2 ? EXIT_BAD_INPUT : EXIT_SUCCESS;
    }
  if (g_str_equal (argv[1], "--version"))
    return puts ("podium-cli " PODIUM_VERSION) < 0;

  if (!run_command (argv + 1, &cli, &error))
    {
      g_autofree char *message = g_utf8_make_valid (error->message, -1);

      fprintf (stderr, "podium-cli: %s\n", message);
      json_object_set_string_member (json, "error", message);
      g_string_truncate (text, 0);
      cli.exit_status = get_exit_status (error);
      wants_json = g_strv_contains ((const char *const *) argv, "--json");
    }
  if (wants_json)
    print_json (json);
  else
    fputs (text->str, stdout);
  g_strfreev (cli.arguments);
  return fflush (stdout) == 0 ? cli.exit_status : EXIT_FAILURE;
}
