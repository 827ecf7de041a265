#include "config.h"

#include "study/podium-machine.h"

#include <sys/utsname.h>

static gpointer
describe_local (gpointer data)
{
  /* x86 names its model; Arm gives a part number. */
  g_autoptr (GRegex) model =
      g_regex_new ("^(?:model name|CPU part)\\s*: (.+)$", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  PodiumMachine *machine = data;
  struct utsname system;

  uname (&system);
  machine->version = PODIUM_VERSION;
  machine->host = g_get_host_name ();
  if (g_file_get_contents ("/proc/cpuinfo", &text, NULL, NULL)
      && g_regex_match (model, text, 0, &match))
    machine->processor = g_match_info_fetch (match, 1);
  else
    machine->processor = g_strdup (system.machine);
  return machine;
}

const PodiumMachine *
podium_machine_get_local (void)
{
  static PodiumMachine local;
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, describe_local, &local);
}
