podium_sources += files(
  'packing/podium-packing-instance.c',
  'podium-generator.c',
  'podium-instance.c',
  'podium-problem.c',
  'podium-solution.c',
  'routing/podium-routing-checker.c',
  'routing/podium-routing-instance.c',
)
