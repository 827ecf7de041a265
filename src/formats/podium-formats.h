#pragma once

#include "base/podium-parameter.h"
#include "problems/podium-instance.h"

/* Conventions that override what a file declares. NULL stands for none. */
typedef struct
{
  const char *rounding; /* an id of podium_rounding_choices, or NULL */
  gboolean free_fleet;  /* ignore the limit on vehicles */
} PodiumReadOptions;

/* Starts with "file", which means "as the file declares". */
extern const PodiumChoice podium_rounding_choices[];

/* The contents of @file, refused quickly when it is past the size limit. */
GBytes *podium_formats_load (GFile *file, GCancellable *cancellable, GError **error);

/* All the instances in a file of any format, told by its content. @file_name appears in errors;
 * without its folder and ending it names a lone instance. Several keep the names they have. */
GPtrArray *podium_formats_read_instances (GBytes *bytes,
                                          const char *file_name,
                                          const PodiumReadOptions *options,
                                          GError **error);

/* TSPLIB for a TSP, VRPLIB for vehicles, BPPLIB for packing. It reads back as the same instance.
 * @extension, if given, gets the usual ending without its dot. */
GBytes *podium_formats_write_instance (PodiumInstance *instance, const char **extension);

PodiumSolution *podium_formats_read_solution (PodiumInstance *instance,
                                              GBytes *bytes,
                                              const char *file_name,
                                              GError **error);
/* A TSPLIB tour, a VRPLIB solution, or "Bin #k:" lines. */
GBytes *podium_formats_write_solution (PodiumInstance *instance,
                                       const PodiumSolution *solution,
                                       const char **extension);

/* @name is relative to what is walked. One of @bytes and @problem is set. FALSE stops the walk. */
typedef gboolean (*PodiumWalkFunc) (const char *name,
                                    GBytes *bytes,
                                    const GError *problem,
                                    gpointer user_data);

/* Visits a file, or each file below a folder (by name) or in a zip or tar archive, where hidden
 * files and solutions are passed over. Nothing is written to disk. */
gboolean podium_formats_walk (GFile *file,
                              PodiumWalkFunc func,
                              gpointer user_data,
                              GCancellable *cancellable,
                              GError **error);
