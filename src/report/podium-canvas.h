#pragma once

#include <pango/pangocairo.h>

/* Figures are laid out in points, with text of this size. The screen magnifies them. */
#define PODIUM_FONT_SIZE 8.0
#define PODIUM_LINE_HEIGHT 10.5
#define PODIUM_HAIRLINE 0.5

typedef enum
{
  PODIUM_THEME_PRINT, /* dark on white, in colours that colour-blind readers tell apart */
  PODIUM_THEME_GREY,
  PODIUM_THEME_LIGHT, /* these two leave the background clear */
  PODIUM_THEME_DARK,
} PodiumTheme;

/* A colour, named by its job. From 0 up, an ink is the number of a series. */
enum
{
  PODIUM_INK_TEXT = -1,
  PODIUM_INK_MUTED = -2,
  PODIUM_INK_GRID = -3,
  PODIUM_INK_PAPER = -4,
};

typedef enum
{
  PODIUM_TEXT_START = 0,
  PODIUM_TEXT_CENTRE = 1 << 0,
  PODIUM_TEXT_END = 1 << 1,
  PODIUM_TEXT_BOLD = 1 << 2,
  PODIUM_TEXT_UPWARD = 1 << 3,
} PodiumTextFlags;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} PodiumRect;

/* A part of a figure that answers to the pointer. */
typedef struct
{
  PodiumRect area;
  int item; /* these two mean what the figure likes */
  int part;
  int row; /* the scenario's row that a click opens, or -1 */
} PodiumHit;

/* Where a figure draws itself. */
typedef struct
{
  cairo_t *cr;
  PodiumTheme theme;
  double width;
  double height; /* the room there is, or 0 when the figure decides */
  PangoLayout *layout;
  PangoFontDescription *font;
  double rgba[4];    /* the current colour */
  GArray *hits;      /* gathers PodiumHits, unless NULL */
  GString *svg_text; /* takes text as SVG elements in place of outlines, unless NULL */
} PodiumCanvas;

/* @family may be NULL for the face of printed figures. */
void podium_canvas_init (PodiumCanvas *self, cairo_t *cr, PodiumTheme theme, const char *family);
void podium_canvas_clear (PodiumCanvas *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumCanvas, podium_canvas_clear)

/* Whether nothing drawn would show, as when a figure is only measured. */
gboolean podium_canvas_is_blind (PodiumCanvas *self);

void podium_canvas_set_ink (PodiumCanvas *self, int ink, double opacity);
/* The colour of @level, from 0 to 1, on a scale that also reads in grey. */
void podium_canvas_set_level (PodiumCanvas *self, double level);
/* A dash pattern that, with its colour, tells @series from the others. Negative: a solid line. */
void podium_canvas_set_dash (PodiumCanvas *self, int series);

double podium_canvas_measure (PodiumCanvas *self, const char *text, PodiumTextFlags flags);
/* One line in the current colour, centred on @y and shortened to @room unless that is 0. */
void podium_canvas_text (
    PodiumCanvas *self, const char *text, double x, double y, double room, PodiumTextFlags flags);
/* The lines that @text makes within @room. */
GStrv podium_canvas_wrap (PodiumCanvas *self, const char *text, double room);

void podium_canvas_line (
    PodiumCanvas *self, double x0, double y0, double x1, double y1, double thickness);
/* Each series has its own shape. */
void podium_canvas_marker (PodiumCanvas *self, int series, double x, double y, double radius);

void podium_canvas_add_hit (PodiumCanvas *self, PodiumRect area, int item, int part, int row);
void podium_canvas_add_spot (PodiumCanvas *self, double x, double y, int item, int part, int row);
/* The hit under a point, or the nearest within reach of it, or NULL. */
const PodiumHit *podium_hits_find (GArray *hits, double x, double y);
