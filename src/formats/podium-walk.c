#include "base/podium-error.h"
#include "formats/podium-formats.h"
#include "formats/podium-load.h"
#include "formats/podium-scanner.h"
#include "formats/podium-xml.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#define ATTRIBUTES                                                                                 \
  G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ID_FILE

/* The root element of an XML file stands within this many bytes. */
#define XML_HEAD_BYTES 256

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Archive, archive_read_free)

typedef struct
{
  PodiumWalkFunc func;
  gpointer user_data;
  GCancellable *cancellable;
  GHashTable *folders; /* the ids of those visited, since links can form a loop */
  gboolean stopped;
} Walk;

static gboolean
has_ending (const char *name, const char *const *endings)
{
  for (; *endings != NULL; endings++)
    if (podium_word_has_suffix ((PodiumWord){ name, (int) strlen (name) }, *endings))
      return TRUE;
  return FALSE;
}

static gboolean
is_archive (const char *name)
{
  static const char *const endings[] = { ".zip",     ".tar",     ".tgz", ".tar.gz", ".tar.xz",
                                         ".tar.bz2", ".tar.zst", ".7z",  NULL };

  return has_ending (name, endings);
}

/* A path that climbs out of its folder with ".." counts as hidden too. */
static gboolean
is_passed_over (const char *path)
{
  static const char *const solutions[] = { ".sol", ".tour", ".sol.gz", ".tour.gz", NULL };

  return *path == '.' || strstr (path, "/.") != NULL || has_ending (path, solutions);
}

static gboolean
is_xml_solution (GBytes *bytes)
{
  return podium_xml_detect (bytes)
         && g_strstr_len (g_bytes_get_data (bytes, NULL),
                          (gssize) MIN (g_bytes_get_size (bytes), XML_HEAD_BYTES), "<solution")
                != NULL;
}

static gboolean
goes_on (const Walk *walk)
{
  return !walk->stopped && !g_cancellable_is_cancelled (walk->cancellable);
}

static void
report (Walk *walk, const char *name, GBytes *bytes, const GError *problem)
{
  if (goes_on (walk) && (bytes == NULL || !is_xml_solution (bytes)))
    walk->stopped = !walk->func (name, bytes, problem, walk->user_data);
}

static char *
join_names (const char *folder, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  return folder != NULL ? g_strconcat (folder, "/", valid, NULL) : g_steal_pointer (&valid);
}

static gboolean
fail_in_archive (Archive *archive, GError **error)
{
  const char *reason = archive_error_string (archive);
  g_autofree char *valid = g_utf8_make_valid (reason != NULL ? reason : "", -1);

  return podium_fail (error, PODIUM_ERROR_INVALID, _ ("The archive cannot be read: %s"), valid);
}

static gssize
read_entry (gpointer archive, void *buffer, gsize size, GCancellable *cancellable, GError **error)
{
  gssize count = archive_read_data (archive, buffer, size);

  if (count < 0)
    fail_in_archive (archive, error);
  return count < 0 || g_cancellable_set_error_if_cancelled (cancellable, error) ? -1 : count;
}

/* Takes the entry's size from @allowance. FALSE once the archive expands too far. */
static gboolean
visit_entry (Walk *walk,
             Archive *archive,
             struct archive_entry *entry,
             const char *prefix,
             gint64 *allowance,
             GError **error)
{
  const char *path = archive_entry_pathname (entry);
  g_autoptr (GBytes) stored = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) problem = NULL;
  g_autofree char *name = NULL;

  if (path == NULL)
    path = archive_entry_pathname_utf8 (entry) != NULL ? archive_entry_pathname_utf8 (entry) : "?";
  while (*path == '/' || g_str_has_prefix (path, "./"))
    path++;
  name = join_names (prefix, path);

  /* Entries that are passed over are unpacked all the same, so they count too. */
  stored = podium_load_all (read_entry, archive, name, archive_entry_size (entry), *allowance,
                            walk->cancellable, &problem);
  if (stored != NULL)
    bytes = podium_load_unzipped (stored, name, *allowance, walk->cancellable, &problem);
  if (g_error_matches (problem, PODIUM_ERROR, PODIUM_ERROR_LIMIT))
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return FALSE;
    }
  if (bytes != NULL)
    *allowance -= (gint64) g_bytes_get_size (bytes);
  if (archive_entry_filetype (entry) == AE_IFREG && !is_passed_over (path))
    report (walk, name, bytes, problem);
  return TRUE;
}

