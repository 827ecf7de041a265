#include "app/instance/podium-instance-view.h"

#include "app/results/podium-figure-view.h"
#include "report/figures/podium-picture.h"

#include <math.h>

#define MAX_ZOOM 1000.0
#define ZOOM_STEP 1.5
#define PAN_STEP 60.0
#define VIEWPORT_KEY "podium-viewport"

struct _PodiumInstanceView
{
  GtkWidget parent_instance;
  PodiumFigureView *figure_view;
  GtkWidget *buttons;
  PodiumInstance *instance;
  PodiumSolution *solution;
  PodiumViewport viewport;
  PodiumViewport grabbed; /* when the current gesture began */
  double pointer_x;
  double pointer_y;
};

G_DEFINE_FINAL_TYPE (PodiumInstanceView, podium_instance_view, GTK_TYPE_WIDGET)

static void
update_picture (PodiumInstanceView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PodiumFigure) picture = NULL;

  if (self->instance != NULL)
    {
      picture = podium_picture_new (self->instance, self->solution, self->viewport);
      g_object_set_data_full (G_OBJECT (picture), VIEWPORT_KEY,
                              g_memdup2 (&self->viewport, sizeof self->viewport), g_free);
    }
  podium_figure_view_set_figure (self->figure_view, picture);
  gtk_widget_set_visible (self->buttons, self->instance != NULL);
  gtk_widget_action_set_enabled (widget, "picture.zoom-in", self->viewport.zoom < MAX_ZOOM);
  gtk_widget_action_set_enabled (widget, "picture.zoom-out", self->viewport.zoom > 1);
  gtk_widget_action_set_enabled (widget, "picture.fit", self->viewport.zoom > 1);
  gtk_widget_queue_draw (widget);
}

static void
set_viewport (PodiumInstanceView *self, PodiumViewport viewport)
{
  double reach = 0.5 / viewport.zoom;

  viewport.x = CLAMP (viewport.x, reach, 1 - reach);
  viewport.y = CLAMP (viewport.y, reach, 1 - reach);
  self->viewport = viewport;
  update_picture (self);
}

/* Keeps the point under (@x, @y) where it is. */
static void
zoom_at (PodiumInstanceView *self, double zoom, double x, double y)
{
  PodiumViewport old = self->viewport;
  double dx = x / MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1) - 0.5;
  double dy = y / MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1) - 0.5;

  zoom = CLAMP (zoom, 1, MAX_ZOOM);
  set_viewport (self, (PodiumViewport){ zoom, old.x + dx / old.zoom - dx / zoom,
                                        old.y + dy / old.zoom - dy / zoom });
}

static void
pan_from (PodiumInstanceView *self, PodiumViewport start, double dx, double dy)
{
  start.x -= dx / (start.zoom * MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1));
  start.y -= dy / (start.zoom * MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1));
  set_viewport (self, start);
}

static void
on_zoom_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumInstanceView *self = PODIUM_INSTANCE_VIEW (widget);
  double factor = g_str_equal (action, "picture.zoom-in")    ? ZOOM_STEP
                  : g_str_equal (action, "picture.zoom-out") ? 1 / ZOOM_STEP
                                                             : 0;

  zoom_at (self, self->viewport.zoom * factor, gtk_widget_get_width (widget) / 2.0,
           gtk_widget_get_height (widget) / 2.0);
}

static gboolean
on_arrow_key (GtkWidget *widget, GVariant *direction, gpointer user_data)
{
  PodiumInstanceView *self = PODIUM_INSTANCE_VIEW (widget);
  int dx, dy;

  if (self->viewport.zoom == 1)
    return FALSE;
  g_variant_get (direction, "(ii)", &dx, &dy);
  pan_from (self, self->viewport, dx * PAN_STEP, dy * PAN_STEP);
  return TRUE;
}

static void
on_motion (PodiumInstanceView *self, double x, double y)
{
  self->pointer_x = x;
  self->pointer_y = y;
}

static gboolean
on_scroll (PodiumInstanceView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean wheel = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;

  zoom_at (self, self->viewport.zoom * pow (wheel ? 1.25 : 1.01, -dy), self->pointer_x,
           self->pointer_y);
  return TRUE;
}

static void
on_gesture_begin (PodiumInstanceView *self)
{
  self->grabbed = self->viewport;
}

static void
on_drag (PodiumInstanceView *self, double dx, double dy)
{
  if (self->grabbed.zoom == self->viewport.zoom && self->viewport.zoom > 1)
    pan_from (self, self->grabbed, dx, dy);
}

static void
on_pinch (PodiumInstanceView *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    zoom_at (self, self->grabbed.zoom * scale, x, y);
}

/* Until the picture is drawn again, the old one is stretched to where the new one will be. */
static void
podium_instance_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PodiumInstanceView *self = PODIUM_INSTANCE_VIEW (widget);
  PodiumFigure *shown = podium_figure_view_get_shown (self->figure_view);
  const PodiumViewport *now = &self->viewport;
  const PodiumViewport *old =
      shown != NULL ? g_object_get_data (G_OBJECT (shown), VIEWPORT_KEY) : now;
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double left =
      podium_viewport_place (now->zoom, now->x, (old->x - 0.5 / old->zoom) * width, width);
  double top =
      podium_viewport_place (now->zoom, now->y, (old->y - 0.5 / old->zoom) * height, height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((float) round (left), (float) round (top)));
  gtk_snapshot_scale (snapshot, (float) (now->zoom / old->zoom), (float) (now->zoom / old->zoom));
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->figure_view), snapshot);
  gtk_snapshot_restore (snapshot);
  gtk_widget_snapshot_child (widget, self->buttons, snapshot);
}

static void
podium_instance_view_dispose (GObject *object)
{
  PodiumInstanceView *self = PODIUM_INSTANCE_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), PODIUM_TYPE_INSTANCE_VIEW);
  g_clear_object (&self->instance);
  g_clear_pointer (&self->solution, podium_solution_unref);
  G_OBJECT_CLASS (podium_instance_view_parent_class)->dispose (object);
}

static void
podium_instance_view_class_init (PodiumInstanceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_instance_view_dispose;
  widget_class->snapshot = podium_instance_view_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_type_ensure (PODIUM_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/podium/Podium/instance/podium-instance-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceView, figure_view);
  gtk_widget_class_bind_template_child (widget_class, PodiumInstanceView, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_gesture_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag);
  gtk_widget_class_bind_template_callback (widget_class, on_pinch);

  gtk_widget_class_install_action (widget_class, "picture.zoom-in", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "picture.zoom-out", NULL, on_zoom_action);
  gtk_widget_class_install_action (widget_class, "picture.fit", NULL, on_zoom_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, 0, "picture.zoom-in", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, 0, "picture.zoom-out", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0, 0, "picture.fit", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, on_arrow_key, "(ii)", 1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, on_arrow_key, "(ii)", -1, 0);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, on_arrow_key, "(ii)", 0, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, on_arrow_key, "(ii)", 0, -1);
}

static void
podium_instance_view_init (PodiumInstanceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  set_viewport (self, PODIUM_VIEWPORT_ALL);
}

void
podium_instance_view_show (PodiumInstanceView *self,
                           PodiumInstance *instance,
                           PodiumSolution *solution)
{
  g_autoptr (PodiumSolution) previous = NULL;

  g_return_if_fail (PODIUM_IS_INSTANCE_VIEW (self));

  previous = self->solution;
  self->solution = solution != NULL ? podium_solution_ref (solution) : NULL;
  if (g_set_object (&self->instance, instance))
    self->viewport = PODIUM_VIEWPORT_ALL;
  update_picture (self);
}
