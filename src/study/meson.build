podium_sources += files(
  'podium-advice.c',
  'podium-best-of.c',
  'podium-database.c',
  'podium-experiment-xml.c',
  'podium-experiment.c',
  'podium-import.c',
  'podium-knowledge.c',
  'podium-limit.c',
  'podium-machine.c',
  'podium-measurement.c',
  'podium-plan-layout.c',
  'podium-plan.c',
  'podium-planning.c',
  'podium-portal.c',
  'podium-recorder.c',
  'podium-results.c',
  'podium-runner.c',
  'podium-source.c',
  'podium-study.c',
  'podium-tabulation.c',
  'podium-template.c',
  'podium-transfer.c',
)
podium_dependencies += dependency('sqlite3', version: '>= 3.37')

subdir('download')
subdir('slurm')
