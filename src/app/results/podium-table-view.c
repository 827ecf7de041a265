#include "app/podium-dialogs.h"
#include "app/podium-job.h"
#include "app/podium-widgets.h"
#include "app/results/podium-table-view-private.h"
#include "report/podium-table-text.h"

#include <glib/gi18n.h>

#define N_READERS 48
#define MAX_STRETCH 56
#define PAGE_OF_LINES 15

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (PodiumTableView,
                               podium_table_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static guint row_activated_signal;

static int
count_lines (PodiumTableView *self)
{
  return self->order != NULL ? (int) self->order->len : 0;
}

static char *
dup_line_text (PodiumTableView *self, int position)
{
  GString *text = g_string_new (NULL);
  PodiumNumber buffer;

  for (int column = 0; position < count_lines (self) && column < (int) self->needs->len; column++)
    g_string_append_printf (text, "%s%s", column > 0 ? ", " : "",
                            podium_table_format (self->table,
                                                 g_array_index (self->order, int, position), column,
                                                 &buffer));
  return g_string_free (text, FALSE);
}

/* The scenario's row at a position, or -1. */
static int
get_row (PodiumTableView *self, int position)
{
  if (position < 0 || position >= count_lines (self))
    return -1;
  return podium_table_get_line (self->table, g_array_index (self->order, int, position))->row;
}

static void
configure (PodiumTableView *self, GtkOrientation orientation, int content, int page)
{
  GtkAdjustment *adjustment = self->adjustments[orientation];

  if (adjustment != NULL)
    gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0,
                              MAX (content, page), self->line_height, 0.9 * page, page);
}

static int
place_columns (PodiumTableView *self, int width)
{
  int n_columns = (int) self->needs->len;
  int *edges = (int *) g_array_set_size (self->edges, n_columns + 1)->data;
  int stretch = width - PODIUM_TABLE_PADDING / 2;

  for (int column = 0; column < n_columns; column++)
    stretch -= g_array_index (self->needs, int, column);
  stretch = CLAMP (stretch / MAX (n_columns, 1), 0, MAX_STRETCH);
  for (int column = 0; column < n_columns; column++)
    edges[column + 1] = edges[column] + g_array_index (self->needs, int, column) + stretch;
  return edges[n_columns];
}

static void
place (GtkWidget *child, GtkAllocation area)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (child, &least, NULL);
  area.width = MAX (area.width, least.width);
  area.height = MAX (area.height, least.height);
  gtk_widget_size_allocate (child, &area, -1);
}

static void
podium_table_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PodiumTableView *self = PODIUM_TABLE_VIEW (widget);

  configure (self, GTK_ORIENTATION_HORIZONTAL, place_columns (self, width), width);
  configure (self, GTK_ORIENTATION_VERTICAL, count_lines (self) * self->line_height,
             MAX (height - self->header_height, 1));
  for (int column = 0; column < (int) self->headings->len; column++)
    {
      int left = _podium_table_view_get_left (self, column);
      int end = left + _podium_table_view_get_width (self, column);

      left = MAX (left, column > 0 ? _podium_table_view_get_width (self, 0) : 0);
      gtk_widget_set_can_target (self->headings->pdata[column], end > left);
      place (self->headings->pdata[column],
             (GtkAllocation){ left, self->header_height - PODIUM_TABLE_HEADING_HEIGHT, end - left,
                              PODIUM_TABLE_HEADING_HEIGHT });
    }
  for (int i = 0; i < N_READERS; i++)
    {
      int position = _podium_table_view_get_first_shown (self) + i;
      int top = _podium_table_view_get_top (self, position);
      g_autofree char *text = top < height ? dup_line_text (self, position) : g_strdup ("");

      podium_set_accessible_name (self->readers->pdata[i], text);
      gtk_accessible_update_state (self->readers->pdata[i], GTK_ACCESSIBLE_STATE_HIDDEN,
                                   *text == '\0', -1);
      place (self->readers->pdata[i], (GtkAllocation){ 0, top, width, self->line_height });
    }
}

