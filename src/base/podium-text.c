#include "base/podium-text.h"

#include <math.h>

char *
podium_text_from_bytes (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  gsize mark = length >= 3 && memcmp (data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;

  return g_utf8_make_valid (length > 0 ? data + mark : "", (gssize) (length - mark));
}

gboolean
podium_text_to_double (const char *text, double *value)
{
  char *end;

  *value = g_ascii_strtod (text, &end);
  return end != text && *end == '\0' && isfinite (*value);
}

/* Most numbers are whole or have a few decimals, and printf() would be most of the time spent
 * writing them. This gives the text of "%.15g" where that is exact and has no exponent. */
static gboolean
format_plain (char *buffer, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  char *first = digits + sizeof digits;
  double size = fabs (value);
  double scale = 1;
  int n_decimals = 0;

  if (value == 0 ? signbit (value) : !(size >= 1e-4 && size < 1e15))
    return FALSE;
  for (; (double) (gint64) (size * scale + 0.5) / scale != size; n_decimals++)
    if (size * (scale *= 10) >= 1e15)
      return FALSE;
  *--first = '\0';
  for (gint64 rest = (gint64) (size * scale + 0.5); rest > 0 || n_decimals >= 0; rest /= 10)
    {
      *--first = (char) ('0' + rest % 10);
      if (--n_decimals == 0)
        *--first = '.';
    }
  if (value < 0)
    *--first = '-';
  memcpy (buffer, first, digits + sizeof digits - first);
  return TRUE;
}

const char *
podium_text_from_double (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double value)
{
  if (format_plain (buffer, value))
    return buffer;
  g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.15g", value);
  if (g_ascii_strtod (buffer, NULL) != value)
    g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, "%.16g", value);
  if (g_ascii_strtod (buffer, NULL) != value)
    g_ascii_dtostr (buffer, G_ASCII_DTOSTR_BUF_SIZE, value);
  return buffer;
}

gboolean
podium_file_write (GFile *file, gconstpointer data, gsize length, GError **error)
{
  const char *path = g_file_peek_path (file);

  /* Renaming onto a device or a link such as /dev/stdout would destroy it. */
  if (path == NULL || g_file_test (path, G_FILE_TEST_IS_SYMLINK)
      || (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    return g_file_replace_contents (file, length > 0 ? data : "", length, NULL, FALSE,
                                    G_FILE_CREATE_NONE, NULL, NULL, error);
  return g_file_set_contents (path, data, (gssize) length, error);
}

gboolean
podium_file_ensure_folder (GFile *folder, GError **error)
{
  return g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY
         || g_file_make_directory_with_parents (folder, NULL, error);
}
