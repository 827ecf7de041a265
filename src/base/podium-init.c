#include "config.h"

#include "base/podium-init.h"

#include "data/podium-data.h"

#include <glib/gi18n.h>
#include <locale.h>

void
podium_init (void)
{
  const char *uninstalled = g_getenv ("PODIUM_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : PODIUM_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* Naming the resource keeps the linker from dropping it from the static library. */
  podium_data_get_resource ();
}
