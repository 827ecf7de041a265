#include "app/podium-component-list.h"

#include "app/podium-describe.h"
#include "app/podium-editor.h"
#include "app/podium-widgets.h"
#include "study/podium-experiment.h"

#include <glib/gi18n.h>

struct _PodiumComponentList
{
  AdwPreferencesGroup parent_instance;
  GListStore *store;
  PodiumUndo *undo;
};

G_DEFINE_FINAL_TYPE (PodiumComponentList, podium_component_list, ADW_TYPE_PREFERENCES_GROUP)

static guint edit_signal;

static gpointer
get_component (GtkWidget *button)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW)),
                            "component");
}

static void
edit_clicked (PodiumComponentList *self, GtkWidget *button)
{
  g_autoptr (GObject) draft = podium_experiment_copy_part (get_component (button));

  g_signal_emit (self, edit_signal, 0, draft, get_component (button));
}

static void
repeat_clicked (PodiumComponentList *self, GtkWidget *button)
{
  g_autoptr (GObject) draft = podium_experiment_copy_part (get_component (button));

  podium_make_name_unique (draft, self->store);
  g_signal_emit (self, edit_signal, 0, draft, NULL);
}

static void
remove_clicked (PodiumComponentList *self, GtkWidget *button)
{
  gpointer component = get_component (button);
  guint position;

  if (self->undo != NULL)
    podium_undo_remove (self->undo, self->store, component, podium_component_get_label (component));
  else if (g_list_store_find (self->store, component, &position))
    g_list_store_remove (self->store, position);
}

static GtkWidget *
add_button (PodiumComponentList *self,
            AdwActionRow *row,
            const char *icon,
            char *tooltip,
            GCallback clicked)
{
  GtkWidget *button = podium_icon_button_new (icon, tooltip);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  adw_action_row_add_suffix (row, button);
  g_free (tooltip);
  return button;
}

static void
describe_row (AdwActionRow *row, GParamSpec *parameter, gpointer component)
{
  g_autofree char *description = podium_describe_component (component);

  adw_action_row_set_subtitle (row, description);
}

static GtkWidget *
create_row (gpointer component, gpointer self)
{
  const char *label = podium_component_get_label (component);
  gboolean named = podium_has_own_name (component);
  AdwActionRow *row = podium_row_new (named ? label : podium_component_get_title (component), NULL);
  GtkWidget *edit;

  if (!named)
    adw_action_row_add_suffix (row,
                               g_object_new (GTK_TYPE_LABEL, "label", label, "tooltip-text",
                                             _ ("What tables and figures call it"), "css-classes",
                                             (const char *[]){ "dim-label", NULL }, NULL));

  g_object_set_data_full (G_OBJECT (row), "component", g_object_ref (component), g_object_unref);
  adw_action_row_set_subtitle_lines (row, 3);
  describe_row (row, NULL, component);
  podium_connect (component, "notify", describe_row, row);
  edit = add_button (self, row, "document-edit-symbolic", g_strdup_printf (_ ("Edit “%s”"), label),
                     G_CALLBACK (edit_clicked));
  add_button (self, row, "edit-copy-symbolic",
              g_strdup_printf (_ ("Add “%s” Again with Other Settings"), label),
              G_CALLBACK (repeat_clicked));
  add_button (self, row, "user-trash-symbolic", g_strdup_printf (_ ("Remove “%s”"), label),
              G_CALLBACK (remove_clicked));
  podium_row_activate_with (row, edit);
  return GTK_WIDGET (row);
}

static void
podium_component_list_finalize (GObject *object)
{
  PodiumComponentList *self = PODIUM_COMPONENT_LIST (object);

  g_clear_object (&self->store);
  g_clear_object (&self->undo);
  G_OBJECT_CLASS (podium_component_list_parent_class)->finalize (object);
}

static void
podium_component_list_class_init (PodiumComponentListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_component_list_finalize;
  edit_signal = g_signal_new ("edit", PODIUM_TYPE_COMPONENT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 2, G_TYPE_OBJECT, G_TYPE_OBJECT);
}

static void
podium_component_list_init (PodiumComponentList *self)
{
}

PodiumComponentList *
podium_component_list_new (GListStore *store,
                           PodiumUndo *undo,
                           const char *title,
                           const char *empty_text)
{
  PodiumComponentList *self = g_object_new (PODIUM_TYPE_COMPONENT_LIST, "title", title, NULL);
  GtkListBox *list = podium_boxed_list_new (title, empty_text);

  self->store = g_object_ref (store);
  g_set_object (&self->undo, undo);
  gtk_list_box_bind_model (list, G_LIST_MODEL (store), create_row, self, NULL);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (list));
  return self;
}
