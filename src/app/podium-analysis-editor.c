#include "app/podium-analysis-editor.h"

#include "app/podium-component-list.h"
#include "app/podium-editor.h"
#include "app/podium-widgets.h"
#include "problems/podium-feature.h"

#include <glib/gi18n.h>

/* @none, if given, is the title of a first choice that names no set. */
static void
offer_sets (PodiumFormRow *row, PodiumSession *session, const char *none)
{
  GListModel *sets = G_LIST_MODEL (podium_session_get_experiment (session)->sets);
  g_autoptr (PodiumChoices) choices = podium_choices_new ();

  if (none != NULL)
    podium_choices_add (choices, "", none);
  for (guint i = 0; i < g_list_model_get_n_items (sets); i++)
    {
      g_autoptr (PodiumSet) set = g_list_model_get_item (sets, i);

      podium_choices_add (choices, podium_component_get_label (set),
                          podium_component_get_label (set));
    }
  podium_form_row_set_choices (row, choices);
}

static void
offer_own_features (PodiumFormRow *groups_row, PodiumFormRow *feature_row)
{
  g_autoptr (PodiumChoices) groups = podium_choices_new ();
  g_autoptr (PodiumChoices) features = podium_choices_new ();
  int n_features;
  const PodiumFeature *all = podium_feature_get_all (&n_features);

  podium_choices_add (groups, "basic", _ ("Basic"));
  podium_choices_add (groups, "distribution", _ ("Distribution"));
  podium_choices_add (groups, "order", _ ("Order of the items"));
  podium_choices_add (groups, PODIUM_PROBE_GROUP, _ ("Probing runs"));
  podium_choices_add (features, "", _ ("The first that varies"));
  for (int i = 0; i < n_features; i++)
    {
      podium_choices_add (groups, all[i].group, all[i].group);
      podium_choices_add (features, all[i].id, all[i].id);
    }
  podium_form_row_set_choices (groups_row, groups);
  podium_form_row_set_choices (feature_row, features);
}

static void
offer_imported_features (PodiumFormRow *groups_row,
                         PodiumFormRow *feature_row,
                         PodiumScenario *scenario)
{
  g_autoptr (PodiumChoices) groups = podium_choices_new ();
  g_autoptr (PodiumChoices) features = podium_choices_new ();

  podium_choices_add (features, "", _ ("The first that varies"));
  for (int i = 0; i < scenario->n_features; i++)
    {
      podium_choices_add (groups, scenario->columns[i].group, scenario->columns[i].group);
      podium_choices_add (features, scenario->columns[i].name, scenario->columns[i].name);
    }
  podium_form_row_set_choices (groups_row, groups);
  podium_form_row_set_choices (feature_row, features);
}

static void
edit_selector (GtkWidget *list, gpointer draft, gpointer original)
{
  PodiumEditor *editor =
      podium_editor_new (list, podium_component_get_title (draft),
                         g_object_get_data (G_OBJECT (list), "selectors"), draft, original);

  podium_form_add_rest (podium_editor_get_form (editor), draft);
  gtk_window_present (GTK_WINDOW (editor));
}

static void
add_selector (GListStore *selectors, GtkWidget *button)
{
  g_autoptr (GObject) selector =
      podium_component_copy (g_object_get_data (G_OBJECT (button), "selector"));

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  podium_make_name_unique (selector, selectors);
  g_list_store_append (selectors, selector);
}

static GtkWidget *
create_selector_menu (GListStore *selectors)
{
  g_autoptr (GListModel) kinds = podium_registry_list (podium_selector_registry);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *menu =
      g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "has-frame", FALSE,
                    "tooltip-text", _ ("Add a Selector"), "valign", GTK_ALIGN_CENTER, "popover",
                    g_object_new (GTK_TYPE_POPOVER, "child", box, NULL), NULL);

  for (guint i = 0; i < g_list_model_get_n_items (kinds); i++)
    {
      gpointer kind = g_list_model_get_item (kinds, i);
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "label", podium_component_get_title (kind), "has-frame",
                        FALSE, "tooltip-text", podium_component_get_summary (kind), NULL);

      gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (button)), GTK_ALIGN_START);
      gtk_widget_add_css_class (button, "body");
      g_object_set_data_full (G_OBJECT (button), "selector", kind, g_object_unref);
      podium_connect (button, "clicked", add_selector, selectors);
      gtk_box_append (GTK_BOX (box), button);
    }
  podium_set_accessible_name (menu, _ ("Add a Selector"));
  return menu;
}

