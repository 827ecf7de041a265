podium_sources += files(
  'podium-matrix.c',
  'podium-nearest.c',
)
