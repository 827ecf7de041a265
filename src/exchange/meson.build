podium_sources += files(
  'podium-arff.c',
  'podium-aslib-description.c',
  'podium-aslib-reader.c',
  'podium-assembly.c',
  'podium-cell-text.c',
  'podium-roster.c',
  'podium-sheet.c',
)
podium_dependencies += [
  dependency('yaml-0.1'),
  cc.find_library('csv', has_headers: 'csv.h'),
]
