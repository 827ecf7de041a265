#include "app/podium-library.h"

#include "base/podium-list.h"
#include "base/podium-text.h"
#include "exchange/podium-exchange.h"
#include "study/podium-portal.h"

#include <glib/gi18n.h>

#define ENDING ".podium"
#define MAX_NAME_CHARACTERS 50
/* A window that has just closed a study may take this long to let go of it. */
#define BUSY_ATTEMPTS 20
#define BUSY_PAUSE_MICROSECONDS 100000

static gboolean
is_archive (GFileInfo *info)
{
  const char *type = g_file_info_get_content_type (info);
  g_autofree char *icon = type != NULL ? g_content_type_get_generic_icon_name (type) : NULL;

  return g_strcmp0 (icon, "package-x-generic") == 0;
}

gboolean
podium_library_identify (GFile *file, PodiumFileKind *kind, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autofree char *name = g_file_get_basename (file);

  if (info == NULL)
    return FALSE;
  if (g_str_has_suffix (name, ENDING) || podium_study_is_study (file))
    *kind = PODIUM_FILE_STUDY;
  else if (podium_experiment_is_experiment (file))
    *kind = PODIUM_FILE_EXPERIMENT;
  else if (podium_exchange_looks_like_results (file))
    *kind = PODIUM_FILE_RESULTS;
  else if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY || is_archive (info))
    *kind = PODIUM_FILE_COLLECTION;
  else
    *kind = PODIUM_FILE_INSTANCE;
  return TRUE;
}

static void
listing_free (gpointer data)
{
  PodiumListing *listing = data;

  g_object_unref (listing->file);
  g_free (listing->title);
  g_date_time_unref (listing->modified);
  g_free (listing);
}

static char *
dup_stem (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_str_has_suffix (name, ENDING))
    name[strlen (name) - strlen (ENDING)] = '\0';
  return g_filename_display_name (name);
}

/* A study that cannot be read is listed too: opening it says what is wrong. */
static void
look_inside (PodiumListing *listing)
{
  g_autoptr (PodiumStudy) study = podium_study_open (listing->file, PODIUM_STUDY_READ, NULL);
  g_autoptr (PodiumExperiment) experiment =
      study != NULL ? podium_study_load_experiment (study, NULL) : NULL;
  g_autofree char *title = NULL;

  if (experiment != NULL)
    g_object_get (experiment, "name", &title, NULL);
  listing->title =
      title != NULL && *title != '\0' ? g_steal_pointer (&title) : dup_stem (listing->file);
  listing->has_solvers = experiment != NULL && podium_list_count (experiment->solvers) > 0;
}

static void
add_listing (GPtrArray *listings, GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GDateTime *modified = info != NULL ? g_file_info_get_modification_date_time (info) : NULL;
  PodiumListing listing;

  if (modified == NULL)
    return;
  listing = (PodiumListing){ g_object_ref (file), NULL, modified };
  look_inside (&listing);
  g_ptr_array_add (listings, g_memdup2 (&listing, sizeof listing));
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(PodiumListing *const *) b)->modified,
                              (*(PodiumListing *const *) a)->modified);
}

GPtrArray *
podium_library_list (const char *const *elsewhere)
{
  GPtrArray *listings = g_ptr_array_new_with_free_func (listing_free);
  g_autoptr (GFile) folder = podium_dup_studies_folder ();
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, NULL, &child, NULL, NULL)
         && child != NULL)
    if (g_str_has_suffix (g_file_peek_path (child), ENDING))
      add_listing (listings, child);
  for (; *elsewhere != NULL; elsewhere++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*elsewhere);

      add_listing (listings, file);
    }
  g_ptr_array_sort (listings, compare_newest_first);
  return listings;
}

gboolean
podium_library_holds (GFile *file)
{
  g_autoptr (GFile) folder = podium_dup_studies_folder ();

  return g_file_has_parent (file, folder);
}

/* A file in the folder that does not exist yet. @number gets what was added to @name, or 1. */
static GFile *
find_free_file (const char *name, int *number, GError **error)
{
  g_autoptr (GFile) folder = podium_dup_studies_folder ();
  g_autofree char *stem =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_CHARACTERS));

  if (!podium_file_ensure_folder (folder, error))
    return NULL;
  g_strdelimit (stem, "/.\n", '-');
  for (*number = 1;; ++*number)
    {
      g_autofree char *base = *number == 1 ? g_strconcat (stem, ENDING, NULL)
                                           : g_strdup_printf ("%s %d" ENDING, stem, *number);
      g_autoptr (GFile) file = g_file_get_child (folder, base);

      if (!g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }
}

PodiumStudy *
podium_library_create (PodiumExperiment *experiment, GError **error)
{
  const char *name = podium_component_get_label (experiment);
  int number;
  g_autoptr (GFile) file = find_free_file (name, &number, error);
  g_autoptr (PodiumStudy) study = NULL;

  if (file == NULL)
    return NULL;
  if (number > 1)
    {
      g_autofree char *numbered = g_strdup_printf ("%s %d", name, number);

      g_object_set (experiment, "name", numbered, NULL);
    }
  study = podium_study_open (file, PODIUM_STUDY_CREATE, error);
  if (study == NULL || !podium_study_save_experiment (study, experiment, error))
    return NULL;
  return g_steal_pointer (&study);
}

static PodiumStudy *
open_copy (GFile *file, GError **error)
{
  g_autofree char *stem = dup_stem (file);
  int number;
  g_autoptr (GFile) copy = find_free_file (stem, &number, error);
  PodiumStudy *study;

  if (copy == NULL
      || !g_file_copy (file, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error))
    return NULL;
  study = podium_study_open (copy, PODIUM_STUDY_WRITE, error);
  if (study == NULL)
    g_file_delete (copy, NULL, NULL);
  return study;
}

PodiumStudy *
podium_library_open (GFile *file, GError **error)
{
  if (podium_is_behind_portal (file))
    return open_copy (file, error);
  for (int attempt = 1;; attempt++)
    {
      g_autoptr (GError) problem = NULL;
      PodiumStudy *study = podium_study_open (file, PODIUM_STUDY_WRITE, &problem);

      if (study != NULL)
        return study;
      if (attempt == BUSY_ATTEMPTS || !g_error_matches (problem, PODIUM_ERROR, PODIUM_ERROR_BUSY))
        {
          g_propagate_error (error, g_steal_pointer (&problem));
          return NULL;
        }
      g_usleep (BUSY_PAUSE_MICROSECONDS);
    }
}

gboolean
podium_library_trash (GFile *file, GError **error)
{
  g_autoptr (GError) problem = NULL;
  PodiumStudy *study = podium_library_open (file, &problem);

  /* Closing gathers the whole study into its one file. A damaged one may go as it is. */
  g_clear_object (&study);
  if (g_error_matches (problem, PODIUM_ERROR, PODIUM_ERROR_BUSY))
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return FALSE;
    }
  return g_file_trash (file, NULL, error);
}
