#include "report/figures/podium-packing-picture.h"

#include "report/podium-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define PADDING 4.0
#define BIN_SHAPE 5.0 /* height over width */
#define MAX_BIN_WIDTH 44.0
#define MIN_DETAILED_WIDTH 2.0
#define N_ITEM_INKS 6

/* Without a solution, each item stands alone in a bin's outline, in the order of arrival. */
struct _PodiumPackingPicture
{
  PodiumFigure parent_instance;
  PodiumPackingInstance *instance;
  const PodiumPacking *packing;
  PodiumSolution *solution;
  PodiumViewport viewport;
};

G_DEFINE_FINAL_TYPE (PodiumPackingPicture, podium_packing_picture, PODIUM_TYPE_FIGURE)

static const int *
get_items (PodiumPackingPicture *self, const int *bin, int *n_items)
{
  if (self->solution == NULL)
    {
      *n_items = 1;
      return bin;
    }
  *n_items = self->solution->starts[*bin + 1] - self->solution->starts[*bin];
  return self->solution->members + self->solution->starts[*bin];
}

static gint64
get_load (PodiumPackingPicture *self, int bin)
{
  int n_items;
  const int *items = get_items (self, &bin, &n_items);
  gint64 load = 0;

  for (int i = 0; i < n_items; i++)
    load += self->packing->weights[items[i]];
  return load;
}

static PodiumNumber
format_weight (PodiumPackingPicture *self, gint64 weight)
{
  double scale = (double) self->packing->scale;

  return podium_number_fixed ((double) weight / scale, (int) lround (log10 (scale)));
}

static void
fill_rect (PodiumCanvas *canvas, PodiumRect area, int ink, double opacity)
{
  podium_canvas_set_ink (canvas, ink, opacity);
  cairo_rectangle (canvas->cr, area.x, area.y, area.width, area.height);
  cairo_fill (canvas->cr);
}

static void
draw_item (PodiumPackingPicture *self, PodiumCanvas *canvas, int item, PodiumRect area)
{
  PodiumNumber weight = format_weight (self, self->packing->weights[item]);
  double gap = MIN (0.6, area.height / 4);
  PodiumRect block = { area.x, area.y + gap, area.width, area.height - gap };

  fill_rect (canvas, block, PODIUM_INK_PAPER, 1);
  fill_rect (canvas, block, self->solution != NULL ? item % N_ITEM_INKS : 0, 0.55);
  if (area.height < PODIUM_LINE_HEIGHT || area.width < PODIUM_FONT_SIZE
      || podium_canvas_measure (canvas, weight.text, PODIUM_TEXT_CENTRE) > area.width - 1)
    return;
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  podium_canvas_text (canvas, weight.text, area.x + area.width / 2, area.y + area.height / 2, 0,
                      PODIUM_TEXT_CENTRE);
}

static void
draw_bin (PodiumPackingPicture *self, PodiumCanvas *canvas, int bin, PodiumRect area)
{
  double unit = area.height / (double) self->packing->capacity;
  PodiumRect block = { area.x, area.y + area.height, area.width, 0 };
  int n_items;
  const int *items = get_items (self, &bin, &n_items);

  podium_canvas_add_hit (canvas, area, bin, -1, -1);
  if (area.width < MIN_DETAILED_WIDTH)
    {
      block.height = (double) get_load (self, bin) * unit;
      block.y -= block.height;
      fill_rect (canvas, block, 0, 0.8);
      return;
    }
  fill_rect (canvas, area, PODIUM_INK_GRID, 1);
  for (int i = 0; i < n_items; i++)
    {
      block.height = (double) self->packing->weights[items[i]] * unit;
      block.y -= block.height;
      draw_item (self, canvas, items[i], block);
      podium_canvas_add_hit (canvas, block, bin, items[i], -1);
    }
}

