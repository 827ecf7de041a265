#include "app/ops/podium-ops.h"
#include "app/podium-describe.h"
#include "app/podium-dialogs.h"
#include "app/podium-editor.h"
#include "app/podium-generator-dialog.h"
#include "app/podium-problems-page-private.h"
#include "app/podium-widgets.h"
#include "base/podium-list.h"
#include "selection/podium-analysis.h"
#include "solvers/podium-registry.h"

#include <glib/gi18n.h>

#define DEFAULT_COUNT 30

static PodiumSet *
dup_set (PodiumProblemsPage *self, int position)
{
  return g_list_model_get_item (G_LIST_MODEL (self->experiment->sets), position);
}

/* A negative position leaves the choice to add_sources(). */
static PodiumProblemsPage *
aim (GtkWidget *widget, GVariant *position)
{
  PodiumProblemsPage *self = PODIUM_PROBLEMS_PAGE (widget);

  g_clear_object (&self->target);
  self->target = dup_set (self, g_variant_get_int32 (position));
  return self;
}

static void
add_sources (PodiumProblemsPage *self, gpointer *sources, guint count)
{
  GListStore *sets = self->experiment->sets;

  if (self->target == NULL || !g_list_store_find (sets, self->target, NULL))
    {
      g_clear_object (&self->target);
      self->target = dup_set (self, podium_list_count (sets) - 1);
    }
  if (self->target == NULL)
    {
      self->target = podium_set_new ("instances");
      g_list_store_append (sets, self->target);
    }
  g_list_store_splice (self->target->sources, podium_list_count (self->target->sources), 0, sources,
                       count);
}

void
podium_problems_page_add_files (PodiumProblemsPage *self, GListModel *files)
{
  g_autoptr (GPtrArray) sources = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      const char *path = g_file_peek_path (file);

      if (path == NULL || !g_utf8_validate (path, -1, NULL))
        {
          g_autofree char *name = podium_dup_display_name (file);

          podium_toast (self, _ ("Left out “%s”, which has no local path in UTF-8"), name);
        }
      else
        g_ptr_array_add (sources, podium_source_new_for_path (path));
    }
  if (sources->len > 0)
    add_sources (self, sources->pdata, sources->len);
}

static void
files_chosen (gpointer self, GListModel *files)
{
  podium_problems_page_add_files (self, files);
}

static void
add_files (GtkWidget *widget, const char *action, GVariant *set)
{
  podium_choose_files (aim (widget, set), _ ("Add Instance Files or Archives"), files_chosen);
}

static void
folder_chosen (gpointer self, GFile *folder)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);

  g_list_store_append (files, folder);
  podium_problems_page_add_files (self, G_LIST_MODEL (files));
}

static void
add_folder (GtkWidget *widget, const char *action, GVariant *set)
{
  podium_choose_folder (aim (widget, set), _ ("Add a Folder of Instances"), folder_chosen);
}

static void
benchmark_ready (gpointer widget)
{
  PodiumProblemsPage *self = widget;

  add_sources (self, (gpointer *) &self->benchmark, 1);
}

/* Its path stays relative to the download folder, so the experiment runs on other machines too. */
static void
add_benchmark (GtkWidget *widget, const char *action, GVariant *target)
{
  g_autoptr (GVariant) position = g_variant_get_child_value (target, 0);
  PodiumProblemsPage *self = aim (widget, position);
  g_autoptr (PodiumExperiment) needs = podium_experiment_new ("");
  g_autoptr (PodiumSet) set = podium_set_new ("");
  const char *folder;

  g_variant_get_child (target, 1, "&s", &folder);
  g_clear_object (&self->benchmark);
  self->benchmark = podium_source_new_for_path (folder);
  g_list_store_append (set->sources, self->benchmark);
  g_list_store_append (needs->sets, set);
  podium_download_benchmarks (self, needs, benchmark_ready);
}

static void
generator_accepted (PodiumProblemsPage *self, PodiumSource *source)
{
  guint position;

  if (self->edited != NULL && g_list_store_find (self->target->sources, self->edited, &position))
    g_list_store_splice (self->target->sources, position, 1, (gpointer *) &source, 1);
  else
    add_sources (self, (gpointer *) &source, 1);
}

