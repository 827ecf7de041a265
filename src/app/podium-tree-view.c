#include "app/podium-tree-view.h"

#include "app/podium-describe.h"
#include "app/podium-widgets.h"
#include "study/podium-plan.h"

#include <glib/gi18n.h>

#define COLUMN_SPACING 24
#define ROW_SPACING 34
#define ARROW_SIZE 6

typedef struct
{
  const PodiumProblem *problem;
  GtkWidget *button;
  GtkLabel *count;
} Node;

struct _PodiumTreeView
{
  GtkWidget parent_instance;
  GArray *nodes;
  const PodiumProblem *tested;
  const PodiumProblem *trained;
};

G_DEFINE_FINAL_TYPE (PodiumTreeView, podium_tree_view, GTK_TYPE_WIDGET)

static guint selected_signal;

static Node *
find_node (PodiumTreeView *self, const PodiumProblem *problem)
{
  Node *node = (Node *) self->nodes->data;

  while (node->problem != problem)
    node++;
  return node;
}

static void
draw_edge (PodiumTreeView *self, cairo_t *cr, const Node *child)
{
  gboolean up = self->tested != NULL && podium_problem_is_a (self->tested, child->problem);
  gboolean down = self->trained != NULL && podium_problem_is_a (self->trained, child->problem);
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  GtkAllocation from;
  GtkAllocation to;
  GdkRGBA colour;
  double x;

  gtk_widget_get_allocation (find_node (self, child->problem->parent)->button, &from);
  gtk_widget_get_allocation (child->button, &to);
  x = to.x + to.width / 2.0;
  gtk_style_context_lookup_color (style, up != down ? "accent_color" : "window_fg_color", &colour);
  colour.alpha = up != down ? 1 : 0.3;
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_set_line_width (cr, up != down ? 3 : 2);
  cairo_move_to (cr, x, from.y + from.height);
  cairo_line_to (cr, x, to.y);
  if (up != down)
    {
      double middle = (from.y + from.height + to.y) / 2.0;
      double half = (up ? ARROW_SIZE : -ARROW_SIZE) / 2.0;

      cairo_move_to (cr, x - ARROW_SIZE, middle + half);
      cairo_line_to (cr, x, middle - half);
      cairo_line_to (cr, x + ARROW_SIZE, middle + half);
    }
  cairo_stroke (cr);
}

static void
podium_tree_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PodiumTreeView *self = PODIUM_TREE_VIEW (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  for (guint i = 0; i < self->nodes->len; i++)
    if (g_array_index (self->nodes, Node, i).problem->parent != NULL)
      draw_edge (self, cr, &g_array_index (self->nodes, Node, i));
  cairo_destroy (cr);
  GTK_WIDGET_CLASS (podium_tree_view_parent_class)->snapshot (widget, snapshot);
}

static void
toggled (PodiumTreeView *self, GtkToggleButton *button)
{
  if (gtk_toggle_button_get_active (button))
    g_signal_emit (self, selected_signal, 0);
}

static GtkWidget *
add_node (PodiumTreeView *self, const PodiumProblem *problem)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Node node = {
    problem,
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text", _ (problem->summary),
                  "active", self->nodes->len == 0, NULL),
    GTK_LABEL (gtk_label_new (NULL)),
  };

  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (problem->title)));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (node.count));
  gtk_widget_add_css_class (GTK_WIDGET (node.count), "caption");
  podium_set_accessible_name (node.button, _ (problem->title));
  if (self->nodes->len > 0)
    g_object_set (node.button, "group", g_array_index (self->nodes, Node, 0).button, NULL);
  podium_connect (node.button, "toggled", toggled, self);
  gtk_widget_set_parent (node.button, GTK_WIDGET (self));
  g_array_append_val (self->nodes, node);
  return node.button;
}

/* Each node spans the columns of the leaves below it. Returns the first column that is left free.
 */
static int
add_children (PodiumTreeView *self, const PodiumProblem *parent, int row, int column)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  for (const PodiumProblem *const *problem = podium_problem_get_all (); *problem != NULL; problem++)
    if ((*problem)->parent == parent)
      {
        GtkWidget *button = add_node (self, *problem);
        int span = add_children (self, *problem, row + 1, column) - column;

        span = MAX (span, 1);
        g_object_set (gtk_layout_manager_get_layout_child (layout, button), "row", row, "column",
                      column, "column-span", span, NULL);
        column += span;
      }
  return column;
}

static void
podium_tree_view_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_pointer (&PODIUM_TREE_VIEW (object)->nodes, g_array_unref);
  G_OBJECT_CLASS (podium_tree_view_parent_class)->dispose (object);
}

static void
podium_tree_view_class_init (PodiumTreeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_tree_view_dispose;
  widget_class->snapshot = podium_tree_view_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "tree-view");
  selected_signal = g_signal_new ("selected", PODIUM_TYPE_TREE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
podium_tree_view_init (PodiumTreeView *self)
{
  self->nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "column-spacing", COLUMN_SPACING,
                "row-spacing", ROW_SPACING, "column-homogeneous", TRUE, NULL);
  add_children (self, NULL, 0, 0);
}

const PodiumProblem *
podium_tree_view_get_selected (PodiumTreeView *self)
{
  Node *node = (Node *) self->nodes->data;

  while (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (node->button)))
    node++;
  return node->problem;
}

void
podium_tree_view_select (PodiumTreeView *self, const PodiumProblem *problem)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (find_node (self, problem)->button), TRUE);
}

void
podium_tree_view_count (PodiumTreeView *self, GListModel *entries)
{
  g_autofree guint *counts = g_new0 (guint, self->nodes->len);

  for (guint i = 0; i < g_list_model_get_n_items (entries); i++)
    {
      g_autoptr (PodiumEntry) entry = g_list_model_get_item (entries, i);

      for (const PodiumProblem *problem = entry->problem; problem != NULL;
           problem = problem->parent)
        counts[find_node (self, problem) - (Node *) self->nodes->data]++;
    }
  for (guint i = 0; i < self->nodes->len; i++)
    {
      g_autofree char *text = podium_describe_instance_count (counts[i]);

      gtk_label_set_text (g_array_index (self->nodes, Node, i).count, text);
    }
}

void
podium_tree_view_set_path (PodiumTreeView *self,
                           const PodiumProblem *tested,
                           const PodiumProblem *trained)
{
  const PodiumProblem *top = tested != NULL ? podium_problem_find_shared (tested, trained) : NULL;

  self->tested = tested;
  self->trained = trained;
  for (guint i = 0; i < self->nodes->len; i++)
    {
      const Node *node = &g_array_index (self->nodes, Node, i);

      if (top != NULL && podium_problem_is_a (node->problem, top)
          && (podium_problem_is_a (tested, node->problem)
              || podium_problem_is_a (trained, node->problem)))
        gtk_widget_add_css_class (node->button, "on-path");
      else
        gtk_widget_remove_css_class (node->button, "on-path");
    }
  if (top != NULL)
    podium_tree_view_select (self, top);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
