#include "report/podium-canvas.h"

#include "report/podium-number.h"

#include <math.h>

#define PRINT_FAMILY "Nimbus Sans,Liberation Sans,Helvetica,Arial,sans-serif"
#define N_COLOURS 8
#define N_SHAPES 7
#define HIT_REACH 6.0

/* Okabe and Ito's palette, without its yellow, which vanishes on white. */
static const guint32 light_colours[N_COLOURS] = { 0x0072b2, 0xe69f00, 0x009e73, 0xd55e00,
                                                  0xcc79a7, 0x56b4e9, 0x332288, 0x999933 };
static const guint32 dark_colours[N_COLOURS] = { 0x4aa3e8, 0xf5b335, 0x2fc79b, 0xf57c3c,
                                                 0xe394c0, 0xa5dcfa, 0xa99af5, 0xd6d35c };
static const guint32 greys[] = { 0x1a1a1a, 0x9a9a9a, 0x5a5a5a, 0xbdbdbd };

void
podium_canvas_init (PodiumCanvas *self, cairo_t *cr, PodiumTheme theme, const char *family)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Without hinting, text takes the same room at every magnification. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (context, FALSE);

  *self = (PodiumCanvas){ .cr = cr, .theme = theme };
  self->layout = pango_layout_new (context);
  g_object_unref (context);
  self->font = pango_font_description_new ();
  pango_font_description_set_family (self->font, family != NULL ? family : PRINT_FAMILY);
  pango_font_description_set_absolute_size (self->font, PODIUM_FONT_SIZE * PANGO_SCALE);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
}

void
podium_canvas_clear (PodiumCanvas *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->font, pango_font_description_free);
}

gboolean
podium_canvas_is_blind (PodiumCanvas *self)
{
  double left, top, right, bottom;

  cairo_clip_extents (self->cr, &left, &top, &right, &bottom);
  return right <= left;
}

static double
get_channel (guint32 colour, int channel)
{
  return (colour >> (16 - 8 * channel) & 0xff) / 255.0;
}

static void
set_blend (PodiumCanvas *self, guint32 from, guint32 to, double share, double opacity)
{
  for (int c = 0; c < 3; c++)
    self->rgba[c] = get_channel (from, c) * (1 - share) + get_channel (to, c) * share;
  self->rgba[3] = opacity;
  cairo_set_source_rgba (self->cr, self->rgba[0], self->rgba[1], self->rgba[2], opacity);
}

static guint32
get_colour (PodiumTheme theme, int ink)
{
  gboolean dark = theme == PODIUM_THEME_DARK;

  switch (ink)
    {
    case PODIUM_INK_TEXT:
      return dark ? 0xf2f2f2 : 0x1a1a1a;
    case PODIUM_INK_MUTED:
      return dark ? 0xa8a8a8 : 0x666666;
    case PODIUM_INK_GRID:
      return dark ? 0x3c3c3c : 0xe4e4e4;
    case PODIUM_INK_PAPER:
      return dark ? 0x1e1e1e : 0xffffff;
    default:
      if (theme == PODIUM_THEME_GREY)
        return greys[ink % G_N_ELEMENTS (greys)];
      return (dark ? dark_colours : light_colours)[ink % N_COLOURS];
    }
}

void
podium_canvas_set_ink (PodiumCanvas *self, int ink, double opacity)
{
  set_blend (self, get_colour (self->theme, ink), 0, 0, opacity);
}

void
podium_canvas_set_level (PodiumCanvas *self, double level)
{
  static const guint32 ramp[] = { 0xfdf6c3, 0x9bd6b5, 0x3aa6c0, 0x2662a8, 0x131f5c };
  int last = G_N_ELEMENTS (ramp) - 1;
  double position = CLAMP (level, 0, 1) * last;
  int step = MIN ((int) position, last - 1);

  if (self->theme == PODIUM_THEME_GREY)
    set_blend (self, 0xf0f0f0, 0x101010, position / last, 1);
  else
    set_blend (self, ramp[step], ramp[step + 1], position - step, 1);
}

