#include "app/podium-tree-page.h"

#include "app/podium-tree-view.h"
#include "app/podium-widgets.h"
#include "base/podium-list.h"
#include "problems/podium-feature.h"

#include <glib/gi18n.h>

typedef struct
{
  const PodiumProblem *tested;
  const PodiumProblem *trained;
} Path;

struct _PodiumTreePage
{
  AdwBin parent_instance;
  PodiumTreeView *tree;
  GtkDropDown *paths;
  GtkLabel *explanation;
  GtkBox *features;
  PodiumSession *session;
  GArray *path_list;
};

G_DEFINE_FINAL_TYPE (PodiumTreePage, podium_tree_page, ADW_TYPE_BIN)

static void
add_features (PodiumTreePage *self, const PodiumProblem *owner, const char *title)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
  GtkListBox *list = podium_boxed_list_new (title, _ ("None"));
  int n_features;
  const PodiumFeature *features = podium_feature_get_all (&n_features);

  for (int i = 0; i < n_features; i++)
    if (features[i].problem == owner)
      gtk_list_box_append (list,
                           GTK_WIDGET (podium_row_new (features[i].id, _ (features[i].summary))));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (list));
  gtk_box_append (self->features, group);
}

static void
show_features (PodiumTreePage *self)
{
  const PodiumProblem *problem = podium_tree_view_get_selected (self->tree);

  podium_box_clear (self->features);
  gtk_box_append (self->features, podium_paragraph_new (_ (problem->title), "title-2"));
  gtk_box_append (self->features, podium_paragraph_new (_ (problem->summary), "dim-label"));
  add_features (self, problem, _ ("Own Features"));
  for (problem = problem->parent; problem != NULL; problem = problem->parent)
    {
      g_autofree char *title = g_strdup_printf (_ ("Inherited from %s"), _ (problem->title));

      add_features (self, problem, title);
    }
}

static void
show_path (PodiumTreePage *self)
{
  guint position = gtk_drop_down_get_selected (self->paths);
  g_autofree char *text = NULL;
  Path path = { 0 };

  if (position < self->path_list->len)
    {
      path = g_array_index (self->path_list, Path, position);
      text = g_strdup_printf (_ ("To rank solvers for %s from runs on %s, cold start meets them at "
                                 "%s and uses only the "
                                 "features of that node."),
                              _ (path.tested->title), _ (path.trained->title),
                              _ (podium_problem_find_shared (path.tested, path.trained)->title));
    }
  gtk_label_set_text (self->explanation,
                      text != NULL
                          ? text
                          : _ ("Add instances of two related problems to see how cold start "
                               "carries what it learns from one to the other."));
  podium_tree_view_set_path (self->tree, path.tested, path.trained);
}

static gboolean
is_tested_on (PodiumExperiment *experiment, const char *set)
{
  for (int i = 0; i < podium_list_count (experiment->analyses); i++)
    {
      GObject *analysis = podium_list_peek (experiment->analyses, i);
      g_autofree char *test = NULL;

      g_object_get (analysis, "test", &test, NULL);
      if (g_str_equal (test, set))
        return TRUE;
    }
  return FALSE;
}

/* The plan's problems, those of its test sets first. */
static GPtrArray *
list_problems (PodiumPlan *plan)
{
  GListModel *entries = podium_plan_get_entries (plan);
  GPtrArray *problems = g_ptr_array_new ();
  int set = -1;

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (PodiumEntry) entry = g_list_model_get_item (entries, i);

      if (entry->set_position != set
          && is_tested_on (podium_plan_get_experiment (plan), entry->set))
        {
          g_ptr_array_remove (problems, (gpointer) entry->problem);
          g_ptr_array_insert (problems, 0, (gpointer) entry->problem);
        }
      else if (!g_ptr_array_find (problems, entry->problem, NULL))
        g_ptr_array_add (problems, (gpointer) entry->problem);
      set = entry->set_position;
    }
  return problems;
}

static void
show_plan (PodiumTreePage *self)
{
  PodiumPlan *plan = podium_session_get_plan (self->session);
  g_autoptr (GPtrArray) problems = list_problems (plan);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  g_array_set_size (self->path_list, 0);
  for (guint i = 0; i < problems->len; i++)
    for (guint j = 0; j < problems->len; j++)
      {
        Path path = { problems->pdata[i], problems->pdata[j] };

        if (i == j || podium_problem_find_shared (path.tested, path.trained) == NULL)
          continue;
        g_array_append_val (self->path_list, path);
        gtk_string_list_take (titles,
                              g_strdup_printf (_ ("Train on %s, test on %s"),
                                               _ (path.trained->title), _ (path.tested->title)));
      }
  if (problems->len > 0)
    podium_tree_view_select (self->tree, problems->pdata[0]);
  podium_tree_view_count (self->tree, podium_plan_get_entries (plan));
  gtk_drop_down_set_model (self->paths, G_LIST_MODEL (titles));
  gtk_widget_set_visible (GTK_WIDGET (self->paths), self->path_list->len > 0);
  show_path (self);
}

static void
podium_tree_page_finalize (GObject *object)
{
  PodiumTreePage *self = PODIUM_TREE_PAGE (object);

  g_object_unref (self->session);
  g_array_unref (self->path_list);
  G_OBJECT_CLASS (podium_tree_page_parent_class)->finalize (object);
}

static void
podium_tree_page_class_init (PodiumTreePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_tree_page_finalize;
  g_type_ensure (PODIUM_TYPE_TREE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-tree-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumTreePage, tree);
  gtk_widget_class_bind_template_child (widget_class, PodiumTreePage, paths);
  gtk_widget_class_bind_template_child (widget_class, PodiumTreePage, explanation);
  gtk_widget_class_bind_template_child (widget_class, PodiumTreePage, features);
}

static void
podium_tree_page_init (PodiumTreePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->path_list = g_array_new (FALSE, FALSE, sizeof (Path));
  podium_connect (self->tree, "selected", show_features, self);
  podium_connect (self->paths, "notify::selected", show_path, self);
  show_features (self);
}

GtkWidget *
podium_tree_page_new (PodiumSession *session)
{
  PodiumTreePage *self = g_object_new (PODIUM_TYPE_TREE_PAGE, NULL);

  self->session = g_object_ref (session);
  podium_connect (session, "planned", show_plan, self);
  if (podium_session_get_plan (session) != NULL)
    show_plan (self);
  return GTK_WIDGET (self);
}
