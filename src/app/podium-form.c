#include "app/podium-form.h"

struct _PodiumForm
{
  AdwPreferencesGroup parent_instance;
  GPtrArray *rows; /* borrowed */
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (PodiumForm, podium_form, ADW_TYPE_PREFERENCES_GROUP)

static void
podium_form_finalize (GObject *object)
{
  g_ptr_array_unref (PODIUM_FORM (object)->rows);
  G_OBJECT_CLASS (podium_form_parent_class)->finalize (object);
}

static void
podium_form_class_init (PodiumFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_form_finalize;
}

static void
podium_form_init (PodiumForm *self)
{
  self->rows = g_ptr_array_new ();
}

PodiumForm *
podium_form_new (gpointer component)
{
  PodiumForm *self = g_object_new (PODIUM_TYPE_FORM, NULL);

  podium_form_set_component (self, component);
  return self;
}

void
podium_form_set_component (PodiumForm *self, gpointer component)
{
  for (guint i = 0; i < self->rows->len; i++)
    adw_preferences_group_remove (ADW_PREFERENCES_GROUP (self), self->rows->pdata[i]);
  g_ptr_array_set_size (self->rows, 0);
  if (component != NULL)
    podium_form_add_rest (self, component);
}

PodiumFormRow *
podium_form_add (PodiumForm *self, gpointer component, const char *name)
{
  PodiumFormRow *row = podium_form_row_new (component, name);

  if (self->compact)
    podium_form_row_set_compact (row);
  g_ptr_array_add (self->rows, row);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (row));
  return row;
}

void
podium_form_add_rest (PodiumForm *self, gpointer component)
{
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (component);

  for (guint i = 0; i < parameters->len; i++)
    {
      const char *name = g_param_spec_get_name (parameters->pdata[i]);

      if (podium_form_get_row (self, name) == NULL)
        podium_form_add (self, component, name);
    }
}

PodiumFormRow *
podium_form_get_row (PodiumForm *self, const char *name)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (g_str_equal (podium_form_row_get_name (self->rows->pdata[i]), name))
      return self->rows->pdata[i];
  return NULL;
}

void
podium_form_set_compact (PodiumForm *self)
{
  self->compact = TRUE;
}

gboolean
podium_form_check (GtkWidget *widget)
{
  if (PODIUM_IS_FORM_ROW (widget) && gtk_widget_has_css_class (widget, "error"))
    {
      gtk_widget_grab_focus (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget)));
      gtk_widget_error_bell (widget);
      return FALSE;
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!podium_form_check (child))
      return FALSE;
  return TRUE;
}
