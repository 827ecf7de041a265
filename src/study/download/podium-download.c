#include "config.h"

#include "study/download/podium-download.h"

#include "base/podium-error.h"
#include "base/podium-text.h"
#include "solvers/external/podium-process.h"

#include <glib/gi18n.h>
#include <libsoup/soup.h>

#define SERVER "https://raw.githubusercontent.com"
#define STATUS_TOO_MANY_REQUESTS 429
#define MAX_ATTEMPTS 5
#define MAX_PAUSE 600
#define MAX_BYTES (16 << 20)
#define PATIENCE 30

typedef enum
{
  FETCHED,
  TRY_AGAIN,
  BAD_FILE, /* the other files may still be good */
  GIVE_UP,
} Verdict;

typedef struct
{
  SoupSession *session;
  const char *server;
  GFile *folder;
  PodiumWork *work;
} Downloader;

static gboolean
has_checksum (GBytes *bytes, const PodiumBenchmarkFile *file)
{
  g_autofree char *sha256 = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return g_str_equal (sha256, file->sha256);
}

static GPtrArray *
list_missing (GPtrArray *files, GFile *folder)
{
  GPtrArray *missing = g_ptr_array_new ();

  for (guint i = 0; i < files->len; i++)
    {
      PodiumBenchmarkFile *file = files->pdata[i];
      g_autoptr (GFile) target = g_file_resolve_relative_path (folder, file->name);
      g_autoptr (GBytes) bytes = g_file_load_bytes (target, NULL, NULL, NULL);

      if (bytes == NULL || !has_checksum (bytes, file))
        g_ptr_array_add (missing, file);
    }
  return missing;
}

guint
podium_download_count_missing (GPtrArray *files, GFile *folder)
{
  g_autoptr (GPtrArray) missing = list_missing (files, folder);

  return missing->len;
}

/* Retry-After holds seconds or a date. */
static double
get_requested_pause (SoupMessage *message, double fallback)
{
  const char *text =
      soup_message_headers_get_one (soup_message_get_response_headers (message), "Retry-After");
  g_autoptr (GDateTime) date = text != NULL ? soup_date_time_new_from_http_string (text) : NULL;
  double seconds;

  if (text != NULL && podium_text_to_double (text, &seconds))
    return seconds;
  if (date != NULL)
    return (double) g_date_time_to_unix (date) - (double) g_get_real_time () / G_USEC_PER_SEC;
  return fallback;
}

static Verdict
judge_status (SoupMessage *message, const char *name, double *pause, GError **error)
{
  guint status = soup_message_get_status (message);

  if (status == SOUP_STATUS_OK)
    return FETCHED;
  if (status != STATUS_TOO_MANY_REQUESTS && !SOUP_STATUS_IS_SERVER_ERROR (status))
    {
      podium_fail_at (error, PODIUM_ERROR_FAILED, name, 0,
                      _ ("the server does not give out this file (status %u)"), status);
      return status == SOUP_STATUS_NOT_FOUND ? BAD_FILE : GIVE_UP;
    }
  podium_fail (error, PODIUM_ERROR_FAILED,
               _ ("The server is busy (status %u). Try again later; the download will go on where "
                  "it stopped."),
               status);
  *pause = get_requested_pause (message, *pause);
  return *pause <= MAX_PAUSE ? TRY_AGAIN : GIVE_UP;
}

static Verdict
judge_connection (const Downloader *self, const GError *problem, gboolean was_open, GError **error)
{
  if (!podium_work_check (self->work, error))
    return GIVE_UP;
  if (was_open || g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT)
      || g_error_matches (problem, G_IO_ERROR, G_IO_ERROR_CONNECTION_CLOSED))
    {
      podium_fail (error, PODIUM_ERROR_FAILED,
                   _ ("The connection keeps breaking (%s). Try again; the download will go on "
                      "where it stopped."),
                   problem->message);
      return TRY_AGAIN;
    }
  podium_fail (error, PODIUM_ERROR_FAILED,
               _ ("The server cannot be reached, so this computer may be offline (%s). If you have "
                  "the files, import their folder instead: add it to a set of instances, or give "
                  "it to podium-cli run as --data."),
               problem->message);
  return GIVE_UP;
}

