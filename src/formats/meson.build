podium_sources += files(
  'podium-bpp.c',
  'podium-dialect.c',
  'podium-formats.c',
  'podium-load.c',
  'podium-routing-draft.c',
  'podium-scanner.c',
  'podium-solomon.c',
  'podium-solution-reader.c',
  'podium-solution-writer.c',
  'podium-tsplib.c',
  'podium-tsplib-outline.c',
  'podium-tsplib-writer.c',
  'podium-tsplib-xml.c',
  'podium-vrp-rep.c',
  'podium-walk.c',
  'podium-xml.c',
)
podium_dependencies += [
  dependency('libarchive'),
  dependency('libxml-2.0'),
]
