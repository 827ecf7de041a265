#pragma once

#include <gio/gio.h>

#define PODIUM_ERROR (podium_error_quark ())

typedef enum
{
  PODIUM_ERROR_INVALID,     /* bad input or usage */
  PODIUM_ERROR_UNSUPPORTED, /* valid input that Podium does not model */
  PODIUM_ERROR_AMBIGUOUS,   /* the user must say how to read it */
  PODIUM_ERROR_LIMIT,       /* past a documented limit */
  PODIUM_ERROR_INFEASIBLE,  /* no feasible solution was found */
  PODIUM_ERROR_TIMEOUT,
  PODIUM_ERROR_BUSY, /* another writer holds the study */
  PODIUM_ERROR_FAILED,
} PodiumError;

/* Whether a result exists, and if not, why. Studies store these numbers. */
typedef enum
{
  PODIUM_STATUS_NOT_RUN = 0,
  PODIUM_STATUS_OK = 1,
  PODIUM_STATUS_TIMEOUT = 2,
  PODIUM_STATUS_CRASHED = 3,
  PODIUM_STATUS_INVALID = 4,
} PodiumStatus;

GQuark podium_error_quark (void);

/* Both return FALSE, so that a failure is one statement. */
gboolean podium_fail (GError **error, PodiumError code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Starts the message with "FILE:LINE: ", or with "FILE: " when @line is 0. */
gboolean podium_fail_at (
    GError **error, PodiumError code, const char *file, guint line, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

const char *podium_status_get_id (PodiumStatus status);
const char *podium_status_get_title (PodiumStatus status);
