app_sources = files(
  'podium-analysis-editor.c',
  'podium-application.c',
  'podium-banner.c',
  'podium-component-list.c',
  'podium-describe.c',
  'podium-dialogs.c',
  'podium-editor.c',
  'podium-experiment-page.c',
  'podium-form-row.c',
  'podium-form.c',
  'podium-generator-dialog.c',
  'podium-instance-table.c',
  'podium-job.c',
  'podium-library.c',
  'podium-main-menu.c',
  'podium-outcome-page.c',
  'podium-problems-page-actions.c',
  'podium-problems-page.c',
  'podium-run-grid.c',
  'podium-session.c',
  'podium-settings.c',
  'podium-solvers-page.c',
  'podium-start-page.c',
  'podium-study-view-actions.c',
  'podium-study-view.c',
  'podium-tree-page.c',
  'podium-tree-view.c',
  'podium-undo.c',
  'podium-widgets.c',
  'podium-window-opening.c',
  'podium-window.c',
)

# Files below resources/, which the program finds below /org/podium/Podium/.
app_resources = [
  'gtk/help-overlay.ui',
  'icons/scalable/actions/podium-results-symbolic.svg',
  'podium-banner.ui',
  'podium-editor.ui',
  'podium-experiment-page.ui',
  'podium-generator-dialog.ui',
  'podium-instance-frame.ui',
  'podium-instance-table.ui',
  'podium-main-menu.ui',
  'podium-outcome-page.ui',
  'podium-problems-page.ui',
  'podium-solvers-page.ui',
  'podium-start-page.ui',
  'podium-study-view.ui',
  'podium-tree-page.ui',
  'podium-window.ui',
  'style.css',
]

subdir('results')
subdir('instance')
subdir('ops')

app_sources += icon_resources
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
