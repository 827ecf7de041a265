#pragma once

#include "base/podium-component.h"

/* For podium_registry_list() and podium_registry_create(). Generators are listed here because
 * one of them evolves its instances against solvers. */
extern const PodiumTypeFunc podium_solver_registry[];
extern const PodiumTypeFunc podium_generator_registry[];
