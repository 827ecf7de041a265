#include "base/podium-error.h"
#include "study/download/podium-download.h"
#include "support/podium-test.h"

#include <math.h>

#define CONTENT "the instance"
#define HEADER(status, more) "HTTP/1.1 " status "\r\nConnection: close\r\n" more "\r\n"
#define GOOD HEADER ("200 OK", "Content-Length: 12\r\n") CONTENT
#define CUT HEADER ("200 OK", "Content-Length: 12\r\n") "the in"
#define WRONG HEADER ("200 OK", "Content-Length: 12\r\n") "another file"
#define ABSENT HEADER ("404 Not Found", "Content-Length: 0\r\n")
#define BUSY(pause) HEADER ("429 Slow Down", "Content-Length: 0\r\nRetry-After: " pause "\r\n")

/* A server on loopback that gives these replies in turn, and then stops the download. */
typedef struct
{
  const char *const *replies;
  gboolean stops;
  GSocketListener *listener;
  PodiumWork *work;
  char *first_request;
} Server;

static gpointer
serve (gpointer data)
{
  Server *server = data;

  for (const char *const *reply = server->replies; *reply != NULL; reply++)
    {
      g_autoptr (GSocketConnection) connection =
          g_socket_listener_accept (server->listener, NULL, NULL, NULL);
      GSocket *socket = g_socket_connection_get_socket (connection);
      char request[2000] = "";

      g_socket_receive (socket, request, sizeof request - 1, NULL, NULL);
      g_socket_send (socket, *reply, strlen (*reply), NULL, NULL);
      if (server->first_request == NULL)
        server->first_request = g_strdup (request);
    }
  if (server->stops)
    g_cancellable_cancel (podium_work_get_cancellable (server->work));
  return NULL;
}

static GSocketListener *
listen_on_loopback (void)
{
  GSocketListener *listener = g_socket_listener_new ();
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autofree char *mirror = NULL;

  g_assert_true (g_socket_listener_add_address (listener, any, G_SOCKET_TYPE_STREAM,
                                                G_SOCKET_PROTOCOL_TCP, NULL, &bound, NULL));
  mirror = g_strdup_printf ("http://127.0.0.1:%d",
                            g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound)));
  g_setenv ("PODIUM_BENCHMARKS_MIRROR", mirror, TRUE);
  return listener;
}

/* Downloads two files, and returns how many files the folder then holds, all of them right. */
static int
download (const char *const *replies, gboolean stops, GError **error)
{
  g_autofree char *sha256 = g_compute_checksum_for_string (G_CHECKSUM_SHA256, CONTENT, -1);
  g_autoptr (GFile) folder = podium_test_dup_scratch ("benchmarks");
  g_autoptr (GPtrArray) files = podium_benchmark_files_new ();
  g_autoptr (GSocketListener) listener = listen_on_loopback ();
  g_autoptr (PodiumWork) work = podium_work_new (1);
  Server server = { replies, stops, listener, work };
  GThread *thread = g_thread_new ("server", serve, &server);
  g_autoptr (GDir) entries = NULL;
  int count = 0;

  podium_benchmark_files_add (files, "a.vrp", "who/what/1 — 2/a.vrp", sha256);
  podium_benchmark_files_add (files, "b.vrp", "who/what/1 — 2/b.vrp", sha256);
  if (replies[0] == NULL)
    g_socket_listener_close (listener);
  podium_download (files, folder, work, error);
  g_thread_join (thread);
  g_assert_true (replies[0] == NULL
                 || g_str_has_prefix (server.first_request, "GET /who/what/1%20%E2%80%94%202/"));
  g_free (server.first_request);

  entries = g_dir_open (g_file_peek_path (folder), 0, NULL);
  while (entries != NULL && g_dir_read_name (entries) != NULL)
    count++;
  g_assert_cmpint (podium_download_count_missing (files, folder), ==, 2 - count);
  return count;
}

static void
assert_download (const char *const *replies, int n_files, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (download (replies, FALSE, &error), ==, n_files);
  if (message == NULL)
    g_assert_no_error (error);
  else if (strstr (error->message, message) == NULL)
    g_error ("“%s” lacks “%s”", error->message, message);
}

#define REPLIES(...) ((const char *[]){ __VA_ARGS__, NULL })

static void
test_success (void)
{
  assert_download (REPLIES (GOOD, GOOD), 2, NULL);
  assert_download (REPLIES (NULL), 2, NULL);
}

static void
test_absent_file_and_resuming (void)
{
  assert_download (REPLIES (ABSENT, GOOD), 1, "a.vrp: the server does not give out this file");
  assert_download (REPLIES (GOOD), 2, NULL);
}

static void
test_backs_off (void)
{
  gint64 start = g_get_monotonic_time ();

  assert_download (REPLIES (BUSY ("1"), GOOD, BUSY ("86400")), 1, "Try again later");
  g_assert_cmpint (g_get_monotonic_time () - start, >=, G_USEC_PER_SEC);
  assert_download (REPLIES (BUSY ("0"), BUSY ("0"), BUSY ("0"), BUSY ("0"), BUSY ("0")), 1, "busy");
  assert_download (REPLIES (BUSY ("Wed, 21 Oct 2015 07:28:00 GMT"), GOOD), 2, NULL);
}

static void
test_cut_connection (void)
{
  assert_download (REPLIES (CUT, GOOD, "", GOOD), 2, NULL);
}

static void
test_wrong_checksum (void)
{
  assert_download (REPLIES (WRONG, WRONG), 0, "2 files could not be downloaded");
}

static void
test_stop (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (download (REPLIES (GOOD, BUSY ("500")), TRUE, &error), ==, 1);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_offline (void)
{
  assert_download (REPLIES (NULL), 0, "import their folder");
}

static void
test_catalogue_matches_the_public_files (void)
{
  g_autoptr (GFile) folder = podium_test_dup_benchmark (".");

  for (const PodiumBenchmarkSet *set = podium_benchmark_sets; folder && set->id; set++)
    {
      g_autoptr (GPtrArray) files = podium_benchmark_files_new ();

      podium_benchmark_files_add_set (files, set);
      g_assert_cmpuint (files->len, >=, 20);
      g_assert_cmpuint (podium_download_count_missing (files, folder), ==, 0);
    }
}

static void
test_best_known (void)
{
  const char *a32 = "2ebedd0631c4c56c08ba3b1476ac874a7d54cc448bd3795de534f43b2c099ce2";

  g_assert_cmpfloat (podium_find_best_known (a32, "nint"), ==, 784);
  g_assert_true (isnan (podium_find_best_known (a32, "exact")));
  g_assert_true (isnan (podium_find_best_known ("A-n32-k5.vrp", "nint")));
}

int
main (int argc, char **argv)
{
  g_setenv ("GIO_USE_PROXY_RESOLVER", "dummy", TRUE);
  podium_test_init (&argc, &argv);
  g_test_add_func ("/download/success", test_success);
  g_test_add_func ("/download/absent-file-and-resuming", test_absent_file_and_resuming);
  g_test_add_func ("/download/backs-off", test_backs_off);
  g_test_add_func ("/download/cut-connection", test_cut_connection);
  g_test_add_func ("/download/wrong-checksum", test_wrong_checksum);
  g_test_add_func ("/download/stop", test_stop);
  g_test_add_func ("/download/offline", test_offline);
  g_test_add_func ("/download/catalogue", test_catalogue_matches_the_public_files);
  g_test_add_func ("/download/best-known", test_best_known);
  return g_test_run ();
}
