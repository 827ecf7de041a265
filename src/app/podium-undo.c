#include "app/podium-undo.h"

#include "app/podium-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  GObject *item;
  GListStore *store; /* where the item was; NULL when it is a source that got an exclusion */
  guint position;
  GStrv exclude;
} Step;

struct _PodiumUndo
{
  GObject parent_instance;
  GtkWidget *widget;
  GArray *steps;
  AdwToast *toast; /* of the latest step, while it shows */
};

G_DEFINE_FINAL_TYPE (PodiumUndo, podium_undo, G_TYPE_OBJECT)

static void
step_clear (gpointer data)
{
  Step *step = data;

  g_clear_object (&step->item);
  g_clear_object (&step->store);
  g_strfreev (step->exclude);
}

static void
forget_toast (PodiumUndo *self)
{
  g_clear_object (&self->toast);
}

static void
dismiss_toast (PodiumUndo *self)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
podium_undo_finalize (GObject *object)
{
  PodiumUndo *self = PODIUM_UNDO (object);

  forget_toast (self);
  g_array_unref (self->steps);
  G_OBJECT_CLASS (podium_undo_parent_class)->finalize (object);
}

static void
podium_undo_class_init (PodiumUndoClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_undo_finalize;
}

static void
podium_undo_init (PodiumUndo *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
}

PodiumUndo *
podium_undo_new (GtkWidget *widget)
{
  PodiumUndo *self = g_object_new (PODIUM_TYPE_UNDO, NULL);

  self->widget = widget;
  return self;
}

static void
undo_clicked (PodiumUndo *self)
{
  /* The toast dismisses itself. */
  forget_toast (self);
  podium_undo_take_back (self);
}

static void
record (PodiumUndo *self, Step step, const char *name)
{
  g_array_append_val (self->steps, step);
  dismiss_toast (self);
  self->toast = g_object_ref (podium_toast (self->widget, _ ("Removed “%s”"), name));
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_timeout (self->toast, 10);
  g_signal_connect_object (self->toast, "button-clicked", G_CALLBACK (undo_clicked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (forget_toast), self,
                           G_CONNECT_SWAPPED);
}

void
podium_undo_remove (PodiumUndo *self, GListStore *store, gpointer item, const char *name)
{
  guint position;

  if (!g_list_store_find (store, item, &position))
    return;
  record (self, (Step){ g_object_ref (item), g_object_ref (store), position }, name);
  g_list_store_remove (store, position);
}

void
podium_undo_exclude (PodiumUndo *self, PodiumSource *source, PodiumEntry *entry)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) after = NULL;
  Step step = { G_OBJECT (g_object_ref (source)), .exclude = g_strdupv (source->exclude) };
  g_strv_builder_addv (builder, (const char **) step.exclude);
  g_strv_builder_add (builder, entry->handle);
  after = g_strv_builder_end (builder);
  record (self, step, entry->name);
  g_object_set (source, "exclude", after, NULL);
}

void
podium_undo_take_back (PodiumUndo *self)
{
  Step *step;

  if (self->steps->len == 0)
    return;
  dismiss_toast (self);
  step = &g_array_index (self->steps, Step, self->steps->len - 1);
  if (step->store != NULL)
    g_list_store_insert (
        step->store, MIN (step->position, g_list_model_get_n_items (G_LIST_MODEL (step->store))),
        step->item);
  else
    g_object_set (step->item, "exclude", step->exclude, NULL);
  g_array_set_size (self->steps, self->steps->len - 1);
}
