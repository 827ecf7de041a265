#include "app/instance/podium-solution-export.h"

#include "app/podium-dialogs.h"
#include "app/podium-job.h"
#include "app/results/podium-export-dialog.h"
#include "base/podium-text.h"
#include "formats/podium-formats.h"
#include "report/figures/podium-picture.h"

#include <glib/gi18n.h>

#define BYTES_KEY "podium-solution-to-export"

typedef struct
{
  PodiumInstance *instance;
  PodiumSolution *solution;
  const char *ending;
  GBytes *bytes;
  GFile *file;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_clear_object (&export->instance);
  g_clear_pointer (&export->solution, podium_solution_unref);
  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_clear_object (&export->file);
  g_free (export);
}

static char *
dup_file_stem (PodiumInstance *instance)
{
  return g_strdelimit (g_strdup (podium_instance_get_name (instance)), "/", '-');
}

void
podium_export_picture (gpointer widget, PodiumInstance *instance, PodiumSolution *solution)
{
  g_autoptr (PodiumFigure) picture = podium_picture_new (instance, solution, PODIUM_VIEWPORT_ALL);
  g_autofree char *name = dup_file_stem (instance);

  podium_export_dialog_present (widget, name, picture, NULL, FALSE);
}

static gboolean
write_file (gpointer data, PodiumWork *work, GError **error)
{
  Export *export = data;

  return podium_file_write (export->file, g_bytes_get_data (export->bytes, NULL),
                            g_bytes_get_size (export->bytes), error);
}

static void
on_written (gpointer widget, gpointer data, const GError *error)
{
  if (error != NULL)
    podium_show_error (widget, _ ("Could Not Export"), error);
  else
    podium_toast_exported (widget, ((Export *) data)->file);
}

static void
on_destination_chosen (gpointer widget, GFile *file)
{
  Export *export = g_new0 (Export, 1);

  export->bytes = g_bytes_ref (g_object_get_data (widget, BYTES_KEY));
  export->file = g_object_ref (file);
  podium_job_start (widget, write_file, export, export_free, on_written);
}

static gboolean
format_solution (gpointer data, PodiumWork *work, GError **error)
{
  Export *export = data;

  export->bytes =
      podium_formats_write_solution (export->instance, export->solution, &export->ending);
  return TRUE;
}

static void
on_formatted (gpointer widget, gpointer data, const GError *error)
{
  Export *export = data;
  g_autofree char *stem = dup_file_stem (export->instance);
  g_autofree char *name = g_strconcat (stem, ".", export->ending, NULL);

  g_object_set_data_full (widget, BYTES_KEY, g_bytes_ref (export->bytes),
                          (GDestroyNotify) g_bytes_unref);
  podium_choose_destination (widget, _ ("Export the Solution"), name, on_destination_chosen);
}

void
podium_export_solution (gpointer widget, PodiumInstance *instance, PodiumSolution *solution)
{
  Export *export = g_new0 (Export, 1);

  export->instance = g_object_ref (instance);
  export->solution = podium_solution_ref (solution);
  podium_job_start (widget, format_solution, export, export_free, on_formatted);
}
