/* Opens the real window on a large study, and reports the longest time that its main loop was
 * away from the events in each phase. Without a display:
 *
 *   GSK_RENDERER=cairo GTK_A11Y=none xvfb-run -a -s '-screen 0 1280x900x24'
 * _build/bench/bench-window
 */

#include "app/podium-application.h"
#include "app/podium-form-row.h"
#include "app/podium-instance-table.h"
#include "app/podium-window.h"
#include "app/results/podium-results-page.h"
#include "app/results/podium-table-view.h"
#include "base/podium-init.h"
#include "base/podium-list.h"
#include "base/podium-text.h"
#include "formats/podium-formats.h"
#include "selection/podium-analysis.h"
#include "solvers/podium-registry.h"

#include <glib/gstdio.h>

/* Long enough for drawing in threads, and for a table to fill. */
#define SETTLE_SECONDS 0.7

static int n_instances = 10000;
static int n_solvers = 20;

static struct
{
  gint64 start;
  gint64 awake_since;
  double awake_since_cpu;
  gint64 longest;
  double longest_cpu;
} phase;

static int
timed_poll (GPollFD *descriptors, guint count, int timeout)
{
  int result;

  phase.longest = MAX (phase.longest, g_get_monotonic_time () - phase.awake_since);
  phase.longest_cpu = MAX (phase.longest_cpu, podium_get_thread_seconds () - phase.awake_since_cpu);
  result = g_poll (descriptors, count, timeout);
  phase.awake_since = g_get_monotonic_time ();
  phase.awake_since_cpu = podium_get_thread_seconds ();
  return result;
}

static void
begin_phase (void)
{
  phase.start = phase.awake_since = g_get_monotonic_time ();
  phase.awake_since_cpu = podium_get_thread_seconds ();
  phase.longest = 0;
  phase.longest_cpu = 0;
}

static void
end_phase (const char *name)
{
  g_print ("| %s | %.2f | %.0f | %.0f |\n", name,
           (double) (g_get_monotonic_time () - phase.start) / G_USEC_PER_SEC,
           (double) phase.longest / 1000, phase.longest_cpu * 1000);
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
settle (void)
{
  gboolean over = FALSE;

  g_timeout_add_once ((guint) (SETTLE_SECONDS * 1000), raise_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);
}

static void
check (const GError *error)
{
  if (error != NULL)
    g_error ("%s", error->message);
}

static void
wait_for_plan (PodiumWindow *window)
{
  PodiumSession *session;

  while ((session = podium_window_get_session (window)) == NULL
         || !podium_session_is_planned (session) || podium_session_is_running (session))
    {
      check (session != NULL ? podium_session_get_plan_error (session) : NULL);
      g_main_context_iteration (NULL, TRUE);
    }
}

static void
wait_for_report (PodiumWindow *window)
{
  wait_for_plan (window);
  while (podium_session_get_report (podium_window_get_session (window)) == NULL)
    {
      check (podium_session_get_report_error (podium_window_get_session (window)));
      g_main_context_iteration (NULL, TRUE);
    }
}

static void
collect (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      collect (child, type, found);
}

/* The widgets of a type that are on show below @widget. */
static GPtrArray *
find_all (gpointer widget, GType type)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  collect (widget, type, found);
  return found;
}

static gpointer
find (gpointer widget, GType type)
{
  g_autoptr (GPtrArray) found = find_all (widget, type);

  if (found->len == 0)
    g_error ("No %s is on show", g_type_name (type));
  return found->pdata[0];
}

static void
act (PodiumWindow *window, const char *action, GVariant *argument)
{
  gtk_widget_activate_action_variant (find (window, ADW_TYPE_HEADER_BAR), action, argument);
}

static void
open_file (PodiumWindow *window, GFile *file)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, file);
  podium_window_open (window, G_LIST_MODEL (files));
}

static void
write_instances (GFile *folder)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumGenerator) generator =
      podium_registry_create (podium_generator_registry, "routing", &error);

  check (error);
  g_object_set (generator, "problem", "tsp", NULL);
  podium_component_set (generator, "sizes", "12 16 20 24 28", &error);
  check (error);
  podium_file_ensure_folder (folder, &error);
  for (int i = 0; error == NULL && i < n_instances; i++)
    {
      g_autofree char *name = g_strdup_printf ("tour-%d.tsp", i);
      g_autoptr (PodiumInstance) instance = podium_generator_generate (generator, name, i, i);
      g_autoptr (GBytes) bytes = podium_formats_write_instance (instance, NULL);
      g_autoptr (GFile) file = g_file_get_child (folder, name);

      g_file_set_contents_full (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                                (gssize) g_bytes_get_size (bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                &error);
    }
  check (error);
}

/* Quick solvers and a quick selector, since it is the window that is measured. */
static void
design_experiment (PodiumExperiment *experiment)
{
  PodiumAnalysis *analysis = podium_list_peek (experiment->analyses, 0);
  g_autoptr (GObject) selector = podium_registry_create (podium_selector_registry, "tree", NULL);

  g_list_store_splice (podium_analysis_get_selectors (analysis), 0, 1, (gpointer *) &selector, 1);
  for (int i = 0; i < n_solvers; i++)
    {
      g_autoptr (GObject) solver = podium_registry_create (podium_solver_registry, "ls", NULL);
      g_autofree char *name = g_strdup_printf ("local-search-from-%d-choices", i + 1);

      g_object_set (solver, "name", name, "choices", i + 1, NULL);
      g_list_store_append (experiment->solvers, solver);
    }
}