static gboolean
keep (const Downloader *self, const PodiumBenchmarkFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GFile) target = g_file_resolve_relative_path (self->folder, file->name);
  g_autoptr (GFile) parent = g_file_get_parent (target);

  return podium_file_ensure_folder (parent, error)
         && podium_file_write (target, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                               error);
}

static Verdict
attempt (const Downloader *self, const PodiumBenchmarkFile *file, double *pause, GError **error)
{
  GCancellable *cancellable = podium_work_get_cancellable (self->work);
  g_autofree char *path = g_uri_escape_string (file->address, "/", FALSE);
  g_autofree char *address = g_build_path ("/", self->server, path, NULL);
  g_autoptr (SoupMessage) message = soup_message_new (SOUP_METHOD_GET, address);
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (GError) problem = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *buffer = g_malloc (MAX_BYTES);
  Verdict verdict;
  gsize length;

  if (message == NULL)
    {
      podium_fail (error, PODIUM_ERROR_INVALID, _ ("“%s” is not a web address"), self->server);
      return GIVE_UP;
    }
  stream = soup_session_send (self->session, message, cancellable, &problem);
  if (stream == NULL
      || !g_input_stream_read_all (stream, buffer, MAX_BYTES, &length, cancellable, &problem))
    return judge_connection (self, problem, stream != NULL, error);
  verdict = judge_status (message, file->name, pause, error);
  if (verdict != FETCHED)
    return verdict;

  bytes = g_bytes_new_static (buffer, length);
  if (has_checksum (bytes, file))
    return keep (self, file, bytes, error) ? FETCHED : GIVE_UP;
  if ((goffset) length
      < MIN (soup_message_headers_get_content_length (soup_message_get_response_headers (message)),
             MAX_BYTES))
    {
      problem = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT, file->name);
      return judge_connection (self, problem, TRUE, error);
    }
  podium_fail_at (error, PODIUM_ERROR_FAILED, file->name, 0,
                  _ ("what the server sent has the wrong checksum, and was not kept"));
  return BAD_FILE;
}

static Verdict
fetch (const Downloader *self, const PodiumBenchmarkFile *file, GError **error)
{
  for (int n_attempts = 1;; n_attempts++)
    {
      double pause = 0.25 * (1 << (2 * (n_attempts - 1)));
      Verdict verdict = attempt (self, file, &pause, error);

      if (verdict != TRY_AGAIN)
        return verdict;
      if (n_attempts == MAX_ATTEMPTS)
        return GIVE_UP;
      g_clear_error (error);
      if (!podium_pause (pause, podium_work_get_cancellable (self->work), error))
        return GIVE_UP;
    }
}

gboolean
podium_download (GPtrArray *files, GFile *folder, PodiumWork *work, GError **error)
{
  const char *mirror = g_getenv ("PODIUM_BENCHMARKS_MIRROR");
  g_autoptr (GPtrArray) missing = list_missing (files, folder);
  g_autoptr (SoupSession) session = soup_session_new_with_options (
      "user-agent", "Podium/" PODIUM_VERSION, "timeout", PATIENCE, NULL);
  Downloader self = { session, mirror != NULL ? mirror : SERVER, folder, work };
  g_autoptr (GError) last_bad = NULL;
  guint n_bad = 0;

  podium_work_begin_stage (work, _ ("Downloading"), missing->len);
  for (guint i = 0; i < missing->len; i++)
    {
      GError *problem = NULL;
      Verdict verdict = fetch (&self, missing->pdata[i], &problem);

      if (verdict == GIVE_UP)
        {
          g_propagate_error (error, problem);
          return FALSE;
        }
      if (verdict == BAD_FILE)
        {
          g_clear_error (&last_bad);
          last_bad = problem;
          n_bad++;
        }
      podium_work_advance (work, 1);
    }
  return last_bad == NULL
         || podium_fail (error, PODIUM_ERROR_FAILED,
                         ngettext ("%u file could not be downloaded. %s",
                                   "%u files could not be downloaded. %s", n_bad),
                         n_bad, last_bad->message);
}
