subdir('download')
subdir('slurm')
