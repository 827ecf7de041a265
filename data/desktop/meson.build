desktop_targets = []

install_data('podium-cli.bash',
  rename: 'podium-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
if meson.can_run_host_binaries()
  desktop_targets += custom_target('podium-cli.1',
    input: 'podium-cli.1.in',
    output: 'podium-cli.1',
    command: [find_program('../../scripts/make-man-page.py'), podium_cli, '@INPUT@'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endif

if not get_option('gtk')
  subdir_done()
endif

install_man('podium.1')

# The project's web page, and where docs/images is served. Software centres take screenshots only
# from the web, so that part of the AppStream data is a comment until both are filled in.
homepage = ''
images_address = ''
published = homepage != '' and images_address != ''

translations = meson.project_source_root() / 'po'
desktop_targets += i18n.merge_file(
  input: configure_file(
    input: application_id + '.metainfo.xml.in',
    output: application_id + '.metainfo.xml.in',
    configuration: {
      'HOMEPAGE': homepage,
      'IMAGES': images_address,
      'PUBLISHED_START': published ? '' : '<!--',
      'PUBLISHED_END': published ? '' : '-->',
    },
  ),
  output: application_id + '.metainfo.xml',
  po_dir: translations,
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)
desktop_targets += i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: translations,
  install: true,
  install_dir: get_option('datadir') / 'applications',
)
desktop_targets += i18n.merge_file(
  input: application_id + '.mime.xml',
  output: application_id + '.xml',
  data_dirs: translations,
  po_dir: translations,
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

gnome.post_install(
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
