#include "base/podium-error.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (podium_error, podium_error)

static const struct
{
  const char *id;
  const char *title;
} statuses[] = {
  [PODIUM_STATUS_NOT_RUN] = { "not-run", N_ ("Not run") },
  [PODIUM_STATUS_OK] = { "ok", N_ ("Done") },
  [PODIUM_STATUS_TIMEOUT] = { "timeout", N_ ("Timed out") },
  [PODIUM_STATUS_CRASHED] = { "crashed", N_ ("Crashed") },
  [PODIUM_STATUS_INVALID] = { "invalid", N_ ("No valid solution") },
};

gboolean
podium_fail (GError **error, PodiumError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (PODIUM_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
podium_fail_at (
    GError **error, PodiumError code, const char *file, guint line, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (line == 0)
    return podium_fail (error, code, "%s: %s", file, message);
  return podium_fail (error, code, "%s:%u: %s", file, line, message);
}

const char *
podium_status_get_id (PodiumStatus status)
{
  g_return_val_if_fail (status < G_N_ELEMENTS (statuses), NULL);
  return statuses[status].id;
}

const char *
podium_status_get_title (PodiumStatus status)
{
  g_return_val_if_fail (status < G_N_ELEMENTS (statuses), NULL);
  return _ (statuses[status].title);
}
