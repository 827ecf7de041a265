#pragma once

#include "base/podium-parameter.h"
#include "learn/podium-matrix.h"
#include "selection/podium-pool.h"

/* Each enumeration follows the order of its choices. */
typedef enum
{
  PODIUM_MECHANISM_MCAR,
  PODIUM_MECHANISM_MAR,
  PODIUM_MECHANISM_MNAR,
} PodiumMechanism;

typedef enum
{
  PODIUM_TREATMENT_OBSERVED,
  PODIUM_TREATMENT_NONE,
  PODIUM_TREATMENT_COMPLETE,
  PODIUM_TREATMENT_MEDIAN,
  PODIUM_TREATMENT_WORST,
} PodiumTreatment;

extern const PodiumChoice podium_mechanisms[];
extern const PodiumChoice podium_treatments[];

/* Which training results to hide. All zeros hide nothing. */
typedef struct
{
  PodiumMechanism mechanism;
  double rate;
  int column; /* the feature that MAR follows */
  guint64 seed;
} PodiumMask;

/* The costs of the pool's rows and solvers, with NAN for what was not run and for exactly
 * round (rate x runs) hidden ones. Under one seed, a higher rate hides the same cells and more.
 * Relative results become logarithms, less the level of their row. */
PodiumMatrix *podium_pool_dup_costs (const PodiumPool *pool, const PodiumMask *mask);

/* Fills the gaps in @costs, or removes lines from it and from @rows. */
void podium_treatment_apply (PodiumTreatment treatment,
                             PodiumMatrix *costs,
                             GArray *rows,
                             double cutoff);
