podium_sources += files(
  '../../problems/routing/podium-neighbours.c',
  'classic/podium-construction.c',
  'classic/podium-reinsertion.c',
  'classic/podium-swaps.c',
  'model/podium-route-model.c',
  'model/podium-routes.c',
  'model/podium-routing-solver.c',
)

solvers += [
  'solvers/routing/classic/gh',
  'solvers/routing/classic/grh',
  'solvers/routing/classic/ls',
  'solvers/routing/classic/grasp',
  'solvers/routing/classic/sa',
  'solvers/routing/classic/lns',
]
