# The system's own, which has the modules that come as packages.
python = find_program('/usr/bin/python3', 'python3', required: false, disabler: true)

test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
    meson.current_source_dir() / 'support' / 'leaks.supp'),
  'PODIUM_SOURCE_DIR': meson.project_source_root(),
  'PODIUM_BUILD_DIR': meson.project_build_root(),
  'PODIUM_SANITIZER': get_option('b_sanitize'),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
})

test_dependencies = [podium_dependency, dependency('json-glib-1.0')]
test_link_arguments = []
if get_option('b_sanitize') == 'thread'
  foreach name : ['mutex_lock', 'mutex_unlock', 'cond_wait', 'cond_wait_until', 'once_init_enter',
                  'once_init_leave', 'object_replace_qdata', 'object_get_qdata',
                  'object_unref', 'atomic_rc_box_release_full']
    test_link_arguments += '-Wl,--wrap=g_' + name
  endforeach
endif
test_dependency = declare_dependency(
  link_with: static_library('podium-test', 'support/podium-test.c', 'support/podium-tsan.c',
    dependencies: test_dependencies,
  ),
  link_args: test_link_arguments,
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
