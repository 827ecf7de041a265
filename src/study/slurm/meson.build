podium_sources += files(
  'podium-slurm-options.c',
)
