podium_sources += files(
  'podium-arff.c',
  'podium-aslib-description.c',
  'podium-aslib-reader.c',
  'podium-aslib-writer.c',
  'podium-assembly.c',
  'podium-cell-text.c',
  'podium-csv-import.c',
  'podium-csv-writer.c',
  'podium-csv.c',
  'podium-exchange.c',
  'podium-export.c',
  'podium-roles.c',
  'podium-roster.c',
  'podium-sheet.c',
  'podium-spelling.c',
)
podium_dependencies += [
  dependency('yaml-0.1'),
  cc.find_library('csv', has_headers: 'csv.h'),
]
