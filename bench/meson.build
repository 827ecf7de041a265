executable('bench-perceptron', 'perceptron.c', dependencies: podium_dependency)

if get_option('gtk')
  executable('bench-window', 'window.c',
    dependencies: app_dependency,
    c_args: '-DSCHEMA_FOLDER="@0@"'.format(meson.project_build_root() / 'src' / 'app'),
  )
endif
