#include "report/figures/podium-legend.h"

#define KEY_GAP 3.0
#define ENTRY_GAP 9.0

PodiumRect
podium_legend_add (PodiumLegend *self, const char *name)
{
  PodiumCanvas *canvas = self->canvas;
  double fixed = PODIUM_KEY_WIDTH + KEY_GAP;
  double wanted = self->column_width > 0
                      ? MIN (self->column_width, (canvas->width - ENTRY_GAP) / 2 - fixed - 0.1)
                      : podium_canvas_measure (canvas, name, 0);
  double room = MIN (wanted, canvas->width - fixed);
  PodiumRect key;

  if (self->x > 0 && self->x + fixed + room > canvas->width)
    {
      self->x = 0;
      self->y += PODIUM_LINE_HEIGHT;
    }
  key = (PodiumRect){ self->x, self->y, PODIUM_KEY_WIDTH, PODIUM_LINE_HEIGHT };
  podium_canvas_set_ink (canvas, PODIUM_INK_TEXT, 1);
  podium_canvas_text (canvas, name, self->x + fixed, self->y + PODIUM_LINE_HEIGHT / 2, room, 0);
  self->x += fixed + room + ENTRY_GAP;
  return key;
}

double
podium_legend_get_bottom (const PodiumLegend *self)
{
  return self->y + (self->x > 0 ? PODIUM_LINE_HEIGHT + 3 : 0) + PODIUM_FONT_SIZE / 2;
}
