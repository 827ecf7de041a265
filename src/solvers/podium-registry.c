#include "solvers/podium-registry.h"

#include "src/podium-components.h"

PODIUM_DEFINE_REGISTRY (podium_solver_registry, PODIUM_SOLVERS);
PODIUM_DEFINE_REGISTRY (podium_generator_registry, PODIUM_GENERATORS);
