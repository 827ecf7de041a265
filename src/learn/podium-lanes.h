#pragma once

#include "base/podium-clones.h"

/* Vectors of a fixed width. Each lane is summed in the same order on every processor, so the clones
 * of a function differ in speed only. */

/* For the helpers of a cloned function, which must become part of each clone. */
#define PODIUM_INLINE static inline __attribute__ ((always_inline))

#define PODIUM_FLOAT_LANES 8
#define PODIUM_DOUBLE_LANES 4

/* These may point anywhere into an array of their element. */
typedef float PodiumFloats __attribute__ ((vector_size (32), aligned (4), may_alias));
typedef gint32 PodiumInts __attribute__ ((vector_size (32), aligned (4), may_alias));
typedef double PodiumDoubles __attribute__ ((vector_size (32), aligned (8), may_alias));
typedef gint64 PodiumLongs __attribute__ ((vector_size (32), aligned (8), may_alias));
