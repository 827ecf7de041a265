#include "app/podium-dialogs.h"
#include "app/podium-experiment-page.h"
#include "app/podium-outcome-page.h"
#include "app/podium-problems-page.h"
#include "app/podium-solvers-page.h"
#include "app/podium-study-view-private.h"
#include "app/podium-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PodiumStudyView, podium_study_view, ADW_TYPE_BIN)

static const struct
{
  const char *title;
  const char *icon;
} page_rows[PODIUM_N_STUDY_PAGES] = {
  { N_ ("Problems"), "folder-open-symbolic" },
  { N_ ("Solvers"), "system-run-symbolic" },
  { N_ ("Experiment"), "applications-science-symbolic" },
  { N_ ("Results"), "podium-results-symbolic" },
};

/* Imported results have neither instances nor solvers to edit. */
static int
get_top_page (PodiumStudyView *self)
{
  return podium_session_is_imported (self->session) ? PODIUM_STUDY_PAGE_EXPERIMENT
                                                    : PODIUM_STUDY_PAGE_PROBLEMS;
}

static GtkWidget *
create_page (PodiumStudyView *self, PodiumStudyPage page)
{
  if (page == PODIUM_STUDY_PAGE_PROBLEMS)
    return podium_problems_page_new (self->session, self->undo);
  if (page == PODIUM_STUDY_PAGE_SOLVERS)
    return podium_solvers_page_new (self->session, self->undo);
  if (page == PODIUM_STUDY_PAGE_EXPERIMENT)
    return podium_experiment_page_new (self->session, self->undo);
  return podium_outcome_page_new (self->session, GTK_TOGGLE_BUTTON (self->runs_button));
}

static void
show_progress (PodiumStudyView *self)
{
  g_autofree char *status = podium_session_dup_status (self->session);
  PodiumJob *job = podium_session_get_job (self->session);

  adw_window_title_set_subtitle (self->title, status);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), job != NULL);
  if (job != NULL)
    gtk_progress_bar_set_fraction (self->progress, MAX (0, podium_job_get_fraction (job)));
}

static void
show_warnings (PodiumStudyView *self)
{
  const GError *error = podium_session_get_plan_error (self->session);
  PodiumPlan *plan = podium_session_get_plan (self->session);
  const char *const *warnings = plan != NULL ? podium_plan_get_warnings (plan) : NULL;
  g_autofree char *all = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    podium_banner_show (self->banner,
                        _ ("Reading the instances was stopped. Run takes it up again."), NULL);
  else if (error != NULL)
    podium_banner_show (self->banner, error->message, error->message);
  else if (warnings == NULL || warnings[0] == NULL)
    podium_banner_show (self->banner, NULL, NULL);
  else
    {
      all = g_strjoinv ("\n\n", (GStrv) warnings);
      podium_banner_show (self->banner, warnings[0], all);
    }
}

static void
update (PodiumStudyView *self)
{
  GtkWidget *results = self->made[PODIUM_STUDY_PAGE_RESULTS];

  gtk_widget_set_visible (
      self->runs_button,
      results != NULL && gtk_stack_get_visible_child (self->pages) == results
          && podium_session_is_planned (self->session) && !podium_session_is_running (self->session)
          && podium_plan_get_counts (podium_session_get_plan (self->session)).n_reused > 0
          && !podium_session_is_imported (self->session));
  _podium_study_view_update_actions (self);
  show_progress (self);
  show_warnings (self);
}

static void
page_selected (PodiumStudyView *self, GtkListBoxRow *row)
{
  PodiumStudyPage page;

  if (row == NULL)
    return;
  page = get_top_page (self) + gtk_list_box_row_get_index (row);
  if (self->made[page] == NULL)
    {
      self->made[page] = create_page (self, page);
      gtk_stack_add_child (self->pages, self->made[page]);
    }
  gtk_stack_set_visible_child (self->pages, self->made[page]);
  update (self);
}

gpointer
_podium_study_view_show_page (PodiumStudyView *self, PodiumStudyPage page)
{
  int position = (int) page - get_top_page (self);

  if (position >= 0)
    gtk_list_box_select_row (self->sidebar,
                             gtk_list_box_get_row_at_index (self->sidebar, position));
  return self->made[page];
}

/* A study opens where its user left off: on its results if it has any. */
static void
show_first_page (PodiumStudyView *self)
{
  PodiumPlan *plan = podium_session_get_plan (self->session);
  gboolean has_results = podium_session_is_imported (self->session)
                         || (plan != NULL && podium_plan_get_counts (plan).n_reused > 0);

  if (gtk_list_box_get_selected_row (self->sidebar) == NULL)
    _podium_study_view_show_page (self, has_results ? PODIUM_STUDY_PAGE_RESULTS
                                                    : PODIUM_STUDY_PAGE_PROBLEMS);
}

static void
session_changed (PodiumStudyView *self)
{
  show_first_page (self);
  update (self);
}

static void
saving_failed (PodiumStudyView *self, const GError *error)
{
  podium_show_error (self, _ ("Could Not Save the Study"), error);
}

static void
add_page_rows (PodiumStudyView *self)
{
  for (int page = get_top_page (self); page < PODIUM_N_STUDY_PAGES; page++)
    {
      GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", 6, "margin-end",
                                     6, "margin-top", 12, "margin-bottom", 12, NULL);
      GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

      gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (page_rows[page].icon));
      gtk_box_append (GTK_BOX (box), gtk_label_new (_ (page_rows[page].title)));
      podium_set_accessible_name (row, _ (page_rows[page].title));
      gtk_list_box_append (self->sidebar, row);
    }
}

static void
podium_study_view_finalize (GObject *object)
{
  PodiumStudyView *self = PODIUM_STUDY_VIEW (object);

  g_clear_object (&self->session);
  g_clear_object (&self->undo);
  G_OBJECT_CLASS (podium_study_view_parent_class)->finalize (object);
}

static void
podium_study_view_class_init (PodiumStudyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = podium_study_view_finalize;
  g_type_ensure (PODIUM_TYPE_BANNER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/podium/Podium/podium-study-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, title);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, runs_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, run_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, stop_button);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, progress);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, banner);
  gtk_widget_class_bind_template_child (widget_class, PodiumStudyView, pages);
  _podium_study_view_class_init_actions (widget_class);
}

static void
podium_study_view_init (PodiumStudyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  podium_stack_hide_other_pages (self->pages);
  podium_connect (self->sidebar, "row-selected", page_selected, self);
  self->undo = podium_undo_new (GTK_WIDGET (self));
}

PodiumStudyView *
podium_study_view_new (PodiumSession *session)
{
  PodiumStudyView *self = g_object_new (PODIUM_TYPE_STUDY_VIEW, NULL);

  self->session = g_object_ref (session);
  add_page_rows (self);
  g_object_bind_property (podium_session_get_experiment (session), "name", self->title, "title",
                          G_BINDING_SYNC_CREATE);
  podium_connect (session, "changed", session_changed, self);
  podium_connect (session, "progress", show_progress, self);
  podium_connect (session, "ran", _podium_study_view_announce_run, self);
  podium_connect (session, "unsaved", saving_failed, self);
  update (self);
  return self;
}

PodiumSession *
podium_study_view_get_session (PodiumStudyView *self)
{
  return self->session;
}

void
podium_study_view_add_instances (PodiumStudyView *self, GListModel *files)
{
  podium_problems_page_add_files (_podium_study_view_show_page (self, PODIUM_STUDY_PAGE_PROBLEMS),
                                  files);
}
