podium_sources += files(
  'podium-result-file.c',
  'podium-scheduler.c',
  'podium-slurm-options.c',
  'podium-slurm-task.c',
  'podium-slurm.c',
  'podium-spool.c',
)