static Archive *
create_archive_reader (void)
{
  Archive *archive = archive_read_new ();

  archive_read_support_filter_gzip (archive);
  archive_read_support_filter_bzip2 (archive);
  archive_read_support_filter_xz (archive);
  archive_read_support_filter_zstd (archive);
  archive_read_support_format_tar (archive);
  archive_read_support_format_zip (archive);
  archive_read_support_format_7zip (archive);
  return archive;
}

static gboolean
walk_archive (Walk *walk, GFile *file, const char *prefix, GError **error)
{
  g_autoptr (GBytes) bytes = podium_load_stored (file, walk->cancellable, error);
  g_autoptr (Archive) archive = create_archive_reader ();
  g_autofree char *name = g_file_get_parse_name (file);
  struct archive_entry *entry;
  gint64 allowance;
  int status;

  if (bytes == NULL)
    return FALSE;
  allowance = podium_get_expansion_limit (g_bytes_get_size (bytes));
  status =
      archive_read_open_memory (archive, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  while (status >= ARCHIVE_WARN && goes_on (walk))
    {
      status = archive_read_next_header (archive, &entry);
      if (status == ARCHIVE_EOF)
        return TRUE;
      if (status == ARCHIVE_RETRY)
        break;
      if (status >= ARCHIVE_WARN && !visit_entry (walk, archive, entry, prefix, &allowance, error))
        return FALSE;
    }
  if (!goes_on (walk))
    return TRUE;
  fail_in_archive (archive, error);
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

static gboolean
walk_folder (Walk *walk, GFile *folder, GFileInfo *info, const char *prefix, GError **error);

static void
visit_child (Walk *walk, GFile *folder, GFileInfo *info, const char *prefix)
{
  g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (info));
  g_autofree char *name = join_names (prefix, g_file_info_get_name (info));
  g_autoptr (GError) problem = NULL;
  g_autoptr (GBytes) bytes = NULL;

  /* Opening a pipe would wait for ever. */
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_SPECIAL)
    return;
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    walk_folder (walk, file, info, name, &problem);
  else if (is_archive (name))
    walk_archive (walk, file, name, &problem);
  else
    bytes = podium_formats_load (file, walk->cancellable, &problem);
  if (bytes != NULL || problem != NULL)
    report (walk, name, bytes, problem);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_info_get_name (*(GFileInfo **) a),
                 g_file_info_get_name (*(GFileInfo **) b));
}

static gboolean
walk_folder (Walk *walk, GFile *folder, GFileInfo *info, const char *prefix, GError **error)
{
  const char *id = g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE);
  g_autoptr (GPtrArray) children = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFileEnumerator) enumerator = NULL;
  GFileInfo *child = NULL;

  if (id != NULL && !g_hash_table_add (walk->folders, g_strdup (id)))
    return TRUE;
  enumerator = g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE,
                                          walk->cancellable, error);
  do
    {
      if (enumerator == NULL
          || !g_file_enumerator_iterate (enumerator, &child, NULL, walk->cancellable, error))
        return FALSE;
      if (child != NULL && !is_passed_over (g_file_info_get_name (child)))
        g_ptr_array_add (children, g_object_ref (child));
    }
  while (child != NULL);

  g_ptr_array_sort (children, compare_names);
  for (guint i = 0; i < children->len && goes_on (walk); i++)
    visit_child (walk, folder, children->pdata[i], prefix);
  return TRUE;
}

static void
visit_lone_file (Walk *walk, GFile *file, const char *name)
{
  g_autoptr (GError) problem = NULL;
  g_autoptr (GBytes) bytes = podium_formats_load (file, walk->cancellable, &problem);

  if (goes_on (walk))
    walk->func (name, bytes, problem, walk->user_data);
}

gboolean
podium_formats_walk (
    GFile *file, PodiumWalkFunc func, gpointer user_data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GHashTable) folders = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);
  Walk walk = { func, user_data, cancellable, folders };
  g_autofree char *name = NULL;

  if (info == NULL)
    return FALSE;
  name = join_names (NULL, g_file_info_get_name (info));
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    {
      if (!walk_folder (&walk, file, info, NULL, error))
        return FALSE;
    }
  else if (!is_archive (name))
    visit_lone_file (&walk, file, name);
  else if (!walk_archive (&walk, file, NULL, error))
    return FALSE;
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}
