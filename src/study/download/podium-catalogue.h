#pragma once

#include "study/podium-experiment.h"

/* A public set of instances. */
typedef struct
{
  const char *id;
  const char *folder;  /* below the benchmarks folder */
  const char *title;   /* marked with N_() */
  const char *summary; /* what it holds and who made it; marked with N_() */
} PodiumBenchmarkSet;

/* Ends with a NULL id. */
extern const PodiumBenchmarkSet podium_benchmark_sets[];

typedef struct
{
  char *name;    /* below the benchmarks folder */
  char *address; /* below the server: owner, repository, commit and path */
  char *sha256;
} PodiumBenchmarkFile;

/* An empty list of PodiumBenchmarkFile, and a way to add to it. */
GPtrArray *podium_benchmark_files_new (void);
void podium_benchmark_files_add (GPtrArray *files,
                                 const char *name,
                                 const char *address,
                                 const char *sha256);
void podium_benchmark_files_add_set (GPtrArray *files, const PodiumBenchmarkSet *set);

/* The repositories that its files come from, each with its licence. */
char *podium_benchmark_set_dup_credit (const PodiumBenchmarkSet *set);
gboolean podium_benchmark_set_is_used (const PodiumBenchmarkSet *set, PodiumExperiment *experiment);

/* The best known cost of the instance in the file with this SHA-256, under this rounding
 * convention, or NAN. */
double podium_find_best_known (const char *sha256, const char *convention);
