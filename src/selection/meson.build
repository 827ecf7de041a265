podium_sources += files(
  'podium-scenario.c',
  'podium-variant.c',
)
