podium_sources += files(
  'figures/podium-packing-picture.c',
  'figures/podium-picture.c',
  'figures/podium-route-picture.c',
  'podium-canvas.c',
  'podium-csv.c',
  'podium-export.c',
  'podium-figure.c',
  'podium-number.c',
  'podium-report.c',
)
podium_dependencies += [
  dependency('pangocairo'),
  dependency('libpng'),
  cc.find_library('csv', has_headers: 'csv.h'),
]
