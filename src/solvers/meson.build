podium_sources += files(
  'podium-registry.c',
  'podium-solver.c',
)

subdir('routing')
subdir('packing')
subdir('external')
