# Linked into the window, so that it has its icon when it runs from the build folder.
icon_resources = gnome.compile_resources('podium-icons', 'podium-icons.gresource.xml',
  c_name: 'podium_icons',
)

icon_theme = get_option('datadir') / 'icons' / 'hicolor'
install_data(application_id + '.svg', install_dir: icon_theme / 'scalable' / 'apps')
install_data(application_id + '-symbolic.svg', install_dir: icon_theme / 'symbolic' / 'apps')
