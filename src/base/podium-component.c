#include "base/podium-component.h"

#include "base/podium-error.h"

#include <glib/gi18n.h>

typedef struct
{
  char *name;
} PodiumComponentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PodiumComponent, podium_component, G_TYPE_OBJECT)

/* A parameter's property id is the offset of its field, which is never this small. */
#define PROP_NAME 1

static GQuark
parameters_quark (void)
{
  return g_quark_from_static_string ("podium-component-parameters");
}

static GQuark
offset_quark (void)
{
  return g_quark_from_static_string ("podium-component-offset");
}

static gpointer
get_field (GObject *object, GParamSpec *parameter)
{
  PodiumComponentPrivate *priv = podium_component_get_instance_private (PODIUM_COMPONENT (object));
  int offset = GPOINTER_TO_INT (g_param_spec_get_qdata (parameter, offset_quark ()));

  return offset == 0 ? &priv->name : G_STRUCT_MEMBER_P (object, offset);
}

static void
get_field_property (GObject *object, guint id, GValue *value, GParamSpec *parameter)
{
  gpointer field = get_field (object, parameter);

  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, *(gboolean *) field);
  else if (G_VALUE_HOLDS_INT (value))
    g_value_set_int (value, *(int *) field);
  else if (G_VALUE_HOLDS_DOUBLE (value))
    g_value_set_double (value, *(double *) field);
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_set_string (value, *(char **) field);
  else
    g_value_set_boxed (value, *(GStrv *) field);
}

static void
clear_field (GObject *object, GParamSpec *parameter)
{
  if (parameter->value_type == G_TYPE_STRING)
    g_clear_pointer ((char **) get_field (object, parameter), g_free);
  else if (parameter->value_type == G_TYPE_STRV)
    g_clear_pointer ((GStrv *) get_field (object, parameter), g_strfreev);
}

static void
set_field_property (GObject *object, guint id, const GValue *value, GParamSpec *parameter)
{
  gpointer field = get_field (object, parameter);

  clear_field (object, parameter);
  if (G_VALUE_HOLDS_BOOLEAN (value))
    *(gboolean *) field = g_value_get_boolean (value);
  else if (G_VALUE_HOLDS_INT (value))
    *(int *) field = g_value_get_int (value);
  else if (G_VALUE_HOLDS_DOUBLE (value))
    *(double *) field = g_value_get_double (value);
  else if (G_VALUE_HOLDS_STRING (value))
    *(char **) field = podium_parameter_format (value);
  else if (g_value_get_boxed (value) != NULL)
    *(GStrv *) field = g_value_dup_boxed (value);
  else
    {
      /* A boxed GParamSpec has no default of its own, so NULL stands for it. */
      g_autofree char *text = podium_parameter_dup_default (parameter);
      g_auto (GValue) fallback = G_VALUE_INIT;

      podium_parameter_parse (parameter, text, &fallback, NULL);
      *(GStrv *) field = g_value_dup_boxed (&fallback);
    }
}

static void
podium_component_finalize (GObject *object)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (object);
  PodiumComponentPrivate *priv = podium_component_get_instance_private (PODIUM_COMPONENT (object));

  for (guint i = 0; i < parameters->len; i++)
    clear_field (object, parameters->pdata[i]);
  g_free (priv->name);
  G_OBJECT_CLASS (podium_component_parent_class)->finalize (object);
}

static void
podium_component_class_init (PodiumComponentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = podium_component_finalize;
  object_class->get_property = get_field_property;
  object_class->set_property = set_field_property;
  g_object_class_install_property (object_class, PROP_NAME,
                                   g_param_spec_string ("name", N_ ("Name"),
                                                        N_ ("What tables and figures call it"), "",
                                                        G_PARAM_READWRITE | G_PARAM_CONSTRUCT));
}

static void
podium_component_init (PodiumComponent *self)
{
}

void
podium_component_class_describe (gpointer klass,
                                 const char *id,
                                 const char *title,
                                 const char *summary)
{
  PodiumComponentClass *component_class = PODIUM_COMPONENT_CLASS (klass);

  component_class->id = id;
  component_class->title = title;
  component_class->summary = summary;
}

void
podium_component_class_add_parameter (gpointer klass, glong offset, GParamSpec *parameter)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GType type = G_TYPE_FROM_CLASS (klass);
  GSList *added = g_type_get_qdata (type, parameters_quark ());

  object_class->get_property = get_field_property;
  object_class->set_property = set_field_property;
  parameter->flags |= G_PARAM_READWRITE | G_PARAM_CONSTRUCT;
  g_param_spec_set_qdata (parameter, offset_quark (), GINT_TO_POINTER (offset));
  g_object_class_install_property (object_class, (guint) offset, parameter);
  g_type_set_qdata (type, parameters_quark (), g_slist_prepend (added, parameter));
}

