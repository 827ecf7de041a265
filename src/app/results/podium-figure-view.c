#include "app/results/podium-figure-view.h"

#include <math.h>

#define MARGIN 8.0 /* in points */
#define BUBBLE_OFFSET 14
#define RING_RADIUS 6
#define MIN_SIDE 60

/* One request to draw, and then its result. */
typedef struct
{
  PodiumFigure *figure;
  PodiumPage page;
  char *family;
  double magnification; /* widget pixels to the point */
  int scale_factor;
  GdkTexture *texture;
  GArray *hits;
} Rendering;

struct _PodiumFigureView
{
  GtkWidget parent_instance;
  GtkWidget *bubble;
  GtkLabel *bubble_label;
  PodiumFigure *figure;
  Rendering *shown;
  const PodiumHit *hovered; /* borrowed from what is shown */
  graphene_point_t pointer;
  gboolean pointer_inside;
  int room_width;
  int room_height;
  gboolean busy;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (PodiumFigureView, podium_figure_view, GTK_TYPE_WIDGET)

static guint row_activated_signal;

static void redraw (PodiumFigureView *self);

static void
rendering_free (Rendering *rendering)
{
  g_object_unref (rendering->figure);
  g_free (rendering->family);
  g_clear_object (&rendering->texture);
  g_array_unref (rendering->hits);
  g_free (rendering);
}

GdkTexture *
podium_texture_new_take (cairo_surface_t *image)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (image), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, image);

  return gdk_memory_texture_new (cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT,
                                 pixels, stride);
}

static void
render_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Rendering *rendering = data;
  cairo_surface_t *image = podium_figure_render (rendering->figure, &rendering->page,
                                                 rendering->magnification * rendering->scale_factor,
                                                 rendering->hits, NULL);

  if (image != NULL)
    rendering->texture = podium_texture_new_take (image);
  g_task_return_boolean (task, TRUE);
}

static void
update_hover (PodiumFigureView *self)
{
  const PodiumHit *hit = NULL;

  if (self->shown != NULL && self->pointer_inside)
    hit =
        podium_hits_find (self->shown->hits, self->pointer.x / self->shown->magnification - MARGIN,
                          self->pointer.y / self->shown->magnification - MARGIN);
  if (hit != NULL && hit != self->hovered)
    {
      g_autofree char *text = podium_figure_describe (self->shown->figure, hit);

      gtk_label_set_text (self->bubble_label, text);
    }
  self->hovered = hit;
  gtk_widget_set_visible (self->bubble, hit != NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   hit != NULL && hit->row >= 0 ? "pointer" : NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_rendering (PodiumFigureView *self, Rendering *rendering)
{
  g_clear_pointer (&self->shown, rendering_free);
  self->shown = rendering;
  self->hovered = NULL;
  update_hover (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_rendered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GWeakRef *view = user_data;
  g_autoptr (PodiumFigureView) self = g_weak_ref_get (view);
  Rendering *rendering = g_task_get_task_data (G_TASK (result));

  g_weak_ref_clear (view);
  g_free (view);
  if (self != NULL && self->figure != NULL && rendering->texture != NULL)
    show_rendering (self, rendering);
  else
    rendering_free (rendering);
  if (self == NULL)
    return;
  self->busy = FALSE;
  if (self->stale)
    redraw (self);
}

static Rendering *
rendering_new (PodiumFigureView *self)
{
  PangoContext *context = gtk_widget_get_pango_context (GTK_WIDGET (self));
  const PangoFontDescription *font = pango_context_get_font_description (context);
  double pixels = pango_units_to_double (pango_font_description_get_size (font))
                  * (pango_font_description_get_size_is_absolute (font) ? 1 : 96 / 72.0);
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  Rendering *rendering = g_new0 (Rendering, 1);

  rendering->figure = g_object_ref (self->figure);
  rendering->family = g_strdup (pango_font_description_get_family (font));
  rendering->magnification = 0.88 * pixels / PODIUM_FONT_SIZE;
  rendering->scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  rendering->hits = g_array_new (FALSE, FALSE, sizeof (PodiumHit));
  rendering->page = (PodiumPage){
    .theme = dark ? PODIUM_THEME_DARK : PODIUM_THEME_LIGHT,
    .family = rendering->family,
    .width = self->room_width / rendering->magnification,
    .height = self->room_height / rendering->magnification,
    .margin = MARGIN,
  };
  return rendering;
}

/* At most one drawing is under way; requests that come meanwhile become one more. */
static void
redraw (PodiumFigureView *self)
{
  g_autoptr (GTask) task = NULL;
  GWeakRef *view;

  self->stale = self->busy;
  if (self->busy || self->figure == NULL || MIN (self->room_width, self->room_height) < MIN_SIDE)
    return;
  self->busy = TRUE;
  view = g_new (GWeakRef, 1);
  g_weak_ref_init (view, self);
  task = g_task_new (NULL, NULL, on_rendered, view);
  g_task_set_task_data (task, rendering_new (self), NULL);
  g_task_run_in_thread (task, render_in_thread);
}

static void
on_motion (PodiumFigureView *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT ((float) x, (float) y);
  self->pointer_inside = TRUE;
  update_hover (self);
}

static void
on_leave (PodiumFigureView *self)
{
  self->pointer_inside = FALSE;
  update_hover (self);
}

static void
on_released (PodiumFigureView *self, int n_presses, double x, double y)
{
  on_motion (self, x, y);
  if (self->hovered != NULL && self->hovered->row >= 0 && n_presses == 1)
    g_signal_emit (self, row_activated_signal, 0, self->hovered->row);
}

static float
get_shown_height (PodiumFigureView *self)
{
  return (float) gdk_texture_get_height (self->shown->texture) / (float) self->shown->scale_factor;
}

static void
podium_figure_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  PodiumFigureView *self = PODIUM_FIGURE_VIEW (widget);

  *minimum = MIN_SIDE;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->shown != NULL
      && GTK_IS_VIEWPORT (gtk_widget_get_parent (widget))
      && get_shown_height (self) > self->shown->page.height * self->shown->magnification + 1)
    *minimum = (int) ceilf (get_shown_height (self));
  *natural = *minimum;
}

static void
place_bubble (PodiumFigureView *self, int width, int height)
{
  GtkRequisition size;
  int x = (int) self->pointer.x + BUBBLE_OFFSET;
  int y = (int) self->pointer.y + BUBBLE_OFFSET;

  gtk_widget_get_preferred_size (self->bubble, NULL, &size);
  if (x + size.width > width)
    x = MAX (x - size.width - 2 * BUBBLE_OFFSET, 0);
  if (y + size.height > height)
    y = MAX (y - size.height - 2 * BUBBLE_OFFSET, 0);
  gtk_widget_size_allocate (self->bubble, &(GtkAllocation){ x, y, size.width, size.height }, -1);
}

static void
podium_figure_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PodiumFigureView *self = PODIUM_FIGURE_VIEW (widget);
  GtkWidget *parent = gtk_widget_get_parent (widget);
  int room = GTK_IS_VIEWPORT (parent) ? gtk_widget_get_height (parent) : height;

  if (gtk_widget_get_visible (self->bubble))
    place_bubble (self, width, height);
  if (width == self->room_width && room == self->room_height)
    return;
  self->room_width = width;
  self->room_height = room;
  redraw (self);
}

