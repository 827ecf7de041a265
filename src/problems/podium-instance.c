#include "problems/podium-instance-private.h"

#include <math.h>

typedef struct
{
  char *name;
  const PodiumProblem *problem;
  int size;
  const char *convention;
} PodiumInstancePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PodiumInstance, podium_instance, G_TYPE_OBJECT)

static PodiumInstancePrivate *
get_private (gpointer self)
{
  return podium_instance_get_instance_private (self);
}

static void
podium_instance_finalize (GObject *object)
{
  g_free (get_private (object)->name);
  G_OBJECT_CLASS (podium_instance_parent_class)->finalize (object);
}

static void
podium_instance_class_init (PodiumInstanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_instance_finalize;
}

static void
podium_instance_init (PodiumInstance *self)
{
}

gpointer
podium_instance_new (
    GType type, const char *name, const PodiumProblem *problem, int size, const char *convention)
{
  PodiumInstance *self = g_object_new (type, NULL);

  *get_private (self) = (PodiumInstancePrivate){ g_strdup (name), problem, size, convention };
  return self;
}

const char *
podium_instance_get_name (PodiumInstance *self)
{
  g_return_val_if_fail (PODIUM_IS_INSTANCE (self), NULL);
  return get_private (self)->name;
}

const PodiumProblem *
podium_instance_get_problem (PodiumInstance *self)
{
  g_return_val_if_fail (PODIUM_IS_INSTANCE (self), NULL);
  return get_private (self)->problem;
}

int
podium_instance_get_size (PodiumInstance *self)
{
  g_return_val_if_fail (PODIUM_IS_INSTANCE (self), 0);
  return get_private (self)->size;
}

const char *
podium_instance_get_convention (PodiumInstance *self)
{
  g_return_val_if_fail (PODIUM_IS_INSTANCE (self), NULL);
  return get_private (self)->convention;
}

void
podium_checksum_add (GChecksum *checksum, gconstpointer data, gsize length)
{
  guint64 header = data != NULL ? length : G_MAXUINT64;

  g_checksum_update (checksum, (const guchar *) &header, sizeof header);
  if (data != NULL)
    g_checksum_update (checksum, data, (gssize) length);
}

char *
podium_instance_dup_fingerprint (PodiumInstance *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const PodiumInstancePrivate *priv = get_private (self);

  podium_checksum_add (checksum, priv->problem->id, strlen (priv->problem->id));
  podium_checksum_add (checksum, priv->convention, strlen (priv->convention));
  PODIUM_INSTANCE_GET_CLASS (self)->hash (self, checksum);
  return g_strdup (g_checksum_get_string (checksum));
}

PodiumVerdict *
podium_instance_check (PodiumInstance *self, const PodiumSolution *solution)
{
  PodiumVerdict *verdict;

  g_return_val_if_fail (PODIUM_IS_INSTANCE (self), NULL);
  g_return_val_if_fail (solution != NULL, NULL);

  verdict = g_new (PodiumVerdict, 1);
  *verdict = (PodiumVerdict){ 0, NAN, NAN, g_ptr_array_new_with_free_func (g_free) };
  PODIUM_INSTANCE_GET_CLASS (self)->check (self, solution, verdict);
  return verdict;
}

void
podium_verdict_add (PodiumVerdict *verdict, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (verdict->violations, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
podium_verdict_free (PodiumVerdict *verdict)
{
  g_ptr_array_unref (verdict->violations);
  g_free (verdict);
}
