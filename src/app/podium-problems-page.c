#include "app/podium-describe.h"
#include "app/podium-instance-table.h"
#include "app/podium-problems-page-private.h"
#include "app/podium-tree-page.h"
#include "app/podium-widgets.h"
#include "base/podium-list.h"
#include "study/download/podium-catalogue.h"

#include <glib/gi18n.h>

/* Hundreds of files may be chosen at once; the table lists them all. */
#define MAX_SOURCE_ROWS 6

G_DEFINE_FINAL_TYPE (PodiumProblemsPage, podium_problems_page, ADW_TYPE_BIN)

static void
append_item (GMenu *menu, const char *label, const char *action, int set)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "i", set);
  g_menu_append_item (menu, item);
}

static GMenuModel *
create_benchmark_menu (int set)
{
  GMenu *menu = g_menu_new ();

  for (const PodiumBenchmarkSet *offer = podium_benchmark_sets; offer->id != NULL; offer++)
    {
      g_autofree char *label = g_strconcat ("_", _ (offer->title), NULL);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "problems.add-benchmark", "(is)", set,
                                         offer->folder);
      g_menu_append_item (menu, item);
    }
  return G_MENU_MODEL (menu);
}

static void
create_set_popup (GtkMenuButton *button, gpointer position)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) about_set = g_menu_new ();
  int set = GPOINTER_TO_INT (position);
  g_autoptr (GMenuModel) benchmarks = create_benchmark_menu (set);

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  append_item (menu, _ ("Add _Files or Archives…"), "problems.add-files", set);
  append_item (menu, _ ("Add F_older…"), "problems.add-folder", set);
  g_menu_append_submenu (menu, _ ("Add a _Benchmark Set"), benchmarks);
  append_item (menu, _ ("_Generate Instances…"), "problems.generate", set);
  append_item (about_set, _ ("_Name and Rounding…"), "problems.edit-set", set);
  append_item (about_set, _ ("_Remove Set"), "problems.remove-set", set);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (about_set));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
create_set_menu (PodiumSet *set, int position)
{
  g_autofree char *name =
      g_strdup_printf (_ ("Add to or Change “%s”"), podium_component_get_label (set));
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic",
                                    "always-show-arrow", TRUE, "has-frame", FALSE, "tooltip-text",
                                    name, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), create_set_popup,
                                         GINT_TO_POINTER (position), NULL);
  podium_set_accessible_name (button, name);
  return button;
}

static GtkWidget *
add_source_button (
    AdwActionRow *row, const char *icon, const char *tooltip, const char *action, GVariant *target)
{
  GtkWidget *button = podium_icon_button_new (icon, tooltip);

  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);
  return button;
}

static char *
describe_generator (PodiumGenerator *generator)
{
  g_autofree char *settings = podium_describe_settings (generator);
  GString *text = g_string_new (podium_component_get_title (generator));

  podium_append_part (text, " · ", settings);
  return g_string_free (text, FALSE);
}

static GtkWidget *
create_source_row (PodiumSource *source, int set, int position)
{
  g_autofree char *title = podium_describe_source (source);
  g_autofree char *edit = g_strdup_printf (_ ("Edit “%s”"), title);
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), title);
  g_autofree char *restore = g_strdup_printf (_ ("Bring Back What Was Removed from “%s”"), title);
  g_autofree char *subtitle =
      source->generator != NULL ? describe_generator (source->generator) : NULL;
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new ("(ii)", set, position));
  AdwActionRow *row = podium_row_new (title, subtitle);

  if (source->generator == NULL)
    gtk_widget_set_tooltip_text (GTK_WIDGET (row), source->path);
  if (source->generator != NULL)
    podium_row_activate_with (row, add_source_button (row, "document-edit-symbolic", edit,
                                                      "problems.edit-source", target));
  else if (source->exclude[0] != NULL)
    add_source_button (row, "edit-undo-symbolic", restore, "problems.restore-source", target);
  add_source_button (row, "user-trash-symbolic", remove, "problems.remove-source", target);
  return GTK_WIDGET (row);
}

static GtkWidget *
create_set_group (PodiumSet *set, int position)
{
  GListModel *sources = G_LIST_MODEL (set->sources);
  guint n_sources = g_list_model_get_n_items (sources);
  g_autofree char *title = g_markup_escape_text (podium_component_get_label (set), -1);
  GtkListBox *list = podium_boxed_list_new (
      podium_component_get_label (set), _ ("Add files or generate instances with the + button."));
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "header-suffix",
                                   create_set_menu (set, position), NULL);

  for (guint i = 0; i < MIN (n_sources, MAX_SOURCE_ROWS); i++)
    {
      g_autoptr (PodiumSource) source = g_list_model_get_item (sources, i);

      gtk_list_box_append (list, create_source_row (source, position, i));
    }
  if (n_sources > MAX_SOURCE_ROWS)
    {
      guint rest = n_sources - MAX_SOURCE_ROWS;
      g_autofree char *more =
          g_strdup_printf (ngettext ("And %'u more", "And %'u more", rest), rest);

      gtk_list_box_append (list, GTK_WIDGET (podium_row_new (more, NULL)));
    }
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (list));
  return group;
}