static void
snapshot_hovered (PodiumFigureView *self, GtkSnapshot *snapshot)
{
  const PodiumRect *area = &self->hovered->area;
  float scale = (float) self->shown->magnification;
  float grey = self->shown->page.theme == PODIUM_THEME_DARK ? 1 : 0;
  GdkRGBA edge = { grey, grey, grey, 0.7F };
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) (area->x + MARGIN) * scale, (float) (area->y + MARGIN) * scale,
                          (float) area->width * scale, (float) area->height * scale);
  GskRoundedRect ring;

  if (area->width > 0)
    {
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ grey, grey, grey, 0.09F }, &bounds);
      return;
    }
  graphene_rect_inset (&bounds, -RING_RADIUS, -RING_RADIUS);
  gsk_rounded_rect_init_from_rect (&ring, &bounds, RING_RADIUS);
  gtk_snapshot_append_border (snapshot, &ring, (float[]){ 2, 2, 2, 2 },
                              (GdkRGBA[]){ edge, edge, edge, edge });
}

static void
podium_figure_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PodiumFigureView *self = PODIUM_FIGURE_VIEW (widget);
  float width;

  if (self->shown == NULL)
    return;
  width = (float) gdk_texture_get_width (self->shown->texture) / (float) self->shown->scale_factor;
  gtk_snapshot_append_texture (snapshot, self->shown->texture,
                               &GRAPHENE_RECT_INIT (0, 0, width, get_shown_height (self)));
  if (self->hovered != NULL)
    snapshot_hovered (self, snapshot);
  gtk_widget_snapshot_child (widget, self->bubble, snapshot);
}

static void
podium_figure_view_dispose (GObject *object)
{
  PodiumFigureView *self = PODIUM_FIGURE_VIEW (object);

  self->hovered = NULL;
  g_clear_pointer (&self->bubble, gtk_widget_unparent);
  g_clear_pointer (&self->shown, rendering_free);
  g_clear_object (&self->figure);
  G_OBJECT_CLASS (podium_figure_view_parent_class)->dispose (object);
}

static void
podium_figure_view_class_init (PodiumFigureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = podium_figure_view_dispose;
  widget_class->measure = podium_figure_view_measure;
  widget_class->size_allocate = podium_figure_view_size_allocate;
  widget_class->snapshot = podium_figure_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  row_activated_signal =
      g_signal_new ("row-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
podium_figure_view_init (PodiumFigureView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->bubble_label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "max-width-chars", 44, "xalign", 0.0, NULL);
  self->bubble = g_object_new (GTK_TYPE_BOX, "css-classes",
                               (const char *[]){ "osd", "toolbar", "numeric", NULL }, "can-target",
                               FALSE, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self->bubble), GTK_WIDGET (self->bubble_label));
  gtk_widget_set_parent (self->bubble, GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (redraw), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (redraw),
                           self, G_CONNECT_SWAPPED);
}

void
podium_figure_view_set_figure (PodiumFigureView *self, PodiumFigure *figure)
{
  g_return_if_fail (PODIUM_IS_FIGURE_VIEW (self));

  if (!g_set_object (&self->figure, figure))
    return;
  if (figure == NULL)
    show_rendering (self, NULL);
  redraw (self);
}

PodiumFigure *
podium_figure_view_get_shown (PodiumFigureView *self)
{
  return self->shown != NULL ? self->shown->figure : NULL;
}
