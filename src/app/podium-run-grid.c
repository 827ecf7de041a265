#include "app/podium-run-grid.h"

#include "app/podium-widgets.h"
#include "base/podium-list.h"

#include <glib/gi18n.h>

#define MIN_LINE_HEIGHT 22
#define MAX_LINE_HEIGHT 44
#define USUAL_HEIGHT 360
#define MAX_LABEL_WIDTH 200
#define LABEL_SPACING 12
#define MIN_CELL_WIDTH 7
#define MAX_CELL_WIDTH 48

struct _PodiumRunGrid
{
  GtkDrawingArea parent_instance;
  PodiumPlan *plan;
  int n_rows;
  int n_solvers;
  int line_height;
  /* As last drawn. */
  int left;
  int n_columns;
  double cell_width;
};

G_DEFINE_FINAL_TYPE (PodiumRunGrid, podium_run_grid, GTK_TYPE_DRAWING_AREA)

static guint activated_signal;

/* The runs of one solver on the rows that share a cell. */
typedef struct
{
  int n_wanted;
  int n_done;
  int row; /* one that failed, or else the first */
  gboolean failed;
} Tally;

gboolean
podium_cell_has_failed (PodiumCell cell)
{
  return cell.status != PODIUM_STATUS_OK && cell.status != PODIUM_STATUS_NOT_RUN;
}

static int
get_first_row (PodiumRunGrid *self, int column)
{
  return (int) ((gint64) column * self->n_rows / self->n_columns);
}

static Tally
tally_cell (PodiumRunGrid *self, int column, int solver)
{
  Tally tally = { .row = get_first_row (self, column) };
  int end = get_first_row (self, column + 1);

  for (int row = tally.row; row < end; row++)
    {
      PodiumCell cell = podium_plan_get_cell (self->plan, row, solver);

      tally.n_wanted += cell.n_wanted;
      tally.n_done += cell.n_done;
      if (podium_cell_has_failed (cell))
        {
          tally.row = row;
          tally.failed = TRUE;
        }
    }
  return tally;
}

static const char *
get_solver_label (PodiumPlan *plan, int position)
{
  GObject *solver = podium_list_peek (podium_plan_get_experiment (plan)->solvers, position);

  return podium_component_get_label (solver);
}

char *
podium_describe_cell (PodiumPlan *plan, int row, int solver)
{
  int n_limits;
  g_autoptr (PodiumEntry) entry = NULL;

  podium_plan_get_limits (plan, &n_limits);
  entry = g_list_model_get_item (podium_plan_get_entries (plan), row / n_limits);
  /* Translators: a solver and an instance. */
  return g_strdup_printf (_ ("%s on %s"), get_solver_label (plan, solver), entry->name);
}

static GdkRGBA
get_colour (PodiumRunGrid *self, const char *name)
{
  GdkRGBA colour;

  gtk_style_context_lookup_color (gtk_widget_get_style_context (GTK_WIDGET (self)), name, &colour);
  return colour;
}

