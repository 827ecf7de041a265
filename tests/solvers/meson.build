subdir('routing')
subdir('packing')
subdir('external')
