#include "report/podium-export.h"

#include "base/podium-error.h"
#include "base/podium-text.h"
#include "report/podium-number.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <png.h>

/* Keeps strokes at the edge of a figure whole. */
#define MARGIN 2.0

G_DEFINE_FINAL_TYPE (PodiumExportOptions, podium_export_options, PODIUM_TYPE_COMPONENT)

static void
podium_export_options_class_init (PodiumExportOptionsClass *klass)
{
  static const PodiumChoice formats[] = {
    { "pdf", N_ ("PDF") }, { "svg", N_ ("SVG") }, { "png", N_ ("PNG") }, { NULL }
  };
  static const PodiumChoice styles[] = { { "colour", N_ ("Colour-blind safe") },
                                         { "grey", N_ ("Greyscale") },
                                         { NULL } };

  podium_component_class_describe (klass, "export", N_ ("Export"), N_ ("How figures are written"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExportOptions, format),
      podium_parameter_new_choice ("format", N_ ("Format"), NULL, formats, "pdf"));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExportOptions, width),
      g_param_spec_double ("width", N_ ("Width"), N_ ("In millimetres"), 60, 600, 122, 0));
  podium_component_class_add_parameter (klass, G_STRUCT_OFFSET (PodiumExportOptions, resolution),
                                        g_param_spec_int ("resolution", N_ ("Resolution"),
                                                          N_ ("Dots per inch, for PNG"), 36, 2400,
                                                          300, 0));
  podium_component_class_add_parameter (
      klass, G_STRUCT_OFFSET (PodiumExportOptions, style),
      podium_parameter_new_choice ("style", N_ ("Style"), NULL, styles, "colour"));
}

static void
podium_export_options_init (PodiumExportOptions *self)
{
}

PodiumExportOptions *
podium_export_options_new (void)
{
  return g_object_new (PODIUM_TYPE_EXPORT_OPTIONS, NULL);
}

PodiumPage
podium_export_options_get_page (PodiumExportOptions *self)
{
  return (PodiumPage){
    .theme = g_str_equal (self->style, "grey") ? PODIUM_THEME_GREY : PODIUM_THEME_PRINT,
    .width = self->width * PODIUM_POINTS_PER_MM,
    .margin = MARGIN,
  };
}

static cairo_status_t
append_output (void *output, const unsigned char *data, unsigned int length)
{
  g_string_append_len (output, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Takes over @surface. */
static gboolean
draw_vectors (PodiumFigure *figure,
              const PodiumPage *page,
              cairo_surface_t *surface,
              GString *svg_text,
              GError **error)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  podium_figure_draw (figure, cr, page, NULL, svg_text);
  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);
  return status == CAIRO_STATUS_SUCCESS
         || podium_fail (error, PODIUM_ERROR_FAILED, _ ("The figure could not be drawn: %s"),
                         cairo_status_to_string (status));
}

static gboolean
write_pdf (PodiumFigure *figure, const PodiumPage *page, GString *output, GError **error)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_output, output, page->width, podium_figure_measure (figure, page));

  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_5);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Podium");
  return draw_vectors (figure, page, surface, NULL, error);
}

/* cairo turns text into outlines, so the text goes in afterwards, as elements that stay editable.
 */
static gboolean
write_svg (PodiumFigure *figure, const PodiumPage *page, GString *output, GError **error)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      append_output, output, page->width, podium_figure_measure (figure, page));
  g_autoptr (GString) text = g_string_new (NULL);

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
  g_string_printf (text, "<g transform=\"translate(%s %s)\">\n",
                   podium_number_plain (page->margin, 2).text,
                   podium_number_plain (page->margin, 2).text);
  if (!draw_vectors (figure, page, surface, text, error))
    return FALSE;
  g_string_append (text, "</g>\n");
  g_string_insert (output, g_strrstr (output->str, "</svg>") - output->str, text->str);
  return TRUE;
}

static void
append_png (png_structp png, png_bytep data, png_size_t length)
{
  append_output (png_get_io_ptr (png), data, length);
}

/* cairo's own writer cannot record the resolution, which journals check. */
static gboolean
encode_png (cairo_surface_t *image, int resolution, GString *output, GError **error)
{
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct (png);
  png_uint_32 per_metre = lround (resolution / 0.0254);
  int height = cairo_image_surface_get_height (image);

  if (setjmp (png_jmpbuf (png)) != 0)
    {
      png_destroy_write_struct (&png, &info);
      return podium_fail (error, PODIUM_ERROR_FAILED, _ ("The image could not be encoded"));
    }
  png_set_write_fn (png, output, append_png, NULL);
  png_set_IHDR (png, info, cairo_image_surface_get_width (image), height, 8, PNG_COLOR_TYPE_RGB,
                PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs (png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
  png_write_info (png, info);
  png_set_filler (png, 0, G_BYTE_ORDER == G_BIG_ENDIAN ? PNG_FILLER_BEFORE : PNG_FILLER_AFTER);
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    png_set_bgr (png);
  for (int y = 0; y < height; y++)
    png_write_row (png, cairo_image_surface_get_data (image)
                            + (gsize) y * cairo_image_surface_get_stride (image));
  png_write_end (png, info);
  png_destroy_write_struct (&png, &info);
  return TRUE;
}

static gboolean
write_png (
    PodiumFigure *figure, const PodiumPage *page, int resolution, GString *output, GError **error)
{
  cairo_surface_t *image = podium_figure_render (figure, page, resolution / 72.0, NULL, error);
  gboolean written = image != NULL && encode_png (image, resolution, output, error);

  g_clear_pointer (&image, cairo_surface_destroy);
  return written;
}

GBytes *
podium_figure_to_bytes (PodiumFigure *self, PodiumExportOptions *options, GError **error)
{
  PodiumPage page = podium_export_options_get_page (options);
  g_autoptr (GString) output = g_string_new (NULL);
  gboolean written;

  if (g_str_equal (options->format, "png"))
    written = write_png (self, &page, options->resolution, output, error);
  else if (g_str_equal (options->format, "svg"))
    written = write_svg (self, &page, output, error);
  else
    written = write_pdf (self, &page, output, error);
  return written ? g_string_free_to_bytes (g_steal_pointer (&output)) : NULL;
}

gboolean
podium_figure_export (PodiumFigure *self, GFile *file, PodiumExportOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = podium_figure_to_bytes (self, options, error);

  return bytes != NULL
         && podium_file_write (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                               error);
}