static void
sort_every_column (GtkColumnView *view)
{
  GListModel *columns = gtk_column_view_get_columns (view);

  for (guint i = 0; i < g_list_model_get_n_items (columns); i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, i);

      gtk_column_view_sort_by_column (view, column, GTK_SORT_DESCENDING);
      settle ();
    }
}

static void
search (GtkEditable *entry)
{
  static const char *const queries[] = { "99", "no such instance", "" };

  for (guint i = 0; i < G_N_ELEMENTS (queries); i++)
    {
      gtk_editable_set_text (entry, queries[i]);
      settle ();
    }
}

static void
change_options (GtkWidget *page)
{
  g_autoptr (GPtrArray) rows = find_all (page, PODIUM_TYPE_FORM_ROW);

  for (guint i = 0; i < rows->len; i++)
    {
      GtkWidget *control = adw_action_row_get_activatable_widget (rows->pdata[i]);

      if (control == NULL || !gtk_widget_get_mapped (control))
        continue;
      if (GTK_IS_SWITCH (control))
        gtk_switch_set_active (GTK_SWITCH (control), !gtk_switch_get_active (GTK_SWITCH (control)));
      else if (GTK_IS_DROP_DOWN (control))
        gtk_drop_down_set_selected (GTK_DROP_DOWN (control),
                                    gtk_drop_down_get_selected (GTK_DROP_DOWN (control)) == 0);
      settle ();
    }
}

/* The buttons within a table are its headings. */
static void
sort_tables (GtkWidget *page)
{
  g_autoptr (GPtrArray) tables = find_all (page, PODIUM_TYPE_TABLE_VIEW);

  for (guint i = 0; i < tables->len; i++)
    {
      g_autoptr (GPtrArray) headings = find_all (tables->pdata[i], GTK_TYPE_BUTTON);

      g_signal_emit_by_name (headings->pdata[0], "clicked");
      settle ();
      g_signal_emit_by_name (headings->pdata[headings->len - 1], "clicked");
      settle ();
    }
}

static void
visit_views (GtkWidget *page)
{
  GtkListBox *views = find (page, GTK_TYPE_LIST_BOX);
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (views, i)) != NULL; i++)
    {
      gtk_list_box_select_row (views, row);
      settle ();
      sort_tables (page);
      change_options (page);
    }
}

static void
measure (PodiumWindow *window, GFile *instances)
{
  g_autoptr (GFile) study = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.new-study", NULL);
  wait_for_plan (window);
  settle ();

  begin_phase ();
  open_file (window, instances);
  settle ();
  wait_for_plan (window);
  settle ();
  end_phase ("Import the files");

  begin_phase ();
  sort_every_column (find (window, GTK_TYPE_COLUMN_VIEW));
  end_phase ("Sort by each column");

  begin_phase ();
  search (find (window, GTK_TYPE_SEARCH_ENTRY));
  end_phase ("Search");

  design_experiment (podium_session_get_experiment (podium_window_get_session (window)));
  wait_for_plan (window);
  begin_phase ();
  act (window, "study.run", NULL);
  wait_for_plan (window);
  end_phase ("Run");

  begin_phase ();
  wait_for_report (window);
  settle ();
  end_phase ("Analyse and show the results");

  begin_phase ();
  visit_views (find (window, PODIUM_TYPE_RESULTS_PAGE));
  end_phase ("Sort the results, and change every option of every view");

  study = g_object_ref (
      podium_study_get_file (podium_session_get_study (podium_window_get_session (window))));
  act (window, "win.start", NULL);
  settle ();
  begin_phase ();
  open_file (window, study);
  wait_for_plan (window);
  end_phase ("Open the study");
  wait_for_report (window);
  end_phase ("Open the study and its results");
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

int
main (int argc, char **argv)
{
  const GOptionEntry entries[] = {
    { "instances", 0, 0, G_OPTION_ARG_INT, &n_instances, "How many instances", "N" },
    { "solvers", 0, 0, G_OPTION_ARG_INT, &n_solvers, "How many solvers", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (PodiumApplication) application = NULL;
  g_autoptr (GFile) instances = NULL;
  g_autofree char *home = NULL;
  PodiumWindow *window;

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_parse (context, &argc, &argv, &error);
  check (error);
  home = g_dir_make_tmp ("podium-XXXXXX", &error);
  check (error);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv ("GSETTINGS_SCHEMA_DIR", SCHEMA_FOLDER, TRUE);
  podium_init ();
  instances = g_file_new_build_filename (home, "instances", NULL);
  write_instances (instances);

  application = podium_application_new ();
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_application_register (G_APPLICATION (application), NULL, &error);
  check (error);
  window = podium_window_new (GTK_APPLICATION (application));
  gtk_window_present (GTK_WINDOW (window));
  g_main_context_set_poll_func (NULL, timed_poll);

  g_print ("%d instances x %d solvers\n\n", n_instances, n_solvers);
  g_print ("| Phase | Seconds | Longest stall (ms) | Longest stall in processor time (ms) |\n"
           "|---|---:|---:|---:|\n");
  measure (window, instances);
  gtk_window_close (GTK_WINDOW (window));
  settle ();
  remove_tree (home);
  return 0;
}
