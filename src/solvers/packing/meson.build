podium_sources += files(
  'podium-best-fit.c',
  'podium-bin-bound.c',
  'podium-fit.c',
  'podium-fit-solver.c',
  'podium-item-types.c',
  'podium-least-slack.c',
  'podium-pattern-bound.c',
  'podium-repacking.c',
  'podium-room-tree.c',
)

solvers += [
  'solvers/packing/ff',
  'solvers/packing/bf',
  'solvers/packing/wf',
  'solvers/packing/awf',
  'solvers/packing/ffd',
  'solvers/packing/bfd',
  'solvers/packing/bin-search',
]

generators += 'solvers/packing/evolved-generator'