static void
refresh (PodiumTableView *self)
{
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
sort (PodiumTableView *self, int column, gboolean descending)
{
  self->sort_column = column;
  self->descending = descending;
  self->cursor = -1;
  g_clear_pointer (&self->order, g_array_unref);
  if (self->table != NULL)
    self->order = podium_table_sort (self->table, column, descending);
  if (self->adjustments[GTK_ORIENTATION_VERTICAL] != NULL)
    gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_VERTICAL], 0);
  refresh (self);
}

/* Upwards, downwards, and then as it was. */
static void
on_heading_clicked (PodiumTableView *self, GtkWidget *heading)
{
  guint column;
  gboolean again;

  g_ptr_array_find (self->headings, heading, &column);
  again = (int) column == self->sort_column;
  sort (self, again && self->descending ? -1 : (int) column, again);
}

static void
on_motion (PodiumTableView *self, double x, double y)
{
  int hovered = y < self->header_height
                    ? -1
                    : ((int) y - _podium_table_view_get_top (self, 0)) / self->line_height;

  if (hovered == self->hovered)
    return;
  self->hovered = hovered;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   get_row (self, hovered) >= 0 ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_leave (PodiumTableView *self)
{
  on_motion (self, 0, -1);
}

static gboolean
activate_cursor (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  int row = get_row (PODIUM_TABLE_VIEW (widget), PODIUM_TABLE_VIEW (widget)->cursor);

  if (row >= 0 && gtk_widget_is_focus (widget))
    g_signal_emit (widget, row_activated_signal, 0, row);
  return gtk_widget_is_focus (widget);
}

static void
on_released (PodiumTableView *self, int n_presses, double x, double y)
{
  on_motion (self, x, y);
  if (self->hovered < 0 || self->hovered >= count_lines (self) || n_presses > 1)
    return;
  self->cursor = self->hovered;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  refresh (self);
  activate_cursor (GTK_WIDGET (self), NULL, NULL);
}

static gboolean
move_cursor (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  PodiumTableView *self = PODIUM_TABLE_VIEW (widget);
  g_autofree char *text = NULL;

  if (count_lines (self) == 0)
    return FALSE;
  self->cursor = CLAMP (self->cursor + g_variant_get_int32 (step), 0, count_lines (self) - 1);
  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_VERTICAL],
                             self->cursor * self->line_height,
                             (self->cursor + 1) * self->line_height);
  text = dup_line_text (self, self->cursor);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  gtk_widget_grab_focus (widget);
  refresh (self);
  return TRUE;
}

static gboolean
scroll_sideways (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  GtkAdjustment *adjustment = PODIUM_TABLE_VIEW (widget)->adjustments[GTK_ORIENTATION_HORIZONTAL];

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + g_variant_get_int32 (step));
  return gtk_widget_is_focus (widget);
}

typedef struct
{
  PodiumTable *table;
  GArray *order;
  GString *text;
} Copy;

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  g_object_unref (copy->table);
  g_array_unref (copy->order);
  g_string_free (copy->text, TRUE);
  g_free (copy);
}

static gboolean
write_copy (gpointer data, PodiumWork *work, GError **error)
{
  Copy *copy = data;

  copy->text = podium_table_to_csv (copy->table, copy->order, '\t');
  return TRUE;
}

static void
on_copy_written (gpointer self, gpointer data, const GError *error)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), ((Copy *) data)->text->str);
  podium_toast (self, _ ("Table copied"));
}

void
podium_table_view_copy (PodiumTableView *self)
{
  Copy *copy;

  g_return_if_fail (PODIUM_IS_TABLE_VIEW (self));

  if (self->table == NULL)
    return;
  copy = g_new (Copy, 1);
  *copy = (Copy){ g_object_ref (self->table), g_array_ref (self->order) };
  podium_job_start (self, write_copy, copy, copy_free, on_copy_written);
}

static gboolean
on_copy_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  podium_table_view_copy (PODIUM_TABLE_VIEW (widget));
  return TRUE;
}