static GtkWidget *
create_selectors (PodiumAnalysis *analysis)
{
  GListStore *selectors = podium_analysis_get_selectors (analysis);
  PodiumComponentList *list = podium_component_list_new (
      selectors, NULL, _ ("Selectors"), _ ("Add a selector to compare with the baselines."));

  adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (list),
                                           create_selector_menu (selectors));
  g_object_set_data (G_OBJECT (list), "selectors", selectors);
  g_signal_connect (list, "edit", G_CALLBACK (edit_selector), NULL);
  return GTK_WIDGET (list);
}

static PodiumForm *
add_form (PodiumEditor *editor, const char *title)
{
  PodiumForm *form = g_object_new (PODIUM_TYPE_FORM, "title", title, NULL);

  podium_editor_add (editor, form);
  return form;
}

static void
add_set_rows (PodiumForm *form, PodiumSession *session, PodiumAnalysis *draft)
{
  PodiumFormRow *test = podium_form_add (form, draft, "test");
  PodiumFormRow *train = podium_form_add (form, draft, "train");

  podium_form_row_set_texts (test, _ ("Test set"),
                             _ ("The instances that selectors are judged on"));
  offer_sets (test, session, _ ("Cross-validation"));
  podium_form_row_set_placeholder (train, _ ("All others"));
  offer_sets (train, session, NULL);
  podium_form_add (form, draft, "pool");
  podium_form_add (form, draft, "min-instances");
}

void
podium_edit_analysis (gpointer widget,
                      PodiumSession *session,
                      PodiumAnalysis *draft,
                      PodiumAnalysis *original)
{
  static const char *const about_missing[] = { "rates", "missing", "treatments", "mar-feature" };
  static const char *const about_sets[] = { "test", "train", "pool", "min-instances", NULL };
  PodiumEditor *editor = podium_editor_new (
      widget, _ ("Analysis"), podium_session_get_experiment (session)->analyses, draft, original);
  g_autoptr (GPtrArray) parameters = podium_component_list_parameters (draft);
  PodiumReport *report = podium_session_get_report (session);
  PodiumForm *split;
  PodiumForm *missing;
  PodiumForm *rest;
  PodiumFormRow *groups;

  podium_editor_add (editor, create_selectors (draft));
  split = add_form (editor, _ ("Training and Testing"));
  missing = add_form (editor, _ ("Missing Results"));
  rest = add_form (editor, _ ("Further Settings"));

  if (!podium_session_is_imported (session))
    add_set_rows (split, session, draft);
  podium_form_add (split, draft, "folds");
  groups = podium_form_add (split, draft, "features");
  podium_form_row_set_placeholder (groups, _ ("All but probes"));
  for (guint i = 0; i < G_N_ELEMENTS (about_missing); i++)
    podium_form_add (missing, draft, about_missing[i]);
  for (guint i = 0; i < parameters->len; i++)
    {
      const char *name = g_param_spec_get_name (parameters->pdata[i]);

      if (!g_strv_contains (about_sets, name) && podium_form_get_row (split, name) == NULL
          && podium_form_get_row (missing, name) == NULL)
        podium_form_add (rest, draft, name);
    }

  if (!podium_session_is_imported (session))
    offer_own_features (groups, podium_form_get_row (missing, "mar-feature"));
  else if (report != NULL)
    offer_imported_features (groups, podium_form_get_row (missing, "mar-feature"),
                             podium_report_get_scenario (report));
  gtk_window_present (GTK_WINDOW (editor));
}
