#include "support/podium-test.h"

#include "base/podium-init.h"
#include "solvers/external/podium-process.h"

static const char *
get_source_dir (void)
{
  const char *folder = g_getenv ("PODIUM_SOURCE_DIR");

  return folder != NULL ? folder : ".";
}

static void
remove_home (void)
{
  podium_remove_folder (g_get_home_dir ());
}

/* G_TEST_OPTION_ISOLATE_DIRS leaks for each test, which would hide the leaks that matter. */
void
podium_test_init (int *argc, char ***argv)
{
  g_autofree char *home = g_dir_make_tmp ("podium-test-XXXXXX", NULL);

  g_assert_nonnull (home);
  g_setenv ("HOME", home, TRUE);
  g_unsetenv ("XDG_CACHE_HOME");
  g_unsetenv ("XDG_CONFIG_HOME");
  g_unsetenv ("XDG_DATA_HOME");
  g_assert_cmpstr (g_get_home_dir (), ==, home);
  atexit (remove_home);
  g_test_init (argc, argv, NULL);
  podium_init ();
}

GFile *
podium_test_dup_file (const char *relative_path)
{
  return g_file_new_build_filename (get_source_dir (), "tests", relative_path, NULL);
}

GBytes *
podium_test_load (const char *relative_path)
{
  g_autoptr (GFile) file = podium_test_dup_file (relative_path);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_file_load_bytes (file, NULL, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

GFile *
podium_test_dup_benchmark (const char *relative_path)
{
  g_autoptr (GFile) data =
      g_file_new_build_filename (get_source_dir (), "..", "shared", "data", NULL);

  if (g_file_query_exists (data, NULL))
    return g_file_resolve_relative_path (data, relative_path);
  g_test_skip ("the public benchmark files are not beside the project");
  return NULL;
}

GFile *
podium_test_dup_scratch (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), g_test_get_path (), NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  return g_file_new_build_filename (folder, name, NULL);
}
