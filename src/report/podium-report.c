#include "report/podium-report.h"

#include "base/podium-text.h"
#include "report/podium-csv.h"

struct _PodiumReport
{
  GObject parent_instance;
  PodiumScenario *scenario;
  GPtrArray *evaluations;
};

G_DEFINE_FINAL_TYPE (PodiumReport, podium_report, G_TYPE_OBJECT)

static void
podium_report_finalize (GObject *object)
{
  PodiumReport *self = PODIUM_REPORT (object);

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

PodiumReport *
podium_report_new (PodiumScenario *scenario, GPtrArray *evaluations)
{
  PodiumReport *self = g_object_new (PODIUM_TYPE_REPORT, NULL);

  self->scenario = g_object_ref (scenario);
  self->evaluations = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < evaluations->len; i++)
    g_ptr_array_add (self->evaluations, g_object_ref (evaluations->pdata[i]));
  return self;
}

PodiumScenario *
podium_report_get_scenario (PodiumReport *self)
{
  return self->scenario;
}

GStrv
podium_report_dup_findings (PodiumReport *self)
{
  return g_new0 (char *, 1);
}

GStrv
podium_report_write_all (PodiumReport *self,
                         GFile *folder,
                         PodiumExportOptions *options,
                         PodiumWork *work,
                         GError **error)
{
  g_autoptr (GString) csv = podium_csv_list_decisions (self->scenario, self->evaluations);
  g_autoptr (GFile) file = g_file_get_child (folder, "results.csv");

  if (!podium_file_ensure_folder (folder, error)
      || !podium_file_write (file, csv->str, csv->len, error))
    return NULL;
  return g_strdupv ((char *[]){ (char *) g_file_peek_path (file), NULL });
}
