podium_sources += files(
  'podium-solution.c',
)