static void
open_generator (PodiumProblemsPage *self, PodiumSource *source, gboolean is_new)
{
  PodiumGeneratorDialog *dialog = podium_generator_dialog_new (self, source, is_new);

  g_clear_object (&self->edited);
  if (!is_new)
    self->edited = g_object_ref (source);
  podium_connect (dialog, "accepted", generator_accepted, self);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* With a seed in use, a test set would repeat the training set. */
static int
find_unused_seed (PodiumProblemsPage *self)
{
  int highest = 0;

  for (int i = 0; i < podium_list_count (self->experiment->sets); i++)
    {
      g_autoptr (PodiumSet) set = dup_set (self, i);

      for (int j = 0; j < podium_list_count (set->sources); j++)
        {
          PodiumSource *source = podium_list_peek (set->sources, j);

          if (source->generator != NULL && source->seed < G_MAXINT)
            highest = MAX (highest, source->seed);
        }
    }
  return highest + 1;
}

static void
generate (GtkWidget *widget, const char *action, GVariant *set)
{
  PodiumProblemsPage *self = aim (widget, set);
  g_autoptr (PodiumGenerator) generator = g_object_new (podium_generator_registry[0](), NULL);
  int seed = find_unused_seed (self);
  g_autoptr (PodiumSource) source =
      podium_source_new_for_generator (generator, DEFAULT_COUNT, seed);
  g_autofree char *name = g_strdup_printf ("series%d", seed);

  g_object_set (source, "name", name, NULL);
  open_generator (self, source, TRUE);
}

static void
rename_in_analysis (PodiumAnalysis *analysis, const char *before, const char *after)
{
  g_auto (GStrv) train = NULL;
  g_autofree char *test = NULL;

  g_object_get (analysis, "train", &train, "test", &test, NULL);
  for (int i = 0; train[i] != NULL; i++)
    if (g_str_equal (train[i], before))
      {
        g_free (train[i]);
        train[i] = g_strdup (after);
      }
  g_object_set (analysis, "train", train, "test", g_str_equal (test, before) ? after : test, NULL);
}

static void
set_accepted (PodiumProblemsPage *self, PodiumSet *draft, PodiumSet *original)
{
  GListModel *analyses = G_LIST_MODEL (self->experiment->analyses);

  g_set_object (&self->target, draft);
  if (original == NULL)
    return;
  for (int i = 0; i < podium_list_count (original->sources); i++)
    {
      PodiumSource *source = podium_list_peek (original->sources, i);

      g_list_store_append (draft->sources, source);
    }
  for (guint i = 0; i < g_list_model_get_n_items (analyses); i++)
    {
      g_autoptr (PodiumAnalysis) analysis = g_list_model_get_item (analyses, i);

      rename_in_analysis (analysis, podium_component_get_label (original),
                          podium_component_get_label (draft));
    }
}

static void
open_set_editor (PodiumProblemsPage *self, PodiumSet *draft, PodiumSet *original)
{
  PodiumEditor *editor =
      podium_editor_new (self, _ ("Set of Instances"), self->experiment->sets, draft, original);

  podium_form_add_rest (podium_editor_get_form (editor), draft);
  podium_connect (editor, "accepted", set_accepted, self);
  gtk_window_present (GTK_WINDOW (editor));
}

static void
new_set (GtkWidget *widget, const char *action, GVariant *parameter)
{
  PodiumProblemsPage *self = PODIUM_PROBLEMS_PAGE (widget);
  g_autoptr (PodiumSet) draft = podium_set_new ("test");

  podium_make_name_unique (draft, self->experiment->sets);
  open_set_editor (self, draft, NULL);
}

static void
edit_set (GtkWidget *widget, const char *action, GVariant *set)
{
  PodiumProblemsPage *self = aim (widget, set);
  g_autoptr (PodiumSet) draft = podium_component_copy (self->target);

  open_set_editor (self, draft, self->target);
}

static void
remove_set (GtkWidget *widget, const char *action, GVariant *set)
{
  PodiumProblemsPage *self = aim (widget, set);

  podium_undo_remove (self->undo, self->experiment->sets, self->target,
                      podium_component_get_label (self->target));
}

static PodiumSource *
dup_source (PodiumProblemsPage *self, GVariant *positions)
{
  g_autoptr (GVariant) set = g_variant_get_child_value (positions, 0);
  int position;

  aim (GTK_WIDGET (self), set);
  g_variant_get_child (positions, 1, "i", &position);
  return g_list_model_get_item (G_LIST_MODEL (self->target->sources), position);
}

static void
edit_source (GtkWidget *widget, const char *action, GVariant *positions)
{
  g_autoptr (PodiumSource) source = dup_source (PODIUM_PROBLEMS_PAGE (widget), positions);

  open_generator (PODIUM_PROBLEMS_PAGE (widget), source, FALSE);
}

static void
restore_source (GtkWidget *widget, const char *action, GVariant *positions)
{
  g_autoptr (PodiumSource) source = dup_source (PODIUM_PROBLEMS_PAGE (widget), positions);

  g_object_set (source, "exclude", NULL, NULL);
}

static void
remove_source (GtkWidget *widget, const char *action, GVariant *positions)
{
  PodiumProblemsPage *self = PODIUM_PROBLEMS_PAGE (widget);
  g_autoptr (PodiumSource) source = dup_source (self, positions);
  g_autofree char *title = podium_describe_source (source);

  podium_undo_remove (self->undo, self->target->sources, source, title);
}

void
_podium_problems_page_class_init_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "problems.add-files", "i", add_files);
  gtk_widget_class_install_action (widget_class, "problems.add-folder", "i", add_folder);
  gtk_widget_class_install_action (widget_class, "problems.add-benchmark", "(is)", add_benchmark);
  gtk_widget_class_install_action (widget_class, "problems.generate", "i", generate);
  gtk_widget_class_install_action (widget_class, "problems.new-set", NULL, new_set);
  gtk_widget_class_install_action (widget_class, "problems.edit-set", "i", edit_set);
  gtk_widget_class_install_action (widget_class, "problems.remove-set", "i", remove_set);
  gtk_widget_class_install_action (widget_class, "problems.edit-source", "(ii)", edit_source);
  gtk_widget_class_install_action (widget_class, "problems.restore-source", "(ii)", restore_source);
  gtk_widget_class_install_action (widget_class, "problems.remove-source", "(ii)", remove_source);
}
