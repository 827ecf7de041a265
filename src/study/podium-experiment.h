#pragma once

#include "base/podium-component.h"
#include "problems/podium-generator.h"

/* Where some instances of a set come from: files, or a generator.
 *
 * Parameters: path (a file, folder or archive) and only (the files to take from that folder); count
 * and seed (for a generator); exclude (instances or files to leave out). A relative path is looked
 * for beside the experiment file and then in the data folder. */
#define PODIUM_TYPE_SOURCE (podium_source_get_type ())
G_DECLARE_FINAL_TYPE (PodiumSource, podium_source, PODIUM, SOURCE, PodiumComponent)

struct _PodiumSource
{
  PodiumComponent parent_instance;
  char *path;
  GStrv only;
  int count;
  int seed;
  GStrv exclude;
  PodiumGenerator *generator; /* NULL for files */
};

PodiumSource *podium_source_new_for_path (const char *path);
/* Its instances are called NAME-001 and so on, after the source's name or else the generator. */
PodiumSource *podium_source_new_for_generator (PodiumGenerator *generator, int count, int seed);
/* Makes one of those instances, as a study would. */
PodiumInstance *podium_source_generate (PodiumSource *self, int index);
/* Text that differs between two sources when they may give different files. */
char *podium_source_dup_origin (PodiumSource *self);

/* A named set of instances. Parameter: rounding, to override what the files declare. */
#define PODIUM_TYPE_SET (podium_set_get_type ())
G_DECLARE_FINAL_TYPE (PodiumSet, podium_set, PODIUM, SET, PodiumComponent)

struct _PodiumSet
{
  PodiumComponent parent_instance;
  char *rounding;
  GListStore *sources;
};

PodiumSet *podium_set_new (const char *name);

/* What to run and what to ask of the results; its name is the study's title. Read its fields,
 * change parameters through their properties, and edit its lists in place: "changed" is emitted
 * after any edit, however deep. Give a thread a copy. */
#define PODIUM_TYPE_EXPERIMENT (podium_experiment_get_type ())
G_DECLARE_FINAL_TYPE (PodiumExperiment, podium_experiment, PODIUM, EXPERIMENT, PodiumComponent)

struct _PodiumExperiment
{
  PodiumComponent parent_instance;
  int seed;
  int repetitions;
  GStrv seconds;    /* time budgets */
  GStrv iterations; /* iteration budgets; with neither, each solver does its default work */
  double share;     /* of the instance x solver cells to run */
  gboolean free_fleet;
  char *measure;

  GListStore *sets;     /* PodiumSet */
  GListStore *solvers;  /* PodiumSolver */
  GListStore *analyses; /* PodiumAnalysis */
};

PodiumExperiment *podium_experiment_new (const char *name);
/* With one default analysis. */
PodiumExperiment *podium_experiment_new_default (const char *name);
PodiumExperiment *podium_experiment_copy (PodiumExperiment *self);
/* A copy of a part of an experiment, with all below it. */
gpointer podium_experiment_copy_part (gpointer part);

/* @file_name appears in errors. */
PodiumExperiment *
podium_experiment_new_from_xml (GBytes *xml, const char *file_name, GError **error);
/* Paths that exist beside @file become absolute. */
PodiumExperiment *podium_experiment_new_from_file (GFile *file, GError **error);
/* Whether @file starts like an experiment, as opposed to an instance in XML. */
gboolean podium_experiment_is_experiment (GFile *file);
GBytes *podium_experiment_to_xml (PodiumExperiment *self);

typedef struct
{
  const char *id;
  const char *title;   /* marked with N_() */
  const char *summary; /* marked with N_() */
  gboolean needs_data; /* it reads the public benchmark sets */
} PodiumTemplate;

/* Ends with a NULL id. */
extern const PodiumTemplate podium_templates[];

PodiumExperiment *podium_experiment_new_from_template (const char *id, GError **error);
