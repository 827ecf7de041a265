#include "report/podium-report.h"

#include "report/podium-decisions.h"
#include "report/podium-report-folder.h"
#include "report/views/podium-subject.h"

struct _PodiumReport
{
  GObject parent_instance;
  PodiumScenario *scenario;
  GPtrArray *evaluations;
  GListStore *views;
};

G_DEFINE_FINAL_TYPE (PodiumReport, podium_report, G_TYPE_OBJECT)

static void
podium_report_finalize (GObject *object)
{
  PodiumReport *self = PODIUM_REPORT (object);

  g_object_unref (self->views);
  g_ptr_array_unref (self->evaluations);
  g_object_unref (self->scenario);
  G_OBJECT_CLASS (podium_report_parent_class)->finalize (object);
}

static void
podium_report_class_init (PodiumReportClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = podium_report_finalize;
}

static void
podium_report_init (PodiumReport *self)
{
}

static GListStore *
create_views (PodiumReport *self)
{
  GListStore *views = g_list_store_new (PODIUM_TYPE_VIEW);

  for (const PodiumViewKind *const *kind = podium_view_kinds; *kind != NULL; kind++)
    {
      g_autoptr (PodiumView) view = podium_view_new (*kind, self->scenario, self->evaluations);

      if (view != NULL)
        g_list_store_append (views, view);
    }
  return views;
}

PodiumReport *
podium_report_new (PodiumScenario *scenario, GPtrArray *evaluations)
{
  PodiumReport *self = g_object_new (PODIUM_TYPE_REPORT, NULL);

  self->scenario = g_object_ref (scenario);
  self->evaluations = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < evaluations->len; i++)
    g_ptr_array_add (self->evaluations, g_object_ref (evaluations->pdata[i]));
  self->views = create_views (self);
  return self;
}

PodiumScenario *
podium_report_get_scenario (PodiumReport *self)
{
  return self->scenario;
}

GListModel *
podium_report_get_views (PodiumReport *self)
{
  return G_LIST_MODEL (self->views);
}

static const PodiumViewKind *
find_leading_kind (PodiumReport *self, PodiumEvaluation *evaluation)
{
  for (const PodiumViewKind *const *kind = podium_view_kinds; *kind != NULL; kind++)
    {
      PodiumSubject subject = { *kind, self->scenario, self->evaluations, evaluation };

      if ((*kind)->leads != NULL && (*kind)->suits (&subject) && (*kind)->leads (&subject))
        return *kind;
    }
  return NULL;
}

guint
podium_report_get_opening_view (PodiumReport *self)
{
  const PodiumViewKind *kind =
      self->evaluations->len > 0 ? find_leading_kind (self, self->evaluations->pdata[0]) : NULL;

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->views)); i++)
    {
      g_autoptr (PodiumView) view = g_list_model_get_item (G_LIST_MODEL (self->views), i);

      if (PODIUM_VIEW_GET_CLASS (view)->kind == kind)
        return i;
    }
  return 0;
}

GStrv
podium_report_dup_findings (PodiumReport *self)
{
  g_autoptr (GStrvBuilder) findings = g_strv_builder_new ();

  for (guint i = 0; i < self->evaluations->len; i++)
    {
      PodiumEvaluation *evaluation = self->evaluations->pdata[i];
      const PodiumViewKind *kind = find_leading_kind (self, evaluation);
      g_autoptr (PodiumView) view = NULL;
      g_autoptr (PodiumExhibit) exhibit = NULL;
      g_autofree char *finding = NULL;

      if (kind == NULL)
        continue;
      view = podium_view_new (kind, self->scenario, self->evaluations);
      g_object_set (view, "analysis", evaluation->analysis, NULL);
      exhibit = podium_view_build (view, NULL, NULL);
      finding = g_strconcat (evaluation->analysis, ": ", exhibit->finding, NULL);
      g_strv_builder_add (findings, finding);
    }
  return g_strv_builder_end (findings);
}

GStrv
podium_report_write_all (PodiumReport *self,
                         GFile *folder,
                         PodiumExportOptions *options,
                         PodiumWork *work,
                         GError **error)
{
  /* The report's own views may be changing on another thread. */
  g_autoptr (GListStore) views = create_views (self);
  g_autoptr (GString) decisions = podium_decisions_to_csv (self->scenario, self->evaluations);

  return podium_write_report_folder (folder, decisions, G_LIST_MODEL (views), options, work, error);
}
