#include "cli/podium-cli.h"
#include "study/slurm/podium-slurm.h"

static gboolean
run_task (PodiumCli *cli, GError **error)
{
  gint64 task;

  return g_ascii_string_to_signed (cli->arguments[1], 10, 0, G_MAXINT, &task, error)
         && podium_slurm_run_task (cli->arguments[0], (int) task, cli->work, error);
}

/* The script of a Slurm job calls this; people do not. */
const PodiumCommand podium_command_task = { "task", "FOLDER NUMBER", NULL, 2, 2, NULL, run_task };
