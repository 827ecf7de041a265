project('podium', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

application_id = 'org.podium.Podium'

config = configuration_data()
config.set_quoted('PODIUM_APPLICATION_ID', application_id)
config.set_quoted('PODIUM_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', 'podium')
config.set_quoted('PODIUM_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Podium"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-adds would make a seeded study differ between processors.
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

podium_includes = include_directories('.', 'src')

subdir('po')
subdir('data')
if get_option('gtk')
  subdir('data/desktop/icons')
endif
subdir('src')
subdir('data/desktop')

# What scripts/run needs.
alias_target('runnable', catalogues, podium_cli, get_option('gtk') ? [podium] : [])

if get_option('tests')
  subdir('tests')
  subdir('tests/desktop')
  subdir('bench')
endif
