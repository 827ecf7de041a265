#include "app/podium-generator-dialog.h"

#include "app/instance/podium-instance-view.h"
#include "app/podium-form.h"
#include "app/podium-job.h"
#include "app/podium-widgets.h"
#include "report/podium-words.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

struct _PodiumGeneratorDialog
{
  AdwWindow parent_instance;
  GtkButton *accept;
  PodiumForm *series;
  AdwComboRow *kind;
  PodiumForm *parameters;
  PodiumInstanceView *picture;
  GtkWidget *previous;
  GtkWidget *next;
  GtkLabel *caption;

  PodiumSource *settings; /* its generator is not used */
  GListModel *generators; /* one of each kind, so that switching back loses nothing */
  int index;
  PodiumJob *job;
  gboolean outdated; /* something changed while the job ran */
};

G_DEFINE_FINAL_TYPE (PodiumGeneratorDialog, podium_generator_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

typedef struct
{
  PodiumSource *source;
  int index;
  PodiumInstance *instance;
} Preview;

static void
preview_free (gpointer data)
{
  Preview *preview = data;

  g_object_unref (preview->source);
  g_clear_object (&preview->instance);
  g_free (preview);
}

static PodiumSource *
create_source (PodiumGeneratorDialog *self)
{
  g_autoptr (PodiumGenerator) chosen =
      g_list_model_get_item (self->generators, adw_combo_row_get_selected (self->kind));
  g_autoptr (PodiumGenerator) generator = podium_component_copy (chosen);
  PodiumSource *source =
      podium_source_new_for_generator (generator, self->settings->count, self->settings->seed);
  g_autofree char *name = NULL;

  g_object_get (self->settings, "name", &name, NULL);
  g_object_set (source, "name", name, "exclude", self->settings->exclude, NULL);
  return source;
}

static gboolean
generate_in_thread (gpointer data, PodiumWork *work, GError **error)
{
  Preview *preview = data;

  preview->instance = podium_source_generate (preview->source, preview->index);
  return TRUE;
}

static void update_preview (PodiumGeneratorDialog *self);

static void
generated (gpointer owner, gpointer data, const GError *error)
{
  PodiumGeneratorDialog *self = owner;
  PodiumInstance *instance = ((Preview *) data)->instance;
  g_autofree char *summary = podium_dup_instance_summary (instance);
  g_autofree char *caption = g_strjoin (" · ", podium_instance_get_name (instance), summary, NULL);

  gtk_label_set_text (self->caption, caption);
  podium_instance_view_show (self->picture, instance, NULL);
  if (self->outdated)
    update_preview (self);
}

/* A generator cannot be stopped, so only one runs at a time. */
static void
update_preview (PodiumGeneratorDialog *self)
{
  Preview preview;

  self->index = CLAMP (self->index, 0, MAX (0, self->settings->count - 1));
  gtk_widget_set_sensitive (self->previous, self->index > 0);
  gtk_widget_set_sensitive (self->next, self->index < self->settings->count - 1);
  self->outdated = self->job != NULL;
  if (self->outdated)
    return;
  preview = (Preview){ create_source (self), self->index };
  podium_job_replace (&self->job, podium_job_start (self, generate_in_thread,
                                                    g_memdup2 (&preview, sizeof preview),
                                                    preview_free, generated));
}

static void
step (PodiumGeneratorDialog *self, GtkWidget *button)
{
  self->index += button == self->next ? 1 : -1;
  update_preview (self);
}

static void
show_kind (PodiumGeneratorDialog *self)
{
  g_autoptr (PodiumGenerator) generator =
      g_list_model_get_item (self->generators, adw_combo_row_get_selected (self->kind));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->kind),
                               podium_component_get_summary (generator));
  podium_form_set_component (self->parameters, generator);
  update_preview (self);
}

static void
accept_source (PodiumGeneratorDialog *self)
{
  g_autoptr (PodiumSource) source = create_source (self);

  if (!podium_form_check (GTK_WIDGET (self)))
    return;
  g_signal_emit (self, accepted_signal, 0, source);
  gtk_window_close (GTK_WINDOW (self));
}

static void
offer_generators (PodiumGeneratorDialog *self, PodiumGenerator *current)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;

  self->generators = podium_registry_list (podium_generator_registry);
  for (guint i = 0; i < g_list_model_get_n_items (self->generators); i++)
    {
      g_autoptr (GObject) generator = g_list_model_get_item (self->generators, i);

      if (G_OBJECT_TYPE (generator) == G_OBJECT_TYPE (current))
        {
          selected = i;
          g_object_unref (generator);
          generator = podium_component_copy (current);
          g_list_store_splice (G_LIST_STORE (self->generators), i, 1, (gpointer *) &generator, 1);
        }
      gtk_string_list_append (titles, podium_component_get_title (generator));
      podium_connect (generator, "notify", update_preview, self);
    }
  adw_combo_row_set_model (self->kind, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->kind, selected);
  podium_connect (self->kind, "notify::selected", show_kind, self);
}

static void
podium_generator_dialog_finalize (GObject *object)
{
  PodiumGeneratorDialog *self = PODIUM_GENERATOR_DIALOG (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->generators);
  G_OBJECT_CLASS (podium_generator_dialog_parent_class)->finalize (object);
}

static void
podium_generator_dialog_class_init (PodiumGeneratorDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_generator_dialog_finalize;
  accepted_signal = g_signal_new ("accepted", PODIUM_TYPE_GENERATOR_DIALOG, G_SIGNAL_RUN_LAST, 0,
                                  NULL, NULL, NULL, G_TYPE_NONE, 1, PODIUM_TYPE_SOURCE);
  g_type_ensure (PODIUM_TYPE_FORM);
  g_type_ensure (PODIUM_TYPE_INSTANCE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-generator-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, accept);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, series);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, kind);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, parameters);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, previous);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, next);
  gtk_widget_class_bind_template_child (widget_class, PodiumGeneratorDialog, caption);
  gtk_widget_class_bind_template_callback (widget_class, accept_source);
  gtk_widget_class_bind_template_callback (widget_class, step);
}

static void
podium_generator_dialog_init (PodiumGeneratorDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PodiumGeneratorDialog *
podium_generator_dialog_new (gpointer widget, PodiumSource *source, gboolean is_new)
{
  PodiumGeneratorDialog *self = g_object_new (PODIUM_TYPE_GENERATOR_DIALOG, "transient-for",
                                              gtk_widget_get_root (widget), NULL);

  if (!is_new)
    gtk_button_set_label (self->accept, _ ("_Save"));
  self->settings = podium_component_copy (source);
  podium_form_add (self->series, self->settings, "count");
  podium_form_add (self->series, self->settings, "seed");
  podium_form_row_set_texts (podium_form_add (self->series, self->settings, "name"), _ ("Name"),
                             _ ("What the instances’ names start with"));
  if (source->exclude[0] != NULL)
    podium_form_add (self->series, self->settings, "exclude");
  podium_connect (self->settings, "notify", update_preview, self);
  offer_generators (self, source->generator);
  show_kind (self);
  return self;
}
