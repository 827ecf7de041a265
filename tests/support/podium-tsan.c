/* ThreadSanitizer cannot see into GLib’s locks and reference counts. The linker sends calls here,
 * so that it learns the order they impose. */

#include <glib-object.h>

void __tsan_acquire (void *address);
void __tsan_release (void *address);

#define WRAP(type, name, parameters)                                                               \
  type __real_##name parameters;                                                                   \
  type __wrap_##name parameters;                                                                   \
  type __wrap_##name parameters

WRAP (void, g_mutex_lock, (GMutex * mutex))
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

WRAP (void, g_mutex_unlock, (GMutex * mutex))
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

WRAP (void, g_cond_wait, (GCond * cond, GMutex *mutex))
{
  __tsan_release (mutex);
  __real_g_cond_wait (cond, mutex);
  __tsan_acquire (mutex);
}

WRAP (gboolean, g_cond_wait_until, (GCond * cond, GMutex *mutex, gint64 deadline))
{
  gboolean signalled;

  __tsan_release (mutex);
  signalled = __real_g_cond_wait_until (cond, mutex, deadline);
  __tsan_acquire (mutex);
  return signalled;
}

WRAP (void, g_once_init_leave, (volatile void *location, gsize result))
{
  __tsan_release ((gpointer) location);
  __real_g_once_init_leave (location, result);
}

WRAP (gboolean, g_once_init_enter, (volatile void *location))
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire ((gpointer) location);
  return is_first;
}

WRAP (gboolean,
      g_object_replace_qdata,
      (GObject * object,
       GQuark key,
       gpointer old,
       gpointer data,
       GDestroyNotify destroy,
       GDestroyNotify *old_destroy))
{
  __tsan_release (data);
  return __real_g_object_replace_qdata (object, key, old, data, destroy, old_destroy);
}

WRAP (gpointer, g_object_get_qdata, (GObject * object, GQuark key))
{
  gpointer data = __real_g_object_get_qdata (object, key);

  if (data != NULL)
    __tsan_acquire (data);
  return data;
}

/* Whoever drops the last reference comes after all who dropped one before. The lock, which the
 * sanitizer does not see, keeps the two steps together. */
static GRecMutex dropping;

static void
begin_dropping (gpointer object)
{
  g_rec_mutex_lock (&dropping);
  __tsan_release (object);
  __tsan_acquire (object);
}

WRAP (void, g_object_unref, (gpointer object))
{
  begin_dropping (object);
  __real_g_object_unref (object);
  g_rec_mutex_unlock (&dropping);
}

WRAP (void, g_atomic_rc_box_release_full, (gpointer box, GDestroyNotify clear))
{
  begin_dropping (box);
  __real_g_atomic_rc_box_release_full (box, clear);
  g_rec_mutex_unlock (&dropping);
}
