podium_sources += files(
  'podium-probe.c',
  'podium-registry.c',
  'podium-solver.c',
)

subdir('routing')
subdir('packing')
subdir('external')
