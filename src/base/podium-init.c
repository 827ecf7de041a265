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
}

GBytes *
podium_lookup_data (const char *name)
{
  g_autofree char *path = g_strconcat (PODIUM_DATA_PATH, name, NULL);

  return g_resource_lookup_data (podium_data_get_resource (), path, 0, NULL);
}
