#pragma once

#include "problems/podium-problem.h"
#include "problems/podium-solution.h"

#include <gio/gio.h>

/* What the checker found. */
typedef struct
{
  double cost;           /* distance, or bins */
  double usage;          /* packing: the mean of (load / capacity)^2; otherwise NAN */
  double fill;           /* packing: the mean of load / capacity; otherwise NAN */
  GPtrArray *violations; /* translated sentences; none when feasible */
} PodiumVerdict;

void podium_verdict_free (PodiumVerdict *verdict);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PodiumVerdict, podium_verdict_free)

/* One instance of a problem. It never changes, so threads share it freely. */
#define PODIUM_TYPE_INSTANCE (podium_instance_get_type ())
G_DECLARE_DERIVABLE_TYPE (PodiumInstance, podium_instance, PODIUM, INSTANCE, GObject)

struct _PodiumInstanceClass
{
  GObjectClass parent_class;
  void (*check) (PodiumInstance *self, const PodiumSolution *solution, PodiumVerdict *verdict);
  void (*hash) (PodiumInstance *self, GChecksum *checksum);
};

const char *podium_instance_get_name (PodiumInstance *self);
const PodiumProblem *podium_instance_get_problem (PodiumInstance *self);
/* Nodes with the depot, or items. */
int podium_instance_get_size (PodiumInstance *self);
/* What stands beside each cost: nint, exact, trunc1, ceil, floor, att, geo, explicit or none. */
const char *podium_instance_get_convention (PodiumInstance *self);
/* A SHA-256 of all that decides a result, so not of the name or of the file's layout. */
char *podium_instance_dup_fingerprint (PodiumInstance *self);

/* Judges any solution, however wrong, from scratch. Equal usages compare equal. */
PodiumVerdict *podium_instance_check (PodiumInstance *self, const PodiumSolution *solution);