static void
show_counts (PodiumProblemsPage *self)
{
  GListModel *entries = podium_plan_get_entries (podium_session_get_plan (self->session));
  g_autofree guint *counts = g_new0 (guint, podium_list_count (self->experiment->sets));
  int position = 0;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (PodiumEntry) entry = g_list_model_get_item (entries, i);

      counts[entry->set_position]++;
    }
  for (GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self->sets)); group != NULL;
       group = gtk_widget_get_next_sibling (group))
    {
      g_autofree char *count = podium_describe_instance_count (counts[position++]);

      adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (group), count);
    }
}

static void
show_rejected (PodiumProblemsPage *self)
{
  const char *const *rejected = podium_plan_get_rejected (podium_session_get_plan (self->session));
  guint count = g_strv_length ((GStrv) rejected);
  g_autofree char *reasons = g_strjoinv ("\n", (GStrv) rejected);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%'u file was left out: %s", "%'u files were left out. The first: %s", count),
      count, count > 0 ? rejected[0] : "");

  podium_banner_show (self->banner, count > 0 ? text : NULL, reasons);
}

static void
show_plan (PodiumProblemsPage *self)
{
  if (!podium_session_is_planned (self->session))
    return;
  show_counts (self);
  show_rejected (self);
}

static void
show_sets (PodiumProblemsPage *self)
{
  GListModel *sets = G_LIST_MODEL (self->experiment->sets);
  guint n_sets = g_list_model_get_n_items (sets);

  self->sets_outdated = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->sets_outdated)
    return;
  podium_box_clear (self->sets);
  for (guint i = 0; i < n_sets; i++)
    {
      g_autoptr (PodiumSet) set = g_list_model_get_item (sets, i);
      GtkWidget *group = create_set_group (set, i);

      adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (group), _ ("Reading…"));
      gtk_box_append (self->sets, group);
    }
  gtk_stack_set_visible_child_name (self->instances, n_sets > 0 ? "full" : "empty");
}

static void
plan_changed (PodiumProblemsPage *self)
{
  if (!self->sets_outdated)
    show_plan (self);
}

static void
podium_problems_page_map (GtkWidget *widget)
{
  PodiumProblemsPage *self = PODIUM_PROBLEMS_PAGE (widget);

  GTK_WIDGET_CLASS (podium_problems_page_parent_class)->map (widget);
  if (self->sets_outdated)
    show_sets (self);
  show_plan (self);
}

static void
podium_problems_page_finalize (GObject *object)
{
  PodiumProblemsPage *self = PODIUM_PROBLEMS_PAGE (object);

  g_clear_object (&self->session);
  g_clear_object (&self->undo);
  g_clear_object (&self->target);
  g_clear_object (&self->edited);
  g_clear_object (&self->benchmark);
  G_OBJECT_CLASS (podium_problems_page_parent_class)->finalize (object);
}

static void
podium_problems_page_class_init (PodiumProblemsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_problems_page_finalize;
  widget_class->map = podium_problems_page_map;
  g_type_ensure (PODIUM_TYPE_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-problems-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, banner);
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, instances);
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, columns);
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, sets);
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, tree);
  gtk_widget_class_bind_template_child (widget_class, PodiumProblemsPage, benchmarks_button);
  _podium_problems_page_class_init_actions (widget_class);
}

static void
podium_problems_page_init (PodiumProblemsPage *self)
{
  g_autoptr (GMenuModel) benchmarks = create_benchmark_menu (-1);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->benchmarks_button, benchmarks);
  podium_stack_hide_other_pages (self->tabs);
  podium_stack_hide_other_pages (self->instances);
  self->sets_outdated = TRUE;
}

static void
create_tree (PodiumProblemsPage *self)
{
  if (adw_bin_get_child (self->tree) == NULL)
    adw_bin_set_child (self->tree, podium_tree_page_new (self->session));
}

GtkWidget *
podium_problems_page_new (PodiumSession *session, PodiumUndo *undo)
{
  PodiumProblemsPage *self = g_object_new (PODIUM_TYPE_PROBLEMS_PAGE, NULL);

  self->session = g_object_ref (session);
  self->experiment = podium_session_get_experiment (session);
  self->undo = g_object_ref (undo);
  gtk_box_append (self->columns, podium_instance_table_new (session, undo));
  podium_connect (self->tabs, "notify::visible-child", create_tree, self);
  podium_connect (self->experiment, "changed", show_sets, self);
  podium_connect (session, "planned", plan_changed, self);
  return GTK_WIDGET (self);
}
