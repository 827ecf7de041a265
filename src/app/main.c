#include "app/podium-application.h"
#include "base/podium-init.h"

int
main (int argc, char **argv)
{
  g_autoptr (PodiumApplication) application = NULL;

  podium_init ();
  application = podium_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
