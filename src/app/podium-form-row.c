#include "app/podium-form-row.h"

#include "app/podium-describe.h"
#include "app/podium-widgets.h"

#include <glib/gi18n.h>

struct _PodiumFormRow
{
  AdwActionRow parent_instance;
  GObject *component;
  GParamSpec *parameter;
  GPtrArray *ids; /* the choices, or NULL */
  GPtrArray *titles;
  const char *summary;
  char *placeholder;
  char *settled; /* the value before the user began to type */
  GtkWidget *control;
  GPtrArray *checks; /* borrowed GtkCheckButtons, one for each id */
  gboolean compact;
  gboolean busy; /* the control or the component is being set from the other */
};

G_DEFINE_FINAL_TYPE (PodiumFormRow, podium_form_row, ADW_TYPE_ACTION_ROW)

static void
show_problem (PodiumFormRow *self, const GError *problem)
{
  const char *summary = self->compact ? "" : self->summary;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), problem != NULL ? problem->message : summary);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->control), GTK_ACCESSIBLE_STATE_INVALID,
                               problem != NULL, -1);
  if (problem != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self), "error");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
}

static void
store (PodiumFormRow *self, const char *text)
{
  g_autofree char *current = podium_component_dup_text (self->component, self->parameter);
  g_auto (GValue) value = G_VALUE_INIT;
  g_autoptr (GError) error = NULL;

  if (self->busy)
    return;
  self->busy = TRUE;
  /* Typing “0,5” passes through a valid “0”, which must not stay behind. */
  if (!podium_parameter_parse (self->parameter, text, &value, &error))
    podium_component_set (self->component, self->parameter->name, self->settled, NULL);
  else if (!g_str_equal (text, current))
    g_object_set_property (self->component, self->parameter->name, &value);
  show_problem (self, error);
  self->busy = FALSE;
}

static void
settle (PodiumFormRow *self)
{
  g_free (self->settled);
  self->settled = podium_component_dup_text (self->component, self->parameter);
}

/* A row's subtitle can wrap, so it must not squeeze a short choice. */
static void
show_choice (PodiumFormRow *self, gpointer label, const char *text)
{
  int width = self->compact ? -1 : MIN ((int) g_utf8_strlen (text, -1), 20);

  g_object_set (label, "label", text, "tooltip-text", text, "width-chars", width, NULL);
}

static void
show_checked (PodiumFormRow *self)
{
  g_autoptr (GString) label = g_string_new (NULL);
  g_auto (GStrv) words = NULL;
  guint position;

  g_object_get (self->component, self->parameter->name, &words, NULL);
  for (guint i = 0; i < self->checks->len; i++)
    gtk_check_button_set_active (
        self->checks->pdata[i], g_strv_contains ((const char *const *) words, self->ids->pdata[i]));
  for (int i = 0; words[i] != NULL; i++)
    if (g_ptr_array_find_with_equal_func (self->ids, words[i], g_str_equal, &position))
      podium_append_part (label, ", ", self->titles->pdata[position]);
  if (label->len == 0)
    g_string_assign (label, self->placeholder != NULL ? self->placeholder : _ ("None"));
  show_choice (self, gtk_menu_button_get_child (GTK_MENU_BUTTON (self->control)), label->str);
}

static void
show_value (PodiumFormRow *self)
{
  guint position = GTK_INVALID_LIST_POSITION;

  if (self->busy)
    return;
  self->busy = TRUE;
  settle (self);
  if (GTK_IS_SWITCH (self->control))
    gtk_switch_set_active (GTK_SWITCH (self->control), g_str_equal (self->settled, "true"));
  else if (GTK_IS_SPIN_BUTTON (self->control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (self->control),
                               g_ascii_strtod (self->settled, NULL));
  else if (GTK_IS_ENTRY (self->control))
    gtk_editable_set_text (GTK_EDITABLE (self->control), self->settled);
  else if (GTK_IS_MENU_BUTTON (self->control))
    show_checked (self);
  else if (g_ptr_array_find_with_equal_func (self->ids, self->settled, g_str_equal, &position))
    gtk_drop_down_set_selected (GTK_DROP_DOWN (self->control), position);
  show_problem (self, NULL);
  self->busy = FALSE;
}

static void
switched (PodiumFormRow *self)
{
  store (self, gtk_switch_get_active (GTK_SWITCH (self->control)) ? "true" : "false");
}

static void
typed (PodiumFormRow *self)
{
  store (self, gtk_editable_get_text (GTK_EDITABLE (self->control)));
}

static void
selected (PodiumFormRow *self)
{
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->control));

  if (position < self->ids->len)
    store (self, self->ids->pdata[position]);
}

