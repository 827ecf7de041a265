/* Draws and judges a solution that comes from a file. */

#include "app/instance/podium-instance-page-private.h"
#include "app/podium-dialogs.h"
#include "app/podium-widgets.h"
#include "formats/podium-formats.h"
#include "report/podium-words.h"

#include <glib/gi18n.h>

typedef struct
{
  PodiumInstance *instance;
  GFile *file;
  char *name;
  PodiumSolution *solution;
  PodiumVerdict *verdict;
} Check;

static void
check_free (gpointer data)
{
  Check *check = data;

  g_object_unref (check->instance);
  g_object_unref (check->file);
  g_free (check->name);
  g_clear_pointer (&check->solution, podium_solution_unref);
  g_clear_pointer (&check->verdict, podium_verdict_free);
  g_free (check);
}

static gboolean
run_check (gpointer data, PodiumWork *work, GError **error)
{
  Check *check = data;
  g_autoptr (GBytes) bytes =
      podium_formats_load (check->file, podium_work_get_cancellable (work), error);

  if (bytes != NULL)
    check->solution = podium_formats_read_solution (check->instance, bytes, check->name, error);
  if (check->solution != NULL)
    check->verdict = podium_instance_check (check->instance, check->solution);
  return check->verdict != NULL;
}

static void
show_violations (PodiumInstancePage *self, const char *title, GPtrArray *violations)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < violations->len; i++)
    g_string_append_printf (text, "%s\n", (char *) violations->pdata[i]);
  podium_show_text (self, title, text->str);
}

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  PodiumInstancePage *self = owner;
  const Check *check = data;
  g_autofree char *cost = NULL;
  g_autofree char *status = NULL;
  gboolean feasible;

  if (error != NULL)
    {
      podium_show_error (self, _ ("Could Not Read the Solution"), error);
      return;
    }
  if (check->instance != self->instance)
    return;
  feasible = check->verdict->violations->len == 0;
  cost = podium_dup_solution_summary (self->instance, check->solution, check->verdict->cost);
  status =
      g_strdup_printf (feasible ? _ ("“%s” is feasible") : _ ("“%s” is not feasible"), check->name);
  _podium_instance_page_reset (self);
  _podium_instance_page_show_solution (self, podium_solution_ref (check->solution), cost);
  gtk_label_set_text (self->status, status);
  if (!feasible)
    show_violations (self, status, check->verdict->violations);
}

static void
on_file_chosen (gpointer widget, GFile *file)
{
  PodiumInstancePage *self = widget;
  Check *check = g_new (Check, 1);

  *check =
      (Check){ g_object_ref (self->instance), g_object_ref (file), podium_dup_display_name (file) };
  podium_job_start (self, run_check, check, check_free, on_checked);
}

void
_podium_instance_page_check (GtkWidget *widget, const char *action, GVariant *parameter)
{
  podium_choose_file (widget, _ ("Check a Solution"), on_file_chosen);
}