void
podium_canvas_set_dash (PodiumCanvas *self, int series)
{
  static const double dashes[][4] = {
    { 0 }, { 4, 2, 4, 2 }, { 1.2, 1.6, 1.2, 1.6 }, { 5, 1.6, 1.2, 1.6 }, { 8, 2, 8, 2 },
  };
  int pattern = MAX (self->theme == PODIUM_THEME_GREY ? series : series / N_COLOURS, 0)
                % (int) G_N_ELEMENTS (dashes);

  cairo_set_dash (self->cr, dashes[pattern], pattern > 0 ? 4 : 0, 0);
}

static void
set_text (PodiumCanvas *self, const char *text, PodiumTextFlags flags)
{
  pango_font_description_set_weight (self->font, flags & PODIUM_TEXT_BOLD ? PANGO_WEIGHT_BOLD
                                                                          : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (self->layout, self->font);
  pango_layout_set_text (self->layout, text, -1);
}

double
podium_canvas_measure (PodiumCanvas *self, const char *text, PodiumTextFlags flags)
{
  int width;

  set_text (self, text, flags);
  pango_layout_get_size (self->layout, &width, NULL);
  return pango_units_to_double (width);
}

/* Long names tend to differ at both ends, so the middle goes. */
static char *
shorten (PodiumCanvas *self, const char *text, double room, PodiumTextFlags flags)
{
  double width = room > 0 ? podium_canvas_measure (self, text, flags) : 0;
  glong length = g_utf8_strlen (text, -1);

  if (width <= room + 0.01)
    return g_strdup (text);
  for (glong kept = (glong) ((double) length * room / width); kept > 0; kept--)
    {
      g_autofree char *head = g_utf8_substring (text, 0, (kept + 1) / 2);
      g_autofree char *shorter =
          g_strconcat (head, "…", g_utf8_offset_to_pointer (text, length - kept / 2), NULL);

      if (podium_canvas_measure (self, shorter, flags) <= room)
        return g_steal_pointer (&shorter);
    }
  return g_strdup ("…");
}

static void
append_svg_text (PodiumCanvas *self, const char *text, double x, double y, PodiumTextFlags flags)
{
  g_autofree char *printable = g_strdup (text);
  g_autofree char *element = NULL;

  /* XML has no way to write most control characters. */
  for (char *c = printable; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  element = g_markup_printf_escaped (
      "<text transform=\"translate(%s %s) rotate(%d)\" font-family=\"%s\" font-size=\"%d\" "
      "font-weight=\"%s\" text-anchor=\"%s\" fill=\"#%02lx%02lx%02lx\">%s</text>\n",
      podium_number_plain (x, 2).text, podium_number_plain (y, 2).text,
      flags & PODIUM_TEXT_UPWARD ? -90 : 0, pango_font_description_get_family (self->font),
      (int) PODIUM_FONT_SIZE, flags & PODIUM_TEXT_BOLD ? "bold" : "normal",
      flags & PODIUM_TEXT_CENTRE ? "middle"
      : flags & PODIUM_TEXT_END  ? "end"
                                 : "start",
      lround (self->rgba[0] * 255), lround (self->rgba[1] * 255), lround (self->rgba[2] * 255),
      printable);
  g_string_append (self->svg_text, element);
}

void
podium_canvas_text (
    PodiumCanvas *self, const char *text, double x, double y, double room, PodiumTextFlags flags)
{
  const double to_baseline = 0.35 * PODIUM_FONT_SIZE;
  double anchor = flags & PODIUM_TEXT_CENTRE ? 0.5 : flags & PODIUM_TEXT_END ? 1 : 0;
  g_autofree char *shown = NULL;

  if (podium_canvas_is_blind (self))
    return;
  shown = shorten (self, text, room, flags);
  if (flags & PODIUM_TEXT_UPWARD)
    x += to_baseline;
  else
    y += to_baseline;
  if (self->svg_text != NULL)
    {
      append_svg_text (self, shown, x, y, flags);
      return;
    }
  cairo_save (self->cr);
  cairo_translate (self->cr, x, y);
  if (flags & PODIUM_TEXT_UPWARD)
    cairo_rotate (self->cr, -G_PI / 2);
  cairo_move_to (self->cr, -anchor * podium_canvas_measure (self, shown, flags), 0);
  pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (self->layout, 0));
  cairo_new_path (self->cr);
  cairo_restore (self->cr);
}

GStrv
podium_canvas_wrap (PodiumCanvas *self, const char *text, double room)
{
  g_autoptr (GStrvBuilder) lines = g_strv_builder_new ();

  set_text (self, text, PODIUM_TEXT_START);
  pango_layout_set_width (self->layout, pango_units_from_double (room));
  for (GSList *link = pango_layout_get_lines_readonly (self->layout); link; link = link->next)
    {
      PangoLayoutLine *line = link->data;
      g_autofree char *words = g_strndup (text + line->start_index, line->length);

      g_strv_builder_add (lines, g_strchomp (words));
    }
  pango_layout_set_width (self->layout, -1);
  return g_strv_builder_end (lines);
}

void
podium_canvas_line (
    PodiumCanvas *self, double x0, double y0, double x1, double y1, double thickness)
{
  cairo_set_line_width (self->cr, thickness);
  cairo_move_to (self->cr, x0, y0);
  cairo_line_to (self->cr, x1, y1);
  cairo_stroke (self->cr);
}

void
podium_canvas_marker (PodiumCanvas *self, int series, double x, double y, double radius)
{
  static const struct
  {
    int n_corners;
    double turn;
    double growth; /* makes their areas look alike */
  } shapes[N_SHAPES] = {
    { 0 },           { 4, 0.125, 1.25 }, { 3, 0.75, 1.4 }, { 4, 0, 1.3 }, { 3, 0.25, 1.4 },
    { 3, 0.5, 1.4 }, { 3, 0, 1.4 },
  };
  int shape = MAX (series, 0) % N_SHAPES;

  cairo_new_path (self->cr);
  if (shapes[shape].n_corners == 0)
    cairo_arc (self->cr, x, y, radius, 0, 2 * G_PI);
  for (int i = 0; i < shapes[shape].n_corners; i++)
    {
      double angle = 2 * G_PI * (shapes[shape].turn + (double) i / shapes[shape].n_corners);
      double reach = radius * shapes[shape].growth;

      cairo_line_to (self->cr, x + reach * cos (angle), y + reach * sin (angle));
    }
  cairo_fill (self->cr);
}

void
podium_canvas_add_hit (PodiumCanvas *self, PodiumRect area, int item, int part, int row)
{
  PodiumHit hit = { area, item, part, row };

  if (self->hits != NULL)
    g_array_append_val (self->hits, hit);
}

void
podium_canvas_add_spot (PodiumCanvas *self, double x, double y, int item, int part, int row)
{
  podium_canvas_add_hit (self, (PodiumRect){ x, y, 0, 0 }, item, part, row);
}

const PodiumHit *
podium_hits_find (GArray *hits, double x, double y)
{
  const PodiumHit *under = NULL;
  const PodiumHit *spot = NULL;
  double nearest = HIT_REACH * HIT_REACH;

  for (guint i = 0; i < hits->len; i++)
    {
      const PodiumHit *hit = &g_array_index (hits, PodiumHit, i);
      double dx = x - hit->area.x;
      double dy = y - hit->area.y;

      if (hit->area.width == 0 && dx * dx + dy * dy <= nearest)
        {
          nearest = dx * dx + dy * dy;
          spot = hit;
        }
      else if (dx >= 0 && dx < hit->area.width && dy >= 0 && dy < hit->area.height)
        under = hit;
    }
  return spot != NULL ? spot : under;
}
