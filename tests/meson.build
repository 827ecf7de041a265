test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'PODIUM_SOURCE_DIR': meson.project_source_root(),
  'PODIUM_BUILD_DIR': meson.project_build_root(),
  'PYTHONDONTWRITEBYTECODE': '1',
})

test_dependencies = [podium_dependency, dependency('json-glib-1.0')]
test_dependency = declare_dependency(
  link_with: static_library('podium-test', 'support/podium-test.c',
    dependencies: test_dependencies,
  ),
  include_directories: include_directories('.'),
  dependencies: test_dependencies,
)

# A folder lists its programs here: 'base/random' is built from base/test-random.c.
test_programs = []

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
subdir('cli')
subdir('ops')
if get_option('gtk')
  subdir('window')
endif

foreach program : test_programs
  parts = program.split('/')
  test(parts[1],
    executable('test-' + '-'.join(parts), parts[0] / 'test-' + parts[1] + '.c',
      dependencies: test_dependency,
    ),
    suite: parts[0],
    env: test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
