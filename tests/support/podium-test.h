#pragma once

#include <gio/gio.h>

/* Starts GTest with a scratch home folder. */
void podium_test_init (int *argc, char ***argv);

/* A file below tests/. */
GFile *podium_test_dup_file (const char *relative_path);
GBytes *podium_test_load (const char *relative_path);

/* A public benchmark file, or NULL, after marking the test as skipped, where there are none. */
GFile *podium_test_dup_benchmark (const char *relative_path);

/* A file that does not exist yet, in a scratch folder of the running test. */
GFile *podium_test_dup_scratch (const char *name);
