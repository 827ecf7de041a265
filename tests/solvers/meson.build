subdir('packing')
subdir('external')