/* The words keep their order, which can decide the order of a table. */
static void
toggled (PodiumFormRow *self, GtkCheckButton *check)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = NULL;
  g_auto (GStrv) after = NULL;
  guint position;

  if (self->busy || !g_ptr_array_find (self->checks, check, &position))
    return;
  g_object_get (self->component, self->parameter->name, &before, NULL);
  for (int i = 0; before[i] != NULL; i++)
    if (!g_str_equal (before[i], self->ids->pdata[position]))
      g_strv_builder_add (builder, before[i]);
  if (gtk_check_button_get_active (check))
    g_strv_builder_add (builder, self->ids->pdata[position]);
  after = g_strv_builder_end (builder);
  g_object_set (self->component, self->parameter->name, after, NULL);
}

static GtkWidget *
create_choice_label (PodiumFormRow *self)
{
  return g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0F, "wrap",
                       TRUE, "lines", 2, "max-width-chars", self->compact ? 20 : 28, NULL);
}

static GtkWidget *
create_checks (PodiumFormRow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "propagate-natural-height", TRUE, "max-content-height", 360, NULL);

  for (guint i = 0; i < self->ids->len; i++)
    {
      GtkWidget *check = gtk_check_button_new_with_label (self->titles->pdata[i]);

      g_signal_connect_swapped (check, "toggled", G_CALLBACK (toggled), self);
      g_ptr_array_add (self->checks, check);
      gtk_box_append (GTK_BOX (box), check);
    }
  return g_object_new (GTK_TYPE_MENU_BUTTON, "child", create_choice_label (self),
                       "always-show-arrow", TRUE, "sensitive", self->ids->len > 0, "popover",
                       g_object_new (GTK_TYPE_POPOVER, "child", scroller, NULL), NULL);
}

static void
set_up_choice (PodiumFormRow *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, create_choice_label (self));
}

static void
bind_choice (PodiumFormRow *self, GtkListItem *item)
{
  show_choice (self, gtk_list_item_get_child (item),
               gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static GtkWidget *
create_drop_down (PodiumFormRow *self)
{
  GtkWidget *drop_down = gtk_drop_down_new_from_strings ((const char *const *) self->titles->pdata);
  g_autoptr (GtkListItemFactory) shortened = gtk_signal_list_item_factory_new ();

  /* The open list keeps the full titles. */
  gtk_drop_down_set_list_factory (GTK_DROP_DOWN (drop_down),
                                  gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)));
  g_signal_connect_swapped (shortened, "setup", G_CALLBACK (set_up_choice), self);
  g_signal_connect_swapped (shortened, "bind", G_CALLBACK (bind_choice), self);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (drop_down), shortened);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (selected), self);
  return drop_down;
}

/* Scrolling a page must not change the numbers that pass under the pointer. */
static void
ignore_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

static GtkWidget *
create_editable (PodiumFormRow *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  int width = self->compact ? 5 : 8;
  GtkWidget *editable;

  if (G_IS_PARAM_SPEC_INT (self->parameter))
    {
      GParamSpecInt *range = G_PARAM_SPEC_INT (self->parameter);

      editable = gtk_spin_button_new_with_range (range->minimum, range->maximum, 1);
      ignore_scrolling (editable);
    }
  else
    {
      editable = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", self->placeholder,
                               "activates-default", TRUE, NULL);
      if (!G_IS_PARAM_SPEC_DOUBLE (self->parameter))
        width = self->compact ? 10 : 22;
    }
  g_object_set (editable, "width-chars", width, "max-width-chars", width, NULL);
  g_signal_connect_swapped (editable, "changed", G_CALLBACK (typed), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (settle), self);
  gtk_widget_add_controller (editable, focus);
  return editable;
}

static GtkWidget *
create_control (PodiumFormRow *self)
{
  GtkWidget *toggle;

  if (self->ids != NULL)
    return self->parameter->value_type == G_TYPE_STRV ? create_checks (self)
                                                      : create_drop_down (self);
  if (!G_IS_PARAM_SPEC_BOOLEAN (self->parameter))
    return create_editable (self);
  toggle = gtk_switch_new ();
  g_signal_connect_swapped (toggle, "notify::active", G_CALLBACK (switched), self);
  return toggle;
}

