podium_sources += files(
  'podium-best-fit.c',
  'podium-fit.c',
  'podium-fit-solver.c',
  'podium-item-types.c',
  'podium-room-tree.c',
)

solvers += [
  'solvers/packing/ff',
  'solvers/packing/bf',
  'solvers/packing/wf',
  'solvers/packing/awf',
  'solvers/packing/ffd',
  'solvers/packing/bfd',
]

generators += 'solvers/packing/evolved-generator'
