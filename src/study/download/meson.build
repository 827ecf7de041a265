podium_sources += files(
  'podium-catalogue.c',
  'podium-download.c',
)
podium_sources += gnome.compile_resources('podium-benchmarks', 'podium-benchmarks.gresource.xml',
  c_name: 'podium_benchmarks',
)
podium_dependencies += dependency('libsoup-3.0')