static double
podium_packing_picture_draw (PodiumFigure *figure, PodiumCanvas *canvas)
{
  PodiumPackingPicture *self = PODIUM_PACKING_PICTURE (figure);
  const PodiumViewport *view = &self->viewport;
  int n_bins = self->solution != NULL ? self->solution->n_groups : self->packing->n_items;
  double height = canvas->height > 0 ? canvas->height : 0.55 * canvas->width;
  double room_x = MAX (canvas->width - 2 * PADDING, 1);
  double room_y = MAX (height - 2 * PADDING, 1);
  int n_shelves = MAX ((int) sqrt (n_bins * room_y / (room_x * BIN_SHAPE)), 1);
  int n_columns = MAX ((n_bins + n_shelves - 1) / n_shelves, 1);
  double pitch_x = MIN (room_x / n_columns, MAX_BIN_WIDTH);
  double pitch_y = MIN (room_y / n_shelves, 1.4 * BIN_SHAPE * MAX_BIN_WIDTH);
  double left = (canvas->width - (n_columns - 0.16) * pitch_x) / 2;
  double top = (height - (n_shelves - 0.06) * pitch_y) / 2;

  for (int bin = 0; bin < n_bins && !podium_canvas_is_blind (canvas); bin++)
    {
      int shelf = bin / n_columns;
      PodiumRect area = {
        podium_viewport_place (view->zoom, view->x, left + bin % n_columns * pitch_x,
                               canvas->width),
        podium_viewport_place (view->zoom, view->y, top + shelf * pitch_y, height),
        0.84 * pitch_x * view->zoom,
        0.94 * pitch_y * view->zoom,
      };

      if (area.x + area.width > 0 && area.x < canvas->width && area.y + area.height > 0
          && area.y < height)
        draw_bin (self, canvas, bin, area);
    }
  return height;
}

static char *
podium_packing_picture_describe (PodiumFigure *figure, const PodiumHit *hit)
{
  PodiumPackingPicture *self = PODIUM_PACKING_PICTURE (figure);
  PodiumNumber capacity = format_weight (self, self->packing->capacity);
  PodiumNumber load = format_weight (self, get_load (self, hit->item));

  if (self->solution == NULL)
    return g_strdup_printf (_ ("Item %d weighs %s; a bin holds %s"), hit->item + 1, load.text,
                            capacity.text);
  if (hit->part < 0)
    return g_strdup_printf (_ ("Bin %d holds %s of %s"), hit->item + 1, load.text, capacity.text);
  return g_strdup_printf (_ ("Item %d weighs %s\nBin %d holds %s of %s"), hit->part + 1,
                          format_weight (self, self->packing->weights[hit->part]).text,
                          hit->item + 1, load.text, capacity.text);
}

static void
podium_packing_picture_finalize (GObject *object)
{
  PodiumPackingPicture *self = PODIUM_PACKING_PICTURE (object);

  g_object_unref (self->instance);
  g_clear_pointer (&self->solution, podium_solution_unref);
  G_OBJECT_CLASS (podium_packing_picture_parent_class)->finalize (object);
}

static void
podium_packing_picture_class_init (PodiumPackingPictureClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_packing_picture_finalize;
  PODIUM_FIGURE_CLASS (klass)->draw = podium_packing_picture_draw;
  PODIUM_FIGURE_CLASS (klass)->describe = podium_packing_picture_describe;
}

static void
podium_packing_picture_init (PodiumPackingPicture *self)
{
}

PodiumFigure *
podium_packing_picture_new (PodiumPackingInstance *instance,
                            PodiumSolution *solution,
                            PodiumViewport viewport)
{
  PodiumPackingPicture *self = g_object_new (PODIUM_TYPE_PACKING_PICTURE, NULL);

  self->instance = g_object_ref (instance);
  self->packing = podium_packing_instance_get_data (instance);
  self->viewport = viewport;
  if (podium_picture_can_show (solution, self->packing->n_items))
    self->solution = podium_solution_ref (solution);
  return PODIUM_FIGURE (self);
}