/* Returns the width of the widest. */
static int
draw_labels (PodiumRunGrid *self, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  GdkRGBA colour = get_colour (self, "window_fg_color");
  int widest = 0;

  gdk_cairo_set_source_rgba (cr, &colour);
  pango_layout_set_width (layout, MAX_LABEL_WIDTH * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  for (int solver = 0; solver < self->n_solvers; solver++)
    {
      int width;
      int height;

      pango_layout_set_text (layout, get_solver_label (self->plan, solver), -1);
      pango_layout_get_pixel_size (layout, &width, &height);
      cairo_move_to (cr, 0, solver * self->line_height + (self->line_height - height) / 2.0);
      pango_cairo_show_layout (cr, layout);
      widest = MAX (widest, width);
    }
  return widest;
}

static void
fill (cairo_t *cr, const GdkRGBA *colour, int x, int bottom, int width, int height)
{
  gdk_cairo_set_source_rgba (cr, colour);
  cairo_rectangle (cr, x, bottom - height, width, height);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  PodiumRunGrid *self = PODIUM_RUN_GRID (area);
  GdkRGBA done = get_colour (self, "accent_bg_color");
  GdkRGBA failed = get_colour (self, "error_bg_color");
  GdkRGBA waiting = get_colour (self, "window_fg_color");
  int full = self->line_height - 2;

  waiting.alpha = 0.12F;
  self->left = draw_labels (self, cr) + LABEL_SPACING;
  self->n_columns = CLAMP ((width - self->left) / MIN_CELL_WIDTH, 0, self->n_rows);
  self->cell_width = MIN (MAX_CELL_WIDTH, (double) (width - self->left) / MAX (1, self->n_columns));
  for (int column = 0; column < self->n_columns; column++)
    for (int solver = 0; solver < self->n_solvers; solver++)
      {
        Tally tally = tally_cell (self, column, solver);
        int x = self->left + (int) (column * self->cell_width);
        int cell_width = self->left + (int) ((column + 1) * self->cell_width) - x - 1;
        int bottom = (solver + 1) * self->line_height - 1;

        if (tally.n_wanted == 0)
          continue;
        fill (cr, &waiting, x, bottom, cell_width, full);
        if (tally.failed)
          fill (cr, &failed, x, bottom, cell_width, full);
        else
          fill (cr, &done, x, bottom, cell_width,
                (int) ((gint64) full * tally.n_done / tally.n_wanted));
      }
}

static gboolean
find_cell (PodiumRunGrid *self, double x, double y, Tally *tally, int *solver)
{
  int column;

  if (self->n_columns == 0 || x < self->left || y < 0)
    return FALSE;
  column = (int) ((x - self->left) / self->cell_width);
  *solver = (int) (y / self->line_height);
  if (column >= self->n_columns || *solver >= self->n_solvers)
    return FALSE;
  *tally = tally_cell (self, column, *solver);
  return tally->n_wanted > 0;
}

static gboolean
podium_run_grid_query_tooltip (
    GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  PodiumRunGrid *self = PODIUM_RUN_GRID (widget);
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  Tally tally;
  int solver;

  if (!find_cell (self, x, y, &tally, &solver))
    return FALSE;
  name = podium_describe_cell (self->plan, tally.row, solver);
  text = g_strdup_printf (
      "%s\n%s", name,
      podium_status_get_title (podium_plan_get_cell (self->plan, tally.row, solver).status));
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
released (PodiumRunGrid *self, int n_presses, double x, double y)
{
  Tally tally;
  int solver;

  if (n_presses == 1 && find_cell (self, x, y, &tally, &solver))
    g_signal_emit (self, activated_signal, 0, tally.row, solver);
}

static void
podium_run_grid_finalize (GObject *object)
{
  g_clear_object (&PODIUM_RUN_GRID (object)->plan);
  G_OBJECT_CLASS (podium_run_grid_parent_class)->finalize (object);
}

static void
podium_run_grid_class_init (PodiumRunGridClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_run_grid_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = podium_run_grid_query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
  activated_signal = g_signal_new ("cell-activated", PODIUM_TYPE_RUN_GRID, G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void
podium_run_grid_init (PodiumRunGrid *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  podium_connect (click, "released", released, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

void
podium_run_grid_show (PodiumRunGrid *self, PodiumPlan *plan)
{
  int n_limits;

  if (g_set_object (&self->plan, plan))
    {
      podium_plan_get_limits (plan, &n_limits);
      self->n_rows = (int) g_list_model_get_n_items (podium_plan_get_entries (plan)) * n_limits;
      self->n_solvers = podium_list_count (podium_plan_get_experiment (plan)->solvers);
      self->line_height =
          CLAMP (USUAL_HEIGHT / MAX (1, self->n_solvers), MIN_LINE_HEIGHT, MAX_LINE_HEIGHT);
      self->n_columns = 0;
      gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                           self->n_solvers * self->line_height);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
