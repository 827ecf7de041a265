#include "app/podium-solvers-page.h"

#include "app/ops/podium-ops.h"
#include "app/podium-component-list.h"
#include "app/podium-describe.h"
#include "app/podium-editor.h"
#include "app/podium-widgets.h"
#include "solvers/external/podium-program.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

struct _PodiumSolversPage
{
  AdwBin parent_instance;
  AdwBin *chosen;
  GtkBox *available;
  AdwPreferencesGroup *external;
  PodiumSession *session;
  GListStore *solvers; /* the experiment's */
};

G_DEFINE_FINAL_TYPE (PodiumSolversPage, podium_solvers_page, ADW_TYPE_BIN)

static void
edit_solver (PodiumSolversPage *self, PodiumSolver *draft, PodiumSolver *original)
{
  PodiumEditor *editor =
      podium_editor_new (self, podium_component_get_title (draft), self->solvers, draft, original);

  if (podium_solver_is_external (draft))
    podium_editor_add (editor,
                       podium_external_editor_new (draft, podium_session_get_study (self->session),
                                                   podium_session_get_plan (self->session)));
  else
    podium_form_add_rest (podium_editor_get_form (editor), draft);
  gtk_window_present (GTK_WINDOW (editor));
}

/* A second solver of one kind is only worth running under other settings, so those are asked. */
static void
add_clicked (PodiumSolversPage *self, GtkWidget *button)
{
  gpointer kind = g_object_get_data (G_OBJECT (button), "solver");
  g_autoptr (PodiumSolver) solver = podium_component_copy (kind);

  podium_make_name_unique (solver, self->solvers);
  if (podium_solver_is_external (solver)
      || !g_str_equal (podium_component_get_label (solver), podium_component_get_label (kind)))
    edit_solver (self, solver, NULL);
  else
    g_list_store_append (self->solvers, solver);
}

/* The highest nodes of the tree that it takes. */
static char *
describe_problems (PodiumSolver *solver)
{
  GString *text = g_string_new (NULL);

  for (const PodiumProblem *const *problem = podium_problem_get_all (); *problem != NULL; problem++)
    if (podium_solver_supports (solver, *problem)
        && ((*problem)->parent == NULL || !podium_solver_supports (solver, (*problem)->parent)))
      podium_append_part (text, ", ", _ ((*problem)->title));
  return g_string_free (text, FALSE);
}

static void
show_use (GtkWidget *button, guint position, guint removed, guint added, GListModel *solvers)
{
  GType type = G_OBJECT_TYPE (g_object_get_data (G_OBJECT (button), "solver"));
  gboolean used = FALSE;

  for (guint i = 0; !used && i < g_list_model_get_n_items (solvers); i++)
    {
      g_autoptr (GObject) solver = g_list_model_get_item (solvers, i);

      used = G_OBJECT_TYPE (solver) == type;
    }
  gtk_widget_set_visible (g_object_get_data (G_OBJECT (button), "mark"), used);
}

static GtkWidget *
create_offer (PodiumSolversPage *self, gpointer solver)
{
  const char *title = podium_component_get_title (solver);
  g_autofree char *name = g_strdup_printf (_ ("Add “%s”"), title);
  AdwActionRow *row = podium_row_new (title, podium_component_get_summary (solver));
  GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                  "tooltip-text", _ ("In this study"), NULL);
  GtkWidget *button;

  gtk_widget_add_css_class (mark, "accent");
  adw_action_row_add_suffix (row, mark);
  button = podium_row_add_button (row, "list-add-symbolic", name);
  g_object_set_data_full (G_OBJECT (button), "solver", g_object_ref (solver), g_object_unref);
  g_object_set_data (G_OBJECT (button), "mark", mark);
  podium_connect (button, "clicked", add_clicked, self);
  podium_connect (self->solvers, "items-changed", show_use, button);
  show_use (button, 0, 0, 0, G_LIST_MODEL (self->solvers));
  return GTK_WIDGET (row);
}

/* One group for each range of problems, and the last for programs that are not part of Podium. */
static void
fill_catalogue (PodiumSolversPage *self)
{
  g_autoptr (GListModel) kinds = podium_registry_list (podium_solver_registry);
  g_autoptr (GHashTable) groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (kinds); i++)
    {
      g_autoptr (PodiumSolver) kind = g_list_model_get_item (kinds, i);
      g_autofree char *problems = describe_problems (kind);
      gpointer group = podium_solver_is_external (kind) ? self->external
                                                        : g_hash_table_lookup (groups, problems);

      if (group == NULL)
        {
          g_autofree char *title = g_strdup_printf (_ ("Solvers for %s"), problems);

          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);
          g_object_set_data_full (group, "solver", g_object_ref (kind), g_object_unref);
          gtk_box_append (self->available, group);
          g_hash_table_insert (groups, g_steal_pointer (&problems), group);
        }
      adw_preferences_group_add (group, create_offer (self, kind));
    }
}

static gboolean
takes_an_instance (PodiumSolver *solver, GListModel *entries)
{
  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (PodiumEntry) entry = g_list_model_get_item (entries, i);

      if (podium_solver_supports (solver, entry->problem))
        return TRUE;
    }
  return FALSE;
}

/* The groups that take some of the study's instances come first. */
static void
order_catalogue (PodiumSolversPage *self)
{
  PodiumPlan *plan = podium_session_get_plan (self->session);
  GtkWidget *last_useful = NULL;
  GtkWidget *next;

  for (GtkWidget *group = gtk_widget_get_first_child (GTK_WIDGET (self->available));
       plan != NULL && group != NULL; group = next)
    {
      next = gtk_widget_get_next_sibling (group);
      if (takes_an_instance (g_object_get_data (G_OBJECT (group), "solver"),
                             podium_plan_get_entries (plan)))
        {
          gtk_box_reorder_child_after (self->available, group, last_useful);
          last_useful = group;
        }
    }
}

static void
podium_solvers_page_finalize (GObject *object)
{
  g_object_unref (PODIUM_SOLVERS_PAGE (object)->session);
  G_OBJECT_CLASS (podium_solvers_page_parent_class)->finalize (object);
}

static void
podium_solvers_page_class_init (PodiumSolversPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_solvers_page_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-solvers-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumSolversPage, chosen);
  gtk_widget_class_bind_template_child (widget_class, PodiumSolversPage, available);
  gtk_widget_class_bind_template_child (widget_class, PodiumSolversPage, external);
}

static void
podium_solvers_page_init (PodiumSolversPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
podium_solvers_page_new (PodiumSession *session, PodiumUndo *undo)
{
  PodiumSolversPage *self = g_object_new (PODIUM_TYPE_SOLVERS_PAGE, NULL);
  PodiumComponentList *list;

  self->session = g_object_ref (session);
  self->solvers = podium_session_get_experiment (session)->solvers;
  list = podium_component_list_new (self->solvers, undo, _ ("In This Study"),
                                    _ ("Choose at least two solvers from those available."));
  podium_connect (list, "edit", edit_solver, self);
  adw_preferences_group_set_description (
      ADW_PREFERENCES_GROUP (list),
      _ ("Add a solver again to let it compete under other settings."));
  adw_bin_set_child (self->chosen, GTK_WIDGET (list));
  fill_catalogue (self);
  order_catalogue (self);
  podium_connect (session, "planned", order_catalogue, self);
  return GTK_WIDGET (self);
}
