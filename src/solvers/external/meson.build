podium_sources += files(
  'podium-answer.c',
  'podium-consent.c',
  'podium-guardian.c',
  'podium-handover.c',
  'podium-process.c',
  'podium-program.c',
)

solvers += [
  'solvers/external/external',
  'solvers/external/hgs-cvrp',
  'solvers/external/pyvrp',
  'solvers/external/lkh',
]