static void
rebuild (PodiumFormRow *self)
{
  AdwActionRow *row = ADW_ACTION_ROW (self);

  adw_action_row_set_activatable_widget (row, NULL);
  if (self->control != NULL)
    adw_action_row_remove (row, self->control);
  g_ptr_array_set_size (self->checks, 0);
  self->control = create_control (self);
  gtk_widget_set_valign (self->control, GTK_ALIGN_CENTER);
  podium_set_accessible_name (self->control,
                              adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));
  adw_action_row_add_suffix (row, self->control);
  podium_row_activate_with (row, self->control);
  show_value (self);
}

static void
reset_choices (PodiumFormRow *self)
{
  g_clear_pointer (&self->ids, g_ptr_array_unref);
  g_clear_pointer (&self->titles, g_ptr_array_unref);
  self->ids = g_ptr_array_new_with_free_func (g_free);
  self->titles = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

static void
offer (PodiumFormRow *self, const char *id, const char *title)
{
  if (g_ptr_array_find_with_equal_func (self->ids, id, g_str_equal, NULL))
    return;
  g_ptr_array_add (self->ids, g_strdup (id));
  g_ptr_array_add (self->titles, g_strdup (title));
}

/* A value that is no longer on offer stays in sight, so that the user can take it away. */
static void
offer_current (PodiumFormRow *self)
{
  g_auto (GStrv) words = NULL;

  settle (self);
  if (self->parameter->value_type != G_TYPE_STRV)
    {
      offer (self, self->settled, self->settled);
      return;
    }
  g_object_get (self->component, self->parameter->name, &words, NULL);
  for (int i = 0; words[i] != NULL; i++)
    offer (self, words[i], words[i]);
}

static void
podium_form_row_finalize (GObject *object)
{
  PodiumFormRow *self = PODIUM_FORM_ROW (object);

  g_clear_object (&self->component);
  g_clear_pointer (&self->ids, g_ptr_array_unref);
  g_clear_pointer (&self->titles, g_ptr_array_unref);
  g_ptr_array_unref (self->checks);
  g_free (self->placeholder);
  g_free (self->settled);
  G_OBJECT_CLASS (podium_form_row_parent_class)->finalize (object);
}

static void
podium_form_row_class_init (PodiumFormRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_form_row_finalize;
}

static void
podium_form_row_init (PodiumFormRow *self)
{
  self->checks = g_ptr_array_new ();
}

PodiumFormRow *
podium_form_row_new (gpointer component, const char *name)
{
  GParamSpec *parameter = g_object_class_find_property (G_OBJECT_GET_CLASS (component), name);
  g_autofree char *signal = g_strconcat ("notify::", name, NULL);
  const PodiumChoice *choice;
  PodiumFormRow *self;

  g_return_val_if_fail (parameter != NULL, NULL);

  self = g_object_new (PODIUM_TYPE_FORM_ROW, "use-markup", FALSE, NULL);
  self->component = g_object_ref (component);
  self->parameter = parameter;
  self->summary = podium_parameter_get_summary (parameter);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self),
                                 podium_parameter_get_title (parameter));
  choice = podium_parameter_get_choices (parameter);
  if (choice != NULL)
    reset_choices (self);
  for (; choice != NULL && choice->id != NULL; choice++)
    offer (self, choice->id, choice->title != NULL ? _ (choice->title) : choice->id);
  rebuild (self);
  g_signal_connect_object (component, signal, G_CALLBACK (show_value), self, G_CONNECT_SWAPPED);
  return self;
}

const char *
podium_form_row_get_name (PodiumFormRow *self)
{
  return self->parameter->name;
}

void
podium_form_row_set_choices (PodiumFormRow *self, const PodiumChoices *choices)
{
  reset_choices (self);
  for (guint i = 0; i < choices->ids->len; i++)
    offer (self, choices->ids->pdata[i], choices->titles->pdata[i]);
  offer_current (self);
  rebuild (self);
}

void
podium_form_row_set_placeholder (PodiumFormRow *self, const char *text)
{
  g_free (self->placeholder);
  self->placeholder = g_strdup (text);
  rebuild (self);
}

/* So that the control gives way before the title does. */
static void
keep_words_whole (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_wrap_mode (GTK_LABEL (widget), PANGO_WRAP_WORD);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_words_whole (child);
}

void
podium_form_row_set_compact (PodiumFormRow *self)
{
  keep_words_whole (GTK_WIDGET (self));
  self->compact = TRUE;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), *self->summary != '\0' ? self->summary : NULL);
  rebuild (self);
}

void
podium_form_row_set_texts (PodiumFormRow *self, const char *title, const char *summary)
{
  self->summary = summary;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  rebuild (self);
}
