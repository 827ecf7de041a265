#pragma once

#include "base/podium-budget.h"
#include "solvers/packing/podium-item-types.h"

/* The bound of Gilmore and Gomory's linear programme, which is nearly always the optimum, but is
 * far dearer than podium_bin_bound_find(). It returns at least @known, and stops at @wanted, when
 * @budget runs out of time, or after a fixed amount of work.
 *
 * If it solves the programme, @shares gets, for each type, the part of a bin that an item really
 * takes up; otherwise NULL. */
int podium_pattern_bound_find (const PodiumItemTypes *types,
                               gint64 capacity,
                               int known,
                               int wanted,
                               const PodiumBudget *budget,
                               double **shares);