static void
add_heading (PodiumTableView *self, int column)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  g_autofree char *heading = podium_table_dup_heading (self->table, column);

  podium_set_accessible_name (button, heading);
  gtk_widget_set_tooltip_text (button, heading);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_heading_clicked), self);
  gtk_widget_insert_before (button, GTK_WIDGET (self), self->readers->pdata[0]);
  g_ptr_array_add (self->headings, button);
}

void
podium_table_view_set_table (PodiumTableView *self, PodiumTable *table)
{
  g_return_if_fail (PODIUM_IS_TABLE_VIEW (self));

  g_set_object (&self->table, table);
  g_ptr_array_set_size (self->headings, 0);
  g_array_set_size (self->needs, 0);
  if (table != NULL)
    _podium_table_view_measure_columns (self);
  for (guint column = 0; column < self->needs->len; column++)
    add_heading (self, (int) column);
  sort (self, -1, FALSE);
}

static void
podium_table_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, PODIUM_TABLE_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
podium_table_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  PodiumTableView *self = PODIUM_TABLE_VIEW (object);
  GtkAdjustment **adjustment;

  if (id > PROP_VADJUSTMENT)
    return;
  adjustment = &self->adjustments[id - PROP_HADJUSTMENT];
  if (g_set_object (adjustment, g_value_get_object (value)) && *adjustment != NULL)
    g_signal_connect_object (*adjustment, "value-changed", G_CALLBACK (refresh), self,
                             G_CONNECT_SWAPPED);
}

static void
podium_table_view_dispose (GObject *object)
{
  PodiumTableView *self = PODIUM_TABLE_VIEW (object);

  g_clear_pointer (&self->headings, g_ptr_array_unref);
  g_clear_pointer (&self->readers, g_ptr_array_unref);
  g_clear_pointer (&self->order, g_array_unref);
  g_clear_pointer (&self->needs, g_array_unref);
  g_clear_pointer (&self->edges, g_array_unref);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_object (&self->table);
  G_OBJECT_CLASS (podium_table_view_parent_class)->dispose (object);
}

static void
podium_table_view_class_init (PodiumTableViewClass *klass)
{
  static const struct
  {
    guint key;
    GtkShortcutFunc callback;
    int step;
  } keys[] = {
    { GDK_KEY_Up, move_cursor, -1 },
    { GDK_KEY_Down, move_cursor, 1 },
    { GDK_KEY_Page_Up, move_cursor, -PAGE_OF_LINES },
    { GDK_KEY_Page_Down, move_cursor, PAGE_OF_LINES },
    { GDK_KEY_Home, move_cursor, -G_MAXINT / 2 },
    { GDK_KEY_End, move_cursor, G_MAXINT / 2 },
    { GDK_KEY_Left, scroll_sideways, -MAX_STRETCH },
    { GDK_KEY_Right, scroll_sideways, MAX_STRETCH },
    { GDK_KEY_Return, activate_cursor },
    { GDK_KEY_KP_Enter, activate_cursor },
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = podium_table_view_dispose;
  object_class->get_property = podium_table_view_get_property;
  object_class->set_property = podium_table_view_set_property;
  widget_class->size_allocate = podium_table_view_size_allocate;
  widget_class->snapshot = _podium_table_view_snapshot;
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TABLE);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, 0, keys[i].callback, "i",
                                  keys[i].step);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, on_copy_key, NULL);
  row_activated_signal =
      g_signal_new ("row-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
podium_table_view_init (PodiumTableView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->headings = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->readers = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->needs = g_array_new (FALSE, TRUE, sizeof (int));
  self->edges = g_array_new (FALSE, TRUE, sizeof (int));
  self->line_height = 1;
  self->hovered = -1;
  for (int i = 0; i < N_READERS; i++)
    {
      g_ptr_array_add (self->readers,
                       g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                     "can-target", FALSE, NULL));
      gtk_widget_set_parent (self->readers->pdata[i], widget);
    }
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (gtk_widget_queue_draw), NULL);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (widget, motion);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}
