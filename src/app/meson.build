app_sources = files(
  'podium-application.c',
  'podium-dialogs.c',
  'podium-form-row.c',
  'podium-form.c',
  'podium-job.c',
  'podium-settings.c',
  'podium-widgets.c',
  'podium-window.c',
)

# Files below resources/, which the program finds below /org/podium/Podium/.
app_resources = [
  'podium-window.ui',
  'style.css',
]

subdir('results')
subdir('instance')
subdir('ops')

app_sources += gnome.compile_resources('podium-resources',
  configure_file(
    input: meson.project_source_root() / 'resources' / 'podium.gresource.xml.in',
    output: 'podium.gresource.xml',
    configuration: {'FILES': '<file>' + '</file><file>'.join(app_resources) + '</file>'},
  ),
  source_dir: meson.project_source_root() / 'resources',
  c_name: 'podium_app',
)

# The compiled schema lies beside the program, so that it runs from the build folder.
schema = files(meson.project_source_root() / 'data' / application_id + '.gschema.xml')
compiled_schema = custom_target('gschemas.compiled',
  input: schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'), '--strict', '--targetdir', '@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

app_dependencies = [
  podium_dependency,
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]
app_dependency = declare_dependency(
  link_whole: static_library('podium-app', app_sources, dependencies: app_dependencies),
  dependencies: app_dependencies,
  sources: compiled_schema,
)

podium = executable('podium', 'main.c', dependencies: app_dependency, install: true)
