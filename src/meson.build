# Each folder adds its sources and libraries, and uses only the folders above it.
podium_sources = [data_resources]
podium_dependencies = []

# The registries. The line 'solvers/routing/lns' builds solvers/routing/podium-lns.c and offers its
# type, podium_lns_get_type(), in the window, the XML and the command line.
solvers = []
generators = []
selectors = []

subdir('base')
subdir('stats')
subdir('learn')
subdir('problems')
subdir('formats')
subdir('solvers')
subdir('selection')
subdir('exchange')
subdir('report')
subdir('study')

registries = configuration_data()
foreach kind, lines : {'SOLVERS': solvers, 'GENERATORS': generators, 'SELECTORS': selectors}
  entries = []
  foreach line : lines
    podium_sources += files(fs.parent(line) / 'podium-' + fs.name(line) + '.c')
    entries += 'X (@0@)'.format(fs.name(line).underscorify())
  endforeach
  registries.set('PODIUM_@0@(X)'.format(kind), ' '.join(entries))
endforeach
configure_file(output: 'podium-components.h', configuration: registries)

podium_dependency = declare_dependency(
  link_with: static_library('podium', podium_sources,
    include_directories: podium_includes,
    dependencies: podium_dependencies,
  ),
  include_directories: podium_includes,
  dependencies: podium_dependencies,
)

subdir('cli')
if get_option('gtk')
  subdir('app')
endif
