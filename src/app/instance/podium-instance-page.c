#include "app/instance/podium-instance-page-private.h"
#include "app/podium-widgets.h"
#include "formats/podium-formats.h"
#include "problems/routing/podium-routing-instance.h"
#include "report/podium-words.h"
#include "solvers/external/podium-program.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

#define ROUNDING_KEY "podium-rounding"

enum
{
  PROP_TITLE = 1,
  PROP_SUBTITLE,
};

G_DEFINE_FINAL_TYPE (PodiumInstancePage, podium_instance_page, ADW_TYPE_BIN)

typedef struct
{
  GFile *file;
  char *rounding;
  GPtrArray *instances;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_object_unref (reading->file);
  g_free (reading->rounding);
  g_clear_pointer (&reading->instances, g_ptr_array_unref);
  g_free (reading);
}

static gboolean
run_reading (gpointer data, PodiumWork *work, GError **error)
{
  Reading *reading = data;
  g_autofree char *name = podium_dup_display_name (reading->file);
  g_autoptr (GBytes) bytes =
      podium_formats_load (reading->file, podium_work_get_cancellable (work), error);

  if (bytes != NULL)
    reading->instances = podium_formats_read_instances (
        bytes, name, &(PodiumReadOptions){ reading->rounding }, error);
  return reading->instances != NULL;
}

/* Programs of the user's own are set up in a study, which asks before it runs them. */
static void
offer_solvers (PodiumInstancePage *self)
{
  g_autoptr (GListModel) solvers = podium_registry_list (podium_solver_registry);
  g_autoptr (PodiumChoices) choices = podium_choices_new ();

  podium_choices_add (choices, "", _ ("Automatic"));
  for (guint i = 0; i < g_list_model_get_n_items (solvers); i++)
    {
      g_autoptr (PodiumSolver) solver = g_list_model_get_item (solvers, i);

      if (!podium_solver_is_external (solver)
          && podium_solver_supports (solver, podium_instance_get_problem (self->instance)))
        podium_choices_add (choices, podium_component_get_id (solver),
                            podium_component_get_title (solver));
    }
  podium_form_row_set_choices (podium_form_get_row (self->form, "solver"), choices);
}

static gboolean
can_round (PodiumInstance *instance)
{
  return PODIUM_IS_ROUTING_INSTANCE (instance)
         && podium_routing_instance_get_data (PODIUM_ROUTING_INSTANCE (instance))->metric
                <= PODIUM_METRIC_MAXIMUM;
}

static void
show_chosen (PodiumInstancePage *self)
{
  guint position = gtk_drop_down_get_selected (self->chooser);
  gboolean is_first = self->instance == NULL;

  if (self->instances == NULL || position >= self->instances->len)
    return;
  self->instance = self->instances->pdata[position];
  if (is_first)
    {
      g_object_set (self->settings, "seconds", podium_get_default_seconds (self->instance), NULL);
      offer_solvers (self);
    }
  gtk_widget_set_visible (GTK_WIDGET (podium_form_get_row (self->form, "rounding")),
                          can_round (self->instance));
  podium_advice_box_set_instance (self->advice, self->instance);
  _podium_instance_page_reset (self);
  g_object_notify (G_OBJECT (self), "title");
  g_object_notify (G_OBJECT (self), "subtitle");
}

static void
show_failure (PodiumInstancePage *self, const GError *error)
{
  gboolean can_choose = g_error_matches (error, PODIUM_ERROR, PODIUM_ERROR_AMBIGUOUS);
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_icon_name (self->failure, can_choose ? "dialog-question-symbolic"
                                                           : "dialog-warning-symbolic");
  adw_status_page_set_title (self->failure, can_choose ? _ ("How Are Distances Rounded?")
                                                       : _ ("Could Not Read the Instance"));
  adw_status_page_set_description (self->failure, markup);
  gtk_widget_set_visible (GTK_WIDGET (self->roundings), can_choose || self->instances != NULL);
  gtk_stack_set_visible_child_name (self->stack, "failure");
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  PodiumInstancePage *self = owner;
  g_autoptr (GPtrArray) previous = NULL;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint position = gtk_drop_down_get_selected (self->chooser);
  GPtrArray *instances = ((Reading *) data)->instances;

  if (error != NULL)
    {
      show_failure (self, error);
      return;
    }
  for (guint i = 0; i < instances->len; i++)
    gtk_string_list_append (names, podium_instance_get_name (instances->pdata[i]));
  previous = g_steal_pointer (&self->instances);
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->chooser, position < instances->len ? position : 0);
  gtk_widget_set_visible (self->chooser_row, instances->len > 1);
  self->instances = g_ptr_array_ref (instances);
  show_chosen (self);
  gtk_stack_set_visible_child_name (self->stack, "instance");
  if (previous == NULL)
    gtk_widget_grab_focus (self->solve_button);
}

