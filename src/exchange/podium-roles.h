#pragma once

#include "exchange/podium-sheet.h"

/* A heading that starts with one of these says what its column holds. A feature's goes on with
 * its name, or with GROUP:NAME. */
#define PODIUM_RESULT_PREFIX "result:"
#define PODIUM_FEATURE_PREFIX "feature:"

typedef enum
{
  PODIUM_CONTENT_ALL,      /* results, and maybe features */
  PODIUM_CONTENT_RESULTS,  /* results, with the features in a second file */
  PODIUM_CONTENT_FEATURES, /* that second file */
} PodiumContent;

/* Gives each column a role. @given has one PodiumColumnRole a column, or -1 where the user chose
 * none;
 * @result_patterns, which may be NULL, picks the results among the columns of numbers. Returns
 * FALSE when only a hunch tells results from features, or instances from solvers. */
gboolean podium_roles_guess (PodiumSheet *sheet,
                             PodiumContent content,
                             const int *given,
                             const char *const *result_patterns);

/* Refuses roles that cannot be read as they are. */
gboolean podium_roles_check (const PodiumSheet *sheet, PodiumContent content, GError **error);

/* The headings of the columns with @role, with commas between. */
char *podium_roles_dup_headings (const PodiumSheet *sheet, PodiumColumnRole role);
