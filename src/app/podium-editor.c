#include "app/podium-editor.h"

#include "app/podium-banner.h"
#include "app/podium-widgets.h"
#include "base/podium-list.h"

#include <glib/gi18n.h>

struct _PodiumEditor
{
  AdwWindow parent_instance;
  GtkButton *accept;
  PodiumBanner *banner;
  GtkBox *groups;
  PodiumForm *form;
  GListStore *store;
  GObject *draft;
  GObject *original;
};

G_DEFINE_FINAL_TYPE (PodiumEditor, podium_editor, ADW_TYPE_WINDOW)

static guint accepted_signal;

static gboolean
is_taken (GListStore *store, const char *label, gpointer except)
{
  for (int i = 0; i < podium_list_count (store); i++)
    {
      GObject *item = podium_list_peek (store, i);

      if (item != except && g_ascii_strcasecmp (podium_component_get_label (item), label) == 0)
        return TRUE;
    }
  return FALSE;
}

void
podium_make_name_unique (gpointer component, GListStore *store)
{
  g_autofree char *stem = g_strdup (podium_component_get_label (component));

  for (int number = 2; is_taken (store, podium_component_get_label (component), NULL); number++)
    {
      g_autofree char *name = g_strdup_printf ("%s-%d", stem, number);

      g_object_set (component, "name", name, NULL);
    }
}

static void
check_name (PodiumEditor *self)
{
  const char *label = podium_component_get_label (self->draft);
  gboolean taken = is_taken (self->store, label, self->original);
  g_autofree char *problem = g_strdup_printf (_ ("The name “%s” is already in use."), label);

  podium_banner_show (self->banner, taken ? problem : NULL, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), !taken);
}

static void
accept_draft (PodiumEditor *self)
{
  guint position;

  if (!podium_form_check (GTK_WIDGET (self->groups)))
    return;
  g_signal_emit (self, accepted_signal, 0, self->draft, self->original);
  if (self->original != NULL && g_list_store_find (self->store, self->original, &position))
    g_list_store_splice (self->store, position, 1, (gpointer *) &self->draft, 1);
  else
    g_list_store_append (self->store, self->draft);
  gtk_window_close (GTK_WINDOW (self));
}

static void
podium_editor_finalize (GObject *object)
{
  PodiumEditor *self = PODIUM_EDITOR (object);

  g_clear_object (&self->store);
  g_clear_object (&self->draft);
  g_clear_object (&self->original);
  G_OBJECT_CLASS (podium_editor_parent_class)->finalize (object);
}

static void
podium_editor_class_init (PodiumEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_editor_finalize;
  accepted_signal = g_signal_new ("accepted", PODIUM_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, G_TYPE_OBJECT, G_TYPE_OBJECT);
  g_type_ensure (PODIUM_TYPE_BANNER);
  g_type_ensure (PODIUM_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/podium/Podium/podium-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumEditor, accept);
  gtk_widget_class_bind_template_child (widget_class, PodiumEditor, banner);
  gtk_widget_class_bind_template_child (widget_class, PodiumEditor, groups);
  gtk_widget_class_bind_template_child (widget_class, PodiumEditor, form);
  gtk_widget_class_bind_template_callback (widget_class, accept_draft);
}

static void
podium_editor_init (PodiumEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PodiumEditor *
podium_editor_new (
    gpointer widget, const char *title, GListStore *store, gpointer draft, gpointer original)
{
  PodiumEditor *self = g_object_new (PODIUM_TYPE_EDITOR, "title", title, "transient-for",
                                     gtk_widget_get_root (widget), NULL);
  g_autofree char *summary = g_markup_escape_text (podium_component_get_summary (draft), -1);

  self->store = g_object_ref (store);
  self->draft = g_object_ref (draft);
  g_set_object (&self->original, original);
  gtk_button_set_label (self->accept, original != NULL ? _ ("_Save") : _ ("_Add"));
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->form), summary);
  podium_form_row_set_placeholder (podium_form_add (self->form, draft, "name"),
                                   podium_component_get_id (draft));
  podium_connect (draft, "notify::name", check_name, self);
  check_name (self);
  return self;
}

PodiumForm *
podium_editor_get_form (PodiumEditor *self)
{
  return self->form;
}

void
podium_editor_add (PodiumEditor *self, gpointer group)
{
  gtk_box_append (self->groups, group);
}
