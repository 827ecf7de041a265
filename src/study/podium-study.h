#pragma once

#include "report/podium-report.h"
#include "solvers/podium-solver.h"
#include "study/podium-plan.h"

/* One SQLite file: an experiment, its instances and every run. Each call blocks and may be made
 * from any thread, also during a run; the window makes them in GTask threads. */
#define PODIUM_TYPE_STUDY (podium_study_get_type ())
G_DECLARE_FINAL_TYPE (PodiumStudy, podium_study, PODIUM, STUDY, GObject)

typedef enum
{
  PODIUM_STUDY_READ,   /* works beside a writer */
  PODIUM_STUDY_WRITE,  /* PODIUM_ERROR_BUSY if there is another writer */
  PODIUM_STUDY_CREATE, /* the same, and makes the file if there is none */
} PodiumStudyMode;

PodiumStudy *podium_study_open (GFile *file, PodiumStudyMode mode, GError **error);
GFile *podium_study_get_file (PodiumStudy *self);
/* Whether @file starts like a study, as opposed to an instance or an experiment. */
gboolean podium_study_is_study (GFile *file);

/* Where the window keeps studies, and where benchmark sets are downloaded to. */
GFile *podium_dup_studies_folder (void);
GFile *podium_dup_benchmarks_folder (void);

PodiumExperiment *podium_study_load_experiment (PodiumStudy *self, GError **error);
gboolean
podium_study_save_experiment (PodiumStudy *self, PodiumExperiment *experiment, GError **error);

/* Makes this a study of imported results: its experiment then holds only analyses. */
gboolean podium_study_import_scenario (PodiumStudy *self, PodiumScenario *scenario, GError **error);
gboolean podium_study_is_imported (PodiumStudy *self);

typedef struct
{
  GFile *data_folder;    /* NULL: the benchmarks folder */
  gboolean reread;       /* read files that the study already holds again, if they still exist */
  gboolean retry_failed; /* count failed runs as new */
} PodiumPlanOptions;

/* Brings in the instances of new sources and finds the stored runs. It runs no solver, and it does
 * not save @experiment. @options may be NULL. */
PodiumPlan *podium_study_plan (PodiumStudy *self,
                               PodiumExperiment *experiment,
                               const PodiumPlanOptions *options,
                               PodiumWork *work,
                               GError **error);

/* The same for the experiment that the study holds. */
PodiumPlan *podium_study_plan_stored (PodiumStudy *self, PodiumWork *work, GError **error);

/* Does the plan's new runs. When stopped it fails with G_IO_ERROR_CANCELLED and keeps those that
 * finished; plan again to resume. */
gboolean podium_study_run (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error);

/* The stored results as a table. */
PodiumScenario *
podium_study_build_scenario (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error);
/* Runs the plan's analyses on that table, or takes them from the cache. */
PodiumReport *
podium_study_build_report (PodiumStudy *self, PodiumPlan *plan, PodiumWork *work, GError **error);

PodiumInstance *podium_study_load_instance (PodiumStudy *self, PodiumEntry *entry, GError **error);
/* The best run of a cell with its solution, a failed one if none succeeded, or else "not run". */
PodiumOutcome *podium_study_load_outcome (
    PodiumStudy *self, PodiumPlan *plan, int row, int solver, GError **error);

/* Writes a copy of the study. */
gboolean podium_study_export (PodiumStudy *self, GFile *file, GError **error);
/* Writes experiment.xml into @folder, and beside it the instance files that it names. */
gboolean
podium_study_export_experiment (PodiumStudy *self, PodiumPlan *plan, GFile *folder, GError **error);
/* Adds the runs of @other that this study lacks, and counts them. */
gboolean podium_study_merge (PodiumStudy *self, GFile *other, gint64 *n_added, GError **error);