static void
start_reading (PodiumInstancePage *self)
{
  Reading *reading = g_new0 (Reading, 1);

  reading->file = g_object_ref (self->file);
  reading->rounding = g_strdup (self->settings->rounding);
  podium_job_replace (&self->reading,
                      podium_job_start (self, run_reading, reading, reading_free, on_read));
}

static void
on_rounding_clicked (PodiumInstancePage *self, GObject *button)
{
  g_object_set (self->settings, "rounding", g_object_get_data (button, ROUNDING_KEY), NULL);
}

static void
podium_instance_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PodiumInstancePage *self = PODIUM_INSTANCE_PAGE (object);

  if (id == PROP_SUBTITLE)
    g_value_take_string (value, self->instance != NULL
                                    ? podium_dup_instance_summary (self->instance)
                                    : g_strdup (""));
  else if (self->instance != NULL)
    g_value_set_string (value, podium_instance_get_name (self->instance));
  else
    g_value_take_string (value, podium_dup_display_name (self->file));
}

static void
podium_instance_page_dispose (GObject *object)
{
  PodiumInstancePage *self = PODIUM_INSTANCE_PAGE (object);

  podium_job_replace (&self->reading, NULL);
  podium_job_replace (&self->solving_job, NULL);
  self->instance = NULL;
  g_clear_pointer (&self->instances, g_ptr_array_unref);
  g_clear_pointer (&self->solution, podium_solution_unref);
  g_clear_object (&self->settings);
  g_clear_object (&self->file);
  G_OBJECT_CLASS (podium_instance_page_parent_class)->dispose (object);
}

static void
podium_instance_page_class_init (PodiumInstancePageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = podium_instance_page_dispose;
  object_class->get_property = podium_instance_page_get_property;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, "", G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_SUBTITLE,
      g_param_spec_string ("subtitle", NULL, NULL, "", G_PARAM_READABLE));

  g_type_ensure (PODIUM_TYPE_FIGURE_VIEW);
  g_type_ensure (PODIUM_TYPE_INSTANCE_VIEW);
  g_type_ensure (PODIUM_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/podium/Podium/instance/podium-instance-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, stack);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, failure);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, roundings);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, picture);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, cost);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, status);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, optimal);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, curve_box);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, curve);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, progress);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, chooser_row);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, chooser);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, form);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, solve_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstancePage, sidebar);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
  _podium_instance_page_install_actions (widget_class);
}

static void
podium_instance_page_init (PodiumInstancePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  podium_stack_hide_other_pages (self->stack);
  self->settings = g_object_new (PODIUM_TYPE_SOLVE_SETTINGS, NULL);
  podium_form_set_compact (self->form);
  podium_form_add (self->form, self->settings, "rounding");
  podium_form_add (self->form, self->settings, "solver");
  podium_form_add (self->form, self->settings, "seconds");
  self->advice = podium_advice_box_new (self->settings);
  gtk_box_append (self->sidebar, GTK_WIDGET (self->advice));
  g_signal_connect_object (self->settings, "notify::rounding", G_CALLBACK (start_reading), self,
                           G_CONNECT_SWAPPED);

  for (const PodiumChoice *choice = podium_rounding_choices + 1; choice->id != NULL; choice++)
    {
      g_autofree char *label = g_strdup_printf ("%s (%s)", _ (choice->title), choice->id);
      GtkWidget *button = gtk_button_new_with_label (label);

      g_object_set_data (G_OBJECT (button), ROUNDING_KEY, (gpointer) choice->id);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_rounding_clicked), self);
      gtk_box_append (self->roundings, button);
    }
  _podium_instance_page_reset (self);
}

GtkWidget *
podium_instance_page_new (GFile *file)
{
  PodiumInstancePage *self = g_object_new (PODIUM_TYPE_INSTANCE_PAGE, NULL);

  self->file = g_object_ref (file);
  start_reading (self);
  return GTK_WIDGET (self);
}
