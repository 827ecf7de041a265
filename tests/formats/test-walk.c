#include "formats/support.h"

#include "base/podium-text.h"

#include <archive.h>
#include <archive_entry.h>

typedef int (*ArchiveSetter) (struct archive *archive);

static const char *const contents[][2] = {
  { "a.txt", "first" },    { "a.sol", "Route #1: 1" },
  { ".hidden", "secret" }, { "b/best.xml", "<?xml version='1.0'?>\n<solution/>" },
  { "b/c.txt", "second" },
};

static gboolean
note_file (const char *name, GBytes *bytes, const GError *problem, gpointer log)
{
  if (problem != NULL)
    g_string_append_printf (log, "%s! ", name);
  else
    g_string_append_printf (log, "%s=%.*s ", name, (int) g_bytes_get_size (bytes),
                            (const char *) g_bytes_get_data (bytes, NULL));
  return !g_str_has_suffix (name, "stop");
}

static void
assert_walk (GFile *file, const char *expected)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  podium_formats_walk (file, note_file, log, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (log->str, ==, expected);
}

static void
write_below (GFile *folder, const char *path, const char *text)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, path);
  g_autoptr (GFile) parent = g_file_get_parent (file);

  g_assert_true (podium_file_ensure_folder (parent, NULL));
  g_assert_true (podium_file_write (file, text, strlen (text), NULL));
}

static void
link_below (GFile *folder, const char *path, const char *target)
{
  g_autoptr (GFile) link = g_file_resolve_relative_path (folder, path);

  g_assert_true (g_file_make_symbolic_link (link, target, NULL, NULL));
}

static void
add_entry (struct archive *archive, const char *path, const char *text)
{
  struct archive_entry *entry = archive_entry_new ();

  archive_entry_set_pathname (entry, path);
  archive_entry_set_filetype (entry, AE_IFREG);
  archive_entry_set_size (entry, (gint64) strlen (text));
  g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
  archive_write_data (archive, text, strlen (text));
  archive_entry_free (entry);
}

static struct archive *
create_archive (GFile *file, ArchiveSetter format, ArchiveSetter filter)
{
  struct archive *archive = archive_write_new ();

  format (archive);
  filter (archive);
  g_assert_cmpint (archive_write_open_filename (archive, g_file_peek_path (file)), ==, ARCHIVE_OK);
  return archive;
}

static void
test_folder (void)
{
  g_autoptr (GFile) folder = podium_test_dup_scratch ("set");
  g_autoptr (GFile) loop = g_file_resolve_relative_path (folder, "b/loop");

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    write_below (folder, contents[i][0], contents[i][1]);
  write_below (folder, "broken.zip", "not an archive");
  link_below (folder, "b/loop", "..");
  link_below (folder, "absent", "nowhere");
  write_below (folder, "stop", "here");
  write_below (folder, "too-late", "unseen");
  assert_walk (folder, "a.txt=first absent! b/c.txt=second broken.zip! stop=here ");
  /* The scratch folder is removed by a walk that follows links. */
  g_assert_true (g_file_delete (loop, NULL, NULL));
}

static void
check_archive (const char *name, ArchiveSetter format, ArchiveSetter filter)
{
  g_autoptr (GFile) file = podium_test_dup_scratch (name);
  struct archive *archive = create_archive (file, format, filter);

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    add_entry (archive, contents[i][0], contents[i][1]);
  add_entry (archive, "../outside.txt", "climbs");
  add_entry (archive, "/rooted.txt", "third");
  archive_write_free (archive);
  assert_walk (file, "a.txt=first b/c.txt=second rooted.txt=third ");
}

static void
test_archives (void)
{
  check_archive ("set.ZIP", archive_write_set_format_zip, archive_write_add_filter_none);
  check_archive ("set.tar.gz", archive_write_set_format_pax_restricted,
                 archive_write_add_filter_gzip);
}

static void
test_gzip (void)
{
  g_autoptr (GFile) file = podium_test_dup_scratch ("a.tsp.gz");
  struct archive *archive =
      create_archive (file, archive_write_set_format_raw, archive_write_add_filter_gzip);

  add_entry (archive, "a.tsp", "unpacked");
  archive_write_free (archive);
  assert_walk (file, "a.tsp.gz=unpacked ");
}

static void
test_expansion_limit (void)
{
  g_autoptr (GFile) file = podium_test_dup_scratch ("bomb.zip");
  struct archive *archive =
      create_archive (file, archive_write_set_format_zip, archive_write_add_filter_none);
  g_autofree char *blanks = g_strnfill (12 << 20, ' ');
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 3; i++)
    add_entry (archive, ".passed-over", blanks);
  archive_write_free (archive);
  g_assert_false (podium_formats_walk (file, note_file, log, NULL, &error));
  g_assert_error (error, PODIUM_ERROR, PODIUM_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  podium_test_init (&argc, &argv);
  g_test_add_func ("/walk/folder", test_folder);
  g_test_add_func ("/walk/archives", test_archives);
  g_test_add_func ("/walk/gzip", test_gzip);
  g_test_add_func ("/walk/expansion-limit", test_expansion_limit);
  return g_test_run ();
}
