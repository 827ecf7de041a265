#include "base/podium-text.h"
#include "report/figures/podium-chart.h"
#include "report/podium-export.h"
#include "support/podium-test.h"

#include <libxml/parser.h>
#include <math.h>
#include <png.h>

#define NAME "=a<b & \"é\"_%"

static PodiumFigure *
create_figure (void)
{
  PodiumChart *chart = podium_chart_new ("Gap closed");

  podium_chart_add_bar (chart, NAME, 0, (PodiumInterval){ 0.5, 0.25, 0.75 }, NAN);
  podium_chart_add_bar (chart, "bell\a", 1, (PodiumInterval){ 1, NAN, NAN }, NAN);
  return PODIUM_FIGURE (chart);
}

static GBytes *
export_as (const char *format, const char *style)
{
  g_autoptr (PodiumFigure) figure = create_figure ();
  g_autoptr (PodiumExportOptions) options =
      g_object_new (PODIUM_TYPE_EXPORT_OPTIONS, "format", format, "style", style, "width", 127.0,
                    "resolution", 100, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = podium_figure_to_bytes (figure, options, &error);

  g_assert_no_error (error);
  return bytes;
}

static void
test_pdf (void)
{
  g_autoptr (GBytes) pdf = export_as ("pdf", "colour");
  g_autoptr (GSubprocess) reader =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                        "pdftotext", "-bbox-layout", "-", "-", NULL);
  g_autoptr (GBytes) output = NULL;
  g_autofree char *text = NULL;

  if (reader == NULL)
    {
      g_test_skip ("pdftotext is not installed");
      return;
    }
  g_assert_true (g_subprocess_communicate (reader, pdf, NULL, &output, NULL, NULL));
  text = podium_text_from_bytes (output);
  /* 127 mm are five inches. */
  g_assert_nonnull (strstr (text, "<page width=\"360.0"));
  g_assert_nonnull (strstr (text, ">=a&lt;b</word>"));
  g_assert_nonnull (strstr (text, "é&quot;_%</word>"));
}

static void
test_svg (void)
{
  g_autoptr (GBytes) svg = export_as ("svg", "colour");
  xmlDoc *document = xmlReadMemory (g_bytes_get_data (svg, NULL), (int) g_bytes_get_size (svg),
                                    NULL, NULL, XML_PARSE_NONET);
  xmlChar *text;
  xmlChar *width;

  g_assert_nonnull (document);
  text = xmlNodeGetContent (xmlDocGetRootElement (document));
  width = xmlGetProp (xmlDocGetRootElement (document), (const xmlChar *) "width");
  g_assert_nonnull (strstr ((char *) text, "\n" NAME "\n"));
  g_assert_cmpstr ((char *) width, ==, "360pt");
  xmlFree (text);
  xmlFree (width);
  xmlFreeDoc (document);
}

static int
count_coloured_pixels (const char *style)
{
  /* The chunk that says 3937 pixels to the metre, which is 100 to the inch. */
  static const char resolution[] = "pHYs\0\0\x0f\x61\0\0\x0f\x61\x01";
  g_autoptr (GBytes) bytes = export_as ("png", style);
  gsize length;
  gconstpointer data = g_bytes_get_data (bytes, &length);
  png_image image = { .version = PNG_IMAGE_VERSION };
  g_autofree guint8 *pixels = NULL;
  int count = 0;

  g_assert_nonnull (memmem (data, length, resolution, sizeof resolution - 1));
  g_assert_true (png_image_begin_read_from_memory (&image, data, length));
  g_assert_cmpuint (image.width, ==, 500);
  g_assert_cmpuint (image.format, ==, PNG_FORMAT_RGB);
  pixels = g_malloc (PNG_IMAGE_SIZE (image));
  g_assert_true (png_image_finish_read (&image, NULL, pixels, 0, NULL));
  g_assert_cmpmem (pixels, 3, "\xff\xff\xff", 3);
  for (gsize i = 0; i < PNG_IMAGE_SIZE (image); i += 3)
    count += pixels[i] != pixels[i + 1] || pixels[i] != pixels[i + 2];
  return count;
}

static void
test_png (void)
{
  g_assert_cmpint (count_coloured_pixels ("colour"), >, 1000);
  g_assert_cmpint (count_coloured_pixels ("grey"), ==, 0);
}

static void
test_refusal_keeps_the_file (void)
{
  g_autoptr (PodiumFigure) figure = create_figure ();
  g_autoptr (PodiumExportOptions) options = g_object_new (
      PODIUM_TYPE_EXPORT_OPTIONS, "format", "png", "width", 600.0, "resolution", 2400, NULL);
  g_autoptr (GFile) file = podium_test_dup_scratch ("figure.png");
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;

  g_assert_true (podium_file_write (file, "old", 3, NULL));
  g_assert_false (podium_figure_export (figure, file, options, &error));
  g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_LIMIT);
  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  g_assert_cmpstr (contents, ==, "old");
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/export/pdf", test_pdf);
  g_test_add_func ("/export/svg", test_svg);
  g_test_add_func ("/export/png", test_png);
  g_test_add_func ("/export/refusal-keeps-the-file", test_refusal_keeps_the_file);
  return g_test_run ();
}
