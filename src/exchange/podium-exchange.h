#pragma once

#include "selection/podium-scenario.h"

typedef enum
{
  PODIUM_DIRECTION_UNKNOWN,
  PODIUM_DIRECTION_MINIMIZE,
  PODIUM_DIRECTION_MAXIMIZE,
} PodiumDirection;

/* What a file of results does not say itself. All zero means "nothing to add". */
typedef struct
{
  gboolean minimize;
  gboolean maximize;
  char *cutoff;       /* in seconds; it makes the results run times */
  char *feature_file; /* a second CSV file */
  char *decimal;      /* "point" or "comma" */
  GStrv results;      /* the columns of results: headings or patterns, with commas between */
  GStrv roles;        /* HEADING=ROLE */
} PodiumImportOptions;

void podium_import_options_clear (PodiumImportOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PodiumImportOptions, podium_import_options_clear)

/* Gives a @cutoff of 0 where the options name none. */
gboolean podium_import_options_get_measure (const PodiumImportOptions *options,
                                            PodiumDirection *direction,
                                            double *cutoff,
                                            GError **error);

/* Entries of a GOptionEntry array that fill in the static PodiumImportOptions @options. */
/* clang-format off */
#define PODIUM_IMPORT_OPTION_ENTRIES(options)                                                      \
  { "minimize", 0, 0, G_OPTION_ARG_NONE, &(options).minimize,                                      \
    N_ ("Lower results are better"), NULL },                                                       \
  { "maximize", 0, 0, G_OPTION_ARG_NONE, &(options).maximize,                                      \
    N_ ("Higher results are better"), NULL },                                                      \
  { "cutoff", 0, 0, G_OPTION_ARG_STRING, &(options).cutoff,                                        \
    N_ ("The results are run times under this limit"), N_ ("SECONDS") },                           \
  { "feature-file", 0, 0, G_OPTION_ARG_FILENAME, &(options).feature_file,                          \
    N_ ("A second CSV file that holds the features"), N_ ("FILE") },                               \
  { "results", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(options).results,                                \
    N_ ("The CSV columns that hold results; * stands for any text"), N_ ("HEADING,…") },           \
  { "column", 0, 0, G_OPTION_ARG_STRING_ARRAY, &(options).roles,                                   \
    N_ ("What a CSV column holds, such as instance, solver, feature or ignore"),                   \
    N_ ("HEADING=ROLE") },                                                                         \
  { "decimal", 0, 0, G_OPTION_ARG_STRING, &(options).decimal,                                      \
    N_ ("The decimal mark of a CSV file"), "point|comma" }
/* clang-format on */

/* Reads an ASlib scenario (its folder, or a file in it) or a CSV file. What it would have to
 * guess, such as the direction, is a PODIUM_ERROR_AMBIGUOUS. @options may be NULL. */
PodiumScenario *
podium_exchange_read (GFile *file, const PodiumImportOptions *options, GError **error);

/* Whether @file is an ASlib scenario or is named like a CSV file. */
gboolean podium_exchange_looks_like_results (GFile *file);

/* Writes an ASlib scenario into @folder, which is new, empty or an earlier export. */
gboolean podium_exchange_write_aslib (PodiumScenario *scenario, GFile *folder, GError **error);
/* Writes one CSV file with a row for each instance and solver. */
gboolean podium_exchange_write_csv (PodiumScenario *scenario, GFile *file, GError **error);

/* What was read, in a few lines for the user to check. */
char *podium_exchange_describe (PodiumScenario *scenario);