const char *
podium_component_get_id (gpointer self)
{
  return PODIUM_COMPONENT_GET_CLASS (self)->id;
}

const char *
podium_component_get_title (gpointer self)
{
  return _ (PODIUM_COMPONENT_GET_CLASS (self)->title);
}

const char *
podium_component_get_summary (gpointer self)
{
  return _ (PODIUM_COMPONENT_GET_CLASS (self)->summary);
}

const char *
podium_component_get_label (gpointer self)
{
  PodiumComponentPrivate *priv = podium_component_get_instance_private (self);

  return *priv->name != '\0' ? priv->name : podium_component_get_id (self);
}

GPtrArray *
podium_component_list_parameters (gpointer self)
{
  GPtrArray *parameters = g_ptr_array_new ();

  for (GType type = G_OBJECT_TYPE (self); type != PODIUM_TYPE_COMPONENT;
       type = g_type_parent (type))
    for (GSList *link = g_type_get_qdata (type, parameters_quark ()); link; link = link->next)
      g_ptr_array_insert (parameters, 0, link->data);
  return parameters;
}

static gboolean
refuse_parameter (gpointer self, const char *name, GError **error)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (self);
  g_autoptr (GString) known = g_string_new ("name");

  for (guint i = 0; i < parameters->len; i++)
    g_string_append_printf (known, ", %s", g_param_spec_get_name (parameters->pdata[i]));
  return podium_fail (error, PODIUM_ERROR_INVALID, _ ("%s has no setting “%s”; it has: %s"),
                      podium_component_get_id (self), name, known->str);
}

gboolean
podium_component_set (gpointer self, const char *name, const char *text, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);
  GParamSpec *parameter = g_object_class_find_property (G_OBJECT_GET_CLASS (self), lower);
  g_auto (GValue) value = G_VALUE_INIT;

  if (parameter == NULL)
    return refuse_parameter (self, name, error);
  if (!podium_parameter_parse (parameter, text, &value, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }
  g_object_set_property (self, parameter->name, &value);
  return TRUE;
}

char *
podium_component_dup_text (gpointer self, GParamSpec *parameter)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (self, parameter->name, &value);
  return podium_parameter_format (&value);
}

gboolean
podium_component_is_default (gpointer self, GParamSpec *parameter)
{
  g_autofree char *text = podium_component_dup_text (self, parameter);
  g_autofree char *fallback = podium_parameter_dup_default (parameter);

  return g_str_equal (text, fallback);
}

char *
podium_component_dup_key (gpointer self)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (self);
  GString *key = g_string_new (podium_component_get_id (self));

  /* Defaults are left out, so that a release can add a parameter and keep the stored runs. */
  for (guint i = 0; i < parameters->len; i++)
    if (!podium_component_is_default (self, parameters->pdata[i]))
      {
        g_autofree char *text = podium_component_dup_text (self, parameters->pdata[i]);
        g_autofree char *quoted = g_shell_quote (text);

        g_string_append_printf (key, " %s=%s", g_param_spec_get_name (parameters->pdata[i]),
                                quoted);
      }
  return g_string_free (key, FALSE);
}

gpointer
podium_component_copy (gpointer self)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (self);
  PodiumComponentPrivate *priv = podium_component_get_instance_private (self);
  GObject *copy = g_object_new (G_OBJECT_TYPE (self), "name", priv->name, NULL);

  for (guint i = 0; i < parameters->len; i++)
    {
      const char *name = g_param_spec_get_name (parameters->pdata[i]);
      g_auto (GValue) value = G_VALUE_INIT;

      g_object_get_property (self, name, &value);
      g_object_set_property (copy, name, &value);
    }
  return copy;
}

GListModel *
podium_registry_list (const PodiumTypeFunc *registry)
{
  GListStore *store = g_list_store_new (PODIUM_TYPE_COMPONENT);

  for (; *registry != NULL; registry++)
    {
      g_autoptr (GObject) component = g_object_new ((*registry) (), NULL);

      g_list_store_append (store, component);
    }
  return G_LIST_MODEL (store);
}

gpointer
podium_registry_create (const PodiumTypeFunc *registry, const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (; *registry != NULL; registry++)
    {
      g_autoptr (GObject) component = g_object_new ((*registry) (), NULL);
      const char *candidate = podium_component_get_id (component);

      if (g_ascii_strcasecmp (candidate, id) == 0)
        return g_steal_pointer (&component);
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", candidate);
    }
  podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not one of: %s"), id, known->str);
  return NULL;
}
